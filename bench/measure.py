#!/usr/bin/env python3
"""Measures the figures of docs/performance.md. Run scripts/test first, and leave the machine idle."""

import argparse
import json
import os
import random
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import workloads
from sweeping import ROOT, Sweep, sweep

QUICK = ("--no-confirm", "--no-reduce")
UNCACHED = (*QUICK, "--no-cache")


def show(what: str, figure: str) -> None:
    print(f"{what}: {figure}", flush=True)


def show_recall(what: str, default: Sweep, exhaustive: Sweep) -> None:
    groups, sites = exhaustive.groups(), exhaustive.sites()
    show(
        what,
        f"{len(groups & default.groups())} of {len(groups)} groups, "
        f"{len(sites & default.sites())} of {len(sites)} sites",
    )
    for site in sorted(sites - default.sites()):
        show("  missed", " ".join(site))


def measure_workload(seeds: Path, analyzer: str, sample: int, scratch: Path) -> None:
    """Each sweep adds one stage, and takes the stages before it from the cache."""
    out = scratch / "out"
    default = sweep(seeds, analyzer, out, *QUICK)
    steps = default.total("steps")
    show("default", f"{steps} steps, {default.total('variants')} variants, {default.cpu:.1f} s of CPU")
    show("own share", f"{default.own_cpu / default.cpu:.1%}, {default.megabytes:.0f} MB")
    confirmed = sweep(seeds, analyzer, out, "--no-reduce")
    with_confirmation = default.cpu + confirmed.cpu - confirmed.own_cpu
    show("with confirmation", f"{with_confirmation:.1f} s of CPU, {confirmed.total('findings')} findings")
    reduced = sweep(seeds, analyzer, out)
    lines = sorted(group["lines"] for group in reduced.report["groups"])
    show("reduced", f"median {statistics.median(lines)} of {lines}, {reduced.cpu:.1f} s" if lines else "no finding")
    show("second sweep", f"{sweep(seeds, analyzer, out).total('analyzer_runs')} analyzer runs")

    # A shard is every Nth step from a random start. One that is too high to have steps gives the fixed cost.
    baseline = (*UNCACHED, "--exhaustive", "--batch=1")
    part = sweep(seeds, analyzer, scratch / "part", *baseline, f"--shard={random.Random(1).randint(1, sample)}/{sample}")
    fixed = sweep(seeds, analyzer, scratch / "fixed", *baseline, "--shard=100000/100000")
    estimate = fixed.cpu + (part.cpu - fixed.cpu) * steps / part.total("steps")
    show("exhaustive, batch 1", f"{estimate:.0f} s of CPU, estimated from {part.total('steps')} steps")
    show("saving", f"{estimate / default.cpu:.1f} times, {estimate / with_confirmation:.1f} with confirmation")
    show_recall("recall on that sample", default, part)


def measure_recall(scratch: Path) -> None:
    """Seeds that are quick to analyse, so that the whole of --exhaustive can be run on them."""
    zlib = workloads.zlib_examples(scratch / "zlib")
    for source in zlib.glob("*.c"):
        if source.stem not in {"fitblk", "gzappend", "gzjoin", "zpipe", "zran"}:
            source.unlink()
    corpus = ROOT / "corpus"
    for seeds, analyzer, options in (
        (zlib, "cppcheck", UNCACHED),
        (corpus / "c", "cppcheck", (*UNCACHED, "--names=24")),
        (corpus / "python", "ruff", (*UNCACHED, "--names=24")),
        (corpus / "python", "pylint", (*UNCACHED, "--names=24")),
    ):
        default = sweep(seeds, analyzer, scratch / "out", *options)
        exhaustive = sweep(seeds, analyzer, scratch / "out", *options, "--exhaustive")
        show_recall(f"{seeds.name} under {analyzer}", default, exhaustive)


def measure_jobs(scratch: Path) -> None:
    seeds = workloads.zlib_examples(scratch / "seeds")
    one, two = (sweep(seeds, "cppcheck", scratch / "out", *UNCACHED, "--names=2", f"--jobs={n}") for n in (1, 2))
    show("two jobs against one", f"{one.wall / two.wall:.2f} times ({one.wall:.1f} s, {two.wall:.1f} s)")
    show("their CPU", f"{one.cpu:.1f} s, {two.cpu:.1f} s")


def measure_growth(scratch: Path) -> None:
    def run(files: int, length: int) -> Sweep:
        seeds = workloads.repeated(scratch / f"seeds-{files}-{length}", files, length)
        return sweep(seeds, "ruff", scratch / "out", *UNCACHED, "--names=8")

    for what, small, large in (("files", run(4, 1), run(40, 1)), ("length", run(1, 2), run(1, 20))):
        show(
            f"ten times the {what}",
            f"{large.own_cpu / small.own_cpu:.1f} times the own CPU ({small.own_cpu:.2f} s, {large.own_cpu:.2f} s), "
            f"{large.total('steps') / small.total('steps'):.1f} times the steps, {large.megabytes:.0f} MB",
        )


def measure_variants(_: Path) -> None:
    command = [ROOT / "build" / "bench" / "variants_bench", "--benchmark_format=json"]
    for result in json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["benchmarks"]:
        show(result["name"], f"{result['items_per_second']:.0f} a second")


MEASURES: dict[str, Callable[[Path], None]] = {
    "variants": measure_variants,
    "growth": measure_growth,
    "jobs": measure_jobs,
    "recall": measure_recall,
    "cppcheck": lambda scratch: measure_workload(workloads.zlib_examples(scratch / "seeds"), "cppcheck", 20, scratch),
    "ruff": lambda scratch: measure_workload(workloads.standard_modules(scratch / "seeds"), "ruff", 10, scratch),
    "pylint": lambda scratch: measure_workload(workloads.standard_modules(scratch / "seeds"), "pylint", 100, scratch),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"any of {', '.join(MEASURES)} (default: all)")
    names = parser.parse_args().measures or list(MEASURES)
    if unknown := set(names) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    os.environ["PATH"] = f"{ROOT / '.tools' / 'bin'}{os.pathsep}{os.environ['PATH']}"
    for name in names:
        print(f"== {name}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            MEASURES[name](Path(scratch))


if __name__ == "__main__":
    main()
