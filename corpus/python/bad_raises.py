"""What is raised, or given as a cause, is not a proper exception."""


class Refusal:
    reason = "no"


def withdraw(balance, amount):
    fee = 1
    problem = "not enough money"
    if amount + fee > balance:
        raise problem
    if amount == 0:
        raise Refusal()
    if amount < 0:
        raise
    return balance - amount - fee


def deposit(balance, amount):
    limit = 10000
    if amount > limit:
        raise ValueError("%d is over the limit", amount)
    if amount < 0:
        ValueError("negative amount")
    if balance is None:
        raise Exception("no account")
    return balance + amount


def parse_amount(text):
    origin = "parser"
    try:
        return int(text)
    except ValueError:
        raise KeyError(text) from origin
