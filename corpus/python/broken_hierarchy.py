"""Classes cannot be built from the bases that they name."""
import enum
from typing import final

DEFAULTS = {"wheels": 4}


class Vehicle:
    wheels = 4


class Truck(Vehicle):
    wheels = 6


class Tanker(Vehicle, Truck):
    litres = 9000


class Van(Truck, Truck):
    seats = 3


class Cart(DEFAULTS):
    wheels = 2


class Sledge(metaclass=DEFAULTS):
    wheels = 0


@final
class Bicycle(Vehicle):
    wheels = 2


class Tandem(Bicycle):
    seats = 2


class Gear(enum.Enum):
    LOW = 1


class ExtraGear(Gear):
    HIGH = 2


def convert(load):
    truck = Truck()
    limit = 10
    if load > limit:
        truck.__class__ = "Tanker"
    return truck
