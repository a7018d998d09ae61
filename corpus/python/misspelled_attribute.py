"""The attribute that is read was never set."""


class Counter:
    def __init__(self) -> None:
        self.total = 0

    def add(self, amount: int) -> int:
        bonus = 1
        self.total += amount
        penalty = 0
        return self.totl + bonus - penalty
