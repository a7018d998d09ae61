from decimal import Decimal as Money
def checkout(prices):
    subtotal = sum(Money(price) for price in prices)
    discount = subtotal / 10
