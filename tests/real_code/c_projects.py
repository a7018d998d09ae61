"""zlib and libiberty's demanglers, with their tests, as Debian's binutils-source has them."""

import hashlib
import json
import subprocess
import threading
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from subject import LIMIT_SECONDS, BrokenError, Subject


def run(command: list[object], folder: Path, given: bytes = b"") -> tuple[bool, bytes]:
    """Whether it succeeded, and what it printed."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(
            words, cwd=folder, input=given, capture_output=True, timeout=LIMIT_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        return False, b"it did not end"
    return done.returncode == 0, done.stdout + done.stderr


@dataclass
class Project:
    folder: Path
    flags: list[str]
    # The files that get variants.
    seeds: list[str]
    library: list[str]
    # The source of a test program, its arguments, and the file that it reads.
    runs: list[tuple[str, list[str], str | None]]
    lock: threading.Lock = field(default_factory=threading.Lock)

    def compile(self, source: Path, into: Path) -> tuple[bool, bytes]:
        return run(["cc", "-w", *self.flags, "-c", source, "-o", into], self.folder)

    def object_of(self, name: str) -> Path:
        path = (self.folder / name).with_suffix(".o")
        with self.lock:
            if not path.exists():
                succeeded, said = self.compile(self.folder / name, path)
                if not succeeded:
                    raise BrokenError(said.decode(errors="replace"))
        return path


@dataclass
class LinkedTests:
    project: Project
    seed: str
    scratch: Path

    def baseline(self) -> str:
        outcome = self.outcome(self.project.folder / self.seed)
        if not outcome.startswith("passed"):
            raise BrokenError(f"its tests fail without any step: {outcome[-2000:]}")
        return outcome

    def outcome(self, file: Path) -> str:
        project = self.project

        def object_of(name: str) -> Path:
            return self.scratch / "variant.o" if name == self.seed else project.object_of(name)

        # A seed that is a program needs only its own runs.
        runs = [one for one in project.runs if one[0] == self.seed] or project.runs
        steps = [partial(project.compile, file, object_of(self.seed))]
        for test in dict.fromkeys(source for source, _, _ in runs):
            link = ["cc", *map(object_of, [test, *project.library]), "-o", Path(test).stem]
            steps.append(partial(run, link, self.scratch))
        for test, arguments, given in runs:
            text = (project.folder / given).read_bytes() if given else b""
            steps.append(partial(run, [f"./{Path(test).stem}", *arguments], self.scratch, text))
        printed = hashlib.sha256()
        for step in steps:
            succeeded, said = step()
            if not succeeded:
                return "failed: " + said.decode(errors="replace")
            printed.update(said)
        return f"passed, and printed {printed.hexdigest()}"


def c_files(names: str) -> list[str]:
    return [f"{name}.c" for name in names.split()]


def projects(top: Path) -> list[Project]:
    zlib = Project(
        top / "zlib",
        [f"-I{top}/zlib", "-DHAVE_UNISTD_H"],
        # Most of the library defines its functions in the old style, and so has few steps.
        c_files("test/infcover examples/enough gzread"),
        [
            path.name
            for path in sorted((top / "zlib").glob("*.c"))
            if path.stem not in ("example", "minigzip")
        ],
        [
            ("test/example.c", [], None),
            ("test/infcover.c", [], None),
            ("examples/enough.c", ["30", "6", "10"], None),
        ],
    )
    demanglers = c_files("rust-demangle d-demangle cplus-dem cp-demangle")
    headers = ("STDLIB", "STRING", "LIMITS", "ALLOCA", "UNISTD")
    libiberty = Project(
        top / "libiberty",
        [f"-I{top}/include", f"-I{top}/libiberty", *(f"-DHAVE_{name}_H" for name in headers)],
        demanglers,
        demanglers + c_files("safe-ctype xmalloc xexit xstrdup"),
        [
            ("testsuite/test-demangle.c", [], f"testsuite/{kind}demangle-expected")
            for kind in ("", "d-", "rust-")
        ],
    )
    return [libiberty, zlib]


def subjects(root: Path, scratch: Path) -> list[Subject]:
    archive = max(root.glob("usr/src/binutils/binutils-*.tar.xz"), default=None)
    if archive is None:
        raise BrokenError("Debian's binutils-source is not installed")
    folders = [f"{archive.name.removesuffix('.tar.xz')}/{name}" for name in ("zlib", "libiberty", "include")]
    subprocess.run(["tar", "-xf", archive, "--strip-components=1", *folders], cwd=scratch, check=True)
    found = []
    for project in projects(scratch):
        (project.folder / "metamorphic.toml").write_text(f"languages.c.flags = {json.dumps(project.flags)}\n")
        for seed in project.seeds:
            tests = partial(linked_tests, project, seed)
            found.append(
                Subject(f"{project.folder.name}/{seed}", "c", project.folder / seed, project.folder, tests)
            )
    return found


def linked_tests(project: Project, seed: str, scratch: Path) -> nullcontext[LinkedTests]:
    return nullcontext(LinkedTests(project, seed, scratch))
