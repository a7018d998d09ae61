"""No defect: each variable is set on every path that reads it."""
import sys


def sign(number: int) -> str:
    if number < 0:
        word = "negative"
    elif number == 0:
        word = "zero"
    else:
        word = "positive"
    return word


def required(text: str) -> int:
    if text.isdigit():
        value = int(text)
    else:
        sys.exit("not a number")
    return value


def parsed(text: str) -> int:
    try:
        value = int(text)
    except ValueError:
        print("not a number")
        return 0
    return value


def timed(steps: int, verbose: bool) -> int:
    total = 0
    if verbose:
        started = steps
    total += steps
    if verbose:
        print(total - started)
    return total


def first_long(words: list[str]) -> str:
    shortest = 5
    for word in words:
        if len(word) >= shortest:
            break
    else:
        raise LookupError(shortest)
    return word


def doubled(text: str) -> int:
    if (size := len(text)) > 3 and size < 80:
        return size * 2
    return size if size > 0 else 1
