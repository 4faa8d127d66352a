"""Checks an uncertain reading of a puzzle against its rules, and tries the runner-up readings of its clues.

A printed puzzle almost always has one answer, and a misread one almost never has. That is a reason to prefer
one likely reading to another, but never to change a clue that is clear: the misprint may be the puzzle's.
"""

import heapq
import math
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.jobs.clock import checkpoint
from gridwright.puzzle.base import Place, Puzzle
from gridwright.reading.choice import Fit

DOUBTFUL_BELOW = 0.9
"""The chance under which the user is asked to look at a clue."""
CLEAR_FROM = 0.995
"""The chance from which a clue is never changed."""

_LEAST_CHANCE = 0.001
_MOST_READINGS = 2000
_MOST_SOLVES = 24
_EFFORT = 4_000_000
_MOST_UNDECIDED = 3


class _RunnerUp(NamedTuple):
    cost: float
    """The logarithm of how much less likely it is than the first reading."""
    at: Place
    value: int


def corrections(
    puzzle: Puzzle,
    chances: Mapping[Place, Mapping[int, float]],
    is_plausible: Callable[[Puzzle], bool] = lambda puzzle: True,
) -> dict[Place, int]:
    """The likeliest changes to unclear clues that give the puzzle one answer, or failing that, any.

    `chances` has the chance of each reading of each clue. `is_plausible` is a quick test that every puzzle
    with an answer passes. Nothing is changed if the puzzle is fine as it is, or if no change helps.
    """
    given = dict(puzzle.given_clues())
    runners_up = sorted(_runners_up(given, chances), key=lambda runner_up: runner_up.cost)
    if not runners_up:
        return {}
    best: dict[Place, int] = {}
    best_fit = first_fit = fit_of(puzzle) if is_plausible(puzzle) else Fit.IMPOSSIBLE
    if first_fit in (Fit.UNIQUE, Fit.UNDECIDED):
        return {}
    readings = (
        (changes, puzzle.with_clues(changes)) for changes in islice(_changes(runners_up), _MOST_READINGS)
    )
    undecided = 0
    for changes, reading in islice((pair for pair in readings if is_plausible(pair[1])), _MOST_SOLVES):
        fit = fit_of(reading)
        is_cure = (first_fit, fit) == (Fit.IMPOSSIBLE, Fit.UNIQUE)
        if fit > best_fit and (is_cure or all(chances[at][given[at]] < DOUBTFUL_BELOW for at in changes)):
            best, best_fit = changes, fit
        undecided += fit == Fit.UNDECIDED
        if best_fit == Fit.UNIQUE or undecided == _MOST_UNDECIDED:
            break
    return best


def cure_among(puzzle: Puzzle, others: Mapping[str, Puzzle]) -> str | None:
    """If `puzzle` has no answer, the key of the first other reading that has any, if it has just one."""
    if not others or fit_of(puzzle) != Fit.IMPOSSIBLE:
        return None
    for key, other in others.items():
        if (fit := fit_of(other)) != Fit.IMPOSSIBLE:
            return key if fit == Fit.UNIQUE else None
    return None


def _runners_up(
    given: Mapping[Place, int], chances: Mapping[Place, Mapping[int, float]]
) -> Iterator[_RunnerUp]:
    for at, first in given.items():
        odds = chances.get(at, {first: 1.0})
        for value, chance in odds.items():
            if value != first and chance >= _LEAST_CHANCE and odds[first] < CLEAR_FROM:
                yield _RunnerUp(math.log(odds[first] / chance), at, value)


def _changes(runners_up: list[_RunnerUp]) -> Iterator[dict[Place, int]]:
    """Every set of runners-up, cheapest first. Each leads to a longer set, and one that ends later."""
    queue: list[tuple[float, tuple[int, ...]]] = [(runners_up[0].cost, (0,))]
    while queue:
        checkpoint()
        _, chosen = heapq.heappop(queue)
        yield {runners_up[index].at: runners_up[index].value for index in reversed(chosen)}
        if (later := chosen[-1] + 1) < len(runners_up):
            for following in (*chosen, later), (*chosen[:-1], later):
                if len({runners_up[index].at for index in following[:-1]}) == len(following) - 1:
                    heapq.heappush(queue, (sum(runners_up[index].cost for index in following), following))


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
