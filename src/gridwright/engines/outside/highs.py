"""HiGHS, on the LP export. It gets its own process, since some versions cannot share one with OR-Tools."""

import sys
from collections.abc import Iterator, Sequence
from importlib.util import find_spec

from gridwright.engines.outside.programs import failed, not_installed, run
from gridwright.engines.outside.rounds import Indexes, in_rounds
from gridwright.exports import lp
from gridwright.exports.model import Model
from gridwright.model.board import Board
from gridwright.model.filling import Filling
from gridwright.model.rules import Family, Rule

_SCRIPT = """
import highspy
highs = highspy.Highs()
highs.setOptionValue("threads", 1)
highs.readModel("model.lp")
highs.run()
ones = [name for name, value in zip(highs.getLp().col_names_, highs.getSolution().col_value) if value > 0.5]
with open("answer", "w") as file:
    print(highs.getModelStatus().name, *ones, file=file)
"""


def available() -> bool:
    return find_spec("highspy") is not None


def fillings(board: Board, rules: Sequence[Rule | Family]) -> Iterator[Filling]:
    if not available():
        raise not_installed("highs", "pip install highspy")
    return in_rounds(_solve, board, rules)


def _solve(model: Model) -> Indexes | None:
    printed, report = run([sys.executable, "-c", _SCRIPT], "model.lp", lp.lines(model))
    match report.split():
        case ["kOptimal", *ones]:
            return lp.indexes_in(model, set(ones))
        case ["kInfeasible" | "kUnboundedOrInfeasible", *_]:  # with no objective, nothing is unbounded
            return None
    raise failed("highs", printed)
