"""Sites: the cells and segments on which variables stand, and named sets of cells."""

from collections.abc import Iterable
from typing import NamedTuple, Self, TypeAlias

from gridwright.model.geometry import Cell, describe
from gridwright.model.scene import Point, center

HORIZONTAL, VERTICAL = DIRECTIONS = "horizontal", "vertical"


class Segment(NamedTuple):
    """A place for a line: from a point to the next one to its right, or below it.

    As it stands here, the points are the centers of cells. Segments equal their plain tuples.
    """

    row: int
    column: int
    direction: str

    @property
    def ends(self) -> tuple[Cell, Cell]:
        row, column, direction = self
        return (row, column), ((row, column + 1) if direction == HORIZONTAL else (row + 1, column))

    @property
    def points(self) -> tuple[Point, Point]:
        """Where its ends are drawn."""
        start, end = self.ends
        return center(start), center(end)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that it touches."""
        return self.ends

    def describe_end(self, end: Cell) -> str:
        return describe(end)

    def __str__(self) -> str:
        way = "right" if self.direction == HORIZONTAL else "down"
        return f"the way {way} from {describe(self.ends[0])}"


class Side(Segment):
    """A segment between corners: the top or the left side of the cell at its row and column."""

    __slots__ = ()

    @property
    def points(self) -> tuple[Point, Point]:
        return self.ends

    @property
    def cells(self) -> tuple[Cell, ...]:
        before, own = self._before, (self.row, self.column)
        return (own,) if -1 in before else (before, own)

    @property
    def _before(self) -> Cell:
        row, column, direction = self
        return (row - 1, column) if direction == HORIZONTAL else (row, column - 1)

    def describe_end(self, end: Cell) -> str:
        row, column = cell = self.cells[-1]
        corner = f"{'bottom' if end[0] > row else 'top'} {'right' if end[1] > column else 'left'}"
        return f"the {corner} corner of {describe(cell)}"

    def __str__(self) -> str:
        return f"the {'top' if self.direction == HORIZONTAL else 'left'} side of {describe(self.cells[-1])}"


class FarSide(Side):
    """A side on the grid's bottom or right edge, past which there is no cell to name it after."""

    __slots__ = ()

    @property
    def cells(self) -> tuple[Cell, ...]:
        return (self._before,)

    def __str__(self) -> str:
        return f"the {'bottom' if self.direction == HORIZONTAL else 'right'} side of {describe(self._before)}"


Site: TypeAlias = Cell | Segment


class Area(tuple[Cell, ...]):
    """Cells that a sentence can speak of as one thing: `f"{area}"` is "row 3" or "the box at ..."."""

    name: str

    def __new__(cls, cells: Iterable[Cell], name: str = "") -> Self:
        area = super().__new__(cls, cells)
        area.name = name
        return area

    def __str__(self) -> str:
        return self.name


def describe_site(site: Site) -> str:
    return str(site) if isinstance(site, Segment) else describe(site)


def divided(sites: Iterable[Site]) -> tuple[tuple[Cell, ...], tuple[Segment, ...]]:
    """The cells among some sites, and the segments."""
    sites = tuple(sites)
    segments = tuple([site for site in sites if isinstance(site, Segment)])
    return tuple([site for site in sites if not isinstance(site, Segment)]), segments
