#!/usr/bin/env python3
"""Keep, replay, prove and list the analyzer bugs in docs/findings/.

Each analyzer has a folder there: a subfolder for each finding, `causes.toml`, which groups the breaks
and describes each broken fix, and `versions.json`, which says what each version of the analyzer did
with each pair.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from dataclasses import dataclass
from itertools import combinations, pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STORE = ROOT / "docs/findings"
PAGE = ROOT / "docs/findings.md"
MARK = "<!-- The rest is written by scripts/findings.py page. -->\n"
SHOWS, AGREES, SILENT = "shows", "agrees", "silent"
VERBS = {"lost": "loses", "gained": "gains", "rejected": "rejects", "crash": "crashes", "timeout": "hangs"}
FIX_KINDS = ("fix-invalid", "fix-captures", "fix-loops", "fix-changes-behaviour")
MOST_FIXES_OF_A_RULE = 2
C_FAMILY = ("c", "cpp")
# Each changes what a line of C says: an operator, a number, or that a call or an assignment is there.
MUTATIONS = {
    r" == ": " != ",
    r" != ": " == ",
    r" <=? | >=? ": " == ",
    r"(?<= )\+(?==? )": "-",
    r"(?<= )[-/](?==? )": "+",
    r"\(!": "(",
    r"(?<![\w.])\d+(?![\w.])": r"(\g<0> + 1)",
    r"(?m)^ +(?!return)[\w*\[\]>.-]+( [-+]?= |\().*;$": ";",
}


@dataclass
class Finding:
    folder: Path
    code: str
    kind: str
    transform: str
    language: str
    # What a compiler found equal, or empty.
    proof: str

    @staticmethod
    def read(folder: Path) -> "Finding":
        stored = json.loads((folder / "finding.json").read_text(encoding="utf-8"))
        proof = stored["proof_method"] if stored.get("proof") == "identical-code" else ""
        transform = stored["steps"][-1]["transform"]
        return Finding(folder, stored["code"], stored["kind"], transform, stored["language"], proof)

    def is_of_fix(self) -> bool:
        return self.kind in FIX_KINDS

    def link(self) -> str:
        target = self.folder.relative_to(PAGE.parent).as_posix()
        label = f"`{self.code}`" if self.is_of_fix() else f"{VERBS[self.kind]} `{self.code}`"
        return f"[{label}]({target}) under `{self.transform}`"


class Shelf:
    """The findings of one analyzer."""

    def __init__(self, analyzer: str) -> None:
        self.analyzer = analyzer
        folder = STORE / analyzer
        self.findings = {path.name: Finding.read(path) for path in sorted(folder.iterdir()) if path.is_dir()}
        self.breaks = {name: each for name, each in self.findings.items() if not each.is_of_fix()}
        labels = tomllib.loads((folder / "causes.toml").read_text(encoding="utf-8"))
        self.causes = labels.get("cause", [])
        self.fixes = labels.get("fix", [])
        self.versions_file = folder / "versions.json"
        self.versions: dict[str, dict[str, str]] = {}
        if self.versions_file.exists():
            self.versions = json.loads(self.versions_file.read_text(encoding="utf-8"))
        if sorted(name for cause in self.causes for name in cause["findings"]) != sorted(self.breaks):
            sys.exit(f"{analyzer}: causes.toml must list each break's folder once, under a [[cause]]")
        if sorted(fix["finding"] for fix in self.fixes) != sorted(self.findings.keys() - self.breaks.keys()):
            sys.exit(f"{analyzer}: causes.toml must have one [[fix]] for each broken fix")
        if any(count > MOST_FIXES_OF_A_RULE for count in Counter(self.rules_of_fixes()).values()):
            sys.exit(f"{analyzer}: a rule has more than {MOST_FIXES_OF_A_RULE} broken fixes")
        if len({(each.code, each.transform) for each in self.breaks.values()}) < len(self.breaks):
            sys.exit(f"{analyzer}: two breaks have the same rule and transform")

    def rules_of_fixes(self) -> list[str]:
        return [self.findings[fix["finding"]].code for fix in self.fixes]

    def oldest_first(self) -> list[str]:
        return sorted(self.versions, key=lambda text: [int(part) for part in text.split(".")])

    def showing(self, name: str) -> list[str]:
        return [version for version in self.oldest_first() if self.versions[version].get(name) == SHOWS]


def keep(folders: list[Path]) -> bool:
    for folder in folders:
        stored = json.loads((folder / "finding.json").read_text(encoding="utf-8"))
        if stored["analyzer_path"] or stored["configuration"]:
            sys.exit(f"{folder} needs a program or a configuration that others will not have")
        target = STORE / stored["analyzer"] / folder.name
        shutil.rmtree(target, ignore_errors=True)
        for side in ("seed", "variant"):
            shutil.copytree(folder / side, target / side)
        if (folder / "fix.diff").exists():
            shutil.copy(folder / "fix.diff", target)
        (target / "finding.json").write_text(json.dumps(stored) + "\n", encoding="utf-8")
    return True


def replay_one(program: Path, finding: Finding) -> tuple[str, str] | None:
    """The analyzer's version and what it did, or nothing if it could not analyse the pair."""
    words = ["--run"] if finding.kind == "fix-changes-behaviour" else []
    command: list[str | Path] = [program, "replay", finding.folder, *words]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    version = re.search(r"\(.*?(\d+(\.\d+)+)", run.stdout)
    if run.returncode not in (0, 1) or not version:
        print(f"{finding.folder.name}: {run.stdout}{run.stderr}", end="")
        return None
    if run.returncode == 1:
        return version[1], SHOWS
    return version[1], SILENT if "0 in the seed, 0 in the variant" in run.stdout else AGREES


