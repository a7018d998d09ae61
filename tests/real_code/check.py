#!/usr/bin/python3
"""Check packed variants of real projects: prove each if a compiler can, and else run the project's own tests.

Needs Debian's libpython3.11-testsuite and binutils-source. The Python modules and their tests are those of
the interpreter that runs this script. It fails if a variant behaves otherwise than its seed, or if a
language was not checked.
"""

import argparse
import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from pathlib import Path

import c_projects
import python_library
from subject import BrokenError, Subject, Tests

COLUMNS = ("proved", "executed", "changed", "left out")
# So many variants share a start of the compiler, and a look at the clock.
BATCH = 24


@dataclass(frozen=True)
class Variant:
    path: Path
    transform: str
    steps: int


@dataclass
class Tally:
    """Steps by language, transform and column, and what went wrong."""

    steps: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    def total(self, column: str, language: str | None = None) -> int:
        return sum(n for key, n in self.steps.items() if key[2] == column and language in (None, key[0]))


class Checker:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.deadline = time.monotonic() + options.budget

    def has_time(self) -> bool:
        return time.monotonic() < self.deadline

    def metamorphic(self, subject: Subject, command: str, *words: object) -> subprocess.CompletedProcess[str]:
        line = [str(word) for word in (self.options.program, command, subject.path, *words)]
        return subprocess.run(line, cwd=subject.folder, capture_output=True, text=True, check=False)

    def write_variants(self, subject: Subject, out: Path) -> list[Variant]:
        """The largest packs come first."""
        chosen = [word for name in self.options.transform for word in ("--transform", name)]
        names = ("--names", self.options.names) if self.options.names else ()
        done = self.metamorphic(subject, "variants", "--packed", "--jobs", 1, "--out", out, *chosen, *names)
        # With status 3 and no complaint, the chosen transforms have no step here.
        if done.returncode not in (0, 3) or (done.returncode == 3 and done.stderr):
            raise BrokenError(f"no variants: {done.stderr}")
        entries = json.loads((out / "manifest.json").read_text())["variants"]
        variants = [Variant(out / one["path"], one["transform"], len(one["steps"])) for one in entries]
        return sorted(variants, key=lambda variant: -variant.steps)

    def are_proved(self, subject: Subject, variants: list[Variant]) -> list[bool]:
        done = self.metamorphic(subject, "prove", *(variant.path for variant in variants), "--json")
        if not done.stdout:
            raise BrokenError(f"no proofs: {done.stderr}")
        return [entry["proof"] == "identical-code" for entry in json.loads(done.stdout)]

    def verdict(self, subject: Subject, tests: Tests, expected: str, variant: Variant) -> str:
        if not self.has_time():
            return "left out"
        outcome = tests.outcome(variant.path)
        if outcome == expected:
            return "executed"
        if tests.outcome(subject.path) != expected:
            raise BrokenError("its tests do not always give the same result")
        kept = shutil.copy(variant.path, tempfile.mkdtemp(prefix="changed-variant-"))
        print(f"CHANGED {subject.path} by {variant.transform}: {kept}\n{outcome[-2000:]}", flush=True)
        return "changed"

    def check(self, subject: Subject, scratch: Path, tally: Tally) -> None:
        variants = self.write_variants(subject, scratch / "out")
        for variant in variants:
            tally.steps[subject.language, variant.transform, "left out"] += variant.steps
        variants = [variant for variant in variants if variant.steps >= self.options.smallest_pack]
        with subject.tests(scratch) as tests:
            expected = tests.baseline()
            empty = scratch / "empty" / subject.path.name
            empty.parent.mkdir()
            empty.touch()
            if tests.outcome(empty) == expected:
                raise BrokenError("its tests do not notice an empty file in its place")
            for start in range(0, len(variants), BATCH):
                if not self.has_time():
                    return
                batch = variants[start : start + BATCH]
                for variant, is_proved in zip(batch, self.are_proved(subject, batch), strict=True):
                    column = "proved" if is_proved else self.verdict(subject, tests, expected, variant)
                    tally.steps[subject.language, variant.transform, "left out"] -= variant.steps
                    tally.steps[subject.language, variant.transform, column] += variant.steps

    def tally_of(self, subject: Subject) -> Tally | None:
        """None if there was no time to begin."""
        if not self.has_time():
            return None
        tally = Tally()
        began = time.monotonic()
        with tempfile.TemporaryDirectory() as scratch:
            try:
                self.check(subject, Path(scratch), tally)
            except BrokenError as error:
                tally.faults.append(f"{subject.name}: {error}")
        counts = ", ".join(f"{tally.total(column)} {column}" for column in COLUMNS)
        print(f"{subject.name}: {counts}, in {time.monotonic() - began:.0f} s", flush=True)
        return tally


def print_table(tally: Tally) -> None:
    def row(language: str, transform: str, cells: list[object]) -> None:
        print(f"{language:10}{transform:28}" + "".join(f"{cell:>10}" for cell in cells))

    row("language", "transform", list(COLUMNS))
    for language in sorted({key[0] for key in tally.steps}):
        for transform in sorted({key[1] for key in tally.steps if key[0] == language}):
            row(language, transform, [tally.steps[language, transform, column] for column in COLUMNS])
        row(language, "all", [tally.total(column, language) for column in COLUMNS])
    row("all", "all", [tally.total(column) for column in COLUMNS])


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("program", type=lambda path: Path(path).resolve(), help="the metamorphic executable")
    add("--budget", type=float, default=math.inf, metavar="SECONDS", help="begin nothing after this time")
    add("--smallest-pack", type=int, default=1, metavar="STEPS", help="leave out smaller variants")
    add("--names", type=int, metavar="N", help="the most names to try for a binding")
    add("--transform", action="append", default=[], metavar="NAME")
    add("--language", action="append", default=[], choices=("c", "python"))
    add("--file", action="append", default=[], metavar="NAME", help="such as shlex.py or gzread.c")
    add("--root", type=Path, default=Path("/"), help="where Debian's packages are unpacked")
    add("--jobs", type=int, default=os.cpu_count(), metavar="N")
    return parser.parse_args()


def chosen_subjects(options: argparse.Namespace, scratch: Path) -> list[Subject]:
    """The languages take turns, so that a budget reaches each."""
    finders = {
        "python": lambda: python_library.subjects(scratch),
        "c": lambda: c_projects.subjects(options.root.resolve(), scratch),
    }
    groups = [
        [subject for subject in finders[language]() if not options.file or subject.path.name in options.file]
        for language in options.language or finders
    ]
    return [subject for subject in chain(*zip_longest(*groups)) if subject]


def main() -> int:
    options = parse_arguments()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        try:
            subjects = chosen_subjects(options, Path(scratch))
        except BrokenError as error:
            sys.exit(str(error))
        tallies = [tally for tally in pool.map(Checker(options).tally_of, subjects) if tally]
    whole = Tally()
    for tally in tallies:
        whole.steps.update(tally.steps)
        whole.faults += tally.faults
    print_table(whole)
    print(f"These are steps, in {len(tallies)} of {len(subjects)} files.")
    whole.faults += [
        f"nothing was checked in {language or 'any file'}"
        for language in sorted({subject.language for subject in subjects}) or [None]
        if not any(whole.total(column, language) for column in ("proved", "executed", "changed"))
    ]
    for fault in whole.faults:
        print("FAILED", fault)
    return 1 if whole.faults or whole.total("changed") else 0


if __name__ == "__main__":
    sys.exit(main())
