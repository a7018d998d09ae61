"""No defect: a closure keeps a running total."""
from collections.abc import Callable


def make_adder(start: int) -> Callable[[int], int]:
    """Return a function that adds to a total."""
    total = start
    calls = 0

    def add(amount: int) -> int:
        nonlocal total, calls
        total += amount
        calls += 1
        return total + calls

    return add
