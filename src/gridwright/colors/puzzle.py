"""A color grid as a genre, so that `check`, `draw`, `solve` and the exports serve it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NoReturn, Self

from gridwright.colors.adjacency import bans, separations, spacings
from gridwright.colors.notation import NOTATIONS
from gridwright.colors.ruleset import MOST_CELLS, RuleSet
from gridwright.colors.symmetry import likenesses
from gridwright.constraints.clause import Clause
from gridwright.jobs.clock import checkpoint
from gridwright.jobs.seeds import chosen_seed
from gridwright.model.answers import Answer, Value, cells_in
from gridwright.model.errors import InputError, located
from gridwright.model.geometry import Cell
from gridwright.model.rules import Family, Rule
from gridwright.model.scene import Scene
from gridwright.puzzle.documents import puzzle_to_json
from gridwright.schema.fields import Extent, Field
from gridwright.schema.genre import Genre
from gridwright.schema.layers import Values
from gridwright.text.table import Table


class _Rules(Field[RuleSet]):
    key = "rules"

    def summary(self) -> str:
        return "a rule file as an object"

    def parsed(self, value: Any) -> RuleSet:
        if isinstance(value, RuleSet):
            return value
        from gridwright.colors.parsing import parse_rules

        with located("rules"):
            return parse_rules(value)

    def blank(self, rows: int, columns: int) -> NoReturn:
        raise InputError("a color grid starts from a rule file or a preset")

    def extent(self, held: RuleSet) -> Extent:
        return held.rows, held.columns

    def blocked(self, held: RuleSet) -> Iterable[Cell]:
        return held.surface.holes


class _Seed(Field[int]):
    def summary(self) -> str:
        return "the number from which the grid was painted"

    def parsed(self, value: Any) -> int:
        return chosen_seed(value)

    def blank(self, rows: int, columns: int) -> None:
        return None


class ColorGrid(Genre):
    """A rule set, and the seed from which its grid was painted. An answer holds indexes of its colors."""

    genre = "colors"
    title = "Color grid"
    instructions = (
        "Give each cell a color. Each group has its share of every color; neighbors keep the rules."
    )
    size_limit = MOST_CELLS
    notations = NOTATIONS

    rule_set = _Rules()
    seed = _Seed().optional()
    color = Values(lambda puzzle: range(len(puzzle.rule_set.colors)))

    def rules(self) -> Iterator[Rule | Family]:
        from gridwright.colors.groups import quotas, set_names, stocks
        from gridwright.colors.misfits import all_misfits

        rules = self.rule_set
        # What does not fit the grid is one rule that no grid obeys.
        misfits = {
            each.name: Rule(each.name, Clause([]), each.cells, each.text)
            for each in reversed(all_misfits(rules))
        }
        for index, name in enumerate(set_names(rules)):
            checkpoint()
            yield misfits[name] if name in misfits else quotas(rules, index)
        if stock := stocks(rules):
            yield stock
        yield from (*bans(rules), *spacings(rules), *separations(rules))
        yield from [misfits["symmetry"]] if "symmetry" in misfits else likenesses(rules)
        for pin in rules.pins:
            held = self.board.has(pin.at, rules.color_names.index(pin.color))
            yield Rule("pin", Clause([held]), [pin.at], pin.sentence)

    def describe_value(self, value: Value) -> str:
        return self.rule_set.color_names[int(value)]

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
        """The scene carries the rules, the seed and the cells."""
        from gridwright.colors.drawing import Look, draw

        cells, look = None if answer is None else cells_in(answer), Look(palette, darken, outline, groups_of)
        document = puzzle_to_json(self) | ({} if cells is None else {"answer": cells})
        return draw(self.rule_set, cells, look, json.dumps(document, separators=(",", ":")))
