# Traps rename: inside the class, `__count` and `_Meter__count` are one variable.
class Meter:
    def read(self):
        __count = 3
        return _Meter__count

print(Meter().read())
