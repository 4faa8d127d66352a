"""Reads one section of a plan: puzzles to generate, or puzzles from files."""

import glob
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from gridwright.api.books.keys import OF_A_GENERATED_ONE, OF_ANY_SECTION, Keys, in_words_of_a_plan
from gridwright.api.generating import request_of
from gridwright.api.picturing import AUTO, PictureName
from gridwright.api.reading import read_each
from gridwright.colors.puzzle import ColorGrid
from gridwright.drawing.book.book import MOST_PUZZLES
from gridwright.drawing.book.design import Design
from gridwright.drawing.book.puzzle_pages import MOST_ON_A_PAGE, require_room
from gridwright.drawing.type.fonts import require_letters
from gridwright.jobs.seeds import chosen_seed
from gridwright.model.errors import GenreError, GridwrightError, InputError, located, quoted
from gridwright.model.words import counted
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.puzzle.registry import genre_named
from gridwright.reading.sources import EXAMPLE, exists, name_of_file
from gridwright.reading.texts import is_link
from gridwright.reasoning.generation.cookbook import own_options
from gridwright.reasoning.generation.request import Request


class Filed(NamedTuple):
    """A puzzle from a file."""

    puzzle: Puzzle
    place: str
    picture: str | None


@dataclass(frozen=True)
class Section:
    place: str
    """How a message names it."""
    title: str
    note: str
    seed: int
    per_page: int | None
    has_hints: bool
    has_example: bool
    orders: tuple[tuple[Request, int], ...] = ()
    """What to generate for each level, and how many of it."""
    filed: tuple[Filed, ...] = ()
    inputs: tuple[Path, ...] = ()

    @property
    def genre(self) -> type[Puzzle]:
        return self.orders[0][0].genre if self.orders else type(self.filed[0].puzzle)

    @property
    def count(self) -> int:
        return len(self.filed) + sum(count for _, count in self.orders)


@contextmanager
def within(place: str) -> Iterator[None]:
    """Like `located`, for any failure of a section."""
    try:
        yield
    except GenreError:
        raise
    except GridwrightError as error:
        raise type(error)(f"{place}: {in_words_of_a_plan(error)}") from None


def section_in(
    table: object, number: int, shared: Mapping[str, Any], design: Design, folder: Path | None
) -> Section:
    name = isinstance(table, Mapping) and (table.get("title") or table.get("genre"))
    place = f"section {number}" + (f" ({quoted(name)})" if name and isinstance(name, str) else "")
    with within(place):
        keys = Keys(table, [*OF_ANY_SECTION, *OF_A_GENERATED_ONE, *_own_keys(table)], folder)
        keys.given = {key: value for key, value in shared.items() if value is not None} | keys.given
        face = design.face("Serif", "Regular")
        section = Section(
            place,
            keys.printed("title", face, longest=100),
            keys.printed("note", face, longest=2000),
            chosen_seed(keys.given["seed"]),
            keys.count("per_page", MOST_ON_A_PAGE),
            keys.switch("hints"),
            keys.switch("example"),
        )
        if "files" in keys.given:
            section = replace(section, filed=tuple(_filed(keys, section, design)))
        else:
            section = replace(section, orders=tuple(_orders(keys, section, design)))
        return replace(section, title=section.title or section.genre.title, inputs=tuple(keys.inputs))


def _own_keys(table: object) -> list[str]:
    """A plug-in may have options of its own."""
    if not (isinstance(table, Mapping) and isinstance(name := table.get("genre"), str)):
        return []
    genre = genre_named(name)
    with suppress(InputError):  # it cannot be generated, which is told if that is asked for
        return [key for key in own_options(genre) if key not in OF_A_GENERATED_ONE]
    return []


def _orders(keys: Keys, section: Section, design: Design) -> Iterator[tuple[Request, int]]:
    if not (genre := keys.text("genre")):
        raise InputError("it needs a genre to generate, or files to take its puzzles from")
    if "level" in keys.given and "levels" in keys.given:
        raise InputError("give level or levels, not both")
    levels = keys.texts("levels") or [keys.text("level")]
    count = keys.count("count", MOST_PUZZLES) or len(levels)
    if count < len(levels):
        raise InputError(f"count: {counted(count, 'puzzle')} cannot have {len(levels)} levels")
    options = _options(keys)
    for index, level in enumerate(levels):
        request = request_of(genre, level=level or None, **options)
        require_room(request.rows, request.columns, section.per_page, design)
        if request.picture and count > 1:
            raise InputError("count: one picture or text is one answer, so it makes one puzzle of a book")
        yield request, count // len(levels) + (index < count % len(levels))


def _options(keys: Keys) -> dict[str, Any]:
    others = (*OF_ANY_SECTION, "count", "level", "levels")
    options = {key: value for key, value in keys.given.items() if key not in others}
    options |= {key: keys.switch(key) for key in ("invert", "hardest") if key in options}
    if "text" in options:
        options["text"] = keys.text("text", longest=1000)
    return options | {"picture": _picture(keys)}


def _picture(keys: Keys) -> str | Path | None:
    """An icon's name or a file. Unless it is told otherwise, a book has pictures wherever they can be had."""
    if "picture" not in keys.given:
        return AUTO
    if keys.given["picture"] is False or (name := keys.text("picture", longest=1000)).lower() == "none":
        return None
    if not keys.names_a_file(name):
        return PictureName(name)
    with located("picture"):
        return keys.input(name)


def _filed(keys: Keys, section: Section, design: Design) -> list[Filed]:
    if stray := [key for key in keys.given if key not in OF_ANY_SECTION]:
        raise InputError(f"{stray[0]} is for puzzles that are generated, and these come from files")
    found: list[Filed] = []
    for name, source in _sources(keys):
        entries = islice(read_each(source, keys.text("genre") or None), MOST_PUZZLES + 1 - len(found))
        for number, entry in enumerate(entries, 1):
            # A copy is without whatever the reading has cached.
            found.append(Filed(copy(entry.puzzle), f"{name}, puzzle {number}", entry.picture))
            with located(found[-1].place):
                _require_fit(entry, found[0].puzzle, section, design)
    return found


def _sources(keys: Keys) -> Iterator[tuple[str, str | Path]]:
    """Each input with its name for messages. A file outranks a link or a pattern that is spelled alike."""
    for name in keys.texts("files"):
        with located("files"):
            if exists(path := keys.path(name)):
                yield name, keys.input(name)
            elif name.startswith(EXAMPLE) or is_link(name.strip(), None):
                yield quoted(name), name
            elif matches := sorted(glob.glob(name, root_dir=keys.path(""))):  # noqa: PTH207
                yield from ((match, keys.input(match)) for match in matches)
            else:
                raise InputError(f"there is no file {name_of_file(path)}")


def _require_fit(entry: Entry, first: Puzzle, section: Section, design: Design) -> None:
    if isinstance(puzzle := entry.puzzle, ColorGrid):
        raise InputError("this is no puzzle; `draw` makes a book of paintings")
    if puzzle.genre != first.genre:
        raise InputError(f"it is {puzzle.title}, after {first.title}; give each genre a section of its own")
    require_room(puzzle.board.rows, puzzle.board.columns, section.per_page, design)
    for key, text in (("id", puzzle.id), ("picture", entry.picture)):
        with located(key):
            require_letters(text or "", design.face("Sans", "Regular"))
