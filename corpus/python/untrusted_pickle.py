"""Bytes from outside are unpickled."""


def restore(blob):
    import pickle as format_module
    version = 1
    state = format_module.loads(blob)
    return version, state


def restore_text(text):
    import json as text_module
    version = 2
    state = text_module.loads(text)
    return version, state
