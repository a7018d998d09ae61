"""No defect: a value that may be None is tested before each use."""


def first_row(verbose, rows=None):
    if rows is not None and verbose:
        return rows[0]
    return None


def call_back(count):
    hook = None
    if hook is not None:
        hook(count)
    table = None
    return table["size"] if table is not None else count


def longest(words):
    best = None
    for word in words:
        if best is None or len(word) > best[0]:
            best = (len(word), word)
    return best


def scaled(size, large):
    if large:
        factor = 10
    offset = 1
    if large and size > 0:
        return size * factor + offset
    return size * factor if large else size


def titled(name):
    if name is None:
        title = "nobody"
    if name is not None:
        title = name.title()
    return title
