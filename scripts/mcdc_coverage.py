"""Reads what llvm-cov knows of each function's decisions. The instances of a template count as one."""

import functools
import json
import re
import subprocess
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mcdc_vectors import Formula, Vector, closing_vectors, parse, size_of, vectors_of_chain

# The first line and column, and the last line and the column after the last.
Region = tuple[int, int, int, int]
CONDITION = 6


@dataclass
class Condition:
    """An operand of && or ||. It has no region if it lies in a macro or is a constant."""

    region: Region | None
    is_proved: bool = False
    is_evaluated: bool = False


@dataclass
class Decision:
    region: Region
    conditions: list[Condition]
    # The vectors that are known from the outcomes of its conditions alone.
    inferred: set[Vector] = field(default_factory=set)


@dataclass
class Function:
    """A function with its lambdas."""

    path: Path
    name: str
    decisions: dict[Region, Decision] = field(default_factory=dict)
    # The outcomes that were seen of each branch that belongs to no measured decision.
    branches: dict[Region, set[bool]] = field(default_factory=dict)


@functools.cache
def real_path(name: str) -> Path:
    return Path(name).resolve()


@functools.cache
def lines_of(path: Path) -> list[bytes]:
    return path.read_bytes().splitlines(keepends=True)


def text_of(path: Path, region: Region) -> str:
    """Without comments, on one line."""
    lines = lines_of(path)[region[0] - 1 : region[2]]
    lines[-1] = lines[-1][: region[3] - 1]
    lines[0] = lines[0][region[1] - 1 :]
    return " ".join(re.sub(r"(?<=\s)// .*", "", b"".join(lines).decode()).split())


def formula_of(path: Path, decision: Decision) -> Formula | None:
    start = decision.region[:2]
    skeleton = ""
    for condition in decision.conditions:
        if condition.region is None:
            return None
        skeleton += text_of(path, (*start, *condition.region[:2])) + " c "
        start = condition.region[2:]
    formula = parse(skeleton)
    return formula if formula is not None and size_of(formula) == len(decision.conditions) else None


def is_operand(path: Path, region: Region) -> bool:
    """Whether a plain branch is an operand of && or ||, in a decision that Clang did not instrument."""
    before = text_of(path, (max(region[0] - 1, 1), 1, *region[:2])).rstrip("(! ")
    after = text_of(path, (*region[2:], region[2], len(lines_of(path)[region[2] - 1]) + 1)).lstrip(") ")
    return before.endswith(("&&", "||")) or after.startswith(("&&", "||"))


def run(command: Sequence[str | Path], text: str = "") -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def llvm_cov(verb: str, programs: Sequence[Path], profile: Path, *options: str | Path) -> str:
    objects = [f"--object={program}" for program in programs]
    return run(["llvm-cov-19", verb, f"--instr-profile={profile}", *objects, *options])


def short_name(demangled: str) -> str:
    """`metamorphic::Editor::move(Span)::$_0::operator()() const` is `Editor::move`."""
    name = re.sub(r"\(anonymous namespace\)::|metamorphic::|\[abi:\w+\]|decltype\(auto\)", "", demangled)
    count = 1
    while count:
        name, count = re.subn(r"(?<!operator)<[^<>]*>", "", name)
    return re.split(r"(?<!operator)\(", name)[0].split()[-1]


def add_record(function: Function, record: dict[str, Any]) -> None:
    """Adds one of the function records of `llvm-cov export`."""
    operands: dict[Region, set[bool]] = {}
    for line, column, last_line, end, true, false, file, _, kind in record["branches"]:
        region = (line, column, last_line, end)
        seen = {outcome for outcome, count in ((True, true), (False, false)) if count > 0}
        if file == 0 and kind == CONDITION:
            operands[region] = seen
        # The labels of a switch have such regions too, but no two outcomes.
        elif file == 0 and not re.match(r"(case|default)\b", text_of(function.path, region)):
            function.branches.setdefault(region, set()).update(seen)
    for line, column, last_line, end, _, _, proved in record["mcdc_records"]:
        region = (line, column, last_line, end)
        own: list[Region | None] = [*sorted(at for at in operands if region[:2] <= at[:2] < region[2:])]
        # A fold expression has one condition in the source, and another number of them in each instance.
        if len(own) == 1:
            continue
        if len(own) != len(proved):
            own = [None] * len(proved)
        decision = function.decisions.setdefault(region, Decision(region, [Condition(at) for at in own]))
        outcomes = [operands[at] if at else set() for at in own]
        # Clang 19 records no vectors before the ? of an expression that gives a class or an lvalue.
        formula = formula_of(function.path, decision)
        inferred = set() if formula is None else vectors_of_chain(formula, outcomes)
        decision.inferred |= inferred
        for index, (condition, is_proved) in enumerate(zip(decision.conditions, proved, strict=True)):
            condition.is_proved |= is_proved
            if formula is not None and inferred and not is_proved:
                condition.is_proved |= closing_vectors(formula, index, inferred) == []
            condition.is_evaluated |= is_proved or bool(outcomes[index])


def read_functions(programs: Sequence[Path], profile: Path, folders: Sequence[Path]) -> list[Function]:
    export = json.loads(llvm_cov("export", programs, profile, "--skip-expansions"))
    records = [
        record
        for record in export["data"][0]["functions"]
        if record["branches"] and any(map(real_path(record["filenames"][0]).is_relative_to, folders))
    ]
    # A local function's name starts with that of its unit.
    names = run(["llvm-cxxfilt-19"], "".join(record["name"].split(":")[-1] + "\n" for record in records))
    functions: dict[tuple[Path, str], Function] = {}
    for record, name in zip(records, names.splitlines(), strict=True):
        key = (real_path(record["filenames"][0]), short_name(name))
        add_record(functions.setdefault(key, Function(*key)), record)
    return [functions[key] for key in sorted(functions)]


def read_vectors(programs: Sequence[Path], profile: Path) -> dict[tuple[Path, Region], set[Vector]]:
    """The vectors that ran. LLVM 19 does not export them, so they come from its listing."""
    vectors: dict[tuple[Path, Region], set[Vector]] = defaultdict(set)
    path, region = Path(), (0, 0, 0, 0)
    for line in llvm_cov("show", programs, profile, "--show-mcdc", "--use-color=false").splitlines():
        if line.startswith("/") and line.endswith(":"):
            path = real_path(line[:-1])
        elif found := re.match(r"[ |]*---> MC/DC Decision Region \((\d+):(\d+)\) to \((\d+):(\d+)\)", line):
            region = (int(found[1]), int(found[2]), int(found[3]), int(found[4]))
        elif found := re.match(r" +\|[ |]*\d+ \{([-TFC, ]+)=", line):
            vectors[path, region].add(re.sub("[, ]", "", found[1]))
    return vectors
