# Traps rename: the context manager prints the NameError, which names the variable.
class Report:
    def __enter__(self):
        return self
    def __exit__(self, kind, error, trace):
        print(error)
        return True

def pick(ready):
    spare = 2
    if ready:
        choice = spare
    return choice

with Report():
    pick(False)
