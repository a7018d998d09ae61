"""A pattern tests None and True by identity, and `match` reads its subject once."""

LIMIT = 3


class Kind:
    ROUND = 7


class Shifty:
    def __eq__(self, other):
        global current
        current = 2
        return other is None


def name(value):
    if value == -1 or value == "a":
        return "first"
    elif value == Kind.ROUND:
        return "round"
    elif value is False:
        return "false"
    if value == True:
        return "true"
    if value == None:
        return "none"
    return "other"


def size(value):
    match value:
        case 1 | 2.5:
            text = "small"
        case True | None:
            text = "singleton"
        case _:
            text = "large" * LIMIT
    return text


current = Shifty()
if current == 1:
    print("one")
elif current == 2:
    print("two")

for item in (-1, "a", 7, 0, False, 1, True, None, 2.5, Shifty()):
    print(name(item), size(item))
