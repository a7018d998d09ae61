"""Usage: python_runner.py MODULE TESTS SECONDS

Reads paths, and prints for each a line with what TESTS say of that file as MODULE. All else that
the tests import is loaded once, and each run is a fork.
"""

import importlib
import importlib.util
import json
import os
import signal
import sys
import tempfile
import unittest
from importlib.machinery import ModuleSpec
from pathlib import Path

# These look at what no step promises to keep: a traceback's source lines, imported names, and the name
# of `**kwargs`.
NOT_ABOUT_MEANING = ("test_exit_exception_traceback", "test__all__", "SignatureTest.test_inspect_module")


class Substitute:
    """Finds one module in another file."""

    def __init__(self, module: str, file: Path) -> None:
        self.module = module
        self.file = file

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return importlib.util.spec_from_file_location(name, self.file) if name == self.module else None


def run_tests(module: str, tests: str, file: Path) -> dict[str, object]:
    # The rest of its package, and of its tests' package, hold on to the module that is loaded.
    stale = (module.partition(".")[0] + ".", ".".join(tests.split(".")[:2]) + ".")
    for name in [name for name in sys.modules if f"{name}.".startswith(stale)]:
        del sys.modules[name]
    sys.meta_path.insert(0, Substitute(module, file))
    importlib.import_module(module)
    result = unittest.TestResult()
    unittest.TestLoader().loadTestsFromModule(importlib.import_module(tests)).run(result)
    # A test that fails on the seed too, as some do for root, must still fail.
    failed = sorted(test.id() for test, _ in result.failures + result.errors)
    failed = [name for name in failed if not name.endswith(NOT_ABOUT_MEANING)]
    passed = max(0, result.testsRun - len(result.skipped) - len(failed))
    return {"passed": passed, "skipped": len(result.skipped), "failed": failed}


def outcome(module: str, tests: str, file: Path, seconds: int) -> str:
    with tempfile.TemporaryFile("w+") as answer, tempfile.TemporaryDirectory(dir=Path.cwd()) as folder:
        if (child := os.fork()) == 0:
            try:
                signal.alarm(seconds)
                os.chdir(folder)
                for stream in range(3):
                    os.dup2(os.open(os.devnull, os.O_RDWR), stream)
                answer.write(json.dumps(run_tests(module, tests, file)))
            except Exception as error:
                answer.write(json.dumps({"error": repr(error)}))
            finally:
                answer.flush()
                os._exit(0)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        answer.seek(0)
        return answer.read() or json.dumps({"error": f"ended with {status}"})


def main(module: str, tests: str, seconds: str) -> None:
    importlib.import_module(tests)
    for line in sys.stdin:
        print(outcome(module, tests, Path(line.rstrip("\n")), int(seconds)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
