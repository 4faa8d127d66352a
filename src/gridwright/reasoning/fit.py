"""How well a reading of a text or a picture does under its rules."""

from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.puzzle.base import Puzzle
from gridwright.reading.choice import Fit

_EFFORT = 4_000_000


def fit_of(puzzle: Puzzle) -> Fit:
    """How many answers a reading has, as far as a second or two of search can tell."""
    fit = Fit.UNDECIDED
    with Sat(puzzle.board, puzzle.all_rules()) as sat:
        try:
            if not sat.solve(effort=_EFFORT):
                return Fit.IMPOSSIBLE
            fit = Fit.SOLVABLE
            sat.exclude_answer()
            return fit if sat.solve(effort=_EFFORT) else Fit.UNIQUE
        except OutOfEffort:
            return fit
