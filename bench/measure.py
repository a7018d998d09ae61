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
BASELINE_STEPS = 100
SMALL_EXAMPLES = ("fitblk", "zpipe")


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


def measure_workload(seeds: Path, analyzer: str, parts: int, scratch: Path) -> None:
    """Sweeps one of `parts` shards. Each sweep adds one stage, and takes those before it from the cache."""
    # A shard that is too high to have steps gives the cost of reading and analysing the seeds.
    fixed = sweep(seeds, analyzer, scratch / "fixed", *UNCACHED, "--shard=100000/100000")

    def whole(cpu: float, of_seeds: float) -> float:
        return of_seeds + (cpu - of_seeds) * parts

    out, shard = scratch / "out", f"--shard=1/{parts}"
    default = sweep(seeds, analyzer, out, shard, *QUICK)
    steps, cpu = default.total("steps") * parts, whole(default.cpu, fixed.cpu)
    show("default", f"{steps} steps, {default.total('variants') * parts} variants, {cpu:.1f} s of CPU")
    show("own share", f"{whole(default.own_cpu, fixed.own_cpu) / cpu:.1%}, {default.megabytes:.0f} MB")

    # Without packs, a shard is every Nth step.
    stride = max(1, steps // BASELINE_STEPS)
    start = random.Random(1).randint(1, stride)
    alone = (*UNCACHED, "--exhaustive", "--batch=1")
    part = sweep(seeds, analyzer, scratch / "part", *alone, f"--shard={start}/{stride}")
    seeds_alone = sweep(seeds, analyzer, scratch / "fixed", *alone, "--shard=100000/100000")
    estimate = seeds_alone.cpu + (part.cpu - seeds_alone.cpu) * steps / part.total("steps")
    show("exhaustive, batch 1", f"{estimate:.0f} s of CPU, estimated from {part.total('steps')} steps")
    show("saving", f"{estimate / cpu:.1f} times")

    confirmed = sweep(seeds, analyzer, out, shard, "--no-reduce")
    with_confirmation = cpu + (confirmed.cpu - confirmed.own_cpu) * parts
    show(
        "with confirmation",
        f"{estimate / with_confirmation:.1f} times, {confirmed.total('findings')} findings",
    )
    show("second sweep", f"{sweep(seeds, analyzer, out, shard, '--no-reduce').total('analyzer_runs')} runs")


def measure_reduction(scratch: Path) -> None:
    seeds = workloads.zlib_examples(scratch / "seeds", SMALL_EXAMPLES)
    reduced = sweep(seeds, "cppcheck", scratch / "out", "--names=2")
    lines = sorted(group["lines"] for group in reduced.report["groups"])
    show("reduced", f"median {statistics.median(lines)} of {lines}")
    show(
        "second sweep",
        f"{sweep(seeds, 'cppcheck', scratch / 'out', '--names=2').total('analyzer_runs')} runs",
    )


def measure_recall(scratch: Path) -> None:
    """Seeds that are quick to analyse, so that the whole of --exhaustive can be run on them."""
    corpus = ROOT / "corpus"
    options = (*UNCACHED, "--names=8")
    for seeds, analyzer in (
        (workloads.zlib_examples(scratch / "zlib", SMALL_EXAMPLES), "cppcheck"),
        (corpus / "c", "cppcheck"),
        (corpus / "python", "ruff"),
    ):
        default = sweep(seeds, analyzer, scratch / "out", *options)
        exhaustive = sweep(seeds, analyzer, scratch / "out", *options, "--exhaustive")
        show_recall(f"{seeds.name} under {analyzer}", default, exhaustive)


def measure_jobs(scratch: Path) -> None:
    seeds = ROOT / "corpus" / "c"
    one, two = (
        sweep(seeds, "cppcheck", scratch / "out", *UNCACHED, "--names=8", f"--jobs={n}") for n in (1, 2)
    )
    show("two jobs against one", f"{one.wall / two.wall:.2f} times ({one.wall:.1f} s, {two.wall:.1f} s)")
    show("their CPU", f"{one.cpu:.1f} s, {two.cpu:.1f} s")


def measure_growth(scratch: Path) -> None:
    def run(files: int, length: int) -> Sweep:
        seeds = workloads.repeated(scratch / f"seeds-{files}-{length}", files, length)
        return sweep(seeds, "ruff", scratch / "out", *UNCACHED, "--names=8")

    small = run(1, 1)
    for what, large in (("files", run(10, 1)), ("length", run(1, 10))):
        show(
            f"ten times the {what}",
            f"{large.own_cpu / small.own_cpu:.1f} times the own CPU "
            f"({small.own_cpu:.2f} s, {large.own_cpu:.2f} s), "
            f"{large.total('steps') / small.total('steps'):.1f} times the steps, {large.megabytes:.0f} MB",
        )


def measure_variants(_: Path) -> None:
    command = [str(ROOT / "build" / "bench" / "variants_bench"), "--benchmark_format=json"]
    for result in json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["benchmarks"]:
        show(result["name"], f"{result['items_per_second']:.0f} a second")


MEASURES: dict[str, Callable[[Path], None]] = {
    "variants": measure_variants,
    "growth": measure_growth,
    "jobs": measure_jobs,
    "recall": measure_recall,
    "reduction": measure_reduction,
    "cppcheck": lambda scratch: measure_workload(
        workloads.zlib_examples(scratch / "seeds"), "cppcheck", 11, scratch
    ),
    "ruff": lambda scratch: measure_workload(
        workloads.standard_modules(scratch / "seeds"), "ruff", 1, scratch
    ),
    "pylint": lambda scratch: measure_workload(
        workloads.standard_modules(scratch / "seeds"), "pylint", 17, scratch
    ),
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
