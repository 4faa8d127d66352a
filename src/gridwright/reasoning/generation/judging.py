"""Holds a draft against a request: its grade, and how far it is from what was asked for."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from gridwright.model.geometry import Cell
from gridwright.model.sites import Segment
from gridwright.reasoning.deduction.backbone import Backbone
from gridwright.reasoning.deduction.chains import Deduction, Supposition, level_of, technique_of
from gridwright.reasoning.deduction.course import course
from gridwright.reasoning.deduction.effort import score
from gridwright.reasoning.deduction.suppositions import candidates, refuted
from gridwright.reasoning.deduction.tactic import Level, Reach
from gridwright.reasoning.generation.drafts import Draft
from gridwright.reasoning.generation.request import Request

MOST_SUPPOSITIONS = 5
LONGEST_CHAIN = 8
"""The ceiling of a generated `hard` puzzle."""


class _Bottleneck(NamedTuple):
    """The point of a solution at which suppositions help least."""

    ease: float
    """The share of the open cells that one supposition settles. 0 makes the puzzle expert."""
    cells: list[Cell]
    """Those cells."""


class Judged:
    """A draft and what is known of it. The dear figures are worked out only when they are needed."""

    def __init__(self, draft: Draft, request: Request, reach: Reach) -> None:
        self.draft, self.request, self.reach = draft, request, reach
        self.level, self.doubts, self.unknowns = draft.standing(reach)

    @cached_property
    def misfit(self) -> float:
        """0 if the draft is what was asked for, and more the further it is from that."""
        request = self.request
        if not self.level:
            return math.inf
        if request.level and self.level != request.level:
            if (self.level, request.level) == (Level.HARD, Level.EXPERT):
                return 2 + self._bottleneck.ease / (1 + self._bottleneck.ease)
            shortfall = abs(request.level - self.level)
            return 2 + shortfall + (1 / (1 + self.score) if self.level < Level.HARD else 0)
        if request.needs and request.needs.name not in self._techniques:
            return 2
        if self.level is Level.HARD and self.reach.suppositions:
            chains = [len(each.chain) for each in self._breakthroughs if isinstance(each, Supposition)]
            is_gentle = len(self._breakthroughs) == len(chains) <= MOST_SUPPOSITIONS
            return 0 if is_gentle and max(chains) <= LONGEST_CHAIN else 1
        low, high = request.score or (0, math.inf)
        if request.score and not low <= self.score <= high:
            return 1 - min(self.score / max(low, 1), high / max(self.score, 1))
        return 0

    @property
    def spots(self) -> Sequence[Cell]:
        """Where a change is most likely to make the puzzle harder, if that is known."""
        return (
            self._bottleneck.cells if (self.level, self.request.level) == (Level.HARD, Level.EXPERT) else ()
        )

    @cached_property
    def score(self) -> int:
        breakthroughs = self._breakthroughs
        with self.draft.deducing(self.level or self.reach.level, self.draft.shown) as deducer:
            return score(deducer, breakthroughs)

    @cached_property
    def _course(self) -> list[tuple[Deduction, Level, str]]:
        claims = self.draft.claims
        backbone = Backbone("unique", sorted(claims, key=abs), frozenset(claims))
        with self.draft.deducing(self.reach.level, self.draft.shown) as deducer:
            return [
                (each, level_of(deducer, each), technique_of(deducer, each))
                for each in course(deducer, backbone)
            ]

    @property
    def _techniques(self) -> set[str]:
        return {technique for _, _, technique in self._course}

    @property
    def _breakthroughs(self) -> list[Deduction]:
        steps = self._course if self.level and self.level >= Level.HARD else ()
        return [deduction for deduction, level, _ in steps if level >= Level.HARD]

    @cached_property
    def _bottleneck(self) -> _Bottleneck:
        narrowest = _Bottleneck(math.inf, [])
        with self.draft.deducing(Level.HARD, self.draft.shown) as deducer:
            deducer.settle(Level.HARD)
            while deducer.unfilled and narrowest.ease:
                wrong = list(refuted(deducer, candidates(deducer, self.draft.claims)))
                if (ease := len(wrong) / deducer.unfilled) < narrowest.ease:
                    sites = (deducer.board.sites_of(literal)[0] for literal in wrong)
                    narrowest = _Bottleneck(
                        ease, [s.cells[0] if isinstance(s, Segment) else s for s in sites]
                    )
                for literal in wrong:
                    deducer.learn(-literal)
                deducer.settle(Level.HARD)
        return narrowest
