"""Clues beside the grid, one for each row or column."""

from collections.abc import Mapping
from typing import Any, TypeVar

from gridwright.model.errors import GenreError, InputError, quoted
from gridwright.model.sites import Area
from gridwright.model.square_grid import SquareGrid
from gridwright.model.words import counted
from gridwright.puzzle.base import Place
from gridwright.schema.clue_types import ClueType
from gridwright.schema.clues import Clues
from gridwright.schema.fields import Extent
from gridwright.schema.looks import Margin
from gridwright.schema.looks.canvas import Canvas, Looks, looks_for

T = TypeVar("T")


class LineClues(Clues[tuple[T | None, ...], Area, T]):
    """A list with a clue or None for each line. They stand at one `edge` of the grid.

    "left" and "right" have one for each row, "top" and "bottom" one for each column. A clue's line is
    listed from its edge on. `noun` is what a message calls one.
    """

    def __init__(
        self, kind: ClueType[T], edge: str, *, noun: str = "clue", look: Looks | None = None
    ) -> None:
        super().__init__(kind)
        if edge not in ("left", "right", "top", "bottom"):
            raise GenreError(f"an edge is left, right, top or bottom, not {quoted(edge)}")
        self.edge, self.noun = edge, noun
        self.is_for_rows = edge in ("left", "right")
        self.looks = looks_for("margins", Margin() if look is None else look)

    def prepare(self, canvas: Canvas, held: tuple[T | None, ...]) -> None:
        canvas.margins[self.name] = self.edge

    def summary(self) -> str:
        line = "row" if self.is_for_rows else "column"
        return f"a list with, for each {line}, {self.kind.expected} or null"

    def parsed(self, value: Any) -> tuple[T | None, ...]:
        if not isinstance(value, tuple):
            raise InputError(f"{self.name}: expected a list with a clue for each line, found {quoted(value)}")
        clues = tuple([None if each is None else self.kind.parsed(each) for each in value])
        for number, (each, clue) in enumerate(zip(value, clues, strict=True), 1):
            if clue is None and each is not None:
                found = quoted(list(each) if isinstance(each, tuple) else each)
                raise InputError(
                    f"{self.name}, entry {number}: expected {self.kind.expected} or a blank, found {found}"
                )
        return clues

    def blank(self, rows: int, columns: int) -> tuple[None, ...]:
        return (None,) * (rows if self.is_for_rows else columns)

    def extent(self, held: tuple[T | None, ...]) -> Extent:
        return (len(held), None) if self.is_for_rows else (None, len(held))

    def require_fit(self, held: tuple[T | None, ...], rows: int, columns: int) -> None:
        if len(held) != (lines := rows if self.is_for_rows else columns):
            raise InputError(f"{self.name}: expected a list of {counted(lines, 'clue')}, found {len(held)}")

    def places(self, held: Any) -> dict[Place, T | None]:
        return {(self.name, index): clue for index, clue in enumerate(held)}

    def with_clues(self, held: Any, changes: Mapping[Place, Any]) -> Any:
        return [changes.get(at, clue) for at, clue in self.places(held).items()]

    def subject(self, grid: SquareGrid, held: Any, at: tuple[str, int]) -> Area:
        line = grid.row(at[1]) if self.is_for_rows else grid.column(at[1])
        return line if self.edge in ("left", "top") else Area(line[::-1], line.name)

    def room(self, grid: SquareGrid, subject: Area) -> int:
        return len(subject)

    def describe(self, held: Any, at: tuple[str, int]) -> str:
        return f"the {self.noun} of {'row' if self.is_for_rows else 'column'} {at[1] + 1}"
