"""What all looks share: their base class, and the canvas on which they draw one picture together."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Any, ClassVar, TypeAlias

from gridwright.model.answers import Value
from gridwright.model.errors import GenreError, quoted
from gridwright.model.geometry import Cell
from gridwright.model.scene import DARK_INKS, Fill, Ink, Point, Scene, Shape, Text
from gridwright.model.square_grid import SquareGrid


class Depth(IntEnum):
    """What covers what, from the bottom up."""

    TINT = auto()
    TRAIL = auto()
    GRID = auto()
    FILL = auto()
    BORDER = auto()
    ANSWER = auto()
    SYMBOL = auto()
    WRITING = auto()


@dataclass
class Canvas:
    """A picture in the making, and what a look may want to know beyond its own field or layer."""

    puzzle: Any
    grid: SquareGrid
    written: dict[Any, Value] = field(default_factory=dict)
    """What the answer says at each site that has a variable."""
    is_partial: bool = False
    givens: dict[Cell, Value] = field(default_factory=dict)
    """Those that the answer does not write over: a mistake must be seen."""
    clue_cells: set[Cell] = field(default_factory=set)
    holes: set[Cell] = field(default_factory=set)
    margins: dict[str, str] = field(default_factory=dict)
    """The edge of each field of clues beside the grid. At one edge, the first is the outermost."""
    has_small_print: bool = False
    """Whether the corners of cells hold clues, for which their numbers must leave room."""
    line_origin: Point = (0.5, 0.5)
    places: dict[Any, Point] = field(default_factory=dict)
    extents: dict[Any, tuple[Point, Point]] = field(default_factory=dict)
    captions: list[str] = field(default_factory=list)
    _shapes: dict[Depth, list[Shape]] = field(default_factory=lambda: {depth: [] for depth in Depth})
    _dark: set[Cell] = field(default_factory=set)

    @property
    def is_solved(self) -> bool:
        return bool(self.written) and not self.is_partial

    def member(self, name: str) -> Any:
        """The attribute of the puzzle that a look names."""
        if not hasattr(self.puzzle, name):
            raise GenreError(f"a look names {name!r}, which {type(self.puzzle).__name__} does not have")
        return getattr(self.puzzle, name)

    def add(self, depth: Depth, shapes: Iterable[Shape]) -> None:
        self._shapes[depth] += shapes

    def fill(self, cells: list[Cell], ink: Ink) -> None:
        """Color some cells. What is written on dark ones comes out white."""
        self.add(Depth.TINT if ink == "wash" else Depth.FILL, [Fill(cells, ink)])
        self._dark.update(cells if ink in DARK_INKS else ())

    def scene(self) -> Scene:
        shapes = [shape for shapes in self.by_depth().values() for shape in shapes]
        size = self.grid.rows, self.grid.columns
        return Scene(*size, shapes, places=self.places, extents=self.extents, line_origin=self.line_origin)

    def by_depth(self) -> dict[Depth, list[Shape]]:
        writing = self._shapes[Depth.WRITING]
        shapes = [shape for shape in writing if not self._is_on_dark(shape)]
        shapes += [
            text._replace(ink="chalk")
            for text in writing
            if isinstance(text, Text) and self._is_on_dark(text)
        ]
        if self.captions:
            corners = [*self.places.values(), *(corner for _, corner in self.extents.values())]
            bottom = max([self.grid.rows, *(row + 0.5 for row, _ in corners if row > self.grid.rows)])
            shapes.append(Text((bottom + 0.45, 0), ", ".join(self.captions), size=0.34, align="start"))
        return self._shapes | {Depth.WRITING: shapes}

    def _is_on_dark(self, shape: Shape) -> bool:
        return isinstance(shape, Text) and (shape.at[0] // 1, shape.at[1] // 1) in self._dark


class Look(ABC):
    """A way to draw a field, a layer or the grid. Subclasses are frozen dataclasses of plain values."""

    suits: ClassVar[tuple[str, ...]] = ("cells",)
    """What it can draw: "cells", "corners", "lines", "margins", "cages", "paths", "settings" or "grids"."""

    @abstractmethod
    def draw(self, canvas: Canvas, values: Mapping[Any, Any]) -> None:
        """Draw what stands at each site or place. None is an empty place for a clue."""

    def painter(self, canvas: Canvas) -> dict[str, Any] | None:
        """What a page needs to draw a layer so. None where each value leaves a stamp, whatever is near it."""
        return None


Looks: TypeAlias = Look | tuple[Look, ...]


def looks_for(subject: str, look: Looks) -> tuple[Look, ...]:
    """One look or several, as a tuple. Each must suit what it is to draw."""
    looks = look if isinstance(look, tuple) else (look,)
    for each in looks:
        if not isinstance(each, Look):
            raise GenreError(f"a look is an object such as `looks.Shading()`, not {quoted(each)}")
        if subject not in each.suits:
            raise GenreError(
                f"the look {type(each).__name__} is for {' or '.join(each.suits)}, not {subject}"
            )
    return looks


def text_size(usual: float, room: float, texts: Iterable[object]) -> float:
    """One size for some texts, at which the longest fits. `room` is that size times its length."""
    return min(usual, room / max((len(str(text)) for text in texts), default=1))
