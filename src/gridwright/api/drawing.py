"""`draw`."""

import logging
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from gridwright.api.reading import Source, read_each
from gridwright.drawing.drawable import FORMATS, Drawable
from gridwright.drawing.finish import BARE, GROUT, Finish
from gridwright.drawing.paper import paper_size
from gridwright.drawing.picture import Picture, picture_of
from gridwright.drawing.sheet import MOST_PICTURES, Sheet
from gridwright.drawing.sizes import Width, pixels_across
from gridwright.drawing.timing import time_to_draw
from gridwright.jobs.clock import OutOfTime, in_time, limited_to
from gridwright.jobs.files import require_apart
from gridwright.jobs.series import Series, is_series
from gridwright.model.answers import Answer, is_complete
from gridwright.model.checker import broken_rules
from gridwright.model.errors import GenreError, InputError, located
from gridwright.model.scene import Mosaic
from gridwright.model.words import listed, printable
from gridwright.puzzle.documents import Entry
from gridwright.reasoning.result import Result, Status, name_of
from gridwright.reasoning.solution import Verdict
from gridwright.reasoning.solving import solve_puzzle

if TYPE_CHECKING:
    from gridwright.drawing.book.book import Book
    from gridwright.drawing.book.matter import Exhibit
    from gridwright.drawing.chart.chart import Chart
    from gridwright.drawing.chart.design import Design
    from gridwright.views.page.document import Page
    from gridwright.views.page.playable import Playable

Drawn: TypeAlias = "Picture | Sheet | Book | Chart | Page"
Item = TypeVar("Item", bound=Entry | InputError)

_PAGE = ".html"
_REMARKS: dict[Verdict | None, str] = {
    "multiple": "one of several answers",
    "impossible": "no answer",
    "unknown": "out of time",
}


def draw(
    *sources: Source,
    output: str | os.PathLike[str] | None = None,
    genre: str | None = None,
    answer: bool | None = None,
    width: float | str | None = None,
    dpi: float | None = None,
    columns: int | None = None,
    title: str = "",
    paper: str = "a4",
    time_limit: float | None = None,
    chart: bool = False,
    grout: float | str | None = None,
    grout_color: str | None = None,
    margin: float | str | None = None,
    bleed: float | str | None = None,
    **options: object,
) -> "Drawn | tuple[Drawn, ...]":
    """Draw one grid as a picture, or several as a contact sheet, and save that if `output` names a file.

    A `.pdf` without a `width` is a book, with `title` on pages of `paper`, such as "a5" or "6x9in".
    Puzzles are blank unless `answer` is true; a book has answers at the back unless it is false. An answer
    is the stored one if that keeps the rules, or else is solved for. Color grids always show their cells, and
    take the `options` `palette`, `darken`, `outline` and `groups_of`. With `chart` they come as charts to
    build from. `grout`, `margin` and `bleed` are lengths like `width`, or shares of a cell such as "8%".
    An `.html` file plays the puzzles in a browser, under `title`.

    With `{n}`, `{seed}` or `{id}` in the name of `output`, each grid has a file of its own, and the result
    is a tuple.
    """
    finish = finish_of(grout, grout_color, margin, bleed)
    plan = Plan(output, answer, width, dpi, columns, title, paper, time_limit, options, chart, finish)
    if not sources:
        raise InputError("there is nothing to draw")
    require_apart(output, *sources)
    entries = plan.fitting(entry for source in sources for entry in read_each(source, genre))
    drawings = [plan.drawing(entry) for entry in entries]
    for drawing in drawings:
        if drawing.note or (drawing.playable and drawing.remark):
            logging.getLogger("gridwright").warning(printable(drawing.headline()))
    if output is not None and is_series(output):
        return plan.publish_each(drawings, Series(output, len(drawings)))
    return plan.publish(drawings)


def finish_of(grout: Width, grout_color: str | None, margin: Width, bleed: Width) -> Finish:
    if grout_color is None:
        return Finish(grout, GROUT, margin, bleed)
    if grout is None:
        raise InputError("a grout color needs grout; give its width too, such as 8%")
    from gridwright.colors.palettes import hex_of, named_ink

    with located("grout color"):
        return Finish(grout, named_ink(str(grout_color)) or hex_of(grout_color), margin, bleed)


