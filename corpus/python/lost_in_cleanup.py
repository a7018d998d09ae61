"""Cleanup code drops an exception, or is skipped by one."""
import contextlib


def drain(jobs):
    done = 0
    for job in jobs:
        try:
            job()
            done += 1
        finally:
            if done > 9:
                break
    return done


def retry(job):
    failures = 0
    for attempt in range(3):
        try:
            job(attempt)
        finally:
            failures += 1
            continue
    return failures


@contextlib.contextmanager
def section(title):
    depth = 1
    print("begin", title)
    yield depth
    print("end", title)


def numbered(lines):
    start = 1
    with section("lines") as depth:
        yield from enumerate(lines, start + depth)


def pairs(items):
    source = iter(items)
    for first in source:
        second = next(source)
        yield first, second
    raise StopIteration
