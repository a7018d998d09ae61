"""Tests the MC/DC gate with the real Clang, on a copy of core/oracle/expected.cpp."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SKIPPED = 77
TOOLS = ["clang++-19", "llvm-profdata-19", "llvm-cov-19", "llvm-cxxfilt-19"]
INSTRUMENT = ["-fprofile-instr-generate", "-fcoverage-mapping", "-fcoverage-mcdc"]
CASES = "by-name by-aspect crash other-aspect other-rule other-direction touched-name other-name"
DIRECTION = "entry.direction.value_or(direction) == direction"


class GateTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="mc dc "))).resolve()
        cls.floors = cls.folder / "floors.toml"
        sources = ["tests/mcdc/expected_cases.cpp", "core/oracle/new_forms.cpp"]
        sources += ["core/support/pattern.cpp", "core/support/errors.cpp"]
        (cls.folder / "cases.cpp").write_text("".join(f'#include "{name}"\n' for name in sources))
        cls.clang("-c", "cases.cpp")
        text = (ROOT / "core/oracle/expected.cpp").read_text()
        assert text.count(f"{DIRECTION} &&") == 1
        for tree, source in (("whole", text), ("cut", text.replace(f"{DIRECTION} &&", ""))):
            copy = cls.folder / tree / "core/oracle/expected.cpp"
            copy.parent.mkdir(parents=True)
            copy.write_text(source)
            cls.clang(*INSTRUMENT, copy, "cases.o", "-lre2", "-lfmt", "-o", f"{tree}/cases")

    @classmethod
    def clang(cls, *arguments):
        subprocess.run(["clang++-19", "-std=c++20", f"-I{ROOT}", *arguments], cwd=cls.folder, check=True)

    def setUp(self):
        self.floors.unlink(missing_ok=True)
        self.assertEqual(self.gate("whole", "--update").returncode, 0)

    def gate(self, tree, *options, without=(), area="core/oracle"):
        """The cases must pass, so that only the gate can turn red."""
        root = self.folder / tree
        cases = [case for case in CASES.split() if case not in without]
        environment = {**os.environ, "LLVM_PROFILE_FILE": str(root / "raw")}
        subprocess.run([root / "cases", *cases], env=environment, check=True)
        subprocess.run(["llvm-profdata-19", "merge", root / "raw", "-o", root / "profile"], check=True)
        command = [sys.executable, "-B", ROOT / "scripts/mcdc_gate.py", "--root", root, "--area", area]
        command += ["--floors", self.floors, "--profile", root / "profile", "--report", root / "report"]
        return subprocess.run(
            [*command, *options, root / "cases"], capture_output=True, text=True, check=False
        )

    def test_passes_and_scores_by_function(self):
        result = self.gate("whole")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertIn("guards: 9 of 9 conditions proved, 100.0%", result.stdout)
        self.assertRegex(
            (self.folder / "whole/report").read_text(),
            r"\n +3 +9 +9 +3 +0 .*expected.cpp: find_expectation\n",
        )

    def test_fails_for_a_deleted_condition_although_all_that_is_left_is_proved(self):
        result = self.gate("cut", without=["other-direction"])
        self.assertEqual(result.returncode, 1)
        self.assertIn("8 of 8 conditions proved", result.stdout)
        self.assertIn("core/oracle: conditions is 8, below its floor of 9", result.stderr)

    def test_fails_for_a_dropped_test_and_gives_its_vector(self):
        result = self.gate("whole", without=["other-direction"])
        self.assertEqual(result.returncode, 1)
        self.assertIn("core/oracle: proved is 8, below its floor of 9", result.stderr)
        self.assertIn("core/oracle: full-decisions is 2, below its floor of 3", result.stderr)
        self.assertNotIn(": conditions is", result.stderr)
        self.assertIn(f"2 `{DIRECTION}` needs TF---\n", result.stdout)

    def test_has_a_ceiling_on_conditions_never_evaluated(self):
        result = self.gate("whole", without=["touched-name", "other-name"])
        self.assertEqual(result.returncode, 1)
        self.assertIn("never-evaluated is 1, above its ceiling of 0", result.stderr)
        self.assertIn("needs TTTFT and TTTFF (never evaluated)", result.stdout)

    def test_loosens_only_when_told_and_tightens_by_itself(self):
        strict = self.floors.read_text()
        self.assertEqual(self.gate("whole", "--update", without=["crash"]).returncode, 1)
        self.assertEqual(self.floors.read_text(), strict)
        self.assertEqual(self.gate("whole", "--update", "--loosen", without=["crash"]).returncode, 0)
        self.assertEqual(self.gate("whole", without=["crash"]).returncode, 0)
        self.assertEqual(self.gate("whole", "--update").returncode, 0)
        self.assertEqual(self.floors.read_text(), strict)

    def test_fails_for_an_empty_table(self):
        result = self.gate("whole", "--update", "--loosen", area="core/model")
        self.assertEqual(result.returncode, 1)
        self.assertIn("core/model: the table is empty", result.stderr)

    def test_refuses_floors_of_another_schema(self):
        self.floors.write_text(self.floors.read_text().replace("schema = 1", "schema = 2"))
        result = self.gate("whole")
        self.assertEqual(result.returncode, 2)
        self.assertIn("has schema 2", result.stderr)


if __name__ == "__main__":
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        print(f"{missing[0]} is not installed")
        sys.exit(1 if os.environ.get("CI") else SKIPPED)
    unittest.main()
