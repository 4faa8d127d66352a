"""Set out a chart: on pages of paper, or on one sheet of any size. Lengths are in points."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise, product
from typing import NamedTuple

from gridwright.drawing.chart.design import Design
from gridwright.drawing.chart.grid import GRAY, RULER, Section, Span, grid_figure, overview
from gridwright.drawing.chart.lettering import heading, key, legend, row_runs, subheading
from gridwright.drawing.figure import UNIT, XY, Box, Figure, Labels, Stroke
from gridwright.drawing.type.shaping import fitted

OVERLAP = 2
"""The rows and columns that a page repeats from the pages above it and to its left."""

_MARGIN, _FOOT, _HEADING, _SUBHEADING = 36, 12, 42, 28
# A cell's shorter side. At 11 points, or 3.9 mm, its symbol is in 7-point type.
_SMALLEST_CELL, _COMFORTABLE_CELL, _LARGEST_CELL = 11, 15, 34
_NARROWEST_SHEET = 520
_RUNS = "Row by row", "From the left. 3×A is three cells of A."

Block = Figure | None
"""A figure to go under the one before, or None for a new page."""


def sheet_of(design: Design) -> Figure:
    """All of a chart in one picture."""
    aspect = design.cell_aspect if design.rows * design.columns <= 2500 else 1
    side = max(UNIT, min(_LARGEST_CELL, _side_to_fit(design, aspect, (_NARROWEST_SHEET, _NARROWEST_SHEET))))
    grid = grid_figure(design, Section.whole(design), _cell(side, aspect))
    # Beside a large grid, words at their usual size would be lost.
    zoom = max(1, math.sqrt(grid.bounds.width / (2 * _NARROWEST_SHEET)))
    width = max(_NARROWEST_SHEET, grid.bounds.width / zoom)
    grid = Figure(
        Box(0, 0, grid.bounds.width / zoom, grid.bounds.height / zoom), [grid.placed(0, 0, 1 / zoom)]
    )
    blocks = [
        heading(design.title, design.summary(), width),
        grid,
        *_colors(design, width),
        *_runs(design, width),
    ]
    bounds = Box(0, 0, width, sum(block.bounds.height for block in blocks)).grown(_MARGIN / 1.5)
    sheet = Figure(bounds, _stacked(blocks, 0, 0, width))
    return Figure(
        Box(0, 0, bounds.width * zoom, bounds.height * zoom), [sheet.placed(0, 0, zoom)], design.document
    )


def pages_of(design: Design, paper: XY) -> Iterator[Figure]:
    """One page for the grid if it stays legible, turned if that helps much; else one for each section."""
    upright, sideways = _Paper(*paper), _Paper(*paper[::-1])
    for aspect in (design.cell_aspect, 1):  # the cells' true shape is not worth more pages
        side, turned = (_side_to_fit(design, aspect, each.room(_HEADING)) for each in (upright, sideways))
        if max(side, turned) >= _SMALLEST_CELL:
            is_turned = side < _SMALLEST_CELL or (side < _COMFORTABLE_CELL and turned > 1.15 * side)
            chosen = sideways if is_turned else upright
            return chosen.pages(design.title, _in_one_piece(design, aspect, chosen))
    chosen = min(upright, sideways, key=lambda each: len(_sections(design, each)))
    return chosen.pages(design.title, _in_sections(design, chosen))


class _Paper(NamedTuple):
    width: float
    height: float

    def room(self, taken: float = 0) -> XY:
        return self.width - 2 * _MARGIN, self.height - 2 * _MARGIN - _FOOT - taken

    def pages(self, title: str, blocks: Iterable[Block]) -> Iterator[Figure]:
        width, _ = self.room()
        for number, some in enumerate(self._pagefuls(blocks), 1):
            foot = self.height - _MARGIN + 2
            strokes: list[Stroke] = [
                *_stacked(some, _MARGIN, _MARGIN, width),
                Labels([(_MARGIN, foot, fitted(title, 8, width - 60))], GRAY, 8),
                Labels([(_MARGIN + width, foot, f"Page {number}")], GRAY, 8, align="end"),
            ]
            yield Figure(Box(0, 0, *self), strokes)

    def _pagefuls(self, blocks: Iterable[Block]) -> Iterator[list[Figure]]:
        page: list[Figure] = []
        for block in chain(blocks, [None]):
            used = sum(each.bounds.height for each in page)
            if page and (block is None or used + block.bounds.height > self.room()[1] + 0.01):
                yield page
                page = []
            page += [block] if block else []


def _in_one_piece(design: Design, aspect: float, paper: _Paper) -> Iterator[Block]:
    """The grid gives up some room to have the legend on its page."""
    width, _ = paper.room()
    colors = _colors(design, width)
    side = _side_to_fit(design, aspect, paper.room(_HEADING + sum(each.bounds.height for each in colors)))
    if side < _SMALLEST_CELL:
        side = _side_to_fit(design, aspect, paper.room(_HEADING))
    yield heading(design.title, design.summary(), width)
    yield grid_figure(design, Section.whole(design), _cell(min(side, _LARGEST_CELL), aspect))
    yield from colors
    yield from _runs(design, width)


def _in_sections(design: Design, paper: _Paper) -> Iterator[Block]:
    width, height = paper.room(_HEADING)
    colors, foot = _colors(design, width), key(design, width)
    beside = height - sum(each.bounds.height for each in colors)
    first = 2 if beside > height / 4 else 3  # a long legend has a page to itself
    pages = {section: number for number, section in enumerate(_sections(design, paper), first)}
    yield heading(design.title, f"{design.summary()}. Each section is on the page that it shows.", width)
    yield overview(design, pages, (width - 4, (beside if first == 2 else height) - 4))
    yield from [None] * (first == 3)
    yield from colors
    rows, columns = (max(len(span.lines) for span in spans) for spans in zip(*pages, strict=True))
    side = min((width - 2 * RULER) / columns, (height - foot.bounds.height - 2 * RULER) / rows, _LARGEST_CELL)
    for section in pages:
        yield None
        yield heading(f"Rows {section.rows}, columns {section.columns}", _directions(section, pages), width)
        yield grid_figure(design, section, (side, side))
        yield foot
    yield None
    yield from _runs(design, width)


def _sections(design: Design, paper: _Paper) -> list[Section]:
    """In reading order, without those that a shape leaves empty."""
    width, height = paper.room(_HEADING + key(design, paper.room()[0]).bounds.height)
    down, across = (
        _spans(lines, int((room - 2 * RULER) // _SMALLEST_CELL))
        for lines, room in ((design.rows, height), (design.columns, width))
    )
    return [
        Section(rows, columns)
        for rows, columns in product(down, across)
        if any(design.cells[row][column] is not None for row in rows.own for column in columns.own)
    ]


def _spans(lines: int, most: int) -> list[Span]:
    """As few as fit, of about one length, and cut at a multiple of ten or five if that takes no more."""
    count = 1 if lines <= most else math.ceil(lines / (most - OVERLAP))
    lengths = (math.ceil(lines / count / step) * step for step in (10, 5, 1))
    length = next(length for length in lengths if count == 1 or length <= most - OVERLAP)
    cuts = [*range(0, lines, length), lines]
    return [Span(start - min(start, OVERLAP), stop, min(start, OVERLAP)) for start, stop in pairwise(cuts)]


def _directions(section: Section, pages: dict[Section, int]) -> str:
    rows, columns = section
    onward = [
        f"{where} on page {page}"
        for other, page in pages.items()
        for where, is_next in {
            "to the right": other.rows == rows and other.columns.own[0] == columns.stop,
            "below": other.columns == columns and other.rows.own[0] == rows.stop,
        }.items()
        if is_next
    ]
    sentences = ["Pale cells are repeated from earlier pages."] * bool(rows.repeated or columns.repeated)
    return " ".join(sentences + [f"It goes on {', and '.join(onward)}."] * bool(onward))


def _colors(design: Design, width: float) -> list[Figure]:
    return [_joined([subheading("Colors", "The cells of each.", width), legend(design, width)], width)]


def _runs(design: Design, width: float) -> Iterator[Figure]:
    """The heading never ends a page."""
    rows = row_runs(design, width)
    yield _joined([subheading(*_RUNS, width), next(rows)], width)
    yield from rows


def _side_to_fit(design: Design, aspect: float, room: XY) -> float:
    across, down = _cell(1, aspect)
    return min(
        (room[0] - 2 * RULER) / (design.columns * across), (room[1] - 2 * RULER) / (design.rows * down)
    )


def _cell(side: float, aspect: float) -> XY:
    return side / min(1, aspect), side * max(1, aspect)


def _joined(blocks: Sequence[Figure], width: float) -> Figure:
    return Figure(
        Box(0, 0, width, sum(block.bounds.height for block in blocks)), _stacked(blocks, 0, 0, width)
    )


def _stacked(blocks: Sequence[Figure], left: float, top: float, width: float) -> list[Stroke]:
    """One under another, each in the middle."""
    strokes: list[Stroke] = []
    for block in blocks:
        strokes.append(block.placed(left + (width - block.bounds.width) / 2, top, 1))
        top += block.bounds.height
    return strokes
