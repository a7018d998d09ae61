"""What check.py needs to know of a project."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

# A variant whose tests take longer has changed.
LIMIT_SECONDS = 120


class BrokenError(Exception):
    """A project cannot be checked, whatever its variants do."""


class Tests(Protocol):
    def baseline(self) -> str:
        """The outcome of the seed. Raises BrokenError if it shows that the tests do not work."""

    def outcome(self, file: Path) -> str:
        """What the tests say with this file in the seed's place."""


@dataclass(frozen=True)
class Subject:
    """One source file of a project."""

    name: str
    language: str
    path: Path
    # Where metamorphic runs, and so finds its configuration.
    folder: Path
    # It gets a folder of its own.
    tests: Callable[[Path], AbstractContextManager[Tests]]
