"""Modules of CPython's library, with CPython's tests."""

import json
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from subject import LIMIT_SECONDS, BrokenError, Subject

# MODULE, or MODULE:TESTS where test.test_MODULE is not its tests. These open no socket, and do not ask for
# the module's own line numbers. The slow ones come last.
MODULES = """
optparse configparser ipaddress plistlib pprint gettext aifc sunau wave textwrap shlex string fractions copy
base64 csv _strptime:strptime contextlib dataclasses enum ntpath posixpath locale mimetypes fileinput
filecmp glob fnmatch getopt graphlib netrc reprlib colorsys bisect cmd codeop copyreg operator symtable
timeit uu xdrlib imghdr sndhdr tomllib._parser:tomllib html.parser:htmlparser urllib.parse:urlparse
http.cookies:http_cookies http.cookiejar:http_cookiejar xml.dom.minidom:minidom xml.dom.expatbuilder:minidom
xml.sax.saxutils:sax xml.etree.ElementTree:xml_etree xml.etree.ElementPath:xml_etree
email._header_value_parser:email.test__header_value_parser email.headerregistry:email.test_headerregistry
email.contentmanager:email.test_contentmanager re._parser:re re._compiler:re difflib dis typing functools
heapq calendar pickletools argparse _pydecimal:decimal
"""


class ForkedTests:
    def __init__(self, seed: Path, runner: subprocess.Popen[str]) -> None:
        self.seed = seed
        self.runner = runner

    def baseline(self) -> str:
        outcome = self.outcome(self.seed)
        if not json.loads(outcome).get("passed"):
            raise BrokenError(f"no test passes without any step: {outcome}")
        return outcome

    def outcome(self, file: Path) -> str:
        try:
            print(file, file=self.runner.stdin, flush=True)
        except BrokenPipeError as error:
            raise BrokenError("its tests did not start. Is the test suite installed?") from error
        if line := self.runner.stdout.readline():
            return line
        raise BrokenError("its tests did not start. Is the test suite installed?")


@contextmanager
def forked_tests(seed: Path, module: str, tests: str, scratch: Path) -> Iterator[ForkedTests]:
    script = Path(__file__).resolve().with_name("python_runner.py")
    command = [sys.executable, "-I", "-S", "-B", script, module, f"test.test_{tests}", str(LIMIT_SECONDS)]
    with subprocess.Popen(
        command, cwd=scratch, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as runner:
        yield ForkedTests(seed, runner)


def subjects(scratch: Path) -> list[Subject]:
    folder = scratch / "python"
    folder.mkdir()
    (folder / "metamorphic.toml").write_text(f"languages.python.interpreter = {json.dumps(sys.executable)}\n")
    found = []
    for entry in MODULES.split():
        module, _, tests = entry.partition(":")
        name = module.replace(".", "/") + ".py"
        path = Path(sysconfig.get_path("stdlib"), name)
        found.append(
            Subject(
                f"cpython/{name}",
                "python",
                path,
                folder,
                partial(forked_tests, path, module, tests or module),
            )
        )
    return found
