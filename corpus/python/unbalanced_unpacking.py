"""Three values are unpacked into two names."""


def bounds() -> tuple[int, int, int]:
    return 0, 5, 10


def spread() -> int:
    margin = 1
    low, high = bounds()
    scale = 2
    return (high - low) * scale + margin
