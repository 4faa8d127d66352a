"""GLPK's `glpsol`, on the LP export."""

import re
import shutil
from collections.abc import Iterator, Sequence

from gridwright.constraints.no_loop import NoLoop
from gridwright.engines.outside.programs import failed, not_installed, run
from gridwright.engines.outside.rounds import in_rounds
from gridwright.exports.linear import Linear
from gridwright.exports.lp import linear_lines
from gridwright.exports.model import Model
from gridwright.model.answers import Answer
from gridwright.model.board import Board
from gridwright.model.rules import Family, Rule


def available() -> bool:
    return shutil.which("glpsol") is not None


def answers(board: Board, rules: Sequence[Rule | Family]) -> Iterator[Answer]:
    if not available():
        raise not_installed("glpk", "apt install glpk-utils (or: brew install glpk)")
    return in_rounds(_solve, board, rules)


def _solve(model: Model) -> Answer | None:
    linear = Linear(model)
    # GLPK's SAT mode is far quicker here than its branching, but takes no continuous variable.
    is_binary = not any(
        isinstance(rule, Rule) and isinstance(rule.constraint, NoLoop) for rule in model.rules
    )
    command = ["glpsol", "--lp", "model.lp", "--output", "answer", "--minisat" if is_binary else "--first"]
    printed, report = run(command, "model.lp", linear_lines(linear))
    if re.search(r"^Status: +INTEGER (NON-)?OPTIMAL", report, re.MULTILINE):
        ones = set(re.findall(r"(x_\w+)\s+\*\s+1\s", report))
        return linear.answer(ones.__contains__)
    if "INTEGER EMPTY" in report or re.search(
        "HAS NO .*FEASIBLE SOLUTION|^UNSATISFIABLE", printed, re.MULTILINE
    ):
        return None
    raise failed("glpk", printed)
