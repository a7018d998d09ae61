"""Decorators and field declarations are applied where they do not work."""
import dataclasses
import enum
import functools
from typing import TypeVar

Item = TypeVar("Item", covariant=True, contravariant=True)


class Printer:
    @functools.singledispatch
    def show(self, value):
        print(value)

    @functools.lru_cache(maxsize=None)
    def width(self, text):
        padding = 2
        return len(text) + padding


@functools.singledispatchmethod
def render(value):
    return str(value)


class Order:
    lines: list = dataclasses.field(default_factory=list)


class Access(enum.IntFlag):
    READ = 1
    WRITE = 2
    RUN = 6


def renamed(function):
    version = 2
    wrapper = lambda value: function(value)
    wrapper.__name__ = version
    return wrapper
