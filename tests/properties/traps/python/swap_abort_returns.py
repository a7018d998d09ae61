# Traps swap: a method named abort returns, so `total` may be unbound and
# reading it may fail before the print.
class Transaction:
    def abort(self):
        print("aborted")

def settle(transaction, failed):
    if failed:
        transaction.abort()
    else:
        total = 1
    copy = total
    print("settled")
    return copy

try:
    settle(Transaction(), True)
except NameError:
    print("unbound")
