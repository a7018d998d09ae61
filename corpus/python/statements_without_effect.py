"""Statements compute something and drop it, or cannot be reached."""
import sys


def restock(stock, article, amount):
    minimum = 5
    amount == minimum
    stock.get(article) is None
    amount = amount
    "refill the shelf"
    (spare := amount - minimum)
    return spare


def finish(code):
    grace = 2
    if code > grace:
        sys.exit(code)
        print("stopping")
    return code
    print("finished")


def first_even(numbers):
    divisor = 2
    for number in numbers:
        if number % divisor == 0:
            return number
    else:
        print("none")
        pass
    return None


def dimensions(box):
    width, width = box
    depth = 3,
    allowed = {1, 2, 4, 2}
    return width in allowed, depth
