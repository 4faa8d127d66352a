"""The two moves of the generator: remove hints, and add a few so that others can go."""

import math
from functools import cached_property
from random import Random
from typing import Any

from gridwright.model.geometry import Cell
from gridwright.reasoning.deduction.closure import solves
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.generation.drafts import FEWEST_JUDGED, Draft
from gridwright.reasoning.generation.setter import Setter

_ADDED_IN_A_SHAKE = 3
_JUDGED_IN_A_SHAKE = 12
_CHANCE_OF_A_NUDGE = 0.6
_BLUR = 2  # cells of noise in what counts as near


class Version:
    """A draft with some of its hints."""

    def __init__(self, draft: Draft[Any], hints: list[Any]) -> None:
        self.draft, self.hints, self.puzzle = draft, hints, draft.puzzle(hints)
        self._solved: dict[Level, bool] = {}

    @cached_property
    def deducer(self) -> Deducer:
        """It knows only the clues, and whoever uses it leaves it so."""
        return Deducer(self.puzzle)

    def is_solved(self, level: Level) -> bool:
        if level not in self._solved:
            answer, by_search = self.draft.answer, level is Level.EXPERT
            self._solved[level] = (
                self.draft.is_solved(self.puzzle, level) if by_search else solves(self.deducer, level, answer)
            )
        return self._solved[level]


def thinned(setter: Setter, draft: Draft[Any], level: Level) -> Version:
    """Remove hints in order: most by quick deductions, and then those that only `level` can spare."""
    if setter.judged_times_cells is None:
        return Version(draft, draft.needed([], draft.start, level))
    waiting = draft.needed([], draft.start, min(level, Level.MEDIUM))
    kept: list[Any] = []
    most = max(FEWEST_JUDGED, setter.judged_times_cells // setter.request.cells)
    while waiting and level > Level.MEDIUM:
        judged, waiting = waiting[:most], waiting[most:]
        kept += draft.needed(kept + waiting, judged, level)
        if waiting and not Version(draft, kept + waiting).is_solved(Level(level - 1)):
            break
    return Version(draft, kept + waiting)


def shaken(setter: Setter, version: Version, around: Cell, level: Level, rng: Random) -> Version | None:
    """Add hints around a cell, perhaps change the answer there, and thin again. None if that is no change."""
    draft, given = version.draft, set(version.hints)
    nearby = sorted(draft.hints, key=lambda hint: math.dist(draft.spot(hint), around) + _BLUR * rng.random())
    added = [hint for hint in nearby if hint not in given][:_ADDED_IN_A_SHAKE]
    if rng.random() < _CHANCE_OF_A_NUDGE:
        draft = setter.nudged(draft, around)
        if draft is not version.draft and not Version(draft, version.hints + added).is_solved(level):
            return None
    old = [hint for hint in nearby if hint in given]
    judged, fixed = old[:_JUDGED_IN_A_SHAKE], old[_JUDGED_IN_A_SHAKE:]
    hints = fixed + draft.needed(fixed, rng.sample(judged, len(judged)) + added, level)
    return None if draft is version.draft and set(hints) == given else Version(draft, hints)
