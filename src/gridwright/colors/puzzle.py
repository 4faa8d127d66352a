"""A color grid as a genre, so that `check`, `draw`, `solve` and the exports serve it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

from gridwright.colors.adjacency import bans
from gridwright.colors.ruleset import MOST_CELLS, RuleSet
from gridwright.jobs.clock import checkpoint
from gridwright.jobs.seeds import chosen_seed
from gridwright.model.board import Answer, Board, Value
from gridwright.model.constraints import Clause
from gridwright.model.errors import InputError, located
from gridwright.model.geometry import Cell
from gridwright.model.rules import Family, Rule
from gridwright.model.scene import Scene
from gridwright.puzzle.base import Part, Puzzle
from gridwright.text.table import Table


@dataclass(frozen=True)
class ColorGrid(Puzzle):
    """A rule set, and the seed from which its grid was painted. An answer holds indexes of its colors."""

    genre = "colors"
    title = "Color grid"
    instructions = (
        "Give each cell a color. Each group has its share of every color; neighbors keep the rules."
    )
    size_limit = MOST_CELLS
    notations = Part("gridwright.colors.notation:NOTATIONS")

    rule_set: RuleSet = field(metadata={"key": "rules"})
    seed: int | None = None

    def make_board(self) -> Board:
        return Board(self.rule_set.rows, self.rule_set.columns, range(len(self.rule_set.colors)))

    def rules(self) -> Iterator[Rule | Family]:
        from gridwright.colors.groups import quotas
        from gridwright.colors.impossible.sizes import misfits

        rules = self.rule_set
        for index in range(len(rules.distribution)):
            checkpoint()
            if obstacle := next(misfits(rules, index), None):
                yield Rule(obstacle.name, Clause([]), obstacle.cells, obstacle.text)
            else:
                yield quotas(rules, index)
        yield from bans(rules)
        for pin in rules.pins:
            held = self.board.has(pin.at, rules.color_names.index(pin.color))
            yield Rule("pin", Clause([held]), [pin.at], pin.sentence)

    def describe_value(self, value: Value) -> str:
        return self.rule_set.color_names[int(value)]

    def validate(self) -> None:
        if not isinstance(self.rule_set, RuleSet):
            from gridwright.colors.parsing import parse_rules

            with located("rules"):
                object.__setattr__(self, "rule_set", parse_rules(self.rule_set))
        if self.seed is not None:
            chosen_seed(self.seed)

    @classmethod
    def from_table(cls, table: Table) -> Self:
        raise InputError("expected a rule file, with the keys rows, columns and colors, or a preset's name")

    def to_text(self) -> str:
        return self.rule_set.to_toml()

    def draw(
        self,
        answer: Answer | None = None,
        *,
        palette: str | Sequence[str] | None = None,
        darken: str | None = None,
        outline: str | None = None,
        groups_of: Cell | None = None,
    ) -> Scene:
        from gridwright.colors.drawing import Look, draw

        return draw(self, answer, Look(palette, darken, outline, groups_of))
