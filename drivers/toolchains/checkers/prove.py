"""A checker that proves, as checker.hpp describes. It compiles the texts, and runs none of them."""

from __future__ import annotations

import ast
import bisect
import dis
import inspect
import marshal
import sys
from collections.abc import Iterator
from importlib.util import decode_source
from types import CodeType
from typing import Any, cast

PADDING = {"NOP", "EXTENDED_ARG", "NOT_TAKEN"}
JUMPS = {*dis.hasjrel, *dis.hasjabs}
VARIABLES = {*dis.haslocal, *dis.hasfree}
# These look in a class's namespace first, by the variable's name.
BY_NAME = {"LOAD_CLASSDEREF", "LOAD_FROM_DICT_OR_DEREF"}
# With these a program can see what its locals are called. `vars` and `dir` do so only without an argument.
MIRRORS = {"locals", "eval", "exec", "vars", "dir", "f_locals", "capture_locals"}
MIRRORS |= {"__code__", "f_code", "gi_code", "cr_code", "ag_code", "__closure__"}
MIRRORS |= {"getargvalues", "getclosurevars", "getgeneratorlocals", "getcoroutinelocals"}
# A function lets go of its cells in the order of their names.
MIRRORS |= {"__del__", "finalize"}


def without_telling_operand(instructions: list[dis.Instruction]) -> Iterator[int]:
    """Cells are made and put into closures in the order of their names. Their uses tell which is which."""
    has_begun = False
    for number, one in enumerate(instructions):
        has_begun = has_begun or one.opname == "RESUME"
        if one.opname == "MAKE_CELL" and not has_begun:
            yield number
        elif isinstance(one.argval, CodeType):
            # The cells, their tuple, and then the code.
            loads = range(number - 1 - len(one.argval.co_freevars), number - 1)
            if tuple(instructions[load].argval for load in loads) == one.argval.co_freevars:
                yield from loads
        # From 3.13, a class begins by storing its line.
        elif one.opname == "STORE_NAME" and one.argval == "__firstlineno__":
            yield number - 1


class Function:
    """One code object. Its locals and cells are numbered by their first use, which may be in a nested one."""

    def __init__(self, code: CodeType, outer: Function | None, keeps_names: bool) -> None:
        self.code = code
        self.outer = outer
        self.keeps_names = keeps_names
        self.depth: int = outer.depth + 1 if outer else 0
        self.numbers: dict[str, int] = {}
        stars = bool(code.co_flags & inspect.CO_VARARGS) + bool(code.co_flags & inspect.CO_VARKEYWORDS)
        self.parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + stars]

    def variable(self, name: str) -> object:
        if self.keeps_names or name.endswith("__"):
            return name
        if self.outer and name in self.code.co_freevars:
            return self.outer.variable(name)
        return self.depth, name if name in self.parameters else self.numbers.setdefault(
            name, len(self.numbers)
        )

    def constant(self, value: object) -> object:
        if isinstance(value, CodeType):
            return Function(value, self, self.keeps_names).describe()
        # Unlike equality, this tells 1 from 1.0 and True, and 0.0 from -0.0. It lacks only the sign of a NaN.
        text = ascii(value)
        return marshal.dumps(cast(Any, value), 2) if "nan" in text else text

    def operand(self, one: dis.Instruction) -> object:
        if one.opcode in dis.hasconst:
            return self.constant(self.code.co_consts[one.arg or 0])
        if one.opcode in dis.hasname:
            return one.argval, one.argrepr
        if one.opcode not in VARIABLES:
            return one.arg
        names = one.argval if isinstance(one.argval, tuple) else (one.argval,)
        return [self.variable(name) for name in names], one.argval if one.opname in BY_NAME else None

    def describe(self) -> object:
        code = self.code
        bytecode = dis.Bytecode(code)
        instructions = [one for one in bytecode if one.opname not in PADDING]
        offsets = [one.offset for one in instructions]

        def number_at(offset: int) -> int:
            return bisect.bisect_left(offsets, offset)

        handlers = {
            number: (number_at(entry.target), entry.depth, entry.lasti)
            for entry in bytecode.exception_entries  # type: ignore[attr-defined]
            for number in range(number_at(entry.start), number_at(entry.end))
        }
        body = []
        blanks = set(without_telling_operand(instructions))
        for number, one in enumerate(instructions):
            if number in blanks:
                operand = None
            else:
                operand = number_at(one.argval) if one.opcode in JUMPS else self.operand(one)
            body.append((one.opname, operand, handlers.get(number)))
        signature = code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount, self.parameters
        # A function's first constant is its docstring.
        first = code.co_consts[0] if code.co_consts and code.co_flags & inspect.CO_OPTIMIZED else None
        # super() finds its class by this name.
        seen = (code.co_varnames, code.co_freevars) if self.keeps_names else "__class__" in code.co_freevars
        return (
            code.co_qualname,
            code.co_flags,
            signature,
            first if isinstance(first, str) else None,
            seen,
            body,
        )


