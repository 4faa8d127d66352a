"""A rule set's families of rules, made once for the search, the proofs and the studies."""

from dataclasses import replace
from functools import cache, cached_property

from gridwright.colors.puzzle import ColorGrid
from gridwright.colors.ruleset import RuleSet
from gridwright.colors.shares import Counts
from gridwright.colors.symmetry import orbits
from gridwright.constraints.families import Ban, Quotas, Stencil
from gridwright.model.answers import Answer
from gridwright.model.checker import broken_rules
from gridwright.model.errors import GridwrightError
from gridwright.model.geometry import Cell
from gridwright.model.rules import Reason

_MOST_BOOLEANS = 300_000


class Model:
    """`quotas` has an entry for each distribution, provided that each fits, and then one for any stocks."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules, self.colors, self.pins = rules, len(rules.colors), rules.pinned()
        puzzle = ColorGrid(rules)
        self.surface, self.board, self.all_rules = rules.surface, puzzle.board, puzzle.all_rules()
        self.quotas = [entry for entry in self.all_rules if isinstance(entry, Quotas)]
        self.stencils = [entry for entry in self.all_rules if isinstance(entry, Stencil)]
        self.bans = [entry for entry in self.stencils if isinstance(entry, Ban)]

    @cached_property
    def labels(self) -> list[list[list[int]]]:
        """For each of `quotas`, the number of each cell's group."""
        found = [[[-1] * self.rules.columns for _ in range(self.rules.rows)] for _ in self.quotas]
        for family, labels in zip(self.quotas, found, strict=True):
            for number, group in enumerate(family.groups):
                for row, column in group:
                    labels[row][column] = number
        return found

    @cached_property
    def implied(self) -> list[Quotas]:
        """`quotas`, each bound narrowed to what the other colors' bounds leave of its group."""
        return [family if family.is_exact else _narrowed(family) for family in self.quotas]

    @cached_property
    def orbits(self) -> list[list[Cell]]:
        """The sets of cells that the symmetry gives one color. Without one, there are none."""
        return orbits(self.rules) if self.rules.symmetry else []

    @property
    def suits_sat(self) -> bool:
        """Whether the whole grid is small enough to give to the solver."""
        return self.board.booleans <= _MOST_BOOLEANS

    def is_stock(self, index: int) -> bool:
        """Whether that entry of `quotas` is the stocks, and so no distribution."""
        return index == len(self.rules.distribution)

    def first_broken(self, answer: Answer) -> Reason | None:
        return next(broken_rules(self.board, self.all_rules, answer), None)

    def require_right(self, found: Answer) -> None:
        """Check what a search found, before anyone sees it."""
        if broken := self.first_broken(found):
            raise GridwrightError(f"the search gave a wrong grid, which is a bug. {broken.text}")


def _narrowed(family: Quotas) -> Quotas:
    @cache
    def narrowed(size: int, least: Counts, most: Counts) -> tuple[Counts, Counts]:
        spare, room = sum(most) - size, size - sum(least)
        return (
            tuple([max(low, min(high, high - spare)) for low, high in zip(least, most, strict=True)]),
            tuple([min(high, low + room) for low, high in zip(least, most, strict=True)]),
        )

    bounds = map(narrowed, map(len, family.groups), map(tuple, family.least), map(tuple, family.most))
    least, most = zip(*bounds, strict=True)
    return replace(family, least=least, most=most)
