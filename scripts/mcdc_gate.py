"""Score MC/DC by function, and hold it to its floors and targets. scripts/mcdc makes the profile.

Exits with 1 if the gate fails, and with 2 if it could not be applied.
"""

import argparse
import subprocess
import sys
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from mcdc_coverage import Function, Region, formula_of, is_operand, read_functions, read_vectors, text_of
from mcdc_vectors import Vector, closing_vectors

SCHEMA = 1
# The percentage of conditions to prove, and the folders that are measured whole. Each language is an area.
TARGETS = {
    "guards": (95, ("transforms", "core/oracle")),
    "rest": (80, ("core/model", "core/evidence", "languages")),
}
FLOORS = ("decisions", "conditions", "proved", "full-decisions", "branches", "both-ways")
CEILINGS = ("never-evaluated",)
COLUMNS = (*FLOORS[:4], *CEILINGS, *FLOORS[4:], "nested")
LEFT_OUT = """\
Left out of the percentages:
- Decisions of one condition, since Clang instruments only those of two or more. They count as `branches`.
- Fold expressions, which have one condition in the source.
- Decisions that nest && or || under another operator or in a call, which Clang 19 does not instrument.
  Their conditions count as `nested`, and as `branches`.
- The rest of core/, and drivers/, cli/ and selftest/, which hold no guard, binder, effect rule or key, and
  neither the gate's nor the verifier's checks. Only tests with outside programs run most of them."""

Counts = Counter[str]


@dataclass
class Floors:
    areas: dict[str, Counts]
    missed_targets: list[str]


def area_of(path: Path) -> str:
    return "/".join(path.parts[: 1 if path.parts[0] == "transforms" or len(path.parts) == 2 else 2])


def count(function: Function) -> Counts:
    decisions = [decision.conditions for decision in function.decisions.values()]
    conditions = [condition for decision in decisions for condition in decision]
    return Counter(
        {
            "decisions": len(decisions),
            "conditions": len(conditions),
            "proved": sum(condition.is_proved for condition in conditions),
            "full-decisions": sum(all(each.is_proved for each in decision) for decision in decisions),
            "never-evaluated": sum(not condition.is_evaluated for condition in conditions),
            "branches": len(function.branches),
            "both-ways": sum(len(outcomes) == 2 for outcomes in function.branches.values()),
            "nested": sum(is_operand(function.path, region) for region in function.branches),
        }
    )


def table(rows: dict[str, Counts]) -> Iterator[str]:
    yield "  ".join(COLUMNS)
    for name, counts in rows.items():
        yield "  ".join([*(f"{counts[column]:{len(column)}}" for column in COLUMNS), name])


def gaps(function: Function, root: Path, vectors: dict[tuple[Path, Region], set[Vector]]) -> Iterator[str]:
    path = function.path
    for region, decision in sorted(function.decisions.items()):
        if all(condition.is_proved for condition in decision.conditions):
            continue
        yield f"{path.relative_to(root)}:{region[0]}: in {function.name}: {text_of(path, region)}"
        formula = formula_of(path, decision)
        executed = vectors[path, region] | decision.inferred
        for index, condition in enumerate(decision.conditions):
            if condition.is_proved:
                continue
            missing = None if formula is None else closing_vectors(formula, index, executed)
            if condition.is_evaluated and not executed:
                advice = "has no record, as before the ? of a class or an lvalue: give the decision a name"
            elif missing is None:
                advice = "has no known vector, since a macro or a constant hides the decision's form"
            else:
                advice = "needs " + (" and ".join(missing) or "its pair within one instance of the template")
            text = text_of(path, condition.region) if condition.region else "?"
            yield f"    {index + 1} `{text}` {advice}{'' if condition.is_evaluated else ' (never evaluated)'}"
    for region, outcomes in sorted(function.branches.items()):
        if len(outcomes) < 2:
            needed = " and ".join("T" if each else "F" for each in (True, False) if each not in outcomes)
            yield f"{path.relative_to(root)}:{region[0]}: branch `{text_of(path, region)}` needs {needed}"


def read_floors(path: Path) -> Floors:
    stored = tomllib.loads(path.read_text(encoding="utf-8"))
    if stored.get("schema") != SCHEMA:
        raise ValueError(f"{path} has schema {stored.get('schema')}, and this script reads {SCHEMA}")
    areas = {
        name: Counter(
            {key: area["at-least" if key in FLOORS else "at-most"][key] for key in FLOORS + CEILINGS}
        )
        for name, area in stored["areas"].items()
    }
    return Floors(areas, stored["missed-targets"])


def write_floors(path: Path, floors: Floors) -> None:
    missed = ", ".join(f'"{name}"' for name in floors.missed_targets)
    lines = ["# Written by 'scripts/mcdc --update'.", f"schema = {SCHEMA}", f"missed-targets = [{missed}]"]
    for name, counts in sorted(floors.areas.items()):
        lines += ["", f'[areas."{name}"]']
        for bound, keys in (("at-least", FLOORS), ("at-most", CEILINGS)):
            lines += [f"{bound}.{key} = {counts[key]}" for key in keys]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def breaches(name: str, counts: Counts, floors: Counts) -> Iterator[str]:
    for key in FLOORS:
        if counts[key] < floors[key]:
            yield f"{name}: {key} is {counts[key]}, below its floor of {floors[key]}"
    for key in CEILINGS:
        if counts[key] > floors[key]:
            yield f"{name}: {key} is {counts[key]}, above its ceiling of {floors[key]}"


