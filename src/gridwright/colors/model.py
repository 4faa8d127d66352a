"""A rule set's families of rules, made once for the search, the proofs and the studies."""

from functools import cached_property

from gridwright.colors.groups import labels
from gridwright.colors.puzzle import ColorGrid
from gridwright.colors.ruleset import RuleSet
from gridwright.constraints.families import Ban, Quotas
from gridwright.model.answers import Answer
from gridwright.model.checker import broken_rules
from gridwright.model.geometry import Grid
from gridwright.model.rules import Reason


class Model:
    """`quotas` and `labels` have an entry for each distribution, provided that each fits the grid."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules, self.colors, self.pins = rules, len(rules.colors), rules.pinned()
        puzzle = ColorGrid(rules)
        self.board, self.all_rules = puzzle.board, puzzle.all_rules()
        self.quotas = [entry for entry in self.all_rules if isinstance(entry, Quotas)]
        self.bans = [entry for entry in self.all_rules if isinstance(entry, Ban)]

    @cached_property
    def labels(self) -> list[Grid[int]]:
        return [labels(spec, self.rules.rows, self.rules.columns) for spec in self.rules.distribution]

    def first_broken(self, answer: Answer) -> Reason | None:
        return next(broken_rules(self.board, self.all_rules, answer), None)