def replay(shelf: Shelf, program: Path, record: bool, only_new: bool) -> bool:
    as_recorded = True
    for name, finding in shelf.findings.items():
        if only_new and shelf.showing(name):
            continue
        answer = replay_one(program, finding)
        if answer is None:
            as_recorded = False
            continue
        version, result = answer
        results = shelf.versions.setdefault(version, {})
        if record:
            results[name] = result
        elif results.get(name, result) != result:
            as_recorded = False
        print(f"{name}: {version} {result} (recorded: {results.get(name, 'nothing')})", flush=True)
    if record:
        kept = {
            version: {name: results[name] for name in shelf.findings if name in results}
            for version, results in sorted(shelf.versions.items())
        }
        shelf.versions_file.write_text(json.dumps(kept, indent=1) + "\n", encoding="utf-8")
    return as_recorded


def prove_one(program: Path, finding: Finding) -> bool:
    """Stores the proof, with a command that works in the finding's folder."""
    file = finding.folder / "finding.json"
    stored = json.loads(file.read_text(encoding="utf-8"))
    answer = {"proof": "argued"}
    if not finding.is_of_fix():
        flags = stored["flags"] if finding.language in C_FAMILY else []
        words = [f"seed/{stored['file']}", f"variant/{stored['file']}", "--"]
        words += [re.sub(r"^(-[A-Za-z-]+=?)\./", r"\1seed/", flag) for flag in flags]
        command: list[str | Path] = [program.resolve(), "prove", "--json", *words]
        run = subprocess.run(command, cwd=finding.folder, capture_output=True, text=True, check=False)
        if run.stdout:
            answer = json.loads(run.stdout)[0]
        # That says nothing of the pair, so what is stored stays.
        if not run.stdout or answer["reason"] in ("no-compiler", "prover-failed"):
            print(f"{finding.folder.name}: not tried: {answer.get('reason', run.stderr.strip())}")
            return False
        print(f"{finding.folder.name}: {answer['method'] or answer['reason']}", flush=True)
    stored = {key: value for key, value in stored.items() if not key.startswith("proof")}
    stored["proof"] = answer["proof"]
    stored |= {f"proof_{key}": answer[key] for key in ("method", "command", "reason") if answer.get(key)}
    file.write_text(json.dumps(stored) + "\n", encoding="utf-8")
    return True


def try_mutants(shelves: list[Shelf], program: Path) -> bool:
    """Prints each mutant of a seed in C or C++ that is proved to be the same, for a reader to judge."""
    findings = [each for shelf in shelves for each in shelf.breaks.values() if each.language in C_FAMILY]
    files = [file for each in findings for file in (each.folder / "seed").iterdir() if file.is_file()]
    answers: Counter[str] = Counter()
    for text, seed in {file.read_text(encoding="utf-8"): file for file in files}.items():
        sites = [(site, new) for old, new in MUTATIONS.items() for site in re.finditer(old, text)]
        if not sites:
            continue
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, str(number)) for number in range(len(sites))]
            for path, (site, new) in zip(paths, sites, strict=True):
                path.write_text(text[: site.start()] + site.expand(new) + text[site.end() :], "utf-8")
            run = subprocess.run([program, "prove", "--json", seed, *paths], capture_output=True, check=False)
        for (site, new), answer in zip(sites, json.loads(run.stdout), strict=True):
            answers[answer["reason"] or answer["proof"]] += 1
            if answer["method"]:
                line = text.count("\n", 0, site.start())
                change = f"{site[0]!r} to {site.expand(new)!r} in {text.splitlines()[line].strip()!r}"
                print(f"{seed.relative_to(STORE)}:{line + 1}: {answer['method']}: {change}", flush=True)
    print(dict(answers))
    return answers["code-differs"] > 0


