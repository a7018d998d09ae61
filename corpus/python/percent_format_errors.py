"""Percent formats do not fit their values."""


def progress(done, total):
    share = 100 * done // total
    short = "%d%" % share
    odd = "%y of %d" % (done, total)
    return short, odd


def receipt(article, price):
    count = 2
    line = "%s costs %d" % (article, price, count)
    total = "%d pieces" % "two"
    return line, total


def greeting(name, town):
    age = 30
    mixed = "%(name)s from %s" % {"name": name}
    unmapped = "%(name)s" % [name]
    missing = "%(name)s from %(town)s" % {"name": name}
    unused = "%(name)s" % {"name": name, "town": town}
    numbered = "%(name)s" % {"name": name, 1: age}
    return [mixed, unmapped, missing, unused, numbered]


def heading(title):
    return "Summary" % title
