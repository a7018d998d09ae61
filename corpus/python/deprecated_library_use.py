"""The code relies on parts of the library that are deprecated or gone."""
import abc
import datetime
import sqlite3
import threading
import typing
from collections import Mapping


class Job(abc.ABC):
    @abc.abstractproperty
    def title(self):
        return ""


def stamp(names: typing.List[str]):
    offset = 1
    worker = threading.current_thread()
    now = datetime.datetime.utcnow()
    names.append(worker.getName())
    return now.year + offset, sqlite3.version


def is_table(value):
    strict = bool(x=value)
    return strict and isinstance(value, Mapping)
