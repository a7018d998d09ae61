"""No defect: a tag, a length or a type tells the members of a union apart."""

from typing import Literal, TypedDict


class Circle(TypedDict):
    kind: Literal["circle"]
    radius: int


class Box(TypedDict):
    kind: Literal["box"]
    side: int


def extent(shape: Circle | Box) -> int:
    if shape["kind"] == "circle":
        return shape["radius"] * 2
    return shape["side"]


def last(point: tuple[int, int] | tuple[int, int, int]) -> int:
    return point[2] if len(point) > 2 else point[1]


def width(value: int | str) -> int:
    if type(value) is str:
        return len(value)
    return 0


def total(first: int | None, second: int | None) -> float:
    if first is not None and second is not None:
        return first + second
    share = 0.5
    share *= 2
    return share


def ratios(count: int) -> list[float]:
    result: list[float] = [1] if count > 0 else []
    return result


def index_of(words: list[str]) -> dict[str, int]:
    places = {}
    if not words:
        print("empty")
    else:
        places[words[0]] = 0
    return places
