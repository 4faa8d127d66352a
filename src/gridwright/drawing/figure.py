"""A figure is what SVG, PNG and PDF all draw: batches of like strokes, with x to the right and y down."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from gridwright.drawing.edges import runs
from gridwright.model.geometry import Cell
from gridwright.model.scene import Ink, Mosaic

if TYPE_CHECKING:
    from gridwright.drawing.type.fonts import Face

UNIT = 20
"""The shorter side of a cell. At this size most points are short whole numbers in SVG."""

XY: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)


class Boxes(NamedTuple):
    boxes: Sequence[Box]
    ink: Ink
    opacity: float = 1


class Paths(NamedTuple):
    paths: Sequence[Sequence[XY]]
    ink: Ink
    width: float
    dashed: bool = False
    square: bool = False
    """Square ends, so that the lines of a grid meet in sharp corners. Otherwise ends are round."""

    @property
    def dash(self) -> XY:
        """The stroke and the gap, if it is dashed. Round ends eat into the gaps of a thick line."""
        return (0.1 * UNIT, 0.15 * UNIT) if self.width > 0.03 * UNIT else (0.06 * UNIT, 0.07 * UNIT)


class Polygons(NamedTuple):
    outlines: Sequence[Sequence[XY]]
    ink: Ink


class Circles(NamedTuple):
    centers: Sequence[XY]
    radius: float
    fill: Ink | None
    outline: Ink | None
    width: float


class Labels(NamedTuple):
    labels: Sequence[tuple[float, float, str]]
    """Texts, each with its x and the y of its baseline."""
    ink: Ink
    size: float
    bold: bool = False
    align: str = "start"
    face: "Face | None" = None
    """For the PDF of a book. Without it, each format has a face of its own."""
    right_to_left: bool | None = None
    """The direction of the paragraph that the texts are lines of, if they are."""

    @property
    def share_before(self) -> float:
        """How much of each text's width lies to the left of its x."""
        return {"start": 0, "middle": 0.5, "end": 1}[self.align]


class Tiles(NamedTuple):
    """A mosaic with its top left corner at the origin."""

    mosaic: Mosaic
    cell_width: float
    cell_height: float

    @property
    def size(self) -> XY:
        return len(self.mosaic.indexes[0]) * self.cell_width, len(self.mosaic.indexes) * self.cell_height

    @property
    def cells(self) -> int:
        return len(self.mosaic.indexes) * len(self.mosaic.indexes[0])

    def xy(self, corner: Cell) -> XY:
        return corner[1] * self.cell_width, corner[0] * self.cell_height

    def as_boxes(self) -> Iterator[Boxes]:
        mosaic, width, height = self
        found: dict[object, list[Box]] = {}
        for row, indexes in enumerate(mosaic.indexes):
            for index, start, end in runs(indexes):
                found.setdefault(index, []).append(
                    Box(start * width, row * height, (end - start) * width, height)
                )
        return (Boxes(found[index], ink) for index, ink in enumerate(mosaic.palette) if index in found)


class Inset(NamedTuple):
    """A figure within another, scaled and then moved."""

    figure: "Figure"
    x: float
    y: float
    scale: float


Stroke: TypeAlias = Boxes | Paths | Polygons | Circles | Labels | Tiles | Inset


class Figure(NamedTuple):
    bounds: Box
    strokes: Sequence[Stroke]
    document: str | None = None
    data: Mapping[str, str] = {}
    """What a page's script may want to know; SVG keeps it in `data-` attributes."""
    trim: Box | None = None
    """Where a print is cut, if it has bleed."""

    def placed(self, left: float, top: float, scale: float) -> Inset:
        """This figure with its top left corner at a point of another."""
        return Inset(self, left - self.bounds.left * scale, top - self.bounds.top * scale, scale)
