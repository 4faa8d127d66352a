"""Puts a page's blocks on paper, with what stands around them: a running head, a number and a thumb tab."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gridwright.drawing.book.design import Design
from gridwright.drawing.book.flow import Folios, Page
from gridwright.drawing.book.prose import BLACK, rule
from gridwright.drawing.figure import Box, Boxes, Figure, Inset, Stroke

_TABS_DOWN_A_PAGE = 8


class Leaf(NamedTuple):
    """A page in its place in the book."""

    page: Page
    number: int
    design: Design
    title: str
    folios: Folios

    @property
    def is_left(self) -> bool:
        return self.design.is_bound and self.number % 2 == 0

    def figure(self) -> Figure:
        design = replace(self.design, paper=self.design.paper[::-1]) if self.page.is_turned else self.design
        left = design.margin + (0 if self.is_left else design.gutter)
        strokes = [*self._tab(), *self._head(design, left)]
        for top, block in self.page.blocks:
            figure = Figure(Box(0, 0, design.width, block.height), list(block.draw(self.folios)))
            strokes.append(Inset(figure, left, design.top + top, 1))
        strokes += self._foot(design, left)
        trim = Box(0, 0, *design.paper)
        bounds = trim.grown(design.bleed)
        if not design.has_inner_bleed:
            bounds = bounds._replace(
                left=bounds.left if self.is_left else 0, width=bounds.width - design.bleed
            )
        return Figure(bounds, strokes, trim=trim if design.bleed else None)

    def _head(self, design: Design, left: float) -> Iterator[Stroke]:
        """In a bound book the title is on the left page, and the chapter on the right."""
        if not self.page.head:
            return
        right, head = left + design.width, self.page.head
        if design.is_bound:
            style, baseline = design.serif(0.92, "It"), design.margin + 0.8 * design.size
            text = style.fitted(self.title if self.is_left else head, design.width)
            yield style.at(left, baseline, text) if self.is_left else style.at(right, baseline, text, "end")
            yield rule(left, right, baseline + 0.55 * design.size)
        else:
            style, baseline = design.serif(1.6, "Semibold"), design.margin + 1.25 * design.size
            has_puzzles = any(kind == "puzzle" for kind, _ in self.page.anchors)
            yield style.at(left, baseline, style.fitted((has_puzzles and self.title) or head, design.width))
            yield rule(left, right, baseline + 0.7 * design.size, 0.8, BLACK)

    def _foot(self, design: Design, left: float) -> Iterator[Stroke]:
        if not self.page.has_folio:
            return
        style, baseline = design.sans(0.95, "Semibold"), design.paper[1] - design.margin - 0.2 * design.size
        ends = [(left, "start"), (left + design.width, "end")]
        (inner, inward), (outer, outward) = reversed(ends) if self.is_left else ends
        room = design.width - 3 * style.size
        wordings = [self._references(" on page"), self._references(" p.")]
        text = next((each for each in wordings if design.aside.width(each) <= room), wordings[-1])
        yield design.aside.at(inner, baseline, design.aside.fitted(text, room), inward)
        yield style.at(outer, baseline, str(self.number), outward)

    def _references(self, before_number: str) -> str:
        """Where to find the hints and the answers for this page."""
        numbers, parts = [number for kind, number in self.page.anchors if kind == "puzzle"], []
        for kind, noun in (("hint", "Hint"), ("key", "Answer")):
            if pages := [self.folios[kind, number] for number in numbers if (kind, number) in self.folios]:
                span = f"{pages[0]}–{pages[-1]}" if pages[0] != pages[-1] else str(pages[0])
                plural = "s" * ("–" in span and before_number.endswith("page"))
                parts.append(f"{noun}{'s' * (len(pages) > 1)}{before_number}{plural} {span}")
        return " · ".join(parts)

    def _tab(self) -> Iterator[Stroke]:
        """It shows on the edge of the closed book, so it needs the bleed."""
        design = self.design
        if self.page.tab is not None and design.bleed:
            height, reach = design.height / _TABS_DOWN_A_PAGE, min(12, design.margin / 3)
            left = -design.bleed if self.is_left else design.paper[0] - reach
            top = design.top + height * (self.page.tab % _TABS_DOWN_A_PAGE)
            yield Boxes([Box(left, top, reach + design.bleed, height)], "#777777")
