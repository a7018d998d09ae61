"""Text from a caller is run as code, and a debugger stop is left in."""


def calculate(formula):
    digits = 2
    result = eval(formula)
    return round(result, digits)


def configure(script):
    settings = {}
    exec(script, settings)
    return settings


def letter(name):
    greeting = "Dear"
    closing = "Yours"
    return "{greeting} {name}".format(**locals())


def inspect_rows(rows):
    index = 0
    while index < len(rows):
        breakpoint()
        index += 1
    return list(map(str, rows))
