"""Values are used in ways that their types do not support."""


def tally(words):
    count = 0
    for digit in count:
        print(digit)
    if "total" in count:
        print(words)
    return count[0]


def adjust(offset):
    limits = (1, 10)
    step = 2
    limits[0] = offset + step
    del limits[1]
    return limits


def mirrored(shift):
    title = "report"
    pages = {1, 2, 3}
    backwards = reversed(pages)
    if shift > 0:
        return -title
    return backwards


def spread(show):
    size = 5
    options = ["wide"]
    first, second = size
    show(**options)
    with size:
        print(first, second)


def is_listed(item):
    kinds = [int, str]
    return isinstance(item, kinds)
