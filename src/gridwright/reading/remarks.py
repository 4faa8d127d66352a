"""Notes on the lines that belong to no puzzle, so that none is dropped in silence."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gridwright.model.blame import is_foreign
from gridwright.model.errors import InputError, quoted
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.reading.choice import noted
from gridwright.reading.lines import Line
from gridwright.schema.genre import Genre, form_of

_MOST_NAMED = 3
_IDLE_LABELS = ("genre", "size", "unit", "depth", "date")
"""They bear on no rule. `unit` and `depth` are janko.at's, and mere layout if no field takes them."""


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
        last = item
        if isinstance(item, Entry):
            last, waiting = noted(item, *waiting), []
    if last:
        yield noted(last, *waiting) if isinstance(last, Entry) else last


def skipped(lines: Iterable[Line]) -> Iterator[Remark]:
    lost = sorted((line for line in lines if line.label not in _IDLE_LABELS), key=lambda line: line.number)
    for line in lost[:_MOST_NAMED]:
        text = f"{line.label}: {line.text.strip()}" if line.label[:1].isalpha() else line.text
        yield Remark(f"line {line.number} was skipped: {quoted(text)}")
    if rest := lost[_MOST_NAMED:]:
        yield Remark(f"so were {len(rest):,} more, up to line {rest[-1].number}")


def labels_unread(lines: list[Line], genre: type[Puzzle]) -> list[Line]:
    """The labelled lines that no field takes. A plug-in may read any, so nothing is said of its lines."""
    if not lines or not issubclass(genre, Genre) or is_foreign(genre):
        return []
    return [line for line in lines if line.label not in form_of(genre).outline().headings]
