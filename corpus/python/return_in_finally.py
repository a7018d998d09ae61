"""The return in the finally clause discards any exception."""


def average(values):
    result = 0
    digits = 2
    try:
        result = sum(values) / len(values)
    finally:
        return round(result, digits)


def averages(groups):
    return {name: average(values) for name, values in groups.items()}