def can_see_its_locals(tree: ast.AST, module: CodeType) -> bool:
    # A local of such a name is none.
    mirrors = MIRRORS.intersection(name for code in code_within(module) for name in code.co_names)
    nodes = list(ast.walk(tree))
    given_one = {
        node.func
        for node in nodes
        if isinstance(node, ast.Call) and node.args and not isinstance(node.args[0], ast.Starred)
    }
    fields = {ast.Name: "id", ast.Attribute: "attr", ast.alias: "name", ast.FunctionDef: "name"}
    for node in nodes:
        # As in `getattr(frame, "f_locals")`. The plain words are too common as text.
        if isinstance(node, ast.Constant) and node.value in MIRRORS and "_" in str(node.value):
            return True
        name = getattr(node, fields[type(node)]) if type(node) in fields else None
        if name in mirrors and not (name in ("vars", "dir") and node in given_one):
            return True
    return False


def code_within(code: CodeType) -> Iterator[CodeType]:
    """It, and what it loads. A function that is defined in dead code may still be among the constants."""
    yield code
    for one in dis.get_instructions(code):
        if isinstance(one.argval, CodeType):
            yield from code_within(one.argval)


def does_something(node: ast.AST) -> bool:
    if isinstance(node, (ast.Expr, ast.Return, ast.AnnAssign)):
        return node.value is not None and not isinstance(node.value, ast.Constant)
    return isinstance(node, ast.stmt) and not isinstance(node, (ast.Pass, ast.Global, ast.Nonlocal))


def statements_without_code(source: str, tree: ast.AST, module: CodeType) -> list[bytes]:
    starts = sorted(
        (line, column or 0)
        for code in code_within(module)
        for line, _, column, _ in code.co_positions()
        if line is not None
    )
    lines = source.encode().split(b"\n")
    pieces = []
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt) and does_something(node):
            start, end = (node.lineno, node.col_offset), (node.end_lineno or 0, node.end_col_offset or 0)
            if bisect.bisect_left(starts, start) == bisect.bisect_left(starts, end):
                own = [*lines[start[0] - 1 : end[0] - 1], lines[end[0] - 1][: end[1]]]
                pieces.append(b"\n".join(own)[start[1] :])
    return pieces


def compiled(text: bytes) -> CodeType:
    return compile(text, "seed", "exec", dont_inherit=True, optimize=0)


class Seed:
    def __init__(self, text: bytes) -> None:
        module = compiled(text)
        tree = ast.parse(text)
        source = decode_source(text)
        # A variant with the same code has the same mirrors.
        self.keeps_names = can_see_its_locals(tree, module)
        self.code = Function(module, None, self.keeps_names).describe()
        pieces = statements_without_code(source, tree, module)
        self.dropped = {piece: source.encode().count(piece) for piece in pieces}

    def answer(self, variant: bytes) -> str:
        if Function(compiled(variant), None, self.keeps_names).describe() != self.code:
            return "code-differs"
        source = decode_source(variant).encode()
        if any(source.count(piece) < count for piece, count in self.dropped.items()):
            return "optimised-away"
        return "same\tbytecode"


def input_texts() -> Iterator[bytes]:
    while size := sys.stdin.buffer.readline():
        yield sys.stdin.buffer.read(int(size))


def main() -> None:
    refusals = (SyntaxError, ValueError, RecursionError, MemoryError)
    texts = input_texts()
    print("ready", flush=True)
    try:
        seed = Seed(next(texts))
    except refusals:
        seed = None
    for text in texts:
        try:
            answer = seed.answer(text) if seed else "does-not-compile"
        except refusals:
            answer = "does-not-compile"
        print(answer, flush=True)


# Before 3.11, bytecode has neither columns nor tables of handlers.
if hasattr(CodeType, "co_positions"):
    main()
