"""Traps temporaries, keywords and inserted code: objects print when they end, and operands when they run."""
import os.path
import sys


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("drop", self.name)

    def __len__(self):
        print("len", self.name)
        return 1


def lifetimes(flag):
    "Stays the docstring."
    print(Noisy("argument").name)
    kept = Noisy("kept")
    print(kept.name)
    again = Noisy("first")
    again = None
    if flag:
        upper = Noisy("upper")
    else:
        lower = Noisy("lower")
    lower = upper = again
    lower = Noisy("lower"); upper = Noisy("upper")
    for _ in range(2):
        try:
            return Noisy("overruled")
        finally:
            continue
    print("end")


def pair(left, right=0, *rest):
    return left, right, rest


def order(x, y):
    size = len(x)
    table = {}
    table[len(y)] = size
    print(pair(right=len(x), *[len(y)]), pair(1, 2, 3), pair(right=1, left=2), pair(1, 2))
    print(0 > size > len(y), os.path.basename("a/b"), f"{sys.maxsize > 0=}")
    try:
        missing(len(x))
    except NameError:
        if size: print("missing"); print("""two
        lines""")
    while size:
        size -= 1
        if not size:
            break
    else:
        print("no break")


def listed(flag):
    if flag:
        one = 1
    else:
        two = 2
    one = two = 3
    return list(locals())


lifetimes(True)
order(Noisy("x"), Noisy("y"))
print(listed(True), lifetimes.__doc__, __doc__)
