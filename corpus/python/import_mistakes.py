"""Imports are repeated, unused or of names that do not exist, and so are exports."""
import json
import json
import optparse
from collections import OrderedDictionary
from os import path
from posixpath import join as path
from string import *

__all__ = ["encode", "decode", 3]


def encode(rows):
    indent = 2
    table = OrderedDictionary(rows)
    return json.dumps(table, indent=indent)


def locate(folder):
    import csv
    name = ascii_lowercase[:3]
    return path(folder, name)
