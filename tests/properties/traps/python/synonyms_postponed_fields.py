# Traps quote-annotation and annotate-local: what `dataclass` takes for a field.
from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar


@dataclass
class Counter:
    start: int = 0
    made: ClassVar[int] = 1
    quoted: "ClassVar[int]" = 2


class Late:
    plain = 1
    field: int = 2


print(Counter(), dataclass(Late)())
