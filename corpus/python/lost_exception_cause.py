"""The new error does not name the one that caused it."""


class SettingError(Exception):
    """A setting has a wrong value."""


def parse_port(text):
    lowest = 1
    highest = 65535
    try:
        port = int(text)
    except ValueError:
        raise SettingError(text)
    return min(max(port, lowest), highest)
