"""The rules of Slant."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from gridwright.genres.slant import drawing, notation
from gridwright.genres.slant.geometry import BACKSLASH, SLASH, ends, touching
from gridwright.model.board import Board
from gridwright.model.constraints import NoLoop, Sum
from gridwright.model.geometry import Cell, Grid, describe
from gridwright.model.rules import Rule
from gridwright.model.validation import is_count, require_grid, require_size
from gridwright.model.words import counted
from gridwright.puzzle.base import Part, Puzzle
from gridwright.text.table import Table


@dataclass(frozen=True)
class Slant(Puzzle):
    """A Slant puzzle. `clues` stand on points, so it has one more row and column than the cells."""

    genre = "slant"
    title = "Slant"
    instructions = "Draw a diagonal in each cell. A number counts the lines that touch it. Make no loop."
    size_limit = 250
    clue_fields = ("clues",)
    other_names = ("gokigen",)
    detectable = True
    notations = Part("gridwright.genres.slant.links:NOTATIONS")
    screenshot_reader = Part("gridwright.genres.slant.screenshot:READER")
    techniques = Part("gridwright.genres.slant.techniques:SlantTechniques")
    windows = Part("gridwright.genres.slant.windows:SlantWindows")
    setter = Part("gridwright.genres.slant.setter:SlantSetter")

    clues: Grid[int | None]

    def make_board(self) -> Board:
        return Board(len(self.clues) - 1, len(self.clues[0]) - 1, (SLASH, BACKSLASH))

    def rules(self) -> Iterator[Rule]:
        board, cells = self.board, list(self.board.variable_at)
        lines = [
            (board.has(cell, slant), *ends(cell, slant)) for cell in cells for slant in (SLASH, BACKSLASH)
        ]
        yield Rule("no loop", NoLoop(lines), cells, "The lines form no loop.")

    def clue_rule(self, at: Cell, value: int) -> Rule:
        around = touching(at, self.board.rows, self.board.columns)
        return Rule(
            "clue",
            Sum([self.board.has(cell, slant) for cell, slant in around.items()], value),
            list(around),
            lambda: f"The {value} at {describe(at)} touches exactly {counted(value, 'line')}.",
        )

    def clue_options(self, at: Cell) -> range:
        return range(len(touching(at, self.board.rows, self.board.columns)) + 1)

    def validate(self) -> None:
        rows, columns = require_grid("clues", self.clues, _is_clue, "0 to 4 or a blank")
        require_size(self.title, rows - 1, columns - 1, self.size_limit)

    @classmethod
    def blank(cls, rows: int, columns: int) -> Self:
        return super().blank(rows + 1, columns + 1)

    @classmethod
    def from_table(cls, table: Table) -> Self:
        return notation.from_table(cls, table)

    to_text = notation.to_text
    draw = drawing.draw


def _is_clue(value: int | None) -> bool:
    return value is None or (is_count(value) and value <= 4)
