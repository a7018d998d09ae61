"""Brace formats do not fit their arguments."""


def address(street, town):
    number = 12
    broken = "{street".format(street=street)
    missing = "{street}, {town}".format(street=street)
    unused = "{street}".format(street=street, town=town)
    mixed = "{} {1}".format(number, street)
    return broken, missing, unused, mixed


def position(label):
    pair = [3, 4]
    size = 7
    third = "{0[2]}".format(pair)
    length = "{0.length}".format(size)
    twice = "{} and {}".format(label, label)
    return third, length, twice


def report(count):
    title = f"Totals"
    lines = 1
    if count > lines:
        print("{} rows").format(count)
    return title
