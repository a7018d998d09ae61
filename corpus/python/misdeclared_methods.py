"""Methods are declared with the wrong parameters, or constructors give a result."""


class Meter:
    def __init__(self, start):
        self.reading = start
        if start < 0:
            return False

    def reset():
        return 0

    def advance(amount, step):
        return amount + step

    @staticmethod
    def unit(self):
        return f"{self} kWh"

    @property
    def cost(self, rate):
        return self.reading * rate

    def __enter__(self, mode):
        print(mode)
        return self

    def __lenght__(self):
        return self.reading

    def __eq__(self, other):
        return self.reading == other.reading

    def replace(self, other):
        spare = 1
        self = other
        return self.reading + spare


class Feed:
    def __init__(self, lines):
        for line in lines:
            yield line
