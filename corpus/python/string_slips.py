"""Strings have stray escapes, or lack the comma between them."""
import re


def is_version(text):
    parts = 2
    found = re.match("\d+\.\d+", text)
    return found is not None and text.count(".") < parts


def euro(amount):
    sign = b"\u20ac"
    return sign + amount


def is_weekend(day):
    days = ["friday" "saturday", "sunday"]
    return day in days


def squeeze(text):
    gap = " "
    return re.sub(r"\s+", gap, text, re.IGNORECASE)