def is_within(area: str, folders: Iterable[str]) -> bool:
    return any(map(Path(area).is_relative_to, folders))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, nargs="+", help="the instrumented test programs")
    parser.add_argument("--root", type=Path, required=True, help="the source tree")
    parser.add_argument("--profile", type=Path, required=True)
    parser.add_argument("--floors", type=Path, required=True)
    parser.add_argument("--report", type=Path, required=True, help="gets the table by function, and all gaps")
    parser.add_argument("--area", action="append", help="judge only this folder, and print its gaps")
    parser.add_argument("--update", action="store_true", help="write today's counts, but loosen none")
    parser.add_argument("--loosen", action="store_true", help="let --update lower a floor or miss a target")
    arguments = parser.parse_args()
    if arguments.loosen and not arguments.update:
        parser.error("--loosen needs --update")
    return arguments


def measure(arguments: argparse.Namespace, folders: list[str]) -> tuple[dict[str, Counts], dict[str, str]]:
    """Writes the report, and returns the counts and the gaps of each area."""
    root = arguments.root.resolve()
    functions = read_functions(arguments.programs, arguments.profile, [root / name for name in folders])
    vectors = read_vectors(arguments.programs, arguments.profile)
    rows: dict[str, Counts] = {}
    areas: dict[str, Counts] = {}
    gaps_of: dict[str, str] = {}
    for function in functions:
        path = function.path.relative_to(root)
        area = area_of(path)
        counts = rows[f"{path}: {function.name}"] = count(function)
        areas.setdefault(area, Counter()).update(counts)
        gaps_of[area] = gaps_of.get(area, "") + "".join(f"{line}\n" for line in gaps(function, root, vectors))
    arguments.report.write_text("\n".join([*table(rows), "", *gaps_of.values(), LEFT_OUT, ""]), "utf-8")
    return areas, gaps_of


def judge(arguments: argparse.Namespace) -> list[str]:
    """Prints the score, and returns the reasons for which the gate fails."""
    scope = [folder for _, folders in TARGETS.values() for folder in folders]
    folders = [str(Path(name)) for name in arguments.area or scope]
    if outside := [name for name in folders if not is_within(name, scope)]:
        raise ValueError(f"{outside[0]} is not within {', '.join(scope)}")
    is_new = arguments.update and not arguments.floors.exists()
    floors = Floors({}, []) if is_new else read_floors(arguments.floors)
    areas, gaps_of = measure(arguments, folders)
    for folder in folders:
        if not any(is_within(name, [folder]) and counts["conditions"] for name, counts in areas.items()):
            return [f"{folder}: the table is empty, so nothing was measured"]

    faults = [
        f"{name}: it has no floors" for name in areas if name not in floors.areas and not arguments.update
    ]
    judged = [name for name in floors.areas if is_within(name, folders)]
    for name in judged:
        faults += breaches(name, areas.get(name, Counter()), floors.areas[name])
    for name, text in gaps_of.items():
        if (
            arguments.area
            or is_within(name, TARGETS["guards"][1])
            or any(f"{name}:" in each for each in faults)
        ):
            print(text, end="")
    print("", LEFT_OUT, "", *table(areas), "", sep="\n")

    for target, (percent, members) in TARGETS.items():
        total = sum((counts for name, counts in areas.items() if is_within(name, members)), Counts())
        if not total["conditions"]:
            continue
        is_met = total["proved"] * 100 >= total["conditions"] * percent
        share = total["proved"] * 1000 // total["conditions"] / 10
        line = f"{target}: {total['proved']} of {total['conditions']} conditions proved, {share}%"
        print(f"{line}; the target of {percent}% is {'met' if is_met else 'MISSED'}")
        # A target is for all its folders together.
        if not all(is_within(member, folders) for member in members):
            continue
        if not is_met and target not in floors.missed_targets:
            faults.append(f"{line}, below its target of {percent}%")
        floors.missed_targets = sorted({*floors.missed_targets, target} - ({target} if is_met else set()))
    print(f"The table by function and all gaps are in {arguments.report}")

    if arguments.update and (arguments.loosen or not faults):
        floors.areas = {name: counts for name, counts in floors.areas.items() if name not in judged} | areas
        write_floors(arguments.floors, floors)
        print(*(f"loosened: {fault}" for fault in faults), f"Wrote {arguments.floors}", sep="\n")
        return []
    return faults


def main() -> int:
    try:
        faults = judge(parse_arguments())
    except (OSError, ValueError, KeyError, subprocess.CalledProcessError) as error:
        print(f"mcdc: {type(error).__name__}: {error}", file=sys.stderr)
        return 2
    sys.stdout.flush()
    for fault in faults:
        print(f"mcdc: {fault}", file=sys.stderr)
    if faults:
        print("mcdc: add the tests, or if the loss is meant: scripts/mcdc --update --loosen", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
