"""Sets grids side by side, each under its caption."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridwright.drawing.book.design import Design
from gridwright.drawing.book.plates import Plate
from gridwright.drawing.book.prose import BLACK
from gridwright.drawing.figure import UNIT, XY, Circles, Stroke
from gridwright.drawing.layout import MARGIN

_LEVELS = ("easy", "medium", "hard", "expert")
"""A remark that is one of these gets a scale of dots."""


class Captioned(NamedTuple):
    plate: Plate
    scale: float
    number: str
    name: str
    remark: str


class Sizes:
    """Grids of one shape get cells of one size, though some have more clues around them than others."""

    def __init__(self, plates: Iterable[Plate], largest_cell: float) -> None:
        self._most = largest_cell / UNIT
        self._extents: dict[tuple[int, int], XY] = {}
        for bounds, shape, *_ in plates:
            width, height = self._extents.get(shape, (0, 0))
            self._extents[shape] = max(width, bounds.width), max(height, bounds.height)

    def scale(self, plate: Plate, width: float, height: float) -> float:
        across, down = self._extents[plate.shape]
        return min(width / across, height / down, self._most)


class Row(NamedTuple):
    """How the grids of a row are set."""

    design: Design
    columns: int
    is_small: bool = False
    """As answers are."""

    @property
    def gap(self) -> float:
        return self.design.size * (1.2 if self.is_small else 1.8)

    @property
    def slot(self) -> float:
        return (self.design.width + self.gap) / self.columns - self.gap

    @property
    def caption(self) -> float:
        return self.design.size * (1.25 if self.is_small else 1.65)

    def height(self, grids: Iterable[tuple[Plate, float]]) -> float:
        return self.caption + max(plate.bounds.height * scale for plate, scale in grids)

    def strokes(self, grids: Sequence[Captioned]) -> Iterator[Stroke]:
        """A short row of puzzles is centered. Answers keep to their columns, like a table."""
        first = 0 if self.is_small else (self.columns - len(grids)) / 2
        for index, grid in enumerate(grids):
            middle = (first + index) * (self.slot + self.gap) + self.slot / 2
            yield from self._caption(grid, middle)
            left = middle - grid.plate.bounds.width * grid.scale / 2
            yield grid.plate.placed(left, self.caption, grid.scale, self.design, 13 if self.is_small else 22)

    def _caption(self, grid: Captioned, middle: float) -> Iterator[Stroke]:
        """Its ends are those of the grid, if it fits between them."""
        design, baseline = self.design, self.caption - 0.3 * self.design.size
        strong = design.sans(0.95 if self.is_small else 1.4, "Semibold")
        plain, aside = design.sans(0.85 if self.is_small else 1), design.aside
        if self.is_small:
            aside = aside._replace(size=plain.size)
        pitch = 0.62 * aside.size
        dots = 4.5 * pitch if grid.remark in _LEVELS else 0
        indent = strong.width(grid.number) + 0.5 * plain.size
        remark = aside.fitted(grid.remark, min(0.65 * self.slot, self.slot - indent - dots))
        taken = indent + aside.width(remark) + dots + 0.5 * plain.size
        name = plain.fitted(grid.name, self.slot - taken)
        width = max((grid.plate.bounds.width - 2 * MARGIN) * grid.scale, taken + plain.width(name))
        left, right = middle - width / 2, middle + width / 2
        yield strong.at(left, baseline, grid.number)
        yield plain.at(left + indent, baseline, name)
        yield aside.at(right - dots, baseline, remark, "end")
        for index in range(len(_LEVELS) if dots else 0):
            center = right - (3.4 - index) * pitch, baseline - 0.26 * aside.size
            fill = BLACK if index <= _LEVELS.index(grid.remark) else None
            yield Circles([center], 0.2 * aside.size, fill, BLACK, 0.45)
