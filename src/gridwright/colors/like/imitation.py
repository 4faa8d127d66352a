"""Tries ever looser blocks and fainter pictures, and keeps the rules whose grid is the best likeness."""

import math
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from gridwright.colors.like.blocks import Blocks
from gridwright.colors.like.tones import Array, tones_of_inks, tones_of_picture
from gridwright.colors.model import Model
from gridwright.colors.painter import Painter
from gridwright.colors.ruleset import MOST_DISTRIBUTIONS, RuleSet
from gridwright.model.errors import InputError


class _Looseness(NamedTuple):
    wider: int
    """Cells added to a block's side."""
    grain: int
    """With 1, a share is a whole number of cells, and so a slack of 1 is exact."""
    slack: int


_LADDER = tuple(
    _Looseness(*rung)
    for rung in [(0, 1, 1), (0, 2, 1), (0, 8, 1), (1, 1, 2), (2, 10, 1), (3, 10, 2), (5, 10, 3)]
)
_LARGE, _RUNGS_IN_A_STEP = 20_000, 4
"""A grid of more cells skips most rungs, since each of its trials takes seconds."""
_STRENGTHS = (0.15, 0.3, 0.45, 0.6, 0.75, 0.9, 1)
_MOST_WEIGHTS = 60_000
_STEPS_OF_A_TRIAL, _MORE_STEPS_FOR_EACH_CELL = 200_000, 30
_FAITHFUL, _GOOD_ENOUGH, _WORTH_A_TRIAL = 0.7, 0.85, 0.05
_UNSEEN = 0.01


class Imitation(NamedTuple):
    rules: RuleSet
    resemblance: float
    """How far its grids have come from those of the bare rules, 0, to the best that the inks can do, 1."""

    @property
    def shortfall(self) -> str | None:
        """What to tell someone who may be let down."""
        if self.resemblance >= _FAITHFUL:
            return None
        outcome = f"it comes {self.resemblance:.0%} of the way" if self.resemblance else "it does not show"
        advice = "Fewer distributions or rules on neighbors, more slack or more cells would help."
        return f"The rules leave too little room for the picture: {outcome}. {advice}"


def imitation(model: Model, picture: Image.Image) -> Imitation:
    """The rules with one more distribution, or as they are if no trace of the picture was seen to paint."""
    if len(model.rules.distribution) == MOST_DISTRIBUTIONS:
        raise InputError(f"a picture takes a distribution, and these rules have all {MOST_DISTRIBUTIONS}")
    trials = _Trials(model, picture)
    for looseness in _LADDER[:: _RUNGS_IN_A_STEP if len(model.surface) > _LARGE else 1]:
        if trials.best.resemblance < _GOOD_ENOUGH:
            trials.attempt(looseness)
    return Imitation(trials.best.rules, max(0, round(trials.best.resemblance, 2)))


class _Trials:
    def __init__(self, model: Model, picture: Image.Image) -> None:
        self.best = Imitation(model.rules, -math.inf)
        self._model, self._inks = model, tones_of_inks([color.hex for color in model.rules.colors])
        self._wanted = tones_of_picture(picture, model.rules, self._inks)
        for orbit in model.orbits:
            cells = tuple(zip(*orbit, strict=True))
            self._wanted[cells] = self._wanted[cells].mean(axis=0)
        self._side = max(2, math.ceil(math.sqrt(len(model.surface) * model.colors / _MOST_WEIGHTS)))
        self._afar = Blocks(model, 2 * self._side)
        self._ideal = self._afar.mix(self._inks, self._wanted, is_bound=False) @ self._inks
        bare = self._sketch(model.rules)
        if bare is None:
            bare = np.full_like(self._wanted, self._inks.mean(axis=0))
        self._bare_distance = self._distance(bare)
        self._mixes = lru_cache(maxsize=1)(self._mixes_for)

    def attempt(self, looseness: _Looseness) -> None:
        """Bisect for the strongest mix that paints, among those that could beat the best so far."""
        blocks, all_mixes = self._mixes(self._side + looseness.wider)
        mixes = [
            mix
            for mix in all_mixes
            if self._resemblance(blocks.spread(mix @ self._inks)) > self.best.resemblance + _WORTH_A_TRIAL
        ]
        painted, failed, trial = 0, len(mixes), len(mixes) - 1
        while painted < failed:
            spec = blocks.distribution(mixes[trial], self._inks, looseness.grain, looseness.slack)
            rules = replace(self._model.rules, distribution=(*self._model.rules.distribution, spec))
            if (tones := self._sketch(rules)) is None:
                failed = trial
            else:
                painted = trial + 1
                if (resemblance := self._resemblance(tones)) > self.best.resemblance:
                    self.best = Imitation(rules, resemblance)
            trial = (painted + failed) // 2

    def _mixes_for(self, side: int) -> tuple[Blocks, list[Array]]:
        """Blocks of that side, and their mixes from the faintest picture to the full one."""
        blocks = Blocks(self._model, side)
        bare, full = blocks.mix(self._inks, None), blocks.mix(self._inks, self._wanted)
        return blocks, [bare + strength * (full - bare) for strength in _STRENGTHS]

    def _sketch(self, rules: RuleSet) -> Array | None:
        """The tones of a grid, if a short search finds one. A hole may have any."""
        grid, _ = Painter(rules).sketch(_STEPS_OF_A_TRIAL + _MORE_STEPS_FOR_EACH_CELL * len(rules.surface))
        if grid is None:
            return None
        return self._inks[[[color if isinstance(color, int) else 0 for color in row] for row in grid]]

    def _resemblance(self, tones: Array) -> float:
        """A picture that the bare rules already show to within `_UNSEEN` asks for nothing more."""
        return min(1, 1 - (self._distance(tones) - _UNSEEN) / max(self._bare_distance - _UNSEEN, _UNSEEN))

    def _distance(self, tones: Array) -> float:
        """From the ideal. A cast over the whole picture counts for less than a loss of its features."""
        errors = self._afar.means(tones) - self._ideal
        return math.sqrt(errors.var(axis=0).sum() + (errors.mean(axis=0) ** 2).sum() / 9)
