def unknown_state(state):
    assert False, state
