# Traps string-to-template, respell-function and respell-null: braces, docstrings, names and overloads.
class Loud(str):
    def __radd__(self, other):
        return "added"

    def __format__(self, spec):
        return "formatted"


def texts(word):
    f"No docstring."
    plain = "b"
    braces = "{word}"
    return "a" + word, "a" + plain, braces, "<{}>".format(word), f"<{word}>", f"\x7b{word}", f"{{}}", f"c"


def functions(number):
    twice = lambda value=1: value * 2
    shown = lambda: 1

    def pair(value):
        return value, value

    def more(value):
        return value + 1

    return twice(number), shown.__name__, pair(number), more(number)


def tests(value):
    return value is not None, not value is None and 1, value is not None is not value


print(texts(Loud("w")), texts.__doc__, functions(2), tests(None), tests(0))
