"""No defect: each union is narrowed before it is used."""
import sys
from collections.abc import Callable
from typing import Literal


def length(value: str | int | None) -> int:
    if value is None:
        return 0
    if isinstance(value, str) and len(value) > 0:
        return len(value.strip())
    return value + 1 if isinstance(value, int) else 0


def first(items: tuple[int] | tuple[int, int]) -> int:
    if len(items) == 2:
        return items[1]
    return items[0]


def factor(unit: Literal["m", "km"]) -> int:
    if unit == "m":
        return 1
    if unit == "km":
        return 1000


def greeter(name: str | None) -> Callable[[], str]:
    if name is None:
        name = "guest"

    def greet() -> str:
        return name.title()

    return greet


def both(low: int | None, high: int | None) -> int:
    if not (low is None or high is None):
        return high - low
    return 0


def collected(words: list[str]) -> list[int]:
    sizes = []
    best = None
    for word in words:
        if best is None or len(word) > best:
            best = len(word)
        sizes.append(best)
    return sizes


def is_windows() -> bool:
    if sys.platform == "win32":
        return sys.getwindowsversion().major > 6
    return False
