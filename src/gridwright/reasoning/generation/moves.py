"""The moves of the search: begin afresh, have the recipe rework a plan, or trade some clues for others."""

import math
from collections.abc import Sequence
from typing import Any

from gridwright.model.geometry import Cell
from gridwright.reasoning.deduction.tactic import Reach
from gridwright.reasoning.generation.drafts import Draft
from gridwright.reasoning.generation.thinning import needed
from gridwright.recipes.recipe import Order, Recipe

_ADDED_IN_A_SHAKE = 3
_JUDGED_IN_A_SHAKE = 12
_CHANCE_OF_A_REWORK = 0.15
_BLUR = 2  # cells of noise in what counts as near
_TRIES_FOR_A_CHANGE = 8
_DOUBTS_FOR_A_CHANGE = 30


class Moves:
    def __init__(self, recipe: Recipe[Any], order: Order) -> None:
        self.recipe, self.order, self.rng = recipe, order, order.rng
        self.thins = recipe.thins(order)

    def fresh(self) -> Draft | None:
        """A new draft with all its clues."""
        plan = self.recipe.plan(self.order)
        return None if plan is None else self._drafted(plan)

    def mended(self, draft: Draft, doubts: Sequence[Cell]) -> Draft | None:
        """The plan reworked where deduction is stuck: in several places, if much is open."""
        is_open, grid = set(doubts), self.order.grid
        frontier = [cell for cell in doubts if not is_open.issuperset(grid.neighbors(cell))] or doubts
        plan, changes = draft.plan, 1 + self.rng.randrange(1 + len(doubts) // _DOUBTS_FOR_A_CHANGE)
        for _ in range(changes * _TRIES_FOR_A_CHANGE):
            spot = self.rng.choice(frontier if self.rng.random() < 0.6 else doubts)
            if changes and (changed := self.recipe.reworked(self.order, plan, spot, is_open)) is not None:
                plan, changes = changed, changes - 1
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
        if self.rng.random() < _CHANCE_OF_A_REWORK:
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
