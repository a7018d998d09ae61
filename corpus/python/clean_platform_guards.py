"""No defect: what one platform or the type checker alone has is used under a guard."""

import os
import sys
import typing

if typing.TYPE_CHECKING:
    from decimal import Decimal


def rounded(amount: "Decimal") -> int:
    return round(amount)


def show(path: str, quiet: bool) -> None:
    if not quiet and sys.platform == "win32":
        os.startfile(path)


def build_number() -> int:
    return sys.getwindowsversion().build if sys.platform == "win32" else 0


def leave(code: int) -> int:
    if code == 0:
        status = 0
    else:
        sys.exit(code)
    return status
