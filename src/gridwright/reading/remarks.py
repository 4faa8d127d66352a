"""Notes on the lines that belong to no puzzle, so that none is dropped in silence."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from gridwright.model.blame import is_foreign
from gridwright.model.errors import InputError, quoted
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.reading.detection import genre_in
from gridwright.reading.lines import Kind, Line
from gridwright.reading.passages import Passage
from gridwright.schema.genre import Genre, form_of

_MOST_NAMED = 3
_SAYS_NOTHING = re.compile(
    r"(?i:(?:puzzle|grid|board|game|level|no|nr)\W*)*[-#/.:\d ]*"  # a number or a date
    r"|sep=.?|\w+ *= *\W*"  # what a spreadsheet or a program puts on top
    r"|(?:author|solver|source|date|info|rights|mail|title|puzzle|unit|layout) .*"  # janko.at's credits
)
_IDLE_LABELS = ("genre", "size", "unit", "depth", "date")


class Remark(NamedTuple):
    """A note for the puzzle that comes next or, at the end, for the last."""

    text: str


def with_remarks(items: Iterable[Entry | InputError | Remark]) -> Iterator[Entry | InputError]:
    last: Entry | InputError | None = None
    waiting: list[str] = []
    for item in items:
        if isinstance(item, Remark):
            waiting.append(item.text)
            continue
        if last:
            yield last
        last, waiting = _noted(item, waiting), waiting if isinstance(item, InputError) else []
    if last:
        yield _noted(last, waiting)


def skipped(lines: Iterable[Line]) -> Iterator[Remark]:
    lost = sorted((line for line in lines if line.label not in _IDLE_LABELS), key=lambda line: line.number)
    for line in lost[:_MOST_NAMED]:
        text = f"{line.label}: {line.text.strip()}" if line.label[:1].isalpha() else line.text
        yield Remark(f"line {line.number} was skipped: {quoted(text)}")
    if rest := lost[_MOST_NAMED:]:
        yield Remark(f"so were {len(rest):,} more, up to line {rest[-1].number}")


def titles_unread(passage: Passage, genre: type[Puzzle] | None) -> Iterator[Line]:
    """The titles that may say more than the puzzle's genre, number or source."""
    may_name = genre is not None
    for count, line in enumerate(passage.titles):
        if line.kind is Kind.TITLE and not _SAYS_NOTHING.fullmatch(line.text[:200]):
            if may_name and count <= _MOST_NAMED and _names(line, genre):
                may_name = False
            else:
                yield line


def labels_unread(lines: list[Line], genre: type[Puzzle]) -> list[Line]:
    """The labelled lines that no field takes. A plug-in may read any, so nothing is said of its lines."""
    if not lines or not issubclass(genre, Genre) or is_foreign(genre):
        return []
    return [line for line in lines if line.label not in form_of(genre).outline().headings]


def _names(title: Line, genre: type[Puzzle] | None) -> bool:
    with suppress(InputError):
        return genre_in([title]) is genre
    return False


def _noted(item: Entry | InputError, notes: list[str]) -> Entry | InputError:
    return replace(item, notes=(*item.notes, *notes)) if notes and isinstance(item, Entry) else item
