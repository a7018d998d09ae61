"""A worker that reports bare `except:` clauses."""

import ast
import json
import sys
from pathlib import Path


def analyze(file: str) -> dict[str, object]:
    try:
        tree = ast.parse(Path(file).read_bytes())
    except SyntaxError as error:
        return {"status": "rejected", "message": error.msg, "line": error.lineno}
    diagnostics = [
        {"code": "bare-except", "line": node.lineno, "column": node.col_offset + 1}
        for node in ast.walk(tree)
        if isinstance(node, ast.ExceptHandler) and node.type is None
    ]
    return {"status": "ok", "diagnostics": diagnostics}


print(json.dumps({"protocol": 1}), flush=True)
for line in sys.stdin:
    for file in json.loads(line)["files"]:
        print(json.dumps({"file": file, **analyze(file)}))
    print(json.dumps({"done": True}), flush=True)
