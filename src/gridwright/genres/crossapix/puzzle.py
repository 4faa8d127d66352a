"""The rules of Cross-a-Pix."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from gridwright.genres.crossapix import drawing, notation
from gridwright.model.board import Board
from gridwright.model.constraints import Runs, Sum
from gridwright.model.geometry import Cell, Grid, entries, grid_of
from gridwright.model.rules import Rule
from gridwright.model.validation import require_grid, require_line_clues, require_size
from gridwright.model.words import counted
from gridwright.puzzle.base import Part, Place, Puzzle
from gridwright.text.table import Table

WHITE, BLACK = ".", "#"


@dataclass(frozen=True)
class CrossAPix(Puzzle):
    """A Cross-a-Pix puzzle. Cells with one label in `regions` form a tile. Any clue may be None."""

    genre = "crossapix"
    title = "Cross-a-Pix"
    instructions = (
        "Shade whole tiles. A line's first clue counts its shaded cells; a second counts their runs."
    )
    size_limit = 250
    clue_fields = ("row_counts", "column_counts", "row_runs", "column_runs")
    tile_field = "regions"
    other_names = ("tilepaint", "tairupeinto")
    detectable = True
    notations = Part("gridwright.genres.crossapix.links:NOTATIONS")
    screenshot_reader = Part("gridwright.genres.crossapix.screenshot:READER")
    techniques = Part("gridwright.genres.crossapix.techniques:CrossAPixTechniques")
    setter = Part("gridwright.genres.crossapix.setter:CrossAPixSetter")

    regions: Grid[int | str]
    row_counts: tuple[int | None, ...]
    column_counts: tuple[int | None, ...]
    row_runs: tuple[int | None, ...] | None = None
    column_runs: tuple[int | None, ...] | None = None

    def make_board(self) -> Board:
        tiles: dict[int | str, list[Cell]] = defaultdict(list)
        for cell, region in entries(self.regions):
            tiles[region].append(cell)
        return Board(len(self.regions), len(self.regions[0]), (WHITE, BLACK), tiles.values())

    def rules(self) -> Iterable[Rule]:
        return ()  # that a tile is all one color is built into the board

    def clue_rule(self, at: tuple[str, int], value: int) -> Rule:
        (field, index), cells = at, self.line(at)
        direction, kind = field.split("_")
        black, line = self.board.each_has(cells, BLACK), f"{direction.title()} {index + 1}"
        if kind == "counts":
            return Rule("count", Sum(black, value), cells, f"{line} has {counted(value, 'black cell')}.")
        return Rule("runs", Runs(black, value), cells, f"{line} has {counted(value, 'run')} of black cells.")

    def clue_options(self, at: tuple[str, int]) -> range:
        length = len(self.line(at))
        return range((length if at[0].endswith("counts") else (length + 1) // 2) + 1)

    def line(self, at: tuple[str, int]) -> list[Cell]:
        """The cells that the clue at a place speaks of."""
        field, index = at
        if field.startswith("row"):
            return [(index, column) for column in range(self.board.columns)]
        return [(row, index) for row in range(self.board.rows)]

    def describe_place(self, at: Place) -> str:
        direction, kind = str(at[0]).split("_")
        return f"the {'count' if kind == 'counts' else 'run count'} of {direction} {at[1] + 1}"

    def validate(self) -> None:
        rows, columns = require_grid(
            "regions", self.regions, lambda label: type(label) in (int, str), "a label"
        )
        require_size(self.title, rows, columns, self.size_limit)
        for name in self.clue_fields:
            if name.endswith("counts") or getattr(self, name) is not None:
                require_line_clues(name, getattr(self, name), rows if name.startswith("row") else columns)

    def with_all_places(self) -> Self:
        row_runs = self.row_runs or (None,) * self.board.rows
        return replace(self, row_runs=row_runs, column_runs=self.column_runs or (None,) * self.board.columns)

    @classmethod
    def blank(cls, rows: int, columns: int) -> Self:
        tiles = grid_of(rows, columns, lambda cell: cell[0] * columns + cell[1])
        return cls(tiles, (None,) * rows, (None,) * columns)

    @classmethod
    def from_table(cls, table: Table) -> Self:
        return notation.from_table(cls, table)

    to_text = notation.to_text
    draw = drawing.draw
