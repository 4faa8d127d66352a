"""What `draw` was asked for, and how that is carried out."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from gridwright.api.drawings.answers import answer_to, flaw_in
from gridwright.api.drawings.drawing import Drawing, is_artwork, joined, seed_of
from gridwright.drawing.drawable import FORMATS, Drawable
from gridwright.drawing.finish import BARE, GROUT, Finish
from gridwright.drawing.paper import paper_size
from gridwright.drawing.picture import Picture, picture_of
from gridwright.drawing.sheet import MOST_PICTURES, Sheet
from gridwright.drawing.sizes import Width, pixels_across
from gridwright.drawing.timing import time_to_draw
from gridwright.jobs.clock import limited_to
from gridwright.jobs.series import Series, is_series
from gridwright.model.errors import InputError, located
from gridwright.model.words import listed
from gridwright.puzzle.documents import Entry

if TYPE_CHECKING:
    from gridwright.drawing.book.book import Book
    from gridwright.drawing.chart.chart import Chart
    from gridwright.drawing.chart.design import Design
    from gridwright.views.page.document import Page

Drawn: TypeAlias = "Picture | Sheet | Book | Chart | Page"
Item = TypeVar("Item", bound=Entry | InputError)

_PAGE = ".html"


def finish_of(grout: Width, grout_color: str | None, margin: Width, bleed: Width) -> Finish:
    if grout_color is None:
        return Finish(grout, GROUT, margin, bleed)
    if grout is None:
        raise InputError("a grout color needs grout; give its width too, such as 8%")
    from gridwright.colors.palettes import hex_of, named_ink

    with located("grout color"):
        return Finish(grout, named_ink(str(grout_color)) or hex_of(grout_color), margin, bleed)


@dataclass(frozen=True)
class Plan:
    """What `draw` was asked for. Mistakes in it are refused before any puzzle is read or solved."""

    output: str | os.PathLike[str] | None
    answer: bool | None = None
    width: Width = None
    dpi: float | None = None
    columns: int | None = None
    title: str = ""
    paper: str = "a4"
    time_limit: float | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    chart: bool = False
    finish: Finish = BARE

    def __post_init__(self) -> None:
        paper_size(self.paper)
        pixels_across(self.width, self.dpi)
        if self.output is not None and self._ending not in (*FORMATS, _PAGE):
            raise InputError(
                f"{os.fspath(self.output)}: the name must end in {listed((*FORMATS, _PAGE), 'or')}"
            )
        if self.is_page:
            self._require_plain_page()
        if self.chart:
            self._require_plain_chart()
        elif is_series(self.output, ("page",)):
            raise InputError("only a chart has a file for each {page}; for one for each grid, write {n}")
        elif self.title and not (self.is_book or self.is_page):
            raise InputError(
                "only a book has a title, or a chart or a page that plays; "
                "draw to a .pdf file without a width, or to an .html file"
            )
        if self.is_book and self.columns is not None:
            raise InputError("a book sets its own columns; give a width for a contact sheet in a .pdf")
        if self.title and self._ending == ".pdf":
            from gridwright.drawing.type.fonts import plain_face, require_letters

            with located("title"):
                require_letters(self.title, plain_face(True))

    def _require_plain_chart(self) -> None:
        given = {"columns": self.columns, **self.options, **vars(self.finish)}
        for name in ("columns", "darken", "groups_of", "grout", "margin", "bleed"):
            if given.get(name) is not None:
                raise InputError(f"a chart is drawn without the option {name!r}")

    def _require_plain_page(self) -> None:
        given = vars(self) | vars(self.finish) | dict(self.options, chart=self.chart or None)
        for name in ("answer", "width", "dpi", "columns", "chart", "grout", "margin", "bleed", *self.options):
            if given[name] is not None:
                raise InputError(f"a page that plays is drawn without the option {name!r}")

    @property
    def _ending(self) -> str:
        return Path(self.output or "").suffix.lower()

    @property
    def is_book(self) -> bool:
        return self._ending == ".pdf" and self.width is None and not self.chart

    @property
    def is_page(self) -> bool:
        return self._ending == _PAGE

    def fitting(self, items: Iterable[Item]) -> list[Item]:
        """All of the items, unless there are more grids among them than one file holds."""
        from gridwright.drawing.book.book import MOST_PUZZLES

        most = MOST_PUZZLES if self.is_book or is_series(self.output) else MOST_PICTURES
        if self.is_page and not is_series(self.output):
            from gridwright.views.page import document

            most = document.MOST_PUZZLES
        taken, grids = [], 0
        for item in items:
            taken.append(item)
            grids += isinstance(item, Entry)
            if grids > most:
                whole = "a series" if is_series(self.output) else "such a file"
                raise InputError(f"{whole} holds at most {most:,} grids; split the input")
        return taken

    def drawing(self, entry: Entry) -> Drawing:
        puzzle, options = entry.puzzle, self._options_for(entry)
        if not puzzle.clue_fields and is_artwork(stored := picture_of(puzzle, entry.answer, **options)):
            if self.is_page:
                raise InputError("a color grid cannot be played; draw it to a .svg, .png or .pdf file")
            if entry.answer is None:
                raise InputError("these are rules without cells to draw; `paint` them first")
            with limited_to(self.time_limit):
                design = _design_of(entry, options, self.title) if self.chart else None
                return Drawing(entry, stored, note=flaw_in(entry), design=design)
        if self.chart or self.finish.grout is not None:
            raise _not_for(entry, "a chart" if self.chart else "grout")
        blank = picture_of(puzzle, None, **options)
        if self.is_page:
            return self._played(entry, blank)
        if not (self.is_book if self.answer is None else self.answer):
            return Drawing(entry, blank)
        with limited_to(self.time_limit):
            answer, verdict, note = answer_to(entry, may_be_partial=not self.is_book)
        filled = picture_of(puzzle, answer, **options)
        front, back = (blank, filled) if self.is_book else (filled, None)
        return Drawing(entry, front, back, verdict, note)

    def _played(self, entry: Entry, blank: Picture) -> Drawing:
        from gridwright.views.page.playable import playable

        made = playable(entry, self.time_limit)
        lacks_hints = made.out_of_time and made.verdict != "unknown"
        note = "out of time, so some hints are missing; raise --time-limit" if lacks_hints else ""
        return Drawing(entry, blank, verdict=made.verdict, note=note, playable=made)

    def publish(self, drawings: Sequence[Drawing]) -> Drawn:
        """Put the drawings together, and save that if there is an output."""
        with time_to_draw(None if self.output is None else self.time_limit, len(drawings)):
            whole = self._assembled(drawings)
            if self.output is not None and isinstance(whole, Drawable):
                whole.save(self.output, self.width, self.dpi)
            elif self.output is not None:
                whole.save(self.output)
        return whole

    def publish_each(self, drawings: Sequence[Drawing], series: Series) -> tuple[Drawn, ...]:
        """A file for each drawing. All are named first, so that a clash of names leaves none written."""
        paths = [series.next(seed_of(drawing.entry), drawing.entry.puzzle.id) for drawing in drawings]
        return tuple(
            replace(self, output=path).publish([drawing])
            for path, drawing in zip(paths, drawings, strict=True)
        )

    def _assembled(self, drawings: Sequence[Drawing]) -> Drawn:
        if self.is_page:
            return self.page(drawings)
        if self.chart:
            from gridwright.drawing.chart.chart import Chart

            return Chart([drawing.design for drawing in drawings if drawing.design], self.paper)
        is_print = len(drawings) == 1 and is_artwork(drawings[0].front) and not self.title
        if self.is_book and not is_print:
            if self.finish.is_framed:
                raise InputError(
                    "a book has margins of its own and no bleed; "
                    "give a width, or put {n} in the name for a print of each painting"
                )
            return self.book(drawings)
        pictures = _captioned(drawings, is_key=bool(self.answer))
        whole = drawings[0].front if len(drawings) == 1 else Sheet([*pictures], self.columns)
        return whole if self.finish == BARE else replace(whole, finish=self.finish)

    def page(self, drawings: Sequence[Drawing]) -> "Page":
        from gridwright.views.page.document import Page

        return Page([drawing.playable for drawing in drawings if drawing.playable], self.title)

    def book(self, drawings: Sequence[Drawing]) -> "Book":
        from gridwright.api.drawings.exhibits import loose_book

        return loose_book(drawings, self.title, self.paper, self.finish)

    def _options_for(self, entry: Entry) -> dict[str, Any]:
        given = {name: value for name, value in self.options.items() if value is not None}
        for name in given:
            if name not in signature(entry.puzzle.draw).parameters:
                raise InputError(f"{entry.puzzle.title} is drawn without the option {name!r}")
        return given


def _design_of(entry: Entry, options: Mapping[str, Any], title: str) -> "Design":
    from gridwright.colors.drawing import Look
    from gridwright.colors.making import design_of
    from gridwright.colors.puzzle import ColorGrid

    if not isinstance(entry.puzzle, ColorGrid):
        raise _not_for(entry, "a chart")
    return design_of(entry.puzzle, entry.answer, Look(**options), title)


def _not_for(entry: Entry, feature: str) -> InputError:
    return InputError(f"{feature} is for a color grid, not for {entry.puzzle.title}")


def _captioned(drawings: Sequence[Drawing], is_key: bool) -> Iterator[Picture]:
    for number, drawing in enumerate(drawings, 1):
        shows = drawing.entry.picture if is_key else None
        caption = joined(drawing.front.caption or str(number), shows, drawing.entry.level, drawing.remark)
        yield replace(drawing.front, caption=caption)
