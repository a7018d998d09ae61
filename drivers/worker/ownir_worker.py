"""Runs Own.NET's command `ownir` without leaving Python, and answers as a worker."""

import contextlib
import importlib
import io
import json
import sys

try:
    checker = importlib.import_module("ownlang.__main__")
except ImportError as missing:
    sys.exit(f"{missing}: put the absolute path of the folder that holds `ownlang` on PYTHONPATH")


def analyze(file: str) -> dict[str, object]:
    report, complaint = io.StringIO(), io.StringIO()
    try:
        with contextlib.redirect_stdout(report), contextlib.redirect_stderr(complaint):
            status = checker.main(["ownir", file, "--format", "sarif", *sys.argv[1:]])
    except Exception as error:  # A crash of the checker, and on this file only.
        return {"status": "crashed", "message": f"{type(error).__name__}: {error}"}
    if status not in (0, 1):
        # Facts that it refuses and faults of its own both end in status 2.
        message = complaint.getvalue().strip().removeprefix(f"{file}: error: ")
        is_refusal = complaint.getvalue().startswith(file) and not message.startswith("internal:")
        return {"status": "rejected" if is_refusal else "crashed", "message": message}
    # The locations repeat values in the facts, and are no places in the file.
    results = json.loads(report.getvalue())["runs"][0]["results"]
    diagnostics = [{"code": result["ruleId"], "message": result["message"]["text"]} for result in results]
    return {"status": "ok", "diagnostics": diagnostics}


print(json.dumps({"protocol": 1}), flush=True)
for request in sys.stdin:
    replies = [json.dumps({"file": file, **analyze(file)}) for file in json.loads(request)["files"]]
    print("\n".join([*replies, json.dumps({"done": True})]), flush=True)
