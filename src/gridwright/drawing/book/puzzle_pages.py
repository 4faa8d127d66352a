"""Shares out the puzzles of a chapter among pages."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from math import ceil
from typing import NamedTuple

from gridwright.drawing.book.design import Design
from gridwright.drawing.book.flow import Block, Page, fixed
from gridwright.drawing.book.matter import Chapter, Exhibit
from gridwright.drawing.book.prose import Paragraph
from gridwright.drawing.book.rows import Captioned, Row, Sizes
from gridwright.drawing.figure import UNIT
from gridwright.drawing.paper import POINTS
from gridwright.drawing.plain import one_line
from gridwright.model.errors import InputError
from gridwright.model.words import listed

MOST_ON_A_PAGE = 12

_USUAL_GRIDS = [(1, 1), (2, 1), (1, 2), (2, 2), (3, 2), (2, 3)]
"""Rows and columns of puzzles."""
_WORTH_TURNING = 1.15
_TOO_SMALL = 0.9
"""A cell's side, in ems."""


def puzzle_pages(chapter: Chapter, design: Design) -> Iterator[Page]:
    smallest, largest = _cell_sizes(design)
    sizes = Sizes((exhibit.plate for exhibit in chapter.exhibits), largest)
    start, last = 0, None
    while waiting := chapter.exhibits[start : start + (chapter.per_page or MOST_ON_A_PAGE)]:
        offers = [
            _Sheet(design, chapter, sizes, *grid, waiting[: grid[0] * grid[1]])
            for grid in _grids(chapter.per_page)
        ]
        if chapter.per_page is None:
            offers = [offer.legible(smallest) for offer in offers]
        # A last page that is not full keeps the layout of the one before.
        best = max(offers, key=lambda offer: (len(offer.shown), offer.grid == last, offer.least_scale()))
        if not best.shown:
            best = _alone(best._replace(rows=1, columns=1, shown=waiting[:1]))
        yield best.page(is_turned=best.design != design)
        start, last = start + len(best.shown), best.grid


def require_room(rows: int, columns: int, per_page: int | None, design: Design) -> None:
    """Refuse a grid that could not be written in, even without any clues around it."""
    cell = max(
        min(design.width / across / columns, design.height / down / rows) for down, across in _grids(per_page)
    )
    if cell < _TOO_SMALL * design.size:
        advice = "fewer to a page" if (per_page or 1) > 1 else "a smaller grid"
        raise InputError(
            f"a grid of {rows}×{columns} would have cells of {cell / POINTS['mm']:.1f} mm; "
            f"take larger paper, or {advice}"
        )


def _cell_sizes(design: Design) -> tuple[float, float]:
    """A quarter of an inch is room enough for a pencil, and a book to sell is more generous."""
    return (34, 60) if design.is_large_print else (21.5, 42) if design.is_bound else (18, 36)


def _grids(count: int | None) -> list[tuple[int, int]]:
    if count is None:
        return _USUAL_GRIDS
    return [(ceil(count / columns), columns) for columns in range(1, count + 1)]


def _alone(upright: "_Sheet") -> "_Sheet":
    design = upright.design
    if not design.is_bound:
        with suppress(InputError):  # the paper may be too narrow to turn
            turned = upright._replace(design=replace(design, paper=design.paper[::-1]))
            if turned.least_scale() > _WORTH_TURNING * upright.least_scale():
                return turned
    return upright


class _Sheet(NamedTuple):
    """One way to fill a page."""

    design: Design
    chapter: Chapter
    sizes: Sizes
    rows: int
    columns: int
    shown: Sequence[Exhibit]

    @property
    def grid(self) -> tuple[int, int]:
        return self.rows, self.columns

    @property
    def row(self) -> Row:
        return Row(self.design, self.columns)

    def rules(self) -> list[Paragraph]:
        """Those that the chapter's first page has not told. Several on a page say whose they are."""
        numbers = defaultdict[tuple[str, str], list[int]](list)
        for exhibit in self.shown:
            numbers[exhibit.genre, exhibit.rules].append(exhibit.number)
        genres, texts = [genre for genre, _ in numbers], []
        for (genre, text), own in numbers.items():
            if text and text != self.chapter.rules:
                whose = genre if genres.count(genre) == 1 else f"Puzzle{'s' * (len(own) > 1)} {listed(own)}"
                texts.append(f"{whose}: {text}" if len(genres) > 1 else text)
        return [self.design.serif(0.92).paragraph(text, self.design.width) for text in texts]

    def room(self) -> float:
        """The height that the rules leave."""
        taken = sum(rules.height for rules in self.rules())
        return max(self.design.height - taken - bool(taken) * self.design.size, self.design.height / 3)

    def scales(self) -> list[float]:
        row = self.row
        height = (self.room() + row.gap) / self.rows - row.gap - row.caption
        return [max(0.01, self.sizes.scale(exhibit.plate, row.slot, height)) for exhibit in self.shown]

    def least_scale(self) -> float:
        return min(self.scales(), default=0)

    def legible(self, smallest_cell: float) -> "_Sheet":
        """This page, up to the first puzzle that would be too small on it."""
        fitting = takewhile(lambda scale: scale * UNIT >= smallest_cell, self.scales())
        return self._replace(shown=self.shown[: len(list(fitting))])

    def page(self, is_turned: bool) -> Page:
        genres = ", ".join(dict.fromkeys(one_line(exhibit.genre) for exhibit in self.shown))
        page = Page(head=self.chapter.title or genres, is_turned=is_turned)
        for rules in self.rules():
            page.add(fixed(rules.height, rules.at(0, 0)))
        row, scaled = self.row, list(zip(self.shown, self.scales(), strict=True))
        height = row.height((exhibit.plate, scale) for exhibit, scale in scaled)
        spare = (self.room() + row.gap - self.rows * (height + row.gap)) / (self.rows + 1)
        top = self.design.height - self.room() + 0.7 * spare  # a little above the middle looks centered
        for index, start in enumerate(range(0, len(scaled), self.columns)):
            block = _block(row, scaled[start : start + self.columns], height)
            page.blocks.append((top + index * (height + row.gap + spare), block))
        return page


def _block(row: Row, scaled: Sequence[tuple[Exhibit, float]], height: float) -> Block:
    grids = [Captioned(each.plate, scale, str(each.number), each.name, each.remark) for each, scale in scaled]
    return Block(
        height, lambda _: row.strokes(grids), anchors=[("puzzle", each.number) for each, _ in scaled]
    )