def swept_causes(shelf: Shelf, program: Path) -> dict[str, int]:
    """The cause into which a sweep of all the seeds puts each break that it finds again."""
    findings = shelf.breaks.values()
    words = [f"--transform={name}" for name in sorted({finding.transform for finding in findings})]
    words += [f"--rule={code}" for code in sorted({finding.code for finding in findings})]
    with tempfile.TemporaryDirectory() as out:
        seeds = [finding.folder / "seed" for finding in findings]
        command: list[str | Path] = [program, "sweep", *seeds, "--analyzer", shelf.analyzer, "--out", out]
        subprocess.run([*command, *words, "--no-confirm", "--no-reduce"], capture_output=True, check=False)
        report = json.loads((Path(out) / "report.json").read_text(encoding="utf-8"))
    found = {}
    for number, cause in enumerate(report["causes"]):
        for group in (report["groups"][index] for index in cause["groups"]):
            for name, finding in shelf.breaks.items():
                changes = {(group["code"], group["kind"]), (group["moved_to"], "gained")}
                is_alike = group["transform"] == finding.transform and (finding.code, finding.kind) in changes
                if is_alike and any(Path(file).is_relative_to(finding.folder) for file in group["files"]):
                    found[name] = number
    return found


def score(shelves: list[Shelf], program: Path) -> bool:
    """Counts the pairs of breaks that share a cause, by the labels and by the program."""
    totals = [0, 0, 0]
    for shelf in shelves:
        swept = swept_causes(shelf, program)
        label = {name: index for index, cause in enumerate(shelf.causes) for name in cause["findings"]}
        pairs = [(label[a] == label[b], swept[a] == swept[b]) for a, b in combinations(swept, 2)]
        counts = [pairs.count((True, True)), sum(one for one, _ in pairs), sum(other for _, other in pairs)]
        totals = [total + count for total, count in zip(totals, counts, strict=True)]
        print(f"{shelf.analyzer}: {len(swept)} of {len(label)} found; agreed, labelled, clustered: {counts}")
    agreed, labelled, clustered = totals
    print(f"precision {agreed} of {clustered} pairs, recall {agreed} of {labelled}")
    return agreed > 0 and agreed >= 0.9 * clustered and agreed >= 0.7 * labelled


def summary(shelves: list[Shelf]) -> list[str]:
    lines = [
        "| Analyzer | Versions | Breaks | In the last version | Likely causes |",
        "|---|---|---|---|---|",
    ]
    totals = [0, 0, 0]
    for shelf in shelves:
        if unshown := [name for name in shelf.findings if not shelf.showing(name)]:
            sys.exit(f"no version is recorded to show {', '.join(unshown)}")
        versions = shelf.oldest_first()
        current = sum(versions[-1] in shelf.showing(name) for name in shelf.breaks)
        counts = [len(shelf.breaks), current, len(shelf.causes)]
        totals = [total + count for total, count in zip(totals, counts, strict=True)]
        cells = [f"[{shelf.analyzer}](#{shelf.analyzer})", ", ".join(versions), *map(str, counts)]
        lines.append(f"| {' | '.join(cells)} |")
    return [*lines, f"| **{len(shelves)} analyzers** | | {' | '.join(f'**{total}**' for total in totals)} |"]


def proof_totals(shelves: list[Shelf]) -> list[str]:
    breaks = [finding for shelf in shelves for finding in shelf.breaks.values()]
    of_c = [bool(each.proof) for each in breaks if each.language in C_FAMILY]
    others = [bool(each.proof) for each in breaks if each.language not in C_FAMILY]
    return [
        "",
        f"A compiler [proves](proofs.md) {sum(of_c)} of the {len(of_c)} pairs in C and C++, "
        f"and {sum(others)} of the {len(others)} in other languages.",
        "The column *Same* says what it found equal. The others rest on their transform's argument.",
    ]


def section(shelf: Shelf) -> list[str]:
    versions = shelf.oldest_first()
    compared = versions if len(versions) > 1 else []
    lines = ["", f"### {shelf.analyzer}", ""]
    for old, new in pairwise(compared):
        after = [shelf.versions[new].get(name) for name in shelf.breaks if old in shelf.showing(name)]
        lines.append(
            f"- Of the {len(after)} breaks that {old} shows, {new} has fixed {after.count(AGREES)}, "
            f"is silent on {after.count(SILENT)}, and shows {after.count(SHOWS)}."
        )
    if compared:
        lines.append("")
    heads = ["Likely cause", "Break", "Same", *compared]
    lines += [f"| {' | '.join(heads)} |", "|---" * len(heads) + "|"]
    for cause in shelf.causes:
        for index, name in enumerate(cause["findings"]):
            cells = ["" if index else cause["summary"].replace("|", r"\|"), shelf.findings[name].link()]
            cells.append(shelf.findings[name].proof.partition(",")[0])
            cells += [verdict(shelf, name, version) for version in compared]
            lines.append(f"| {' | '.join(cells)} |")
    return lines


