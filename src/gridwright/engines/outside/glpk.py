"""GLPK's `glpsol`, on the LP export."""

import re
import shutil
from collections.abc import Iterator, Sequence

from gridwright.engines.outside.programs import failed, not_installed, run
from gridwright.engines.outside.rounds import Indexes, in_rounds
from gridwright.exports import lp
from gridwright.exports.acyclicity import forest_as_clauses, network_as_clauses
from gridwright.exports.model import Model
from gridwright.model.board import Board
from gridwright.model.encoder import Edge, Network
from gridwright.model.filling import Filling
from gridwright.model.rules import Family, Rule


class _BinaryLp(lp.Lp):
    """GLPK's SAT mode is far quicker here than its branching, but takes no continuous variable."""

    def forest(self, edges: Sequence[Edge]) -> None:
        forest_as_clauses(self, edges)

    def _connected(self, network: Network) -> None:
        network_as_clauses(self, network)


def available() -> bool:
    return shutil.which("glpsol") is not None


def fillings(board: Board, rules: Sequence[Rule | Family]) -> Iterator[Filling]:
    if not available():
        raise not_installed("glpk", "apt install glpk-utils (or: brew install glpk)")
    return in_rounds(_solve, board, rules)


def _solve(model: Model) -> Indexes | None:
    command = ["glpsol", "--lp", "model.lp", "--output", "answer", "--minisat"]
    printed, report = run(command, "model.lp", _BinaryLp.lines(model))
    if re.search(r"^Status: +INTEGER (NON-)?OPTIMAL", report, re.MULTILINE):
        return lp.indexes_in(model, set(re.findall(r"(\w+)\s+\*\s+1\s", report)))
    if "INTEGER EMPTY" in report or re.search(
        "HAS NO .*FEASIBLE SOLUTION|^UNSATISFIABLE", printed, re.MULTILINE
    ):
        return None
    raise failed("glpk", printed)
