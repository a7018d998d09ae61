"""The test vectors of a decision that short-circuits, and those that would prove one of its conditions."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import islice

# One letter for each condition: T, F, or - if it is not evaluated.
Vector = str
# The index of a condition, or an operator and its operands.
Formula = int | tuple[str, "Formula", "Formula"]

MOST_VECTORS = 2000


def parse(skeleton: str) -> Formula | None:
    """Reads a decision in which each condition is written as `c`, such as `c && (c || c)`."""
    tokens = re.findall(r"&&|\|\||\S", skeleton)
    # Clang leaves the brackets at either end out of a decision's region.
    depth = 0
    for token in list(tokens):
        depth += {"(": 1, ")": -1}.get(token, 0)
        if depth < 0:
            tokens.insert(0, "(")
            depth = 0
    tokens += [")"] * depth
    indices = iter(range(len(tokens)))

    def take(token: str) -> bool:
        found = tokens[:1] == [token]
        del tokens[:found]
        return found

    def operand() -> Formula:
        if take("c"):
            return next(indices)
        if take("("):
            inner = chain("||")
            if take(")"):
                return inner
        raise ValueError(skeleton)

    def chain(operator: str) -> Formula:
        left = chain("&&") if operator == "||" else operand()
        return (operator, left, chain(operator)) if take(operator) else left

    try:
        formula = chain("||")
    except ValueError:
        return None
    return None if tokens else formula


def size_of(formula: Formula) -> int:
    return 1 if isinstance(formula, int) else size_of(formula[1]) + size_of(formula[2])


def vectors_of(formula: Formula) -> Iterator[tuple[Vector, bool]]:
    """Each way through a formula, with its result."""
    if isinstance(formula, int):
        yield from (("T", True), ("F", False))
        return
    operator, left, right = formula
    for start, result in vectors_of(left):
        if result == (operator == "||"):
            yield start + "-" * size_of(right), result
        else:
            yield from ((start + end, last) for end, last in vectors_of(right))


def operators_in(formula: Formula) -> set[str]:
    if isinstance(formula, int):
        return set()
    return {formula[0]} | operators_in(formula[1]) | operators_in(formula[2])


def vectors_of_chain(formula: Formula, outcomes: Sequence[Set[bool]]) -> set[Vector]:
    """With one operator throughout, each vector ends in an outcome of its own, which shows that it ran."""
    if len(operators_in(formula)) > 1:
        return set()
    return {
        vector for vector, result in vectors_of(formula) if result in outcomes[len(vector.rstrip("-")) - 1]
    }


def closing_vectors(formula: Formula, index: int, executed: Set[Vector]) -> list[Vector] | None:
    """The fewest new vectors after which two differ in the result, and in no condition but this one."""
    ways = [way for way in islice(vectors_of(formula), MOST_VECTORS) if way[0][index] != "-"]
    missing = (
        [vector for vector in (one, other) if vector not in executed]
        for one, result in ways
        if result
        for other, other_result in ways
        if not other_result
        and [at for at, pair in enumerate(zip(one, other, strict=True)) if set(pair) == {"T", "F"}] == [index]
    )
    return min(missing, key=len, default=None)
