"""The moves of the search: begin afresh, have the recipe rework a plan, or trade some clues for others."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from gridwright.model.geometry import Cell
from gridwright.reasoning.deduction.tactic import Reach
from gridwright.reasoning.generation.drafts import Draft
from gridwright.reasoning.generation.thinning import needed
from gridwright.recipes.recipe import Order, Recipe

_ADDED_IN_A_SHAKE = 3
_JUDGED_IN_A_SHAKE = 12
_CHANCE_OF_A_REWORK, _CHANCE_WHEN_EXPERT = 0.15, 0.5
"""A rework costs a new deducer, but few answers allow an expert puzzle."""
_BLUR = 2  # cells of noise in what counts as near
_TRIES_FOR_A_CHANGE = 8
_DOUBTS_FOR_A_CHANGE = 30
_MOST_SPOTS_TRIED = 60
_REACH_OF_A_CHANGE = 4


class Change(NamedTuple):
    """A rework that can be made again, without the others that came with it."""

    spot: Cell
    seed: int

    def helped(self, before: Sequence[Cell], after: Sequence[Cell]) -> bool:
        """Whether fewer cells are in doubt around it."""
        was, now = (
            sum(math.dist(at, self.spot) < _REACH_OF_A_CHANGE for at in each) for each in (before, after)
        )
        return now < was


class Moves:
    def __init__(self, recipe: Recipe[Any], order: Order) -> None:
        self.recipe, self.order, self.rng = recipe, order, order.rng
        self.thins = recipe.thins(order)

    def fresh(self) -> Draft | None:
        """A new draft with all its clues."""
        plan = self.recipe.plan(self.order)
        return None if plan is None else self._drafted(plan)

    def changes_for(self, doubts: Sequence[Cell]) -> list[Change]:
        """Where to rework a plan: in several places if much is open, or open in patches that lie apart."""
        is_open, grid, rng = set(doubts), self.order.grid, self.rng
        frontier = [cell for cell in doubts if not is_open.issuperset(grid.neighbors(cell))] or doubts
        spots = [rng.choice(frontier if rng.random() < 0.6 else doubts)]
        spots += rng.choices(frontier, k=rng.randrange(1 + min(len(doubts), 100) // _DOUBTS_FOR_A_CHANGE))
        for spot in rng.sample(frontier, min(len(frontier), _MOST_SPOTS_TRIED)):
            if all(math.dist(spot, other) > 2 * _REACH_OF_A_CHANGE for other in spots):
                spots.append(spot)
        return [Change(spot, rng.getrandbits(32)) for spot in spots]

    def mended(self, draft: Draft, doubts: Sequence[Cell], changes: Sequence[Change]) -> Draft | None:
        """The plan reworked where deduction is stuck."""
        plan, is_open = draft.plan, set(doubts)
        for spot, seed in changes:
            order = self.order._replace(rng=Random(seed))
            near = [cell for cell in doubts if math.dist(cell, spot) < _REACH_OF_A_CHANGE]
            spots = [spot, *order.rng.choices(near, k=_TRIES_FOR_A_CHANGE)]
            reworked = (self.recipe.reworked(order, plan, each, is_open) for each in spots)
            plan = next((each for each in reworked if each is not None), plan)
        return None if plan is draft.plan else self._drafted(plan)

    def varied(self, draft: Draft, spots: Sequence[Cell], reach: Reach) -> Draft | None:
        """A draft that deduction solves, changed at one of some spots."""
        if self.thins:
            return self._shaken(draft, self.rng.choice(spots), reach)
        for _ in range(_TRIES_FOR_A_CHANGE):
            if (plan := self.recipe.reworked(self.order, draft.plan, self.rng.choice(spots), ())) is not None:
                return self._drafted(plan)
        return None

    def eased(self, draft: Draft) -> Draft | None:
        """With some more of its clues, if it lacks any."""
        shown = set(draft.shown)
        hidden = [group for group in draft.groups if group not in shown]
        more = 1 + self.rng.randrange(1 + len(hidden) // 10)
        return draft.showing(draft.shown + self.rng.sample(hidden, more)) if hidden else None

    def _shaken(self, draft: Draft, spot: Cell, reach: Reach) -> Draft | None:
        """Add clues around a spot, perhaps rework the plan there, and thin again."""
        plan = None
        if self.rng.random() < (_CHANCE_WHEN_EXPERT if self.order.level == "expert" else _CHANCE_OF_A_REWORK):
            plan = self.recipe.reworked(self.order, draft.plan, spot, ())
        other, shown = draft if plan is None else self._drafted(plan), set(draft.shown)
        nearby = sorted(
            other.groups, key=lambda g: math.dist(other.family.spots[g], spot) + _BLUR * self.rng.random()
        )
        added = [group for group in nearby if group not in shown][:_ADDED_IN_A_SHAKE]
        old = [group for group in nearby if group in shown]
        other = other.showing(old + added)
        if plan is not None and not other.standing(reach).level:
            return None
        judged = self.rng.sample(old[:_JUDGED_IN_A_SHAKE], min(len(old), _JUDGED_IN_A_SHAKE))
        kept = needed(other, judged + added, reach)
        return None if plan is None and set(kept) == shown else other.showing(kept)

    def _drafted(self, plan: Any) -> Draft:
        sketch = self.recipe.sketch(self.order, plan)
        return Draft(plan, sketch, self.recipe.removable(self.order, sketch.puzzle) if self.thins else [])
