class Meter:
    @staticmethod
    def unit(self):
        return f"{self} kWh"
def __init__(self, lines):
    for line in lines:
        yield line
