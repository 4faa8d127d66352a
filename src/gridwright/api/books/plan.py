"""Reads the plan of a book. Every mistake that can be seen in it is found here, before any work starts."""

import os
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeAlias

from gridwright.api.arguments import require_short_numbers
from gridwright.api.books.keys import OF_THE_BOOK, Keys
from gridwright.api.books.sections import Section, section_in
from gridwright.drawing.book.book import MOST_PUZZLES
from gridwright.drawing.book.design import Design
from gridwright.drawing.book.matter import Titles
from gridwright.drawing.book.puzzle_pages import MOST_ON_A_PAGE
from gridwright.drawing.paper import POINTS, paper_size
from gridwright.drawing.type.fonts import Face, face_in
from gridwright.jobs.seeds import chosen_seed
from gridwright.model.errors import InputError, located, quoted, unknown
from gridwright.puzzle.documents import require_format
from gridwright.reading.decoding import text_of
from gridwright.reading.sources import EXAMPLE, exists, load, name_of_file
from gridwright.text.toml import from_toml

FORMAT = 1
MOST_SECTIONS = 200

PlanSource: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]

_EXAMPLE = "weekend"
_LONGEST_PLAN = 200_000
_WIDEST_BLEED = 25
"""In millimeters."""


@dataclass(frozen=True)
class BookPlan:
    titles: Titles
    design: Design
    sections: tuple[Section, ...]
    inputs: tuple[Path, ...]
    """The files that it reads."""

    @property
    def count(self) -> int:
        return sum(section.count for section in self.sections)


def read_plan(source: PlanSource, seed: int | None = None) -> BookPlan:
    """From a file, `-`, `example:weekend`, the text of a plan, or its table. `seed` outranks the plan's."""
    if isinstance(source, Mapping):
        return plan_in(source, Path(), seed)
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"expected a plan as a path, as text or as a dict, found {quoted(source)}")
    if isinstance(source, str) and not exists(source):
        if source.startswith(EXAMPLE):
            return plan_in(table_in(example_plan(source.removeprefix(EXAMPLE))), Path(), seed)
        if "\n" in source:
            return plan_in(table_in(source), Path(), seed)
    with located(name_of_file(source)):
        return plan_in(table_in(load(source)), Path(source).parent, seed)


def example_plan(name: str = _EXAMPLE) -> str:
    if name != _EXAMPLE:
        raise unknown("example plan", name, [_EXAMPLE])
    return (files(__package__) / f"{name}.toml").read_text(encoding="utf-8")


def table_in(text: str | bytes) -> dict[str, Any]:
    if len(text) > _LONGEST_PLAN:
        raise InputError(f"a plan is at most {_LONGEST_PLAN:,} characters long")
    return from_toml(text_of(text) if isinstance(text, bytes) else text)


def plan_in(table: Mapping[str, Any], folder: Path | None, seed: int | None = None) -> BookPlan:
    """Names of files are relative to `folder`. Without one, the plan may name no file."""
    require_short_numbers(table)
    require_format(table, FORMAT)
    keys = Keys(table, OF_THE_BOOK, folder)
    design = _design(keys)
    titles = _titles(keys, design.face("Serif", "Regular"))
    if seed is None:
        seed = keys.given.get("seed", zlib.crc32(ascii(titles.title).encode()))
    shared = {
        "seed": chosen_seed(seed),
        "per_page": keys.count("per_page", MOST_ON_A_PAGE),
        "hints": keys.switch("hints"),
        "example": keys.switch("example", usual=True),
    }
    tables = keys.given.get("section")
    if not isinstance(tables, list | tuple) or not 1 <= len(tables) <= MOST_SECTIONS:
        raise InputError(f"a plan has 1 to {MOST_SECTIONS} sections, each under a line that says [[section]]")
    sections: list[Section] = []
    for number, each in enumerate(tables, 1):
        sections.append(section_in(each, number, shared, design, folder))
        if sum(section.count for section in sections) > MOST_PUZZLES:
            raise InputError(f"{sections[-1].place}: a book holds at most {MOST_PUZZLES:,} puzzles")
    _require_different_pictures(sections)
    inputs = tuple(path for section in sections for path in section.inputs)
    return BookPlan(titles, design, tuple(sections), inputs)


def _require_different_pictures(sections: Sequence[Section]) -> None:
    owners: dict[object, Section] = {}
    for section in sections:
        for cells in (request.picture for request, _ in section.orders if request.picture):
            if (owner := owners.setdefault(cells, section)) is not section:
                raise InputError(f"{section.place}: its answer would be that of {owner.place}")


def _titles(keys: Keys, face: Face) -> Titles:
    if not (title := keys.printed("title", face)):
        raise InputError('a plan needs a title, as in: title = "Weekend"')
    imprint = tuple(filter(str.strip, keys.printed("imprint", face, longest=2000).splitlines()))
    return Titles(title, keys.printed("subtitle", face), keys.printed("author", face), imprint)


def _design(keys: Keys) -> Design:
    bleed = keys.length("bleed") or 0
    if bleed > _WIDEST_BLEED * POINTS["mm"]:
        raise InputError(f"bleed: it is at most {_WIDEST_BLEED}mm; printers ask for about 3mm")
    return Design(
        paper_size(keys.text("paper") or "a4"),
        is_bound=True,
        own_margin=keys.length("margin"),
        own_gutter=keys.length("gutter"),
        bleed=bleed,
        has_inner_bleed=keys.switch("inner_bleed", usual=True),
        is_large_print=keys.switch("large_print"),
        font=_face(keys, "font"),
        bold_font=_face(keys, "bold_font"),
    )


def _face(keys: Keys, key: str) -> Face | None:
    if not (name := keys.text(key, longest=1000)):
        return None
    with located(key):
        if not (exists(path := keys.path(name)) and path.is_file()):
            raise InputError(f"there is no file {name_of_file(path)}; name a .ttf or .otf file")
        return face_in(path, is_bold=key == "bold_font")
