"""Class patterns do not fit their classes, and a match misses a case."""
import enum


class Move:
    __match_args__ = ("east", "north")

    def __init__(self, east: int, north: int) -> None:
        self.east = east
        self.north = north


class Turn:
    __match_args__ = ["angle"]
    angle = 90


class Light(enum.Enum):
    RED = 1
    AMBER = 2
    GREEN = 3


def distance(command: object) -> int:
    length = 0
    match command:
        case Move(east, north, up):
            length = east + north + up
        case Move(0, east=steps):
            length = steps
    return length


def wait(light: Light) -> int:
    seconds = 30
    match light:
        case Light.RED:
            return seconds
        case Light.GREEN:
            return 0
