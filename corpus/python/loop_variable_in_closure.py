"""Every handler sees the last value of the loop variable."""


def make_handlers(codes):
    handlers = []
    base = 100
    for code in codes:
        handlers.append(lambda offset: code + offset)
    step = 10
    return [handler(base + step) for handler in handlers]


def describe(offset):
    return f"offset {offset}"
