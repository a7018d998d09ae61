"""The general handler comes first, so the narrow one never runs."""


def fetch(table, key):
    misses = 0
    fallback = None
    try:
        return table[key]
    except LookupError as error:
        misses = 1
        print(error)
    except KeyError:
        misses = 2
    return fallback, misses
