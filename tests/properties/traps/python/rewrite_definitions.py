# Traps reorder-members, import-alias and keyword-argument: what a name means depends on when it is read.
import json as text
import re
from os import sep


def first():
    return 1


def second(default=first):
    return default()


def hidden(value):
    return value


def hidden(other):
    return -other


class Shelf:
    def list(self):
        return [sep]

    def copy(self) -> list:
        return self.list()

    @property
    def size(self):
        return 1

    @size.setter
    def size(self, value):
        print("set", value)


def scaled(value, /, by, *, plus=0):
    product: int = value * by
    return product + plus


def hold(open):
    return open("name")


Shelf().size = 2
print(second(), hidden(3), Shelf().copy(), scaled(2, 3, plus=1), hold(len), round(2.55, 1), sum([1], 2))
print(text.dumps([1]), re.sub("a", "b", "aa", count=1), f"{re.I=}")
