"""Deductions in a row: following a supposition, and keeping only what a conclusion needs."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from gridwright.model.layer import Literal
from gridwright.reasoning.deduction.catalog import technique_name
from gridwright.reasoning.deduction.deducer import Deducer, Inference
from gridwright.reasoning.deduction.suppositions import soonest_refuted
from gridwright.reasoning.deduction.tactic import SUGGESTION, Facts, Level
from gridwright.reasoning.deduction.unsat_cores import Core

SUPPOSITION, CORE = "supposition", "rules together"
"""The techniques beyond tactics."""


class Supposition(NamedTuple):
    """A literal, and the chain that leads from it to a contradiction."""

    literal: Literal
    chain: Sequence["Inference | Supposition"]

    @property
    def facts(self) -> Facts:
        return (-self.literal,)

    @property
    def is_contradiction(self) -> bool:
        return False


Link: TypeAlias = Inference | Supposition
Deduction: TypeAlias = Link | Core


def level_of(deducer: Deducer, deduction: Deduction) -> Level:
    if isinstance(deduction, Inference):
        return deducer.propagators[deduction.propagator].tactic.level
    return Level.HARD if isinstance(deduction, Supposition) else Level.EXPERT


def rank_of(deducer: Deducer, deduction: Deduction) -> int:
    """For sorting, the simplest first."""
    if isinstance(deduction, Inference):
        return deducer.agenda.rank[deduction.propagator]
    return SUGGESTION + level_of(deducer, deduction)


def technique_of(deducer: Deducer, deduction: Deduction) -> str:
    if isinstance(deduction, Inference):
        return technique_name(deducer.puzzle, deducer.propagators[deduction.propagator])
    return SUPPOSITION if isinstance(deduction, Supposition) else CORE


def supposing(
    deducer: Deducer,
    literal: Literal,
    ranks: int = SUGGESTION,
    cases: Sequence[Literal] = (),
    most: float = math.inf,
) -> Supposition | None:
    """The chain by which a literal fails, if it does. Where that is stuck, it may suppose one of `cases`."""
    chain: list[Link] = []
    with deducer.trial():
        deducer.apply([literal])
        while len(chain) < most and (link := deducer.next_inference(ranks) or _case(deducer, cases, ranks)):
            chain.append(link)
            if link.is_contradiction:
                break
            deducer.apply(link.facts)
        else:
            return None
    with deducer.trial():
        deducer.apply([literal])
        return Supposition(literal, needed(deducer, chain))


def _case(deducer: Deducer, cases: Sequence[Literal], ranks: int) -> Supposition | None:
    literal = soonest_refuted(deducer, deducer.narrator.open(cases), ranks) if cases else None
    return supposing(deducer, literal, ranks) if literal else None


def needed(deducer: Deducer, links: Sequence[Link]) -> list[Link]:
    """The links that the last one needs, and then it. The deducer is left as it was."""
    *earlier, goal = links
    if not earlier:
        return [goal]
    kept = _relevant(deducer, earlier, goal)
    size = len(kept)
    while size:  # delta debugging: drop ever smaller pieces
        for start in reversed(range(0, len(kept), size)):
            shorter = kept[:start] + kept[start + size :]
            if _replayed(deducer, shorter, goal):
                kept = shorter
        size = size // 3 if size > 2 else size - 1
    return _replayed(deducer, kept, goal) or list(links)


def _relevant(deducer: Deducer, earlier: Sequence[Link], goal: Link) -> list[Link]:
    """Those that set something which a later one watches. That is most of the way, in one pass."""
    key, effects = deducer.agenda.key.__getitem__, []
    with deducer.trial():
        for link in earlier:
            mark = deducer.mark()
            deducer.apply(link.facts)
            effects.append(set(map(key, deducer.since(mark))))

    def watched(link: Link) -> set[int]:
        if isinstance(link, Supposition):
            return set().union(*map(watched, link.chain))
        denied = [-fact for fact in link.facts if fact]
        return set(map(key, [*deducer.propagators[link.propagator].watched, *denied]))

    kept, wanted = [], watched(goal)
    for link, effect in zip(reversed(earlier), reversed(effects), strict=True):
        if not wanted.isdisjoint(effect):
            kept.append(link)
            wanted |= watched(link)
    return kept[::-1]


def _replayed(deducer: Deducer, earlier: Sequence[Link], goal: Link) -> list[Link] | None:
    """The links as they come out now, if they still arrive at the goal or at a contradiction."""
    deducer.run.tick()
    links: list[Link] = []
    with deducer.trial():
        for link in (*earlier, goal):
            if again := _again(deducer, link):
                links.append(again)
                if again.is_contradiction or (
                    link is goal and again.facts == goal.facts and not goal.is_contradiction
                ):
                    return links
                deducer.apply(again.facts)
    return None


def _again(deducer: Deducer, link: Link) -> Link | None:
    if isinstance(link, Inference):
        return deducer.again(link)
    if not deducer.narrator.open([link.literal]):
        return None
    with deducer.trial():
        deducer.apply([link.literal])
        chain = _replayed(deducer, link.chain[:-1], link.chain[-1])
    return Supposition(link.literal, chain) if chain else None
