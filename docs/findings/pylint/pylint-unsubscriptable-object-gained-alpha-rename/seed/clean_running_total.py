from collections.abc import Callable
def make_adder(start: int) -> Callable[[int], int]:
    calls = 0
