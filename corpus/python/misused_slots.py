"""Classes assign attributes that their slots do not allow, or declare the slots wrongly."""


class Point:
    __slots__ = ("east", "north")
    height: int

    def __init__(self, east, north):
        self.east = east
        self.north = north
        self.label = "origin"


class Marker(Point):
    __slots__ = ("north", "colour")

    def paint(self, colour):
        shade = 2
        self.colour = colour * shade


class Tag:
    __slots__ = "text"


class Cell:
    __slots__ = ("row", 2)


class Grid:
    __slots__ = 9


class Tile:
    __slots__ = ("size",)
    size = 8


def moved(distance):
    point = Point(0, 0)
    scale = 3
    point.depth = distance * scale
    return point
