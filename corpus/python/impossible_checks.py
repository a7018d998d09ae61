"""The types make a test always true or always false."""
from collections.abc import Callable, Iterable
from typing import cast


def is_default(port: int, scheme: str) -> bool:
    secure = 443
    if port == "80":
        return True
    if scheme is None:
        print("no scheme")
    return isinstance(port, int) and port == secure


def run_hooks(hook: Callable[[], None], names: Iterable[str]) -> int:
    calls = 0
    if hook:
        calls += 1
    if names:
        calls += 2
    return cast(int, calls)


def describe(size: int) -> str:
    unit = "bytes"
    if not isinstance(size, int):
        unit = "unknown"
    label = "many" if isinstance(size, int) else "some"
    return label + unit
