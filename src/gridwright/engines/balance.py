"""Finds sums that contradict each other by plain addition, such as rows and columns with unequal totals.

A SAT solver cannot add up equations, and may need years to refute what Gaussian elimination sees at once.
"""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from gridwright.jobs.clock import checkpoint

_PRIME = 2**61 - 1  # equations with no solution modulo a prime have none in whole numbers either
_MOST_STEPS = 5_000_000
_CONSTANT = 0

Equation: TypeAlias = tuple[Mapping[int, int], int]
"""Literals with their weights, and the total of those that hold."""


def unbalanced(sums: Sequence[Equation]) -> list[int] | None:
    """The indexes of sums that combine to 0 = 1, if a bounded effort finds any."""
    return sorted(balancing_totals(sums)) or None


def balancing_totals(sums: Sequence[Equation]) -> dict[int, int]:
    """For each of some sums that combine to 0 = 1, the one total that would mend that; else nothing.

    A total that is no whole number comes out far too large to be real.
    """
    pivots: dict[int, dict[int, int]] = {}
    steps = 0
    for index, (terms, total) in enumerate(sums):
        checkpoint()
        # Positive keys are Booleans. Negative ones record which sums have been combined.
        row = _row(terms, total) | {-index - 1: 1}
        while (lead := max(row)) in pivots:
            factor, pivot = row[lead], pivots[lead]
            for key, coefficient in pivot.items():
                row[key] = (row.get(key, 0) - factor * coefficient) % _PRIME
                if not row[key]:
                    del row[key]
            steps += len(pivot) + len(row) // 16
            if steps > _MOST_STEPS:
                return {}
        if lead == _CONSTANT:
            excess = row.pop(_CONSTANT)
            changes = {-key - 1: excess * pow(factor, -1, _PRIME) for key, factor in row.items()}
            return {index: (sums[index][1] + change) % _PRIME for index, change in changes.items()}
        if lead > 0:
            inverse = pow(row[lead], -1, _PRIME)
            pivots[lead] = {key: coefficient * inverse % _PRIME for key, coefficient in row.items()}
    return {}


def _row(terms: Mapping[int, int], total: int) -> dict[int, int]:
    """The coefficients of an expression that equals 0. A negated Boolean counts as 1 minus itself."""
    row = {_CONSTANT: -total}
    for literal, weight in terms.items():
        row[abs(literal)] = row.get(abs(literal), 0) + (weight if literal > 0 else -weight)
        row[_CONSTANT] += 0 if literal > 0 else weight
    return {key: coefficient % _PRIME for key, coefficient in row.items() if coefficient}
