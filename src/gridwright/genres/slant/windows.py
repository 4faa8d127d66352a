"""Slant's windows: a few points, and the cells that touch them."""

from collections.abc import Mapping
from pathlib import Path

from gridwright.genres.slant.geometry import ends
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.answers import CellAnswer, Value
from gridwright.model.geometry import Cell, entries
from gridwright.model.scene import Disc, GridLines, Line, Scene, Shape, Text
from gridwright.reasoning.patterns.windows import WINDOWS, Clues, NamedClue, Windows


@WINDOWS.register(Slant)
class SlantWindows(Windows):
    book_file = str(Path(__file__).with_name("patterns.json"))
    book_sizes = ((2, 4), (3, 3))

    def place(self, at: Cell) -> Cell:
        return at[0] + (self.position == "interior"), at[1] + (self.position != "corner")

    def make_blank(self) -> Slant:
        rows, columns = self.place((self.rows, self.columns))
        return Slant.blank(rows, columns)

    def draw(self, clues: Clues, forced: CellAnswer | None, labels: Mapping[Cell, str]) -> Scene:
        rows, columns = self.place((self.rows, self.columns))
        shapes: list[Shape] = [GridLines()]
        if self.position != "interior":
            shapes.append(Line([(0, 0), (0, columns)], "ink", 0.07))
        if self.position == "corner":
            shapes.append(Line([(0, 0), (rows, 0)], "ink", 0.07))
        shapes += [Line(ends(cell, str(slant))) for cell, slant in entries(forced or ()) if slant]
        shapes += [
            Text((row + 0.2, column + 0.5), label, size=0.26) for (row, column), label in labels.items()
        ]
        for at, clue in entries(clues):
            if clue is not None:
                shapes += [Disc(self.place(at), 0.26), Text(self.place(at), clue, size=0.36, bold=True)]
        return Scene(rows, columns, shapes)

    def word_reason(self, clue: NamedClue | None, cell: Cell, value: Value) -> str:
        if clue is None:
            return "the lines may not close a loop"
        if clue.at in ends(cell, str(value)):
            return f"{clue.name} needs every line that it can still get"
        return f"{clue.name} has all its lines"

    def word_conflict(self, clue: NamedClue | None, values: Mapping[Cell, Value], cells: str) -> str:
        if clue is None:
            return f"{cells} close a loop"
        if any(clue.at in ends(cell, str(value)) for cell, value in values.items()):
            return f"{cells} touch {clue.name}, which gives it too many lines"
        return f"{cells} miss {clue.name}, which leaves it too few lines"
