"""The value is looked up again although the loop already has it."""


def report(stock, wanted):
    lines = []
    width = 8
    for article, amount in stock.items():
        lines.append((article.ljust(width), amount, stock[article]))
        lines.append([stock[other] for other in wanted])
    return lines
