"""Each color's share of a group, and the counts that slack allows around it."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple, TypeAlias

from gridwright.colors.ruleset import Distribution, RuleSet

Counts: TypeAlias = tuple[int, ...]


class Shares(NamedTuple):
    """Each color's cells in one group, as fractions with one denominator."""

    numerators: Counts
    denominator: int

    @property
    def are_whole(self) -> bool:
        return all(numerator % self.denominator == 0 for numerator in self.numerators)

    def bounds(self, slack: int) -> tuple[Counts, Counts]:
        """The least and the most of each color. Without slack, both are the share rounded down."""
        floors = tuple([numerator // self.denominator for numerator in self.numerators])
        if not slack:
            return floors, floors
        most = [numerator and -(-numerator // self.denominator) + slack - 1 for numerator in self.numerators]
        return tuple([max(0, floor - slack + 1) for floor in floors]), tuple(most)


def shares_in(rules: RuleSet, spec: Distribution, sizes: Sequence[int]) -> Iterator[Shares]:
    """For each group, given the cells in each."""
    if spec.counts:
        return (Shares(counts, 1) for counts in spec.counts)
    stops = spec.weights or (tuple(1 if color.weight is None else color.weight for color in rules.colors),)
    return map(cache(_shared_out), sizes, _blended(_whole(stops), len(sizes)))


def bounds_in(rules: RuleSet, spec: Distribution, sizes: Sequence[int]) -> tuple[list[Counts], list[Counts]]:
    """The least of each color in each group, and the most."""
    slack = rules.slack_of(spec)
    least, most = zip(
        *map(cache(lambda shares: shares.bounds(slack)), shares_in(rules, spec, sizes)), strict=True
    )
    return list(least), list(most)


def _shared_out(size: int, weights: Counts) -> Shares:
    return Shares(tuple([size * weight for weight in weights]), sum(weights))


def _whole(stops: Sequence[Sequence[float]]) -> list[Counts]:
    """The weights, all scaled alike to whole numbers. 0.1 means a tenth, not the float nearest to that."""
    exact = {weight: Fraction(str(weight)) for weight in set().union(*stops)}
    scale = math.lcm(*[fraction.denominator for fraction in exact.values()])
    scaled = {weight: int(fraction * scale) for weight, fraction in exact.items()}
    return [tuple([scaled[weight] for weight in stop]) for stop in stops]


def _blended(stops: Sequence[Counts], groups: int) -> Iterator[Counts]:
    """Each group's weights, with the first stop at the first group and the last stop at the last."""
    steps = max(1, groups - 1)
    for group in range(groups):
        stop, past = divmod(group * (len(stops) - 1), steps)
        if past:
            pairs = zip(stops[stop], stops[stop + 1], strict=True)
            yield tuple([before * (steps - past) + after * past for before, after in pairs])
        else:
            yield stops[stop]
