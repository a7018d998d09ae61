"""The format has two fields and gets one value."""
import logging as logs


def announce(name):
    attempts = 3
    text = "%s joined %s" % (name,)
    delay = 5
    logs.warning("retry %d after %d", attempts)
    return text, delay
