"""Usage: integrations_test.py BUILD_FOLDER. Tests the action, the pre-commit hooks and the CTest function."""

import json
import os
import re
import shutil
import sys
import unittest
from pathlib import Path

from user import FIND_THE_LEAK, LEAKY_SEED, ROOT, UserTest, run

BUILD = Path(sys.argv.pop(1)).resolve()
LEAK = (ROOT / "corpus" / LEAKY_SEED).read_text()
LEAK_OPTIONS = " ".join(FIND_THE_LEAK)


def needs(program: str):
    """In CI, a missing program is a failure."""
    return unittest.skipUnless(shutil.which(program) or os.environ.get("CI"), f"{program} is missing")


@needs("yq")
class Action(UserTest):
    """Stands in for GitHub's runner, for the shell steps."""

    @classmethod
    def setUpClass(cls) -> None:
        cls.action = json.loads(run("yq", ".", ROOT / "action.yml"))
        cls.steps = {step["id"]: step for step in cls.action["runs"]["steps"] if "run" in step}

    def setUp(self) -> None:
        super().setUp()
        self.context = {
            f"inputs.{name}": one.get("default", "") for name, one in self.action["inputs"].items()
        }

    def evaluate(self, text: str) -> str:
        names = re.fullmatch(r"\$\{\{ (.*) \}\}", text)[1].split(" || ")
        return next(filter(None, map(self.context.get, names)), "")

    def run_step(self, name: str, status: int = 0, action_path: Path = ROOT) -> str:
        step = self.steps[name]
        outputs = self.write("runner/outputs", "")
        printed = run(
            *("bash", "-eo", "pipefail", "-c", step["run"]),
            status=status,
            cwd=self.folder,
            GITHUB_ACTION_PATH=str(action_path),
            GITHUB_OUTPUT=str(outputs),
            GITHUB_STEP_SUMMARY=str(self.folder / "runner/summary"),
            RUNNER_TEMP=str(self.folder / "runner"),
            **{variable: self.evaluate(text) for variable, text in step.get("env", {}).items()},
        )
        for line in outputs.read_text().splitlines():
            key, _, value = line.partition("=")
            self.context[f"steps.{name}.outputs.{key}"] = value
        return printed

    def sweep(self, status: int, **inputs: str) -> str:
        given = {"analyzer": "cppcheck", "program": str(BUILD / "metamorphic"), **inputs}
        self.context |= {f"inputs.{name.replace('_', '-')}": value for name, value in given.items()}
        printed = self.run_step("sweep", status)
        self.assertEqual(self.evaluate(self.action["outputs"]["status"]["value"]), str(status))
        return printed

    def test_no_expression_is_pasted_into_a_script(self) -> None:
        self.assertEqual([name for name, step in self.steps.items() if "${{" in step["run"]], [])

    def test_a_finding_fails_the_step_and_is_reported(self) -> None:
        self.write("seeds/leak.c", LEAK)
        printed = self.sweep(1, paths="seeds", options=LEAK_OPTIONS, out="my results")
        self.assertIn("::error file=seeds/leak.c", printed)
        self.assertIn("memleak", (self.folder / "runner/summary").read_text())
        self.assert_lost_leak("my results")
        self.assertLessEqual({"report.html", "report.sarif"}, {one.name for one in self.folder.glob("my*/*")})

    def test_arguments_reach_the_analyzer(self) -> None:
        self.write("leak.c", LEAK)
        printed = self.sweep(3, paths="leak.c", options=LEAK_OPTIONS, analyzer_arguments="--suppress=memleak")
        self.assertIn("nothing was compared", printed)

    def test_a_change_that_touches_no_seed_passes(self) -> None:
        self.write("leak.c", LEAK)
        author = ["-c", "user.name=A", "-c", "user.email=a@example.invalid"]
        for words in (["init"], ["add", "."], ["commit", "-m", "Seeds"]):
            run("git", *author, *words, cwd=self.folder)
        printed = self.sweep(0, paths="leak.c", options="--changed-since HEAD")
        self.assertEqual(printed, "no seed has changed since HEAD\n")
        self.assertIn("no seed has changed", (self.folder / "runner/summary").read_text())

    def test_a_pull_request_fails_only_on_what_it_broke(self) -> None:
        self.write("leak.c", LEAK)
        self.write("lint.in", '#!/bin/sh\nexec cppcheck "$@"\n')
        author = ["-c", "user.name=A", "-c", "user.email=a@example.invalid"]
        for words in (["init"], ["add", "."], ["commit", "-m", "Base"]):
            run("git", *author, *words, cwd=self.folder)
        self.context["github.event.before"] = "0" * 40
        self.context["inputs.base-build"] = "install lint.in lint"
        self.assertIn("no base commit", self.run_step("base"))
        base = run("git", "rev-parse", "HEAD", cwd=self.folder).strip()
        self.context["github.event.pull_request.base.sha"] = base
        self.run_step("base")
        self.write("lint", '#!/bin/sh\nexec cppcheck --quiet "$@"\n').chmod(0o755)
        self.sweep(0, paths="leak.c", options=f"{LEAK_OPTIONS} --analyzer-path lint")
        self.assertEqual({finding["since"] for finding in self.report()["findings"]}, {"old"})
        self.assertIn("HELD", (self.folder / "runner/summary").read_text())
        self.assertTrue((self.folder / "runner/metamorphic-cache/results.sqlite").exists())
        self.context["inputs.base-build"] = "false"
        self.assertIn("'base-build' failed", self.run_step("base", 3))

    def test_inputs_stay_text(self) -> None:
        names = ["$(echo a) `echo b`; $HOME.c", "*.c", "-dash.c"]
        for name in [*names, "not_named.c"]:
            self.write(name, LEAK)
        self.sweep(1, paths=f"'{names[0]}'\n{names[1]} {names[2]}\n", options=LEAK_OPTIONS)
        self.assertCountEqual([Path(seed["path"]).name for seed in self.report()["files"]], names)

    def test_without_paths_it_sweeps_the_corpus(self) -> None:
        # This transform has no site in the corpus, so the seeds are only listed and analysed.
        self.sweep(3, analyzer="reference", options="--transform reorder-keys")
        self.assertTrue(any(seed["path"].endswith(LEAKY_SEED) for seed in self.report()["files"]))

    def test_wrong_inputs_are_named(self) -> None:
        self.assertIn("'analyzer' is required", self.sweep(2, analyzer=" "))
        self.assertIn("'program' names no program", self.sweep(2, program="./absent"))
        self.assertIn("'paths' has a quote", self.sweep(2, paths="it's.c"))

    def test_a_cached_program_is_used(self) -> None:
        self.run_step("plan")
        cached = Path(self.context["steps.plan.outputs.prefix"]) / "bin/metamorphic"
        cached.parent.mkdir(parents=True)
        cached.symlink_to(BUILD / "metamorphic")
        self.run_step("install")
        self.write("leak.c", LEAK)
        self.sweep(1, program="", paths="leak.c", options=LEAK_OPTIONS)
        self.assertEqual(self.evaluate(self.action["outputs"]["program"]["value"]), str(cached))

    def test_the_cache_key_follows_the_sources_and_not_a_build(self) -> None:
        shutil.copytree(ROOT / "contrib", self.folder / "action/contrib")
        keys = []
        for name, text in [("a.cpp", "old"), ("build/a.o", "built"), ("a.cpp", "new")]:
            self.write(f"action/{name}", text)
            self.run_step("plan", action_path=self.folder / "action")
            keys.append(self.context["steps.plan.outputs.key"])
        self.assertEqual([key == keys[0] for key in keys], [True, True, False])


