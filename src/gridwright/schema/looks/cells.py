"""Looks of what fills cells: numbers, shade, symbols, diagonals, and the borders between values."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from gridwright.model.answers import MARKED, UNMARKED, Value
from gridwright.model.errors import GenreError
from gridwright.model.geometry import Cell, grid_of
from gridwright.model.scene import Borders, Detail, Fill, Line, Point, Text, Track, center
from gridwright.model.sites import Segment, Side
from gridwright.model.words import listed
from gridwright.schema.looks.canvas import Canvas, Depth, Look, text_size
from gridwright.schema.looks.symbols import SYMBOLS


@dataclass(frozen=True)
class Digits(Look):
    """Each value written out: givens in bold, and the solver's in their own color."""

    size: float = 0.53
    tint: bool = False
    """Whether givens stand on tinted cells."""
    counts_cells: bool = False
    """Whether the numbers run up to the count of cells. They are then sized for it from the start."""

    def draw(self, canvas: Canvas, values: Mapping[Cell, Value]) -> None:
        givens = canvas.givens
        size, drop = self._size_and_drop(canvas, values.values())
        if self.tint:
            canvas.fill(list(givens), "wash")
        points = {cell: (cell[0] + drop, cell[1] + 0.5) for cell in values}
        canvas.add(Depth.WRITING, [Text(points[at], givens[at], size=size, bold=True) for at in givens])
        written = [cell for cell in values if cell not in givens]
        canvas.add(Depth.WRITING, [Text(points[at], values[at], "answer", size) for at in written])

    def painter(self, canvas: Canvas) -> dict[str, Any]:
        size, drop = self._size_and_drop(canvas, canvas.givens.values())
        return {"kind": "digits", "size": size, "drop": drop}

    def _size_and_drop(self, canvas: Canvas, values: Iterable[Value]) -> tuple[float, float]:
        """The size of the numbers, and how far down their cells they stand."""
        usual, drop = (min(self.size, 0.5), 0.58) if canvas.has_small_print else (self.size, 0.5)
        return text_size(usual, 1.14, [*values, self.counts_cells * len(canvas.grid.cells)]), drop


@dataclass(frozen=True)
class Trail(Look):
    """A pale ribbon from each number to the next. A player drags along it."""

    steps: str
    """The name of the genre's mapping from each cell to those that the ribbon can go on to."""

    def draw(self, canvas: Canvas, values: Mapping[Cell, Any]) -> None:
        steps = canvas.member(self.steps) if canvas.written else {}
        pairs = [(cell, near) for cell in steps if cell in values for near in steps[cell]]
        taken = [(cell, near) for cell, near in pairs if values.get(near) == values[cell] + 1]
        canvas.add(Depth.TRAIL, [Line([center(cell), center(near)], "trail", 0.2) for cell, near in taken])

    def painter(self, canvas: Canvas) -> dict[str, Any]:
        return {"kind": "trail"}


@dataclass(frozen=True)
class Shading(Look):
    """Marked cells are dark. While any cell is open, those known to be unmarked get a dot or a cross."""

    crosses: bool = False
    tints_clues: bool = True
    """Whether a clue's cell, which has no room for a dot, is tinted instead."""
    ink: str = "shade"
    """With "faint", borders between shaded cells stay clear."""

    def draw(self, canvas: Canvas, values: Mapping[Cell, Value]) -> None:
        canvas.fill([cell for cell, value in values.items() if value == MARKED], self.ink)
        _draw_unmarked(canvas, values, self.crosses)
        if self.tints_clues and canvas.is_partial:
            known = [cell for cell in canvas.clue_cells if values.get(cell) == UNMARKED]
            canvas.add(Depth.TINT, [Detail([Fill(known, "trail")], [Fill(known, "wash")])])


