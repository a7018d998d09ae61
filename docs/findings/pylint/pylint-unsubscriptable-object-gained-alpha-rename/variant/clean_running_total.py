from collections.abc import Callable
def make_adder(start: int) -> Callable[[int], int]:
    Callable = 0
