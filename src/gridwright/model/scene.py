"""What a picture shows, apart from how any format draws it.

Points are in cells, row first: cell (r, c) reaches from point (r, c) to point (r + 1, c + 1). Shapes may lie
outside the grid, and the picture grows to hold them. Widths, radii and text sizes are in cells too.
"""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from gridwright.model.geometry import Cell

Point: TypeAlias = tuple[float, float]

Ink: TypeAlias = str
"""A color such as "#1f77b4", or a role that each format colors in its own way.

The roles are "paper", "ink" (what is printed), "faint" (grid lines), "answer" (what the solver writes),
"shade" (cells that the solver fills), "trail" (a pale line under text), "wash" (a pale background),
"wall" (a blocked cell), "chalk" (writing on a wall or on shade), "lamp", "glow" (its light) and "leaf".
"""

DARK_INKS = ("shade", "wall")


def center(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def midpoint(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


def segment_ends(segment: tuple[int, int, str], origin: Point) -> tuple[Point, Point]:
    """Where a segment is drawn, if those in row 0 and column 0 start at `origin`."""
    row, column = segment[0] + origin[0], segment[1] + origin[1]
    return (row, column), ((row, column + 1) if segment[2] == "horizontal" else (row + 1, column))


class GridLines(NamedTuple):
    """Thin lines around every cell."""

    ink: Ink = "faint"
    width: float = 0.025


class Borders(NamedTuple):
    """Thick lines around regions: cells with one label in `regions`. Without regions, a frame."""

    regions: Sequence[Sequence[Hashable]] = ()
    """A label for each cell, or None for a cell in no region."""
    ink: Ink = "ink"
    width: float = 0.07


class Fill(NamedTuple):
    """Whole cells in one ink."""

    cells: Collection[Cell]
    ink: Ink = "shade"
    opacity: float = 1


class Line(NamedTuple):
    """A line through points, with round ends."""

    points: Sequence[Point]
    ink: Ink = "answer"
    width: float = 0.08
    dashed: bool = False


class Track(NamedTuple):
    """Level and upright lines that join where they meet, each from its top or left end."""

    segments: Sequence[tuple[Point, Point]]
    style: Literal["solid", "dashed", "double"] = "solid"
    ink: Ink = "answer"
    width: float = 0.08


class Polygon(NamedTuple):
    """A filled shape with straight sides. Terminals leave it out."""

    points: Sequence[Point]
    ink: Ink = "answer"


class Disc(NamedTuple):
    """A circle, filled, outlined or both."""

    at: Point
    radius: float = 0.3
    fill: Ink | None = "paper"
    outline: Ink | None = "ink"
    width: float = 0.035


class Text(NamedTuple):
    """A number or a line of text, level with a point."""

    at: Point
    text: str | int
    ink: Ink = "ink"
    size: float = 0.5
    bold: bool = False
    align: Literal["start", "middle", "end"] = "middle"


class Mosaic(NamedTuple):
    """Every cell in a color of a palette. It stays quick with a million cells."""

    indexes: Sequence[Sequence[int | None]]
    """An index into `palette` for each cell, or None to leave it blank."""
    palette: Sequence[Ink]
    """At most 255 inks."""
    letters: str = ""
    """A character for each ink, for terminals without color. By default A, B, C and so on."""


class Detail(NamedTuple):
    """Shapes too fine for a terminal, and the `rough` ones that it draws in their place."""

    fine: Sequence["Shape"]
    rough: Sequence["Shape"] = ()


Shape: TypeAlias = GridLines | Borders | Fill | Line | Track | Polygon | Disc | Text | Mosaic | Detail


@dataclass(frozen=True)
class Scene:
    """A grid of cells with shapes on it. Later shapes cover earlier ones."""

    rows: int
    columns: int
    shapes: Sequence[Shape]
    _: KW_ONLY
    places: Mapping[Any, Point] = field(default_factory=dict)
    """Where each place for a clue is, empty ones too. A cell left out has its clue at its center."""
    extents: Mapping[Any, tuple[Point, Point]] = field(default_factory=dict)
    """The top left and bottom right corners of each clue that is far from a cell's size, such as a list."""
    line_origin: Point = (0.5, 0.5)
    """Where the first segments start: in the center of the first cell, or at its corner."""
    cell_aspect: float = 1
    """A cell's height over its width."""
    document: str | None = None
    """JSON that a PNG or SVG file carries, so that the file can be read back as input."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "shapes", tuple(self.shapes))

    def plain_shapes(self, *, rough: bool = False) -> list[Shape]:
        """The shapes, with each `Detail` in one of its two forms."""

        def opened(shape: Shape) -> Sequence[Shape]:
            if not isinstance(shape, Detail):
                return [shape]
            return [each for part in (shape.rough if rough else shape.fine) for each in opened(part)]

        return [each for shape in self.shapes for each in opened(shape)]

    def points_of(self, places: Iterable[Any]) -> dict[Any, Point]:
        """Where the clues at some places are drawn. A line's clue is left out unless `places` has it."""
        return {
            place: self.places.get(place) or center(place)
            for place in places
            if place in self.places or not isinstance(place[0], str)
        }
