#!/usr/bin/python3
"""Run CPython's own tests on packed variants of 20 modules of its standard library.

Needs Debian's libpython3.11-testsuite. The modules and their tests are those of the interpreter that runs
this script.
"""

import argparse
import json
import os
import subprocess
import sys
import sysconfig
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

MODULES = (
    "base64 bisect colorsys configparser copy fnmatch fractions getopt gettext graphlib ipaddress netrc "
    "optparse plistlib pprint reprlib shlex string textwrap wave"
)
LIBRARY = Path(sysconfig.get_path("stdlib"))

# Python lacks what the first four rewrite, and these modules annotate no local.
MAY_FIND_NO_SITE = {"add-braces", "for-to-while", "respell-access", "type-alias", "split-declaration"}

# Its last line is the same for a module and for a sound variant.
RUNNER = """
import os, sys
path = sys.argv[1]
name = os.path.basename(path).removesuffix(".py")
assert name not in sys.modules, "the interpreter has imported the module already"
sys.path.insert(0, os.path.dirname(path))
import unittest
result = unittest.main("test.test_" + name, argv=["", "-q"], exit=False).result
assert sys.modules[name].__file__ == path, "the tests imported " + sys.modules[name].__file__
print(result.testsRun, "tests,", len(result.skipped), "skipped")
sys.exit(not result.wasSuccessful() or result.testsRun == len(result.skipped))
"""


@dataclass(frozen=True)
class Variant:
    path: Path
    transform: str
    steps: int


class TestsFailedError(Exception):
    pass


def run_tests(module: Path) -> str:
    """How many tests ran with this file in the place of the module of its name."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-I", "-S", "-B", "-c", RUNNER, str(module)]
        try:
            done = subprocess.run(
                command, cwd=folder, capture_output=True, text=True, timeout=120, check=False
            )
        except subprocess.TimeoutExpired as error:
            raise TestsFailedError("the tests did not end") from error
    if done.returncode != 0:
        raise TestsFailedError(done.stderr[-2000:])
    return done.stdout.splitlines()[-1]


def write_variants(program: Path, module: Path, transforms: list[str], out: Path) -> list[Variant]:
    chosen = [word for name in transforms for word in ("--transform", name)]
    command = [str(program), "variants", str(module), "--packed", "--out", str(out), *chosen]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    entries = json.loads((out / "manifest.json").read_text())["variants"]
    return [Variant(out / entry["path"], entry["transform"], len(entry["steps"])) for entry in entries]


def largest_packs(variants: list[Variant], limit: int | None) -> list[Variant]:
    by_transform = defaultdict(list)
    for variant in sorted(variants, key=lambda variant: -variant.steps):
        by_transform[variant.transform].append(variant)
    return [variant for packs in by_transform.values() for variant in packs[:limit]]


def failure_of(variant: Variant, expected: str) -> str | None:
    try:
        ran = run_tests(variant.path)
    except TestsFailedError as error:
        return str(error)
    return None if ran == expected else f"{ran}, but the module has {expected}"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the metamorphic executable")
    parser.add_argument("--packs", type=int, metavar="N", help="only the N largest of a module and transform")
    parser.add_argument("--transform", action="append", default=[], metavar="NAME")
    parser.add_argument("--module", action="append", default=[], metavar="NAME", help="instead of the 20")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), metavar="N")
    return parser.parse_args()


def all_transforms(program: Path) -> list[str]:
    listing = subprocess.check_output([str(program), "list", "transforms", "--json"])
    return [entry["name"] for entry in json.loads(listing)]


def main() -> int:
    options = parse_arguments()
    program = options.program.resolve()
    transforms = options.transform or all_transforms(program)
    packs: Counter[str] = Counter()
    steps: Counter[str] = Counter()
    failures = left_out = 0
    for name in options.module or MODULES.split():
        module = LIBRARY / f"{name}.py"
        try:
            expected = run_tests(module)
        except TestsFailedError as error:
            sys.exit(f"The tests of {name} fail without any step. Is the test suite installed?\n{error}")
        with tempfile.TemporaryDirectory() as out, ThreadPoolExecutor(options.jobs) as pool:
            written = write_variants(program, module, transforms, Path(out))
            variants = largest_packs(written, options.packs)
            verdicts = list(pool.map(failure_of, variants, [expected] * len(variants)))
        left_out += len(written) - len(variants)
        for variant, failure in zip(variants, verdicts, strict=True):
            packs[variant.transform] += 1
            steps[variant.transform] += variant.steps
            if failure is not None:
                failures += 1
                print(f"FAILED {variant.transform}, {variant.path.relative_to(out)}\n{failure}")
        print(f"{name}: {len(variants)} variants, each with {expected}", flush=True)

    for transform in transforms:
        print(f"{transform:28}{packs[transform]:5} variants{steps[transform]:7} steps")
    print(f"{packs.total()} variants with {steps.total()} steps ran, {failures} failed, {left_out} left out")
    untested = sorted(set(transforms) - set(packs) - MAY_FIND_NO_SITE)
    if untested:
        print("No variant of:", ", ".join(untested))
    return 1 if failures or untested or not packs else 0


if __name__ == "__main__":
    sys.exit(main())
