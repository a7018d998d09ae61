# Traps rewrites of conditions and operators: every test of truth and every overloaded operator prints.
class Loud:
    def __init__(self, name, truth):
        self.name = name
        self.truth = truth

    def __bool__(self):
        print("bool", self.name)
        return self.truth

    def __eq__(self, other):
        print("eq", self.name)
        return self

    def __lt__(self, other):
        print("lt", self.name)
        return self

    def __radd__(self, other):
        print("radd", self.name)
        return [other]

    def __str__(self):
        print("str", self.name)
        return self.name


class Odd(int):
    def __eq__(self, other):
        return "odd"


def truths(a, b):
    neither = not (a and b)
    if neither:
        print("neither")
    if not (a or b):
        print("none")
    if a and b:
        if a < b < a:
            print("chain")
    held = a and b and a
    if held:
        print("held")
    return 1 if a == "a" else not (a < b < a)


def numbers(odd, loud):
    nan = float("nan")
    six = 6
    total = 0
    total += loud
    alias = total
    total += [1]
    print(1.0 == odd, True == odd, 1 == odd, "lt" if nan < six else "not", alias)
    print(six & 3 ^ 1, six ^ 3 & 1, (six < 7) < 1, (-six) ** 2, (5).real, (k := 1 if odd else 2), k)
    print("%s %s" % (loud, len([print("second")])), {8, 0, 16})


print(truths(Loud("a", False), Loud("b", True)), truths(Loud("a", True), Loud("b", False)))
numbers(Odd(1), Loud("c", True))
