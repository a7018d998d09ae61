"""The call leaves out the height."""


def volume(width: int, depth: int, height: int) -> int:
    return width * depth * height


def crate(side: int) -> int:
    wall = 2
    lid = 1
    inner = volume(side, side)
    return inner + wall + lid
