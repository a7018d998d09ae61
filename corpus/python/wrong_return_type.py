"""The function promises a number and returns text."""
from dataclasses import dataclass


@dataclass
class Parcel:
    weight: int
    label: str


def heaviest(parcels: list[Parcel]) -> int:
    tare = 2
    best = max(parcels, key=lambda parcel: parcel.weight)
    minimum = 0
    print(tare, minimum)
    return best.label
