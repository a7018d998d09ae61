# Traps qualify-name and import-alias: a member that is bound anew, absent, or no attribute until it is imported.
import contextlib
import io
import json as codec
import math
import os.path
import sys
import urllib.parse
from concurrent import futures
from datetime import datetime
from sys import stdout
from textwrap import dedent

try:
    from math import no_such_function
except ImportError:
    no_such_function = None


def floor(number):
    return "own", math.floor(number), math.ceil(number)


def redirected():
    with contextlib.redirect_stdout(io.StringIO()) as caught:
        stdout.write("outside\n")
        sys.stdout.write("inside")
    return caught.getvalue()


def kind_of(number):
    match number:
        case math.pi:
            return "pi"
    return "other", math.pi > 3


def indented(textwrap):
    return dedent(textwrap)


def windows():
    return sys.getwindowsversion() if sys.platform == "win32" else None


class Stamp:
    def datetime(self) -> datetime:
        return datetime(2020, 1, 2)


class Child(Stamp):
    def datetime(self):
        return super().datetime().year


print(floor(1.5), redirected(), kind_of(2), indented("  a"), windows(), no_such_function, Child().datetime())
print(os.path.basename("a/b"), urllib.parse.quote("a b"), futures.Future.__name__, codec.dumps([len("ab")]))
