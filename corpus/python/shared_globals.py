"""Functions declare globals that they never set, or that do not exist."""

hits = 0
capacity = 100
global misses


def record(size):
    global hits, capacity
    weight = 1
    if size < capacity:
        hits += weight
    return hits


def reset():
    global last_reset
    stamp = 0
    last_reset = stamp


def bump(step):
    factor = 2
    hits = hits + step * factor
    return hits


def summary(list):
    id = len(list)
    capacity = id * 2
    return capacity + evictions
