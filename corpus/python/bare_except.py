"""The handler swallows every error, even an interrupt."""
import json as codec


def load_settings(text):
    settings = {}
    retries = 0
    try:
        settings = codec.loads(text)
    except:
        pass
    version = 2
    return settings, retries, version
