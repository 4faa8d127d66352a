"""clingo, from its Python package or as a program, on the ASP export."""

import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from importlib.util import find_spec

from gridwright.engines.outside.programs import failed, not_installed, run
from gridwright.engines.outside.rounds import in_rounds
from gridwright.exports import asp
from gridwright.exports.model import Model
from gridwright.model.answers import Answer
from gridwright.model.board import Board
from gridwright.model.rules import Family, Rule


def available() -> bool:
    return bool(find_spec("clingo") or shutil.which("clingo"))


def answers(board: Board, rules: Sequence[Rule | Family]) -> Iterator[Answer]:
    if not available():
        raise not_installed("clingo", "pip install clingo")
    return in_rounds(_solve, board, rules)


def _solve(model: Model) -> Answer | None:
    program = [sys.executable, "-m", "clingo"] if find_spec("clingo") else ["clingo"]
    printed, _ = run([*program, "--warn=none", "model.asp"], "model.asp", asp.lines(model))
    verdicts = printed.splitlines()
    if "UNSATISFIABLE" in verdicts:
        return None
    if "SATISFIABLE" not in verdicts:
        raise failed("clingo", printed)
    atoms = re.findall(r"\bat\((\d+),(\d+),(\d+)\)", printed)
    numbers = {(int(row) - 1, int(column) - 1): int(number) for row, column, number in atoms}
    return model.board.answer([numbers[cell] - model.number(0) for cell, *_ in model.board.tiles])
