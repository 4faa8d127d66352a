"""The protocol of a genre's `windows` part."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple, TypeAlias

from gridwright.model.answers import CellAnswer, Value
from gridwright.model.errors import InputError, quoted, unknown
from gridwright.model.geometry import Cell, Grid, cells
from gridwright.model.scene import Scene
from gridwright.model.symmetry import SYMMETRIES, Symmetry
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.parts import Part

POSITIONS = ("interior", "edge", "corner")
"""An edge window lies along the top of the grid, and a corner window at its top left."""

MOST_PLACES = 9

Clues: TypeAlias = Grid[int | None]


class NamedClue(NamedTuple):
    at: Cell
    """Its place in the blank puzzle."""
    name: str
    """As a proof speaks of it, such as "the second 3"."""


@dataclass(frozen=True)
class Windows(ABC):
    """The windows of one size, counted in places for clues, at one kind of position in a grid."""

    book_file: ClassVar[str]
    """Where the genre's pattern book is."""
    book_sizes: ClassVar[Sequence[tuple[int, int]]]
    """The book covers every window that fits in one of these, either way round."""

    rows: int
    columns: int
    position: str = "interior"

    def __post_init__(self) -> None:
        if self.position not in POSITIONS:
            raise unknown("position", self.position, POSITIONS)
        if self.rows < 1 or self.columns < 1:
            raise InputError("a window needs at least one row and one column")
        if self.rows * self.columns > MOST_PLACES:
            raise InputError(f"a {self.size} window is past the limit of {MOST_PLACES} places for clues")

    # What a genre must give.

    @abstractmethod
    def make_blank(self) -> Puzzle:
        """A puzzle without clues that has just the cells which the window's clues speak of."""

    @abstractmethod
    def place(self, at: Cell) -> Cell:
        """The place in the blank puzzle of a row and column of the window."""

    @abstractmethod
    def draw(self, clues: Clues, forced: CellAnswer | None, labels: Mapping[Cell, str]) -> Scene:
        """The window with its clues, and a small label in some cells."""

    @abstractmethod
    def word_reason(self, clue: NamedClue | None, cell: Cell, value: Value) -> str:
        """Why a clue, or else a rule of the genre, gives `cell` this value. A clause, for a proof."""

    @abstractmethod
    def word_conflict(self, clue: NamedClue | None, values: Mapping[Cell, Value], cells: str) -> str:
        """How these values break a clue, or else a rule of the genre. `cells` lists their letters."""

    # What every genre gets.

    @property
    def size(self) -> str:
        return f"{self.rows}×{self.columns}"

    @cached_property
    def blank(self) -> Puzzle:
        return self.make_blank()

    @cached_property
    def options(self) -> dict[Cell, tuple[int | None, ...]]:
        """The clues to try at each place. The lowest and the highest settle their cells without help."""
        return {
            at: (None, *self.blank.clue_options(self.place(at))[1:-1])
            for at in cells(self.rows, self.columns)
        }

    @property
    def symmetries(self) -> list[Symmetry]:
        """Those that leave the window's shape, and any border of the grid, where they are."""
        fitting = [turn for turn in SYMMETRIES if self.rows == self.columns or not turn.transposes]
        if self.position == "edge":
            return [turn for turn in fitting if not (turn.reverses_rows or turn.transposes)]
        if self.position == "corner":
            return [turn for turn in fitting if not (turn.reverses_rows or turn.reverses_columns)]
        return fitting


WINDOWS: Part[Windows] = Part("windows")


def window_size(window: object) -> tuple[int, int]:
    """Rows and columns, from a pair or from text such as "2x3"."""
    text = "x".join(map(str, window)) if isinstance(window, tuple | list) else str(window)
    if not (size := re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×*,]\s*([0-9]{1,9})\s*", text)):
        raise InputError(f"window: expected rows and columns such as 2x3, found {quoted(window)}")
    return int(size[1]), int(size[2])


def windows_of(genre: type[Puzzle]) -> type[Windows]:
    if (windows := WINDOWS.of(genre)) is None:
        raise InputError(f"{genre.title} has no windows in which to look for patterns")
    return windows
