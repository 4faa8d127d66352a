"""MiniZinc with its default solver, on the MiniZinc export."""

import json
import re
import shutil
from collections.abc import Iterator, Sequence

from gridwright.engines.outside.programs import failed, not_installed, run
from gridwright.engines.outside.rounds import Indexes, in_rounds
from gridwright.exports import minizinc
from gridwright.exports.model import Model
from gridwright.model.board import Board
from gridwright.model.filling import Filling
from gridwright.model.rules import Family, Rule


def available() -> bool:
    return shutil.which("minizinc") is not None


def fillings(board: Board, rules: Sequence[Rule | Family]) -> Iterator[Filling]:
    if not available():
        raise not_installed("minizinc", "apt install minizinc (or: brew install minizinc)")
    return in_rounds(_solve, board, rules)


def _solve(model: Model) -> Indexes | None:
    command = ["minizinc", "--output-mode", "json", "--random-seed", "1", "model.mzn"]
    printed, _ = run(command, "model.mzn", minizinc.lines(model))
    if "=====UNSATISFIABLE=====" in printed:
        return None
    found = re.search(r"^\{.*^\}", printed, re.DOTALL | re.MULTILINE)
    if not found:
        raise failed("minizinc", printed)
    return minizinc.indexes_in(model, json.loads(found[0]))
