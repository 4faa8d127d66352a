"""clingo, from its Python package or as a program, on the ASP export."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from importlib.util import find_spec

from gridwright.engines.outside.programs import failed, not_installed, run
from gridwright.engines.outside.rounds import Indexes, in_rounds
from gridwright.exports import asp
from gridwright.exports.model import Model
from gridwright.model.board import Board
from gridwright.model.filling import Filling
from gridwright.model.rules import Family, Rule


def available() -> bool:
    return bool(find_spec("clingo") or shutil.which("clingo"))


def fillings(board: Board, rules: Sequence[Rule | Family]) -> Iterator[Filling]:
    if not available():
        raise not_installed("clingo", "pip install clingo")
    return in_rounds(_solve, board, rules)


def _solve(model: Model) -> Indexes | None:
    program = [sys.executable, "-m", "clingo"] if find_spec("clingo") else ["clingo"]
    printed, _ = run([*program, "--warn=none", "model.asp"], "model.asp", asp.lines(model))
    verdicts = printed.splitlines()
    if "UNSATISFIABLE" in verdicts:
        return None
    if "SATISFIABLE" not in verdicts:
        raise failed("clingo", printed)
    return asp.indexes_in(model, set(printed.split()))
