"""A chart's grid, or a section of it: symbols in the cells, and numbers around. Lengths are in points."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from gridwright.drawing.chart.design import Design
from gridwright.drawing.edges import Segment, borders_of, sides_of
from gridwright.drawing.figure import XY, Box, Boxes, Figure, Inset, Labels, Paths, Stroke, Tiles
from gridwright.drawing.inks import blended, lightness
from gridwright.drawing.layout import CAP_HEIGHT
from gridwright.jobs.clock import in_time
from gridwright.model.scene import Ink

BLACK, GRAY, WHITE = "#000000", "#555555", "#ffffff"
RULER = 20
"""The room for numbers on each side."""

_HEAVY_EVERY = 10
_DIGIT_WIDTH = 0.64
_SMALLEST_NUMBER, _LARGEST_NUMBER = 5.2, 8
_PALENESS = 0.8


class Span(NamedTuple):
    """Some rows, or some columns. The first `repeated` of them belong to the section before."""

    start: int
    stop: int
    repeated: int = 0

    @property
    def lines(self) -> range:
        return range(self.start, self.stop)

    @property
    def own(self) -> range:
        return range(self.start + self.repeated, self.stop)

    def __str__(self) -> str:
        return f"{self.own[0] + 1}–{self.stop}" if len(self.own) > 1 else str(self.stop)


class Section(NamedTuple):
    rows: Span
    columns: Span

    @classmethod
    def whole(cls, design: Design) -> "Section":
        return cls(Span(0, design.rows), Span(0, design.columns))

    @property
    def repeats(self) -> bool:
        return bool(self.rows.repeated or self.columns.repeated)

    def of(self, grid: Sequence[Sequence[Hashable]]) -> list[Sequence[Hashable]]:
        return [grid[row][self.columns.start : self.columns.stop] for row in self.rows.lines]


def ink_on(ground: Ink) -> Ink:
    """Black or white, whichever shows better once a printer has made the ground gray."""
    return BLACK if lightness(ground) > 0.47 else WHITE


def grid_figure(design: Design, section: Section, cell: XY) -> Figure:
    tiles = _tiles(design, section, cell)
    width, height = tiles.size
    strokes = [
        Inset(Figure(Box(0, 0, width, height), [tiles]), 0, 0, 1),
        *_lines(design, section, tiles),
        *_symbols(tiles),
        *_numbers(section, tiles),
    ]
    return Figure(Box(0, 0, width, height).grown(RULER), strokes)


def _tiles(design: Design, section: Section, cell: XY) -> Tiles:
    """Cells that are repeated from another section are pale: they take the second half of the palette."""
    _, inks, symbols = design.mosaic
    rows, columns = section
    own_rows, own_columns = rows.own, columns.own
    indexes = [
        [
            index if index is None or (row in own_rows and column in own_columns) else index + len(inks)
            for column, index in enumerate(design.cells[row][columns.start : columns.stop], columns.start)
        ]
        for row in in_time(rows.lines)
    ]
    pale = [blended(ink, WHITE, _PALENESS) for ink in inks] if section.repeats else []
    return Tiles(design.mosaic._replace(indexes=indexes, palette=[*inks, *pale], letters=2 * symbols), *cell)


def _lines(design: Design, section: Section, tiles: Tiles) -> Iterator[Stroke]:
    """Thin lines are gray, to show between dark cells as well as between light ones."""
    present = [[index is not None for index in row] for row in tiles.mosaic.indexes]
    tens = [
        [(row // _HEAVY_EVERY, column // _HEAVY_EVERY) for column in section.columns.lines]
        for row in section.rows.lines
    ]
    regions = [
        [label if is_there else None for label, is_there in zip(*rows, strict=True)]
        for rows in zip(section.of(design.regions) if design.regions else tens, present, strict=True)
    ]

    def ruled(sides: Sequence[Segment], ink: Ink, width: float) -> Paths:
        return Paths([[*map(tiles.xy, side)] for side in sides], ink, width, square=True)

    yield ruled(sides_of(present), "#7f7f7f", 0.4)
    yield ruled(borders_of(regions), BLACK, 1.3)


def _symbols(tiles: Tiles) -> Iterator[Labels]:
    (indexes, inks, symbols), width, height = tiles
    size = min(0.66 * min(width, height), 15)
    written = [ink_on(ink) if index < len(symbols) // 2 else GRAY for index, ink in enumerate(inks)]
    labels: dict[Ink, list[tuple[float, float, str]]] = {}
    for row, line in enumerate(in_time(indexes)):
        baseline = (row + 0.5) * height + size * CAP_HEIGHT / 2
        for column, index in enumerate(line):
            if index is not None:
                labels.setdefault(written[index], []).append(
                    ((column + 0.5) * width, baseline, symbols[index])
                )
    return (Labels(some, ink, size, bold=True, align="middle") for ink, some in labels.items())


def _numbers(section: Section, tiles: Tiles) -> Iterator[Stroke]:
    """Every row has its number. So has every column, in two tiers where they would touch."""
    (right, bottom), (_, width, height) = tiles.size, tiles
    digits = _DIGIT_WIDTH * len(str(section.columns.stop))
    size = min(_LARGEST_NUMBER, 0.65 * height, (RULER - 3) / (_DIGIT_WIDTH * len(str(section.rows.stop))))
    level = [
        ((k + 0.5) * height + size * CAP_HEIGHT / 2, str(row + 1)) for k, row in enumerate(section.rows.lines)
    ]
    yield Labels([(-3, y, text) for y, text in level], BLACK, size, align="end")
    yield Labels([(right + 3, y, text) for y, text in level], BLACK, size)
    tiers = 1 if (width - 2.5) / digits >= _SMALLEST_NUMBER else 2
    size = min(size, (tiers * width - 2.5) / digits)
    labels = []
    for k, column in enumerate(section.columns.lines):
        x, away = (k + 0.5) * width, 3.5 + (size + 0.5) * (column % tiers)
        labels += [(x, -away, str(column + 1)), (x, bottom + away + size * CAP_HEIGHT, str(column + 1))]
    yield Labels(labels, BLACK, size, align="middle")


def overview(design: Design, pages: dict[Section, int], room: XY) -> Figure:
    """The whole grid in small and in its true shape, with the page of each section."""
    width = min(room[0] / design.columns, room[1] / (design.rows * design.cell_aspect))
    tiles = Tiles(design.mosaic, width, width * design.cell_aspect)
    frames, spots = [], []
    for (rows, columns), page in pages.items():
        (left, top), (right, bottom) = (
            tiles.xy((rows.own[0], columns.own[0])),
            tiles.xy((rows.stop, columns.stop)),
        )
        frames.append([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])
        spots.append(((left + right) / 2, (top + bottom) / 2, str(page)))
    pitch = min(
        max(span.stop - span.start for span in spans) * side
        for spans, side in zip(zip(*pages, strict=True), tiles[1:], strict=True)
    )
    size = min(10, pitch / 3)
    tags = [Box(x - 1.2 * size, y - 0.7 * size, 2.4 * size, 1.4 * size) for x, y, _ in spots]
    strokes: list[Stroke] = [
        tiles,
        Paths(frames, WHITE, 2.2, square=True),
        Paths(frames, BLACK, 0.8, square=True),
        Boxes(tags, WHITE),
        Labels([(x, y + size * CAP_HEIGHT / 2, page) for x, y, page in spots], BLACK, size, True, "middle"),
    ]
    return Figure(Box(0, 0, *tiles.size).grown(2), strokes)
