"""Set out a chart: on pages of paper, or on one sheet of any size. Lengths are in points."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise, product
from typing import NamedTuple

from gridwright.drawing.chart.design import Design
from gridwright.drawing.chart.grid import GRAY, RULER, Section, Span, grid_figure, overview
from gridwright.drawing.chart.lettering import (
    HEADING_HEIGHT,
    SUBHEADING_HEIGHT,
    heading,
    key,
    legend,
    row_runs,
    subheading,
)
from gridwright.drawing.figure import UNIT, XY, Box, Figure, Labels, Stroke
from gridwright.drawing.type.shaping import fitted
from gridwright.model.geometry import Cell

OVERLAP = 2
"""The rows and columns that a page repeats from the pages above it and to its left."""

_MARGIN, _FOOT = 36, 12
# A cell's shorter side. At 11 points, or 3.9 mm, its symbol is in 7-point type.
_SMALLEST_CELL, _COMFORTABLE_CELL, _LARGEST_CELL = 11, 15, 34
_NARROWEST_SHEET = 520
_MOST_CELLS_IN_TRUE_SHAPE = 2_500
"""A sheet of more cells has square ones, since long cells would multiply its area."""

Block = Figure | None
"""A figure to go under the one before, or None for a new page."""


def sheet_of(design: Design) -> Figure:
    """All of a chart in one picture."""
    aspect = design.cell_aspect if design.rows * design.columns <= _MOST_CELLS_IN_TRUE_SHAPE else 1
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
        *_colors(design, width, math.inf),
        *_runs(design, width),
    ]
    bounds = Box(0, 0, width, _height(blocks)).grown(_MARGIN / 1.5)
    sheet = Figure(bounds, _stacked(blocks, 0, 0, width))
    return Figure(
        Box(0, 0, bounds.width * zoom, bounds.height * zoom), [sheet.placed(0, 0, zoom)], design.document
    )


def pages_of(design: Design, paper: XY) -> Iterator[Figure]:
    """One page for the grid if it stays legible, turned if that helps much; else one for each section."""
    upright, sideways = _Paper(*paper), _Paper(*paper[::-1])
    for aspect in (design.cell_aspect, 1):  # the cells' true shape is not worth more pages
        side = _side_to_fit(design, aspect, upright.room(HEADING_HEIGHT))
        turned = _side_to_fit(design, aspect, sideways.room(HEADING_HEIGHT))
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
        for number, some in enumerate(self.pagefuls(blocks), 1):
            foot = self.height - _MARGIN + 2
            strokes: list[Stroke] = [
                *_stacked(some, _MARGIN, _MARGIN, width),
                Labels([(_MARGIN, foot, fitted(title, 8, width - 60))], GRAY, 8),
                Labels([(_MARGIN + width, foot, f"Page {number}")], GRAY, 8, align="end"),
            ]
            yield Figure(Box(0, 0, *self), strokes)

    def pagefuls(self, blocks: Iterable[Block]) -> Iterator[list[Figure]]:
        page: list[Figure] = []
        for block in chain(blocks, [None]):
            if page and (block is None or _height([*page, block]) > self.room()[1] + 0.01):
                yield page
                page = []
            if block is not None:
                page.append(block)


def _in_one_piece(design: Design, aspect: float, paper: _Paper) -> Iterator[Block]:
    """The grid gives up some room to have the legend on its page."""
    width, _ = paper.room()
    colors = _colors(design, *paper.room())
    side = _side_to_fit(design, aspect, paper.room(HEADING_HEIGHT + _height(colors)))
    if side < _SMALLEST_CELL:
        side = _side_to_fit(design, aspect, paper.room(HEADING_HEIGHT))
    yield heading(design.title, design.summary(), width)
    yield grid_figure(design, Section.whole(design), _cell(min(side, _LARGEST_CELL), aspect))
    yield from colors
    yield from _runs(design, width)


def _in_sections(design: Design, paper: _Paper) -> Iterator[Block]:
    width, height = paper.room(HEADING_HEIGHT)
    colors, foot = _colors(design, *paper.room()), _key(design, paper)
    left_by_legend = height - _height(colors)
    shares_a_page = left_by_legend > height / 4
    first = 2 if shares_a_page else 2 + len(list(paper.pagefuls(colors)))
    pages = {section: number for number, section in enumerate(_sections(design, paper), first)}
    page_at = {(rows.own[0], columns.own[0]): page for (rows, columns), page in pages.items()}
    yield heading(design.title, f"{design.summary()}. Each section is on the page that it shows.", width)
    yield overview(design, pages, (width - 4, (left_by_legend if shares_a_page else height) - 4))
    if not shares_a_page:
        yield None
    yield from colors
    rows, columns = (max(len(span.lines) for span in spans) for spans in zip(*pages, strict=True))
    side = min((width - 2 * RULER) / columns, (height - _height(foot) - 2 * RULER) / rows, _LARGEST_CELL)
    for section in pages:
        yield None
        yield heading(f"Rows {section.rows}, columns {section.columns}", _directions(section, page_at), width)
        yield grid_figure(design, section, (side, side))
        yield from foot
    yield None
    yield from _runs(design, width)


def _sections(design: Design, paper: _Paper) -> list[Section]:
    """In reading order, without those that a shape leaves empty."""
    width, height = paper.room(HEADING_HEIGHT + _height(_key(design, paper)))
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


def _directions(section: Section, page_at: dict[Cell, int]) -> str:
    """`page_at` has the page of each section, by the first cell that is its own."""
    rows, columns = section
    next_cells = {"to the right": (rows.own[0], columns.stop), "below": (rows.stop, columns.own[0])}
    sentences = ["Pale cells are repeated from earlier pages."] if section.repeats else []
    if onward := [f"{where} on page {page_at[at]}" for where, at in next_cells.items() if at in page_at]:
        sentences.append(f"It goes on {', and '.join(onward)}.")
    return " ".join(sentences)


def _key(design: Design, paper: _Paper) -> list[Figure]:
    """The key under a section, unless it would crowd out the cells."""
    width, height = paper.room(HEADING_HEIGHT)
    figure = key(design, width)
    return [figure] if figure.bounds.height <= height / 3 else []


def _colors(design: Design, width: float, height: float) -> list[Figure]:
    """The legend under its heading, in figures of at most that height."""
    first, *rest = legend(design, width, height - SUBHEADING_HEIGHT)
    return [_joined([subheading("Colors", "The cells of each.", width), first], width), *rest]


def _runs(design: Design, width: float) -> Iterator[Figure]:
    """The heading never ends a page."""
    rows = row_runs(design, width)
    title = subheading("Row by row", "From the left. 3×A is three cells of A.", width)
    yield _joined([title, next(rows)], width)
    yield from rows


def _side_to_fit(design: Design, aspect: float, room: XY) -> float:
    across, down = _cell(1, aspect)
    return min(
        (room[0] - 2 * RULER) / (design.columns * across), (room[1] - 2 * RULER) / (design.rows * down)
    )


def _cell(side: float, aspect: float) -> XY:
    return side / min(1, aspect), side * max(1, aspect)


def _joined(blocks: Sequence[Figure], width: float) -> Figure:
    return Figure(Box(0, 0, width, _height(blocks)), _stacked(blocks, 0, 0, width))


def _height(blocks: Iterable[Figure]) -> float:
    return sum(block.bounds.height for block in blocks)


def _stacked(blocks: Sequence[Figure], left: float, top: float, width: float) -> list[Stroke]:
    """One under another, each in the middle."""
    strokes: list[Stroke] = []
    for block in blocks:
        strokes.append(block.placed(left + (width - block.bounds.width) / 2, top, 1))
        top += block.bounds.height
    return strokes
