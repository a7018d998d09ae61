#!/usr/bin/env python3
"""Measure how many of an analyzer's behavioural rules the corpus fires, and hold that to its target.

Each analyzer has a file in .ci/reach/, which names its seeds, the rules that count, and those about style.
Exits with 1 if a target is missed or a seed could not be analysed.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SETTINGS = ROOT / ".ci/reach"
TARGET_PERCENT = 60
# It has no step in source code, so the sweep analyses the seeds and nothing else.
IDLE_TRANSFORM = "reorder-keys"


@dataclass
class Reach:
    group: str
    rules: set[str]
    behavioural: set[str]
    fired: set[str]

    def is_enough(self) -> bool:
        reached = len(self.behavioural & self.fired)
        return reached > 0 and 100 * reached >= TARGET_PERCENT * len(self.behavioural)

    def __str__(self) -> str:
        reached, count = len(self.behavioural & self.fired), len(self.behavioural)
        share = f"{100 * reached / count:.1f}%" if count else "no share"
        return (
            f"{self.group}: {reached} of {count} behavioural rules fire ({share}); "
            f"with those about style, {len(self.rules & self.fired)} of {len(self.rules)}"
        )


def matching(rules: Iterable[str], globs: list[str]) -> set[str]:
    return {rule for rule in rules if any(fnmatchcase(rule, glob) for glob in globs)}


def analyse_seeds(program: Path, analyzer: str, settings: dict[str, Any], cache: Path | None) -> Any:
    with tempfile.TemporaryDirectory() as out:
        command = [program, "sweep", *settings["seeds"], f"--analyzer={analyzer}", f"--out={out}"]
        command += [f"--transform={IDLE_TRANSFORM}", f"--cache={cache}" if cache else "--no-cache"]
        command += ["--", *settings.get("arguments", [])]
        sweep = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
        report = Path(out, "report.json")
        if not report.exists():
            sys.exit(f"the sweep under {analyzer} did not start: {sweep.stderr}")
        return json.loads(report.read_text(encoding="utf-8"))


def holds(program: Path, analyzer: str, cache: Path | None, list_dead: bool) -> bool:
    settings = tomllib.loads((SETTINGS / f"{analyzer}.toml").read_text(encoding="utf-8"))
    record = analyse_seeds(program, analyzer, settings, cache)
    checks = [(file["path"], check) for file in record["files"] for check in file["checks"]]
    problems = [entry["problem"] for entry in record["analyzers"] if entry["problem"]]
    problems += [f"{path}: {check['detail']}" for path, check in checks if check["status"] == "UNVERIFIABLE"]
    for problem in problems:
        print(f"{analyzer}: {problem}")

    rules = record["analyzers"][0]["rules"]
    fired = {code for _, check in checks for code in check["fired"]}
    style = matching(rules, [glob for entry in settings.get("style", []) for glob in entry["rules"]])
    enough = True
    for glob in settings.get("groups", ["*"]):
        members = matching(rules, [glob])
        reach = Reach(analyzer if glob == "*" else f"{analyzer} {glob}", members, members - style, fired)
        print(reach)
        if list_dead:
            print("  dead:", *sorted(reach.behavioural - fired))
        enough &= reach.is_enough()
    return enough and not problems


def main() -> int:
    known = sorted(path.stem for path in SETTINGS.glob("*.toml"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("analyzers", nargs="*", metavar="ANALYZER", help=f"default: {', '.join(known)}")
    parser.add_argument("--dead", action="store_true", help="list the behavioural rules that no seed fires")
    parser.add_argument("--cache", type=Path, help="keep the analyzers' results in this file")
    parser.add_argument("--program", type=Path, default=ROOT / "build/metamorphic")
    options = parser.parse_args()
    if unknown := set(options.analyzers) - set(known):
        parser.error(f"no settings for {', '.join(sorted(unknown))}")
    cache = options.cache and options.cache.resolve()
    program = options.program.resolve()
    results = [holds(program, name, cache, options.dead) for name in options.analyzers or known]
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