@needs("pre-commit")
class Hooks(UserTest):
    def run_in(self, folder: str, *command: str, status: int = 0) -> str:
        return run(
            *command,
            status=status,
            cwd=self.folder / folder,
            PATH=f"{BUILD}:{os.environ['PATH']}",
            PRE_COMMIT_HOME=str(self.folder / "pre-commit"),
            GIT_CONFIG_GLOBAL=str(self.write("gitconfig", "[user]\nname = A\nemail = a@example.invalid\n")),
        )

    def commit(self, folder: str, status: int = 0) -> str:
        self.run_in(folder, "git", "add", ".")
        return self.run_in(folder, "git", "commit", "-m", "A change", status=status)

    def install(self, hook: str, *arguments: str) -> None:
        self.write("hooks/.pre-commit-hooks.yaml", (ROOT / ".pre-commit-hooks.yaml").read_text())
        self.run_in("hooks", "git", "init")
        self.commit("hooks")
        revision = self.run_in("hooks", "git", "rev-parse", "HEAD").strip()
        entry = {
            "repo": str(self.folder / "hooks"),
            "rev": revision,
            "hooks": [{"id": hook, "args": arguments} if arguments else {"id": hook}],
        }
        self.write("project/.pre-commit-config.yaml", json.dumps({"repos": [entry]}))
        self.write("project/.gitignore", "metamorphic.out/\n")
        self.run_in("project", "git", "init")
        self.run_in("project", "pre-commit", "install")

    def test_a_new_finding_stops_a_commit(self) -> None:
        self.install(
            "metamorphic", "seeds", "--analyzer", "cppcheck", "--transform", "reorder", "--no-reduce"
        )
        self.write("project/seeds/sum.c", "int sum(int a, int b) {\n  a++;\n  b--;\n  return a + b;\n}\n")
        self.assertRegex(self.commit("project"), r"metamorphic\.+Passed")
        self.write("project/seeds/leak.c", LEAK)
        self.assertIn("cppcheck loses memleak", self.commit("project", status=1))

    def test_a_hook_that_names_no_analyzer_stops_a_commit(self) -> None:
        self.install("metamorphic-selftest")
        self.assertIn("--analyzer", self.commit("project", status=1))

    def test_an_analyzer_gone_silent_stops_a_commit(self) -> None:
        self.install("metamorphic-selftest", "--analyzer", "cppcheck")
        self.assertRegex(self.commit("project"), r"selftest\.+Passed")
        silenced = '[[analyzers.cppcheck.options]]\narguments = ["--suppress=nullPointer"]\n'
        self.write("project/metamorphic.toml", silenced)
        self.assertIn("failed its start-up check", self.commit("project", status=1))


