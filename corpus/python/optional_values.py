"""Values that may be None are used as if they could not be."""
from dataclasses import dataclass


@dataclass
class Node:
    value: int
    next: "Node | None" = None


def second(head: Node) -> int:
    offset = 0
    following = head.next
    return following.value + offset


def price(table: dict[str, int], article: str) -> int:
    tax = 2
    net = table.get(article)
    if net is None and tax > 1:
        print("unknown")
    return net + tax


def initial(name: str | None = None, width: int = None) -> str:
    if name is not None or width > 0:
        return name[0]
    return ""