@dataclass(frozen=True)
class Drawing(Result):
    """One grid of what `draw` makes."""

    entry: Entry
    front: Picture
    back: Picture | None = None
    """The answer, for the back of a book."""
    verdict: Verdict | None = None
    """None unless the puzzle had to be solved."""
    note: str = ""
    """What was amiss with the stored answer. It is for the user, and stays out of the picture."""
    design: "Design | None" = None
    """What its chart shows, if one was asked for."""
    playable: "Playable | None" = None
    """Its part of a page that plays, if one was asked for."""

    @property
    def status(self) -> Status:
        if self.verdict == "unknown" or (self.playable and self.playable.out_of_time):
            return Status.OUT_OF_TIME
        return Status.FAILED if self.verdict == "impossible" else Status.DONE

    @property
    def remark(self) -> str:
        """What is amiss with the answer, if anything."""
        if self.playable and self.verdict == "multiple":
            return "more than one answer"
        return _REMARKS.get(self.verdict, "")

    def to_json(self) -> dict[str, Any]:
        record = {"id": self.entry.puzzle.id, "genre": self.entry.puzzle.genre}
        extras = {"verdict": self.verdict, "note": self.note}
        return record | {key: value for key, value in extras.items() if value}

    def headline(self) -> str:
        return _joined(name_of(self.entry.puzzle), self.entry.level, self.remark, self.note)

    def pictures(self) -> list[Picture]:
        return [self.front]

    def details(self) -> Iterable[str]:
        return self.design.lines() if self.design else ()


@dataclass(frozen=True)
class Plan:
    """What `draw` was asked for. Mistakes in it are refused before any puzzle is read or solved."""

    output: str | os.PathLike[str] | None
    answer: bool | None
    width: float | str | None
    dpi: float | None
    columns: int | None
    title: str
    paper: str
    time_limit: float | None
    options: Mapping[str, object]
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
        if not puzzle.clue_fields and _is_artwork(stored := picture_of(puzzle, entry.answer, **options)):
            if self.is_page:
                raise InputError("a color grid cannot be played; draw it to a .svg, .png or .pdf file")
            if entry.answer is None:
                raise InputError("these are rules without cells to draw; `paint` them first")
            with limited_to(self.time_limit):
                design = _design_of(entry, options, self.title) if self.chart else None
                return Drawing(entry, stored, note=_flaw_in(entry), design=design)
        if self.chart or self.finish.grout is not None:
            raise _not_for(entry, "a chart" if self.chart else "grout")
        blank = picture_of(puzzle, None, **options)
        if self.is_page:
            return self._played(entry, blank)
        if not (self.is_book if self.answer is None else self.answer):
            return Drawing(entry, blank)
        answer, verdict, note = self._answer_to(entry)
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
        is_print = len(drawings) == 1 and _is_artwork(drawings[0].front) and not self.title
        if self.is_book and not is_print:
            if self.finish.is_framed:
                raise InputError(
                    "a book has margins of its own and no bleed; "
                    "give a width, or put {n} in the name for a print of each painting"
                )
            return self.book(drawings)
        captioned = _captioned(drawings, is_key=bool(self.answer))
        whole = drawings[0].front if len(drawings) == 1 else Sheet([*captioned], self.columns)
        return whole if self.finish == BARE else replace(whole, finish=self.finish)

    def page(self, drawings: Sequence[Drawing]) -> "Page":
        from gridwright.views.page.document import Page

        return Page([drawing.playable for drawing in drawings if drawing.playable], self.title)

    def _options_for(self, entry: Entry) -> dict[str, Any]:
        given = {name: value for name, value in self.options.items() if value is not None}
        for name in given:
            if name not in signature(entry.puzzle.draw).parameters:
                raise InputError(f"{entry.puzzle.title} is drawn without the option {name!r}")
        return given

    def _answer_to(self, entry: Entry) -> tuple[Answer | None, Verdict | None, str]:
        """What looks like a key is a checked answer. Only outside a book may a player's marks stand in."""
        with limited_to(self.time_limit):
            flaw = _flaw_in(entry)
            if entry.answer is not None:
                if is_complete(entry.answer) and not flaw:
                    return entry.answer, None, ""
                if not is_complete(entry.answer) and not self.is_book:
                    return entry.answer, None, flaw
                flaw = f"{flaw or 'the stored marks leave cells open'}, so they were set aside"
            solution = solve_puzzle(entry.puzzle)
        return solution.answer, solution.verdict, flaw

    def book(self, drawings: Sequence[Drawing]) -> "Book":
        """Loose pages, in one chapter without a title."""
        from gridwright.drawing.book.book import Book
        from gridwright.drawing.book.design import Design
        from gridwright.drawing.book.matter import Chapter, Titles
        from gridwright.reasoning.generation.icons.catalog import CREDIT, is_credited

        # Unless it is the heading of every page, each puzzle names its genre.
        names_genre = bool(self.title) or len({drawing.entry.puzzle.genre for drawing in drawings}) > 1
        exhibits = [
            _painting(number, drawing)
            if _is_artwork(drawing.front)
            else _puzzle(number, drawing, names_genre)
            for number, drawing in enumerate(drawings, 1)
        ]
        credits = [CREDIT] * any(drawing.back and is_credited(drawing.entry.picture) for drawing in drawings)
        titles = Titles(self.title, imprint=credits)
        return Book([Chapter(exhibits)], titles, Design(paper_size(self.paper)), self.finish)