class CTestFunction(UserTest):
    def configure(self, *calls: str, status: int = 0) -> str:
        lines = [
            "cmake_minimum_required(VERSION 3.25)",
            "project(user LANGUAGES NONE)",
            "enable_testing()",
            "find_package(metamorphic REQUIRED)",
            *calls,
        ]
        self.write("CMakeLists.txt", "\n".join(lines))
        return run("cmake", "-B", "build", f"-Dmetamorphic_DIR={BUILD}", status=status, cwd=self.folder)

    def test_each_sweep_is_a_test_with_its_own_analyzer_and_settings(self) -> None:
        self.write("my seeds/leak.c", LEAK)
        self.write("quiet.toml", '[analyzers.cppcheck]\nignored-codes = ["memleak"]\n')
        self.write("own", '#!/bin/sh\nexec cppcheck --suppress=memleak "$@"\n').chmod(0o755)
        sweep = 'ANALYZER cppcheck PATHS "my seeds" OPTIONS --transform reorder --no-reduce'
        self.configure(
            "add_executable(own IMPORTED)",
            'set_target_properties(own PROPERTIES IMPORTED_LOCATION "${CMAKE_CURRENT_SOURCE_DIR}/own")',
            f"metamorphic_add_sweep(plain {sweep})",
            f"metamorphic_add_sweep(arguments {sweep} ANALYZER_ARGUMENTS --suppress=memleak)",
            f"metamorphic_add_sweep(configured {sweep} CONFIG quiet.toml)",
            f"metamorphic_add_sweep(target {sweep} ANALYZER_PATH own)",
        )
        printed = run("ctest", "--test-dir", self.folder / "build", "-L", "metamorphic", status=8)
        self.assertEqual(
            dict(re.findall(r"Test +#\d: (\w+) \W+(\w+)", printed)),
            {"plain": "Failed", "arguments": "Passed", "configured": "Passed", "target": "Passed"},
        )
        self.assert_lost_leak("build/metamorphic-sweeps/plain")

    def test_the_corpus_needs_no_paths(self) -> None:
        self.configure(
            "metamorphic_add_sweep(all ANALYZER reference CORPUS OPTIONS --transform reorder-keys)"
        )
        run("ctest", "--test-dir", self.folder / "build", status=8)
        seeds = self.report("build/metamorphic-sweeps/all")["files"]
        self.assertTrue(any(seed["path"].endswith(LEAKY_SEED) for seed in seeds))

    def test_a_wrong_call_fails_when_the_project_is_configured(self) -> None:
        for arguments, message in {
            "PATHS seeds": "give ANALYZER",
            "ANALYZER cppcheck": "give PATHS or CORPUS",
            "ANALYZER cppcheck CORPUS CONFIG": "no value after CONFIG",
            "seeds ANALYZER cppcheck": "unknown arguments: seeds",
        }.items():
            with self.subTest(arguments):
                self.assertIn(message, self.configure(f"metamorphic_add_sweep(a {arguments})", status=1))


if __name__ == "__main__":
    unittest.main()
