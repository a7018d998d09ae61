"""Sequences and dictionaries are indexed with what cannot be an index."""


def cell(wide):
    columns = ["id", "name", "price"]
    key = "name"
    if wide:
        return columns[key]
    return ("id", "name")[2]


def window(start):
    samples = [4, 8, 15, 16]
    half = "2"
    head = samples[:half]
    every = samples[start::0]
    return head, every


def routes(cost):
    stops = ["north", "south"]
    fares = {}
    fares["base"] = cost
    return fares, {stops: cost}


def print_stock():
    stock = {"bolts": 4, "nuts": 9}
    width = 8
    for article, amount in stock:
        print(article.ljust(width), amount)


def corners():
    sizes = {"width": 4, "height": 3, "depth": 2}
    border = 1
    width, height = sizes.values()
    return width + border, height + border
