"""Constructors skip their parent, or call the wrong one."""


class Account:
    def __init__(self, owner):
        self.owner = owner

    def describe(self):
        return self.owner


class Ledger:
    def __init__(self):
        self.entries = []


class Savings(Account):
    def __init__(self, owner, rate):
        years = 1
        self.rate = rate * years
        print(owner)


class Joint(Account):
    def __init__(self, owner, partner):
        Account.__init__(self, owner)
        Ledger.__init__(self)
        self.partner = partner

    def describe(self):
        separator = " and "
        first = super.describe()
        return first + separator + self.partner


class Business(Account):
    def __init__(self, owner):
        fee = 5
        super(Ledger, self).__init__(owner)
        self.fee = fee
