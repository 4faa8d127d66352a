"""Checks an uncertain reading of a puzzle against its rules, and tries the runner-up readings of its clues.

A printed puzzle almost always has one answer, and a misread one almost never has. That is a reason to prefer
one likely reading to another, but never to change a clue that is clear: the misprint may be the puzzle's.
"""

import heapq
import math
from collections.abc import Collection, Iterator, Mapping
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from gridwright.jobs.clock import checkpoint
from gridwright.model.errors import InputError
from gridwright.puzzle.base import Place, Puzzle
from gridwright.reading.choice import Fit
from gridwright.reading.vision.clashes import clashing_clues
from gridwright.reading.vision.findings import DOUBTFUL_BELOW
from gridwright.reasoning.diagnosis import totals_that_balance
from gridwright.reasoning.fit import fit_of

CLEAR_FROM = 0.995
"""The chance from which a clue is never changed."""

_LEAST_CHANCE = 0.001
_MOST_READINGS = 150
_MOST_SOLVES = 24
_MOST_UNDECIDED = 3

Chances: TypeAlias = Mapping[Place, Mapping[Any, float]]
"""The chance of each reading of each clue. The rest is the chance that the ink is no clue."""


class Proof(NamedTuple):
    changes: dict[Place, Any]
    fit: Fit


class _RunnerUp(NamedTuple):
    cost: float
    """The logarithm of how much less likely it is than the first reading."""
    at: Place
    value: Any


def corrections(puzzle: Puzzle, chances: Chances) -> Proof:
    """The likeliest changes to unclear clues that give the puzzle one answer, or failing that, any.

    Nothing is changed if the puzzle is fine as it is, or if no change helps.
    """
    given = puzzle.clue_places()
    readings = _readings(puzzle, list(_runners_up(given, chances)))
    first = best = next(readings)
    if first.fit in (Fit.UNIQUE, Fit.UNDECIDED):
        return first
    undecided = 0
    for changes, fit in readings:
        is_cure = (first.fit, fit) == (Fit.IMPOSSIBLE, Fit.UNIQUE)
        are_doubtful = all(chances[at].get(given[at], 0) < DOUBTFUL_BELOW for at in changes)
        if fit > best.fit and (is_cure or (are_doubtful and None not in changes.values())):
            best = Proof(changes, fit)
        undecided += fit == Fit.UNDECIDED
        if best.fit == Fit.UNIQUE or undecided == _MOST_UNDECIDED:
            break
    return best


def judged(puzzle: Puzzle) -> tuple[Fit, Collection[Place]]:
    """A reading's fit and, if it fails at a glance, clues of which one must be wrong."""
    suspects = clashing_clues(puzzle) or {clue.at for clue in totals_that_balance(puzzle)}
    return Fit.IMPOSSIBLE if suspects else fit_of(puzzle), suspects


def _runners_up(given: Mapping[Place, Any], chances: Chances) -> Iterator[_RunnerUp]:
    for at, seen in chances.items():
        odds = {None: 1 - sum(seen.values()), **seen}
        if (first := odds[given[at]]) < CLEAR_FROM:
            for value, chance in odds.items():
                if value != given[at] and chance >= _LEAST_CHANCE:
                    yield _RunnerUp(max(0.1, math.log(max(first, _LEAST_CHANCE) / chance)), at, value)


def _readings(puzzle: Puzzle, runners_up: list[_RunnerUp]) -> Iterator[Proof]:
    """Sets of changes, cheapest first. One that fails at a glance leads only to those that could mend it."""
    order = count()
    queue: list[tuple[float, int, dict[Place, Any]]] = [(0, next(order), {})]
    seen: set[frozenset[tuple[Place, Any]]] = set()
    solves = 0
    while queue and len(seen) < _MOST_READINGS and solves < _MOST_SOLVES:
        checkpoint()
        cost, _, changes = heapq.heappop(queue)
        if (key := frozenset(changes.items())) in seen:
            continue
        seen.add(key)
        try:
            fit, suspects = judged(puzzle.with_clues(changes))
        except InputError:
            continue
        solves += not suspects
        yield Proof(changes, fit)
        for more, at, value in runners_up:
            if at not in changes and (at in suspects or not suspects):
                heapq.heappush(queue, (cost + more, next(order), changes | {at: value}))
