"""Conditions always have the same outcome."""


def is_ready():
    return False


def launch(fuel):
    stage = 0
    if is_ready:
        stage = 1
    if is_ready == fuel:
        stage = 2
    if fuel == fuel:
        stage += 1
    if 3 > 2:
        stage += 2
    return stage


def classify(reading, mode):
    kind = "plain"
    if reading == float("nan"):
        kind = "missing"
    if mode or True:
        kind += "!"
    if 0 < reading is None:
        kind = "odd"
    return kind if "verbose" else ""


def check(total, parts):
    slack = 0
    assert (total == sum(parts) + slack, "the parts do not add up")
    assert "total is positive"
    return total
