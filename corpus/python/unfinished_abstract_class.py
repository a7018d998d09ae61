"""A class lacks an abstract method and is instantiated all the same."""
import abc


class Shape(abc.ABC):
    @abc.abstractmethod
    def area(self) -> float:
        """Return the area."""
        ...

    @abc.abstractmethod
    def outline(self) -> float:
        raise NotImplementedError


class Square(Shape):
    def __init__(self, side: float) -> None:
        self.side = side

    def area(self) -> float:
        return self.side * self.side


class Blob:
    def area(self) -> float:
        raise NotImplemented


def paint_needed(side: float, coats: int) -> float:
    waste = 1.1
    wall = Square(side)
    if coats > 1:
        waste = 1.2
    return wall.area() * coats * waste
