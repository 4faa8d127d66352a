"""The rules of Numbrix."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

from gridwright.genres.numbrix import drawing, notation
from gridwright.model.board import HOLE, Board
from gridwright.model.constraints import Clause, Path
from gridwright.model.errors import InputError
from gridwright.model.geometry import SIDES, Cell, Grid, Offset, describe, entries, shifted
from gridwright.model.rules import Rule
from gridwright.model.validation import is_count, require_grid, require_size
from gridwright.puzzle.base import Part, Puzzle
from gridwright.text.table import Table


@dataclass(frozen=True)
class Numbrix(Puzzle):
    """A Numbrix puzzle. `givens` holds a number, None for an open cell, or "#" for a hole."""

    genre = "numbrix"
    title = "Numbrix"
    instructions = "Fill in the numbers from 1 up, so that each is beside, above or below the one before."
    size_limit = 40
    clue_fields = ("givens",)
    takes_holes = True
    detectable = True
    screenshot_reader = Part("gridwright.genres.numbrix.screenshot:READER")
    techniques = Part("gridwright.genres.numbrix.techniques:NumbrixTechniques")
    setter = Part("gridwright.genres.numbrix.setter:NumbrixSetter")
    steps: ClassVar[tuple[Offset, ...]] = SIDES

    givens: Grid[int | str | None]

    @cached_property
    def neighbors(self) -> dict[Cell, list[Cell]]:
        """Each cell that is no hole, with the cells that the path can step to from it."""
        cells = {cell: given for cell, given in entries(self.givens) if given != HOLE}
        return {cell: [near for near in shifted(cell, self.steps) if near in cells] for cell in cells}

    def make_board(self) -> Board:
        numbers = range(1, len(self.neighbors) + 1)
        return Board(len(self.givens), len(self.givens[0]), numbers, zip(self.neighbors))

    def rules(self) -> Iterator[Rule]:
        sentence = f"Each number from 1 to {len(self.neighbors)} appears once, next to the one before."
        yield Rule("path", Path(self.neighbors), list(self.neighbors), sentence)

    def clue_rule(self, at: Cell, value: int) -> Rule:
        sentence = f"{value} is given at {describe(at)}"
        if value not in self.board.values:
            return Rule(
                "given", Clause([]), [at], f"{sentence}, but the numbers are 1 to {len(self.neighbors)}."
            )
        return Rule("given", Clause([self.board.has(at, value)]), [at], f"{sentence}.")

    def clue_options(self, at: Cell) -> range:
        return range(1, len(self.neighbors) + 1)

    def validate(self) -> None:
        size = require_grid("givens", self.givens, _is_given, 'a number from 1 up, null or "#"')
        require_size(self.title, *size, self.size_limit)
        if all(given == HOLE for _, given in entries(self.givens)):
            raise InputError("givens: every cell is a hole")

    @classmethod
    def from_table(cls, table: Table) -> Self:
        return notation.from_table(cls, table)

    to_text = notation.to_text
    draw = drawing.draw


def _is_given(value: object) -> bool:
    return value in (None, HOLE) or (is_count(value) and value != 0)
