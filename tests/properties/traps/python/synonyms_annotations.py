# Traps the rewrites of annotations: some are read, some cannot be evaluated yet, and some have no `|`.
import threading
import typing
from dataclasses import dataclass
from typing import ClassVar, Dict, List, NamedTuple, Optional, Union


def converting(function):
    import operator
    kind = operator.attrgetter("_" * 2 + "annotations".strip() + "_" * 2)(function)["text"]
    return lambda text: function(kind(text))


@converting
def doubled(text: int) -> int:
    return text * 2


@dataclass
class Point:
    made: ClassVar[int] = 0
    x: Optional[int] = None
    unit = "mm"


class Pair(NamedTuple):
    left: List[int]
    right: "str"


class Node:
    limit = 3

    def __init__(self, parent: Optional["Node"] = None, lock: Optional[threading.Lock] = None) -> None:
        self.depth = 0
        self.parent = parent

    def child(self) -> "Node":
        return Node(self)


def count(words: list[str], start: Union[int, None] = None, scale: int | float | None = 1) -> Dict[str, int]:
    total = 0
    seen: set[str] = set(words)
    for _ in seen:
        total += 1
    return {"total": total}


def failing():
    try:
        def late(value: Missing): pass
    except NameError:
        return "evaluated"


def unbound():
    limit: int
    try:
        return limit
    except UnboundLocalError:
        return "local"


def raise_limit(step):
    global limit
    limit = 2
    steps = sorted([step])
    return steps[0]


limit = 1
print(doubled("4"), Point(1), Pair([1], "b"), Node().child().depth, count(["a"]), typing.TYPE_CHECKING)
print(failing(), unbound(), raise_limit(1), limit)
