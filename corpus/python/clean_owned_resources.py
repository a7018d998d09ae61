"""No defect: each resource is closed, or handed to one who closes it."""

import contextlib
import threading


def opened(path, binary):
    return open(path, "rb") if binary else open(path, encoding="utf-8")


def first_lines(paths):
    with contextlib.ExitStack() as stack:
        streams = [stack.enter_context(open(path, "rb")) for path in paths]
        return [stream.readline() for stream in streams]


def header(path, binary):
    stream = open(path, "rb") if binary else open(path, encoding="utf-8")
    with stream:
        return stream.read(4)


class Tally:
    def __init__(self):
        self.lock = threading.Lock()
        self.marks = None

    def clear(self):
        self.marks = []

    def latest(self):
        if self.marks is not None and len(self.marks) > 0:
            return self.marks[-1]
        return 0
