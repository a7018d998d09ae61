"""Keeps Own.NET's checker loaded, and answers as a worker. The package `ownlang` must be importable."""

import importlib
import json
import sys

try:
    checker = importlib.import_module("ownlang.__main__")
    lexer = importlib.import_module("ownlang.lexer")
    parser = importlib.import_module("ownlang.parser")
except ImportError as missing:
    sys.exit(f"{missing}: put the absolute path of the folder that holds `ownlang` on PYTHONPATH")


def place(item: object) -> dict[str, int]:
    """The checker gives line 0 where it knows none."""
    line: int = getattr(item, "line", 0)
    return {"line": line} if line > 0 else {}


def analyze(file: str) -> dict[str, object]:
    try:
        with open(file, encoding="utf-8") as source:  # noqa: PTH123 (pathlib is slow to import)
            found = checker.check_module(parser.parse(source.read()))
    except (lexer.LexError, parser.ParseError) as error:
        return {"status": "rejected", "code": "OWN020", "message": str(error), **place(error)}
    except Exception as error:  # Any other is a crash of the checker, and on this file only.
        return {"status": "crashed", "message": f"{type(error).__name__}: {error}"}
    diagnostics = [{"code": item.code, "message": item.message, **place(item)} for item in found]
    return {"status": "ok", "diagnostics": diagnostics}


print(json.dumps({"protocol": 1}), flush=True)
for request in sys.stdin:
    replies = [json.dumps({"file": file, **analyze(file)}) for file in json.loads(request)["files"]]
    print("\n".join([*replies, json.dumps({"done": True})]), flush=True)
