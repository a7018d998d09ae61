"""What real shells make of the Tab key."""

import os
import pty
import re
import shlex
import subprocess
from pathlib import Path

from user import run

TAB = "\t"
TO_START_OF_LINE = "\x01"


def typed_into(shell: list[str], setup: str, line: str, folder: Path, path: str) -> str:
    """Give the last word of the line, after a Tab at its end."""
    keyboard, terminal = pty.openpty()
    keys = f"{setup}\n{line}{TAB}{TO_START_OF_LINE}>completed echo \nexit\n"
    environment = {"PATH": path, "HOME": str(folder), "TERM": "xterm"}
    streams = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
    with os.fdopen(keyboard, "wb", buffering=0) as typist, os.fdopen(terminal):
        typist.write(keys.encode())
        subprocess.run(
            ["setsid", "--ctty", "--wait", *shell],
            cwd=folder,
            env=environment,
            timeout=120,
            check=True,
            **streams,
        )
    return (folder / "completed").read_text().split()[-1]


def in_bash(share: Path, line: str, folder: Path, path: str) -> str:
    script = shlex.quote(str(share / "bash-completion/completions/metamorphic"))
    return typed_into(["bash", "--norc", "-i"], f"source {script}", line, folder, path)


def in_zsh(share: Path, line: str, folder: Path, path: str) -> str:
    functions = shlex.quote(str(share / "zsh/site-functions"))
    setup = f"fpath=({functions} $fpath); autoload compinit; compinit -u -C; bindkey -e"
    return typed_into(["zsh", "--no-rcs", "-i"], setup, line, folder, path)


def in_fish(share: Path, line: str, folder: Path, path: str) -> str:
    script = share / "fish/vendor_completions.d/metamorphic.fish"
    program = "source $argv[1]; complete --do-complete $argv[2]"
    offers = run("fish", "--no-config", "-c", program, script, line, cwd=folder, PATH=path, HOME=str(folder))
    return re.split(r"\s", offers)[0]


COMPLETERS = {"bash": in_bash, "zsh": in_zsh, "fish": in_fish}