def _flaw_in(entry: Entry) -> str:
    """Why the stored marks cannot be trusted, or nothing."""
    if entry.answer is None:
        return ""
    try:
        broken = next(broken_rules(entry.puzzle.board, in_time(entry.puzzle.all_rules()), entry.answer), None)
    except OutOfTime:
        return "the stored marks could not be checked in time"
    except (NotImplementedError, GenreError):  # a plug-in that so far has a drawing, but not all its rules
        return ""
    return f"the stored marks break the rule {broken.name!r}" if broken else ""


def _is_artwork(picture: Picture) -> bool:
    """Whether the colors of the cells are the point, so that there is no blank form and no answer."""
    return any(isinstance(shape, Mosaic) for shape in picture.scene.shapes)


def _design_of(entry: Entry, options: Mapping[str, Any], title: str) -> "Design":
    from gridwright.colors.drawing import Look
    from gridwright.colors.making import design_of
    from gridwright.colors.puzzle import ColorGrid

    if not isinstance(entry.puzzle, ColorGrid):
        raise _not_for(entry, "a chart")
    return design_of(entry.puzzle, entry.answer, Look(**options), title)


def _puzzle(number: int, drawing: Drawing, names_genre: bool) -> "Exhibit":
    from gridwright.drawing.book.matter import Exhibit, key_name
    from gridwright.drawing.book.plates import Plate

    puzzle, picture = drawing.entry.puzzle, drawing.entry.picture
    return Exhibit(
        number,
        Plate.of(drawing.front),
        name=_joined(puzzle.id, puzzle.title if names_genre else None),
        remark=drawing.entry.level or "",
        genre=puzzle.title,
        rules=puzzle.fitting_instructions(),
        key=Plate.of_key(drawing.back, is_picture=bool(picture)) if drawing.back else None,
        key_name=key_name(puzzle.id, picture),
        key_remark=drawing.remark,
    )


def _painting(number: int, drawing: Drawing) -> "Exhibit":
    """It is no puzzle, so it has a name and a seed, and no instructions."""
    from gridwright.colors.presets import label_of
    from gridwright.colors.puzzle import ColorGrid
    from gridwright.drawing.book.matter import Exhibit
    from gridwright.drawing.book.plates import Plate

    puzzle, seed = drawing.entry.puzzle, seed_of(drawing.entry)
    label = label_of(puzzle.rule_set) if isinstance(puzzle, ColorGrid) else puzzle.title
    remark = "" if seed is None else f"seed {seed}"
    return Exhibit(number, Plate.of(drawing.front), puzzle.id or label, remark, "Paintings")


def seed_of(entry: Entry) -> int | None:
    return getattr(entry.puzzle, "seed", None)


def _not_for(entry: Entry, feature: str) -> InputError:
    return InputError(f"{feature} is for a color grid, not for {entry.puzzle.title}")


def _captioned(drawings: Sequence[Drawing], is_key: bool) -> Iterator[Picture]:
    for number, drawing in enumerate(drawings, 1):
        shows = drawing.entry.picture if is_key else None
        caption = _joined(drawing.front.caption or str(number), shows, drawing.entry.level, drawing.remark)
        yield replace(drawing.front, caption=caption)


def _joined(*parts: str | None) -> str:
    return ", ".join(filter(None, parts))
