def unknown_state(AssertionError):
    assert False, AssertionError
