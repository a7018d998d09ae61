"""Handlers name the wrong things, repeat each other, or do nothing."""


class Timeout:
    seconds = 5


def read_number(source):
    number = 0
    try:
        number = int(source())
    except ValueError or TypeError:
        number = -1
    except Timeout:
        number = -2
    return number


def read_key(table, key):
    found = None
    try:
        found = table[key]
    except (LookupError, KeyError):
        print("missing")
    except TypeError:
        print("unhashable")
    except TypeError:
        print("not a table")
    return found


def read_all(sources):
    values = []
    for source in sources:
        try:
            values.append(source())
        except OSError + EOFError:
            values.clear()
        except Exception:
            continue
    return values


def read_once(source):
    try:
        return source()
    except OSError:
        raise
