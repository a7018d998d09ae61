"""What a user does with the program, however it came to them."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# Cppcheck loses the leak in this seed once two statements change places.
LEAKY_SEED = "c/leak_by_overwrite.c"
FIND_THE_LEAK = ["--transform", "reorder", "--rule", "memleak", "--no-reduce"]


def run(*command: str | Path, status: int = 0, cwd: Path | None = None, **environment: str) -> str:
    """Give all that the command printed, if it ends with that status."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env={**os.environ, **environment},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    if done.returncode != status:
        raise AssertionError(f"{command} ended with {done.returncode}, not {status}:\n{done.stdout}")
    return done.stdout


class UserTest(unittest.TestCase):
    """Works in a folder outside the checkout."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def report(self, out: str = "metamorphic.out") -> dict:
        return json.loads((self.folder / out / "report.json").read_text())

    def seeds_chosen(self, program: Path, *arguments: str) -> list[str]:
        """Give the seeds of a sweep that has no time for any of them."""
        run(program, *arguments, "--time", "1e-9", status=3, cwd=self.folder)
        return [file["path"] for file in self.report()["files"]]

    def assert_lost_leak(self, out: str = "metamorphic.out") -> None:
        found = {(one["analyzer"], one["kind"], one["code"]) for one in self.report(out)["findings"]}
        self.assertIn(("cppcheck", "lost", "memleak"), found)

    def assert_works(self, program: Path, corpus: Path) -> None:
        self.assertRegex(run(program, "--selftest", cwd=self.folder), r"selftest: [1-9]\d* passed, 0 failed")
        self.assertIn(str(corpus / LEAKY_SEED), self.seeds_chosen(program, "--corpus"))
        run(program, corpus / LEAKY_SEED, "--analyzer", "cppcheck", *FIND_THE_LEAK, status=1, cwd=self.folder)
        self.assert_lost_leak()

    def assert_installation_works(self, prefix: Path) -> None:
        self.assert_works(prefix / "bin/metamorphic", prefix / "share/metamorphic/corpus")

    def write_sweeping_project(self, languages: str, get_metamorphic: str) -> Path:
        """Write a CMake project whose one test fails on the lost leak."""
        self.write("project/seeds/leak.c", (ROOT / "corpus" / LEAKY_SEED).read_text())
        lines = [
            "cmake_minimum_required(VERSION 3.25)",
            f"project(user LANGUAGES {languages})",
            "enable_testing()",
            get_metamorphic,
            f"metamorphic_add_sweep(leak ANALYZER cppcheck PATHS seeds OPTIONS {' '.join(FIND_THE_LEAK)})\n",
        ]
        return self.write("project/CMakeLists.txt", "\n".join(lines)).parent

    def assert_has_own_transform(self, program: Path) -> None:
        self.assertRegex(run(program, "list", "transforms", cwd=self.folder), r"(?m)^flip-less ")

    def assert_sweep_fails_in_ctest(self, build: Path) -> None:
        self.assertIn("1 tests failed out of 1", run("ctest", "--test-dir", build, status=8))
        self.assert_lost_leak(str(build / "metamorphic-sweeps/leak"))
