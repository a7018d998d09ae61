"""Variables are read on paths where nothing has set them."""


def load(source):
    tries = 1
    try:
        data = source()
    except OSError:
        print("failed", tries)
    return data


def release(opener):
    closed = 0
    try:
        handle = opener()
        closed = 1
    finally:
        handle.close()
    return closed


def explain(source):
    try:
        source()
    except ValueError as error:
        print("bad value")
    return error


def shipping(weight: int, express: bool) -> int:
    base = 4
    if weight > 10 and express:
        fee = 9
    elif not express:
        fee = 2
    return base + fee


def scratch(size: int) -> int:
    buffer = [0] * size
    used = len(buffer)
    del buffer
    return used + len(buffer)


def declared(flag: bool) -> int:
    total: int
    if flag:
        print(total)
    total = 3
    return total
