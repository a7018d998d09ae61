"""Runs one sweep and measures it."""

import json
import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "build" / "metamorphic"


@dataclass(frozen=True)
class Sweep:
    """What a sweep cost, and its report."""

    wall: float
    own_cpu: float
    cpu: float
    megabytes: float
    report: dict[str, Any]

    def total(self, name: str) -> int:
        return int(self.report["totals"][name])

    def groups(self) -> set[tuple[str, str, str]]:
        return {(one["transform"], one["code"], one["kind"]) for one in self.report["findings"]}

    def sites(self) -> set[tuple[str, str, str, str]]:
        return {
            (one["file"], one["code"], one["kind"], json.dumps(site["steps"]))
            for one in self.report["findings"]
            for site in one["sites"]
        }


def sweep(seeds: Path, analyzer: str, out: Path, *options: str) -> Sweep:
    started = time.monotonic()
    command = [str(PROGRAM), "sweep", str(seeds), "--analyzer", analyzer, "--out", str(out), *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        # Until it is reaped, the kernel still tells the process's own time from that of its children.
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        wall = time.monotonic() - started
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in {0, 1, 3}:
        raise subprocess.CalledProcessError(process.returncode, command)
    own_cpu = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    report = json.loads((out / "report.json").read_text())
    return Sweep(wall, own_cpu, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, report)
