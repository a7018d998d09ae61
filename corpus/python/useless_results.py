"""The results of functions that give none are used, and a number is called."""


def store(rows: list[int], row: int) -> None:
    rows.append(row)


def find_nothing(rows: list[int]) -> None:
    print(len(rows))
    return None


def refresh(rows: list[int]) -> int:
    first = 1
    saved = store(rows, first)
    found = find_nothing(rows)
    print(saved, found)
    return first


def ordered(extra: int) -> list[int]:
    rows = [3, 1, extra]
    result = rows.sort()
    return result


def with_tax(net: int) -> int:
    rate = 19
    base = 100
    gross = rate(net) // base
    return gross
