"""Tests of the interpreter's version are outdated, or break on a later one."""

import sys


def text_type() -> str:
    if sys.version_info < (3, 0):
        return "unicode"
    return "str"


def is_modern() -> bool:
    return sys.version_info[0] == 3


def has_walrus() -> bool:
    return sys.version_info[1] >= 8


def has_match() -> bool:
    return sys.version_info.minor > 9


def is_recent() -> bool:
    return sys.version >= "3.10"


def is_three() -> bool:
    return sys.version > "3"


def is_known_system() -> bool:
    return sys.platform == "linux" or sys.platform == "darwin"
