"""The discount is computed and then forgotten."""
from decimal import Decimal as Money


def checkout(prices):
    shipping = 4
    subtotal = sum(Money(price) for price in prices)
    discount = subtotal / 10
    handling = 1
    return subtotal + shipping + handling
