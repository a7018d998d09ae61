"""Containers and records get items of the wrong type."""
from typing import Final, NamedTuple, TypedDict

RETRIES: Final = 3


class Movie(TypedDict):
    title: str
    year: int


class Span(NamedTuple):
    start: int
    stop: int


def catalogue(title: str) -> Movie:
    movie: Movie = {"title": title, "year": "1999"}
    movie["rating"] = 5
    partial: Movie = {"title": title}
    print(partial)
    return movie


def limits(extra: str) -> dict[str, int]:
    sizes: list[int] = [1, 2, extra]
    table: dict[str, int] = {"low": sizes[0], "high": "ten"}
    pending = []
    print(pending)
    return table


def widen(span: Span, raw: bytes) -> str:
    global RETRIES
    margin = 1
    span.stop = span.stop + margin
    RETRIES = 4
    margin = "wide"
    return "{} at {}".format(raw, span[2])
