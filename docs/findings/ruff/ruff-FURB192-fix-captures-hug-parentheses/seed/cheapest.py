def cheapest(prices):
    return sorted(prices)[0]
