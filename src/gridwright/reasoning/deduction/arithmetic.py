"""What one sum, or one line's runs, says of its open literals. Sets of totals are bit masks."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from gridwright.model.layer import Literal
from gridwright.reasoning.deduction.deducer import CONTRADICTION, Facts

Term: TypeAlias = tuple[Literal, int]
"""A literal and its weight."""
Truth: TypeAlias = Sequence[bool | None]


def remainder(terms: Iterable[Term], total: int, truth: Truth) -> tuple[list[Term], int]:
    """The terms that are still open, and what they must add up to."""
    undecided = []
    for term in terms:
        if (holds := truth[term[0]]) is None:
            undecided.append(term)
        elif holds:
            total -= term[1]
    return undecided, total


def forced_by_sum(terms: Sequence[Term], total: int) -> Facts:
    """The literals on which all the ways to make `total` from open terms agree."""
    before = [1]
    for _, weight in terms:
        before.append(before[-1] | before[-1] << weight)
    if total < 0 or not before.pop() >> total & 1:
        return CONTRADICTION
    facts, wanted = [], 1 << total
    for (literal, weight), made in zip(reversed(terms), reversed(before), strict=True):
        if not made & wanted:
            facts.append(literal)
        elif not made & wanted >> weight:
            facts.append(-literal)
        wanted |= wanted >> weight
    return facts[::-1]


def forced_by_runs(pieces: Sequence[Term], runs: int, total: int | None, truth: Truth) -> Facts:
    """The open literals on which all the ways to make `runs` runs, of `total` weight if given, agree.

    Bit `runs * stride + weight` stands for a stretch of the line with that many runs and that weight.
    """
    if total is None:
        pieces, total = [(literal, 0) for literal, _ in pieces], 0
    stride = sum(weight for _, weight in pieces) + 1
    if total >= stride or runs > len(pieces):
        return CONTRADICTION
    outside, inside, stretches = 1, 0, []
    for literal, weight in pieces:
        outside, inside = (
            0 if truth[literal] else outside | inside,
            0 if truth[-literal] else (outside << stride | inside) << weight,
        )
        stretches.append((outside, inside))
    wanted_outside = wanted_inside = 1 << runs * stride + total
    if not (outside | inside) & wanted_inside:
        return CONTRADICTION
    facts = []
    for (literal, weight), (outside, inside) in zip(reversed(pieces), reversed(stretches), strict=True):
        off, on = outside & wanted_outside, inside & wanted_inside
        if truth[literal] is None and not (on and off):
            facts.append(literal if on else -literal)
        wanted_outside, wanted_inside = off | on >> weight + stride, off | on >> weight
    return agreed(facts[::-1])


def agreed(facts: Iterable[Literal]) -> Facts:
    """Facts without repeats, or `CONTRADICTION` if one denies another."""
    distinct = dict.fromkeys(facts)
    return CONTRADICTION if any(-literal in distinct for literal in distinct) else list(distinct)