@dataclass(frozen=True)
class Symbols(Look):
    """A symbol for each value, by its name in `SYMBOLS`. Cells known to be unmarked show as in `Shading`."""

    names: Mapping[Value, str] = field(hash=False)

    def __post_init__(self) -> None:
        for name in self.names.values():
            if name not in SYMBOLS:
                raise GenreError(f"there is no symbol {name!r}; choose {listed(SYMBOLS, 'or')}")

    def draw(self, canvas: Canvas, values: Mapping[Cell, Value]) -> None:
        for value, name in self.names.items():
            points = [center(cell) for cell in values if values[cell] == value]
            canvas.add(Depth.SYMBOL, [SYMBOLS[name].at(points)])
        _draw_unmarked(canvas, values, crosses=False)


def _draw_unmarked(canvas: Canvas, values: Mapping[Cell, Value], crosses: bool) -> None:
    if not canvas.is_partial:
        return
    known = [cell for cell, value in values.items() if value == UNMARKED]
    lines = (at for at, value in canvas.written.items() if isinstance(at, Segment) and value != "0")
    taken = canvas.clue_cells.union(*[line.cells for line in lines if not isinstance(line, Side)])
    free = [center(cell) for cell in known if cell not in taken]
    canvas.add(
        Depth.ANSWER, [Text(at, "×", "answer") for at in free] if crosses else [SYMBOLS["dot"].at(free)]
    )


@dataclass(frozen=True)
class Beams(Look):
    """A glow on each marked cell, and along its row and column as far as a wall."""

    def draw(self, canvas: Canvas, values: Mapping[Cell, Value]) -> None:
        runs = canvas.grid.runs if values else ()
        lit = [cell for run in runs if MARKED in map(values.get, run) for cell in run]
        canvas.add(Depth.TINT, [Detail([Fill(lit, "glow")])])

    def painter(self, canvas: Canvas) -> dict[str, Any]:
        return {"kind": "beams", "value": MARKED, "runs": [(run[0], run[-1]) for run in canvas.grid.runs]}


@dataclass(frozen=True)
class Diagonals(Look):
    """A line from corner to corner, for the values "/" and "\\"."""

    def draw(self, canvas: Canvas, values: Mapping[Cell, Value]) -> None:
        for (row, column), value in values.items():
            top, bottom = (column + 1, column) if value == "/" else (column, column + 1)
            canvas.add(Depth.ANSWER, [Line(((row, top), (row + 1, bottom)), width=0.09)])


@dataclass(frozen=True)
class Outlines(Look):
    """Heavy lines around the cells of each label."""

    width: float = 0.07
    solved_width: float | None = None
    """A thinner line lets a finished picture show."""

    def draw(self, canvas: Canvas, values: Mapping[Cell, Value]) -> None:
        width = self.solved_width if self.solved_width and canvas.is_solved else self.width
        labels = grid_of(canvas.grid.rows, canvas.grid.columns, values.get)
        if not self.solved_width:  # a terminal would bury them where both sides are shaded
            canvas.add(Depth.BORDER, [Detail((), [Track(_between(canvas, values), ink="paper")])])
        canvas.add(Depth.BORDER, [Borders(labels, width=width)])


@dataclass(frozen=True)
class Boundaries(Look):
    """The solver's lines between cells of different values."""

    shows_progress: bool = False
    """Whether the cells that have a value are tinted while any is open, as they must be without digits."""
    anchors: str | None = None
    """The name of the genre's list with a cell for each value. A player then drags a rectangle around one."""

    def draw(self, canvas: Canvas, values: Mapping[Cell, Value]) -> None:
        if canvas.written:
            canvas.add(Depth.ANSWER, [Track(_between(canvas, values), width=0.07)])
        if self.shows_progress and canvas.is_partial:
            canvas.add(Depth.TINT, [Detail([Fill(list(values), "trail")], [Fill(list(values), "wash")])])

    def painter(self, canvas: Canvas) -> dict[str, Any]:
        return {"kind": "boundaries", "tints": self.shows_progress}


def _between(canvas: Canvas, values: Mapping[Cell, Value]) -> list[tuple[Point, Point]]:
    """The sides that have different values on their two sides."""
    sides = canvas.grid.sides
    return [side.ends for side in sides if len({values[at] for at in side.cells if at in values}) == 2]