def verdict(shelf: Shelf, name: str, version: str) -> str:
    result = shelf.versions[version].get(name, "not run")
    order = shelf.oldest_first()
    shown_before = order.index(shelf.showing(name)[0]) < order.index(version)
    return "**fixed**" if result == AGREES and shown_before else result


def fix_section(shelves: list[Shelf]) -> list[str]:
    rows = []
    for shelf in shelves:
        for fix in shelf.fixes:
            finding = shelf.findings[fix["finding"]]
            analyzer = f"{shelf.analyzer} {shelf.showing(fix['finding'])[-1]}"
            called = "safe" if fix["safe"] else "unsafe"
            cells = [
                analyzer,
                finding.link(),
                called,
                f"`{finding.kind}`",
                fix["summary"].replace("|", r"\|"),
            ]
            rows.append(f"| {' | '.join(cells)} |")
    rules = sum(len(set(shelf.rules_of_fixes())) for shelf in shelves)
    safe = sum(fix["safe"] for shelf in shelves for fix in shelf.fixes)
    return [
        "",
        "## Broken fixes",
        "",
        f"[`--fixes`](fixes.md) found these {len(rows)}, in {rules} rules. {safe} of them are called safe.",
        "The seeds were written to fire fixable rules. Each folder has the analyzer's change as `fix.diff`.",
        "Many share a fault: the new text runs into the word before it, or parentheses are overlooked.",
        "Where its fix leaves a syntax error, `ruff check --fix` says so and keeps the file as it was.",
        "",
        "| Last shown by | Rule | Called | Kind | What goes wrong |",
        "|---|---|---|---|---|",
        *rows,
    ]


def page(shelves: list[Shelf], check: bool) -> bool:
    old = PAGE.read_text(encoding="utf-8")
    lines = ["", *summary(shelves), *proof_totals(shelves)]
    lines += [line for shelf in shelves for line in section(shelf)]
    lines += fix_section(shelves)
    new = old.partition(MARK)[0] + MARK + "\n".join(lines) + "\n"
    if not check:
        PAGE.write_text(new, encoding="utf-8")
    elif new != old:
        print(f"{PAGE.relative_to(ROOT)} is out of date: run scripts/findings.py page")
    return not check or new == old


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    keeping = commands.add_parser("keep", help="copy findings' folders from a sweep of our own seeds")
    keeping.add_argument("folders", nargs="+", type=Path)
    replaying = commands.add_parser(
        "replay", help="replay them, and fail on a result other than the recorded"
    )
    replaying.add_argument("--record", action="store_true", help="record the results for this version")
    replaying.add_argument("--new", action="store_true", help="only those that no version has shown yet")
    scoring = commands.add_parser("score", help="compare the program's causes with those in causes.toml")
    proving = commands.add_parser("prove", help="ask a compiler about each pair, and store its answer")
    mutating = commands.add_parser("mutants", help="try to prove mutants of the seeds in C and C++")
    for command in (replaying, scoring, proving, mutating):
        command.add_argument("analyzers", nargs="*", metavar="ANALYZER", help="default: all")
        command.add_argument("--program", type=Path, default=ROOT / "build/metamorphic")
    paging = commands.add_parser("page", help="write the tables of docs/findings.md")
    paging.add_argument("--check", action="store_true", help="only say whether they are up to date")
    options = parser.parse_args()
    if options.command == "keep":
        return 0 if keep(options.folders) else 1

    known = sorted(path.name for path in STORE.iterdir())
    if options.command == "page":
        return 0 if page([Shelf(name) for name in known], options.check) else 1
    if unknown := set(options.analyzers) - set(known):
        parser.error(f"no findings of {', '.join(sorted(unknown))}")
    if options.command == "score":
        return 0 if score([Shelf(name) for name in options.analyzers or known], options.program) else 1
    shelves = [Shelf(name) for name in options.analyzers or known]
    if options.command == "mutants":
        return 0 if try_mutants(shelves, options.program) else 1
    if options.command == "prove":
        results = [prove_one(options.program, each) for shelf in shelves for each in shelf.findings.values()]
    else:
        results = [replay(shelf, options.program, options.record, options.new) for shelf in shelves]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
