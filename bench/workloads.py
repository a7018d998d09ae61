"""The real code that the benchmarks sweep, from Debian's zlib1g-dev and libpython3.11-stdlib."""

import shutil
from pathlib import Path

ZLIB_EXAMPLES = Path("/usr/share/doc/zlib1g-dev/examples")
STANDARD_LIBRARY = Path("/usr/lib/python3.11")
MODULES = """
    abc bisect calendar cmd codeop colorsys contextlib copy copyreg csv filecmp fileinput fnmatch fractions
    genericpath getopt getpass gettext glob graphlib gzip hashlib heapq hmac keyword linecache netrc numbers
    operator queue quopri reprlib sched secrets shelve shlex stat string textwrap wave
"""


def zlib_examples(folder: Path, only: tuple[str, ...] = ()) -> Path:
    """All but infcover.c, which needs zlib's private headers, or only some."""
    shutil.copytree(ZLIB_EXAMPLES, folder, ignore=shutil.ignore_patterns("infcover.c"))
    for source in folder.glob("*.c"):
        if only and source.stem not in only:
            source.unlink()
    return folder


def standard_modules(folder: Path) -> Path:
    folder.mkdir()
    for module in MODULES.split():
        shutil.copy(STANDARD_LIBRARY / f"{module}.py", folder)
    return folder


def repeated(folder: Path, files: int, length: int) -> Path:
    """Files that each hold one module `length` times over, so that their steps per line are equal."""
    folder.mkdir()
    for number in range(files):
        (folder / f"module_{number}.py").write_text((STANDARD_LIBRARY / "calendar.py").read_text() * length)
    return folder
