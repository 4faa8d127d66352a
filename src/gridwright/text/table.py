"""Typed text as rows of words: what a genre reads its plain text form from, and writes it with."""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import ClassVar, NamedTuple, Protocol

from gridwright.model.answers import HOLE
from gridwright.model.board import Board
from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Grid, describe, entries
from gridwright.model.words import counted

EDGES = ("top", "bottom", "left", "right")

_BLANK = re.compile(r"[-.?_*·•∙○□–—−]*|[-−]1(?:[.,]0+)?|null|none|nan|n/?a|#n/a", re.IGNORECASE)
# Spreadsheets and NumPy write 3 as 3.0, 3,00 or 3.000e+00.
_NUMBER = re.compile(r"\+?(?:[0-9]{1,9}(?:[.,]0+)?|[0-9](?:\.[0-9]+)?[eE]\+0[0-8])")
_HOLE = re.compile(r"[xX#█■]+")


class Misfit(InputError):
    """A table has the wrong shape for a genre, and so is probably of another."""


class Row(NamedTuple):
    """The words on one line of a file. An empty cell is an empty word."""

    line: int
    words: tuple[str, ...]

    def unpadded(self, keep: int = 1) -> "Row":
        """Without the empty cells that a spreadsheet adds to make all rows equally long."""
        end = len(self.words)
        while end > keep and not self.words[end - 1]:
            end -= 1
        return Row(self.line, self.words[:end])


class Layout(Enum):
    """How the words under a label are laid out."""

    LIST = auto()
    """On one line."""
    COLUMN = auto()
    """A few on each line."""
    GRID = auto()
    LABELS = auto()
    """A grid in which any word may stand."""


class Outline(NamedTuple):
    """What a genre's text has beside one grid of numbers. Without it, a reader would take that for titles."""

    headings: Mapping[str, tuple[str, ...]]
    """The label that a heading stands for, or one for each line below it."""
    layouts: Mapping[str, Layout]
    """By label. That of the rows under no heading is empty."""
    spells: Callable[[str], bool]
    """Whether a word means something in a cell."""


@dataclass(frozen=True)
class Table:
    """One typed puzzle, with the separators, borders, titles and comments taken away."""

    rows: tuple[Row, ...]
    size: tuple[int, int] | None = None
    """The rows and columns of cells, where a size line states them."""
    lists: Mapping[str, Row] = field(default_factory=dict)
    """Lines such as `row counts: 3 1 2`, by their label in lower case."""
    parts: Mapping[str, "Table"] = field(default_factory=dict)
    """The rows under each heading that the genre's outline has, such as `regions:`."""

    def words(self, extra: int = 0) -> Grid[str]:
        """The rows as a rectangle, which is `extra` larger each way than the size line says."""
        if not self.rows:
            raise InputError("the grid is missing")
        rows = self.rows
        # A spreadsheet's spare row and column look just like the extra ones of a grid of points.
        if self.size and len(rows) == self.size[0] + extra + 1 and not any(row.words[-1] for row in rows):
            inner = rows[:-1] if not any(rows[-1].words) else rows[1:] if not any(rows[0].words) else ()
            rows = tuple(Row(line, words[:-1]) for line, words in inner) or rows
        width = Counter(len(row.words) for row in rows).most_common(1)[0][0]
        self._require_size(len(rows), width, extra)
        for number, (line, words) in enumerate(rows, 1):
            if len(words) != width:
                found = counted(len(words), "entry", "entries")
                raise InputError(f"line {line}: row {number} has {found}, not {width}")
        return tuple(row.words for row in rows)

    def numbers(
        self, *, zero_is_blank: bool = False, holes: bool = False, extra: int = 0
    ) -> Grid[int | str | None]:
        """The rectangle as numbers, with None for any usual blank and, if `holes`, "#" for `X` or `#`."""
        words = self.words(extra)
        meanings: dict[str, int | str | None] = {}
        for cell, word in entries(words):
            if word in meanings:
                continue
            if holes and is_hole(word):
                meanings[word] = HOLE
                continue
            number = number_in(word, f"line {self.rows[cell[0]].line}: {describe(cell)}")
            meanings[word] = None if zero_is_blank and number == 0 else number
        return tuple(tuple(meanings[word] for word in row) for row in words)

    def _require_size(self, rows: int, columns: int, extra: int) -> None:
        # Some people give the width first.
        if self.size and sorted(self.size) != sorted((rows - extra, columns - extra)):
            high, wide = self.size
            need = f", which takes {high + extra}×{wide + extra} entries" if extra else ""
            raise Misfit(f"the size is given as {high}×{wide}{need}, but the grid is {rows}×{columns}")


def is_blank(word: str) -> bool:
    return bool(_BLANK.fullmatch(word))


def is_hole(word: str) -> bool:
    return bool(_HOLE.fullmatch(word))


def is_number(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word)) and float(word.replace(",", ".")).is_integer()


def number_of(word: str) -> int | None:
    """The number that a word spells, if it is one."""
    return int(float(word.replace(",", "."))) if is_number(word) else None


def number_in(word: str, place: str) -> int | None:
    """The number that a word spells, or None for a blank."""
    if is_number(word):
        return number_of(word)
    if is_blank(word):
        return None
    raise InputError(f"{place}: expected a number or a blank, found {quoted(word)}")


class Headed(Protocol):
    """What the head of a typed file tells of a puzzle."""

    genre: ClassVar[str]

    @property
    def id(self) -> str | None: ...

    @property
    def board(self) -> Board: ...


def table_text(
    puzzle: Headed,
    grid: Sequence[Sequence[object]],
    lists: Mapping[str, Collection[object]] | None = None,
) -> str:
    """A puzzle's plain text form: its genre, id and size, any labelled lists, and `grid` in columns."""
    labelled = [f"{label}: {' '.join(map(_word, values))}" for label, values in (lists or {}).items()]
    return "\n".join([*head_lines(puzzle), *labelled, *grid_lines(grid)]) + "\n"


def head_lines(puzzle: Headed) -> list[str]:
    lines = [f"genre: {puzzle.genre}"]
    if puzzle.id is not None:
        is_plain = re.fullmatch(r"\w([\w .-]*\w)?", puzzle.id)
        lines.append(f"id: {puzzle.id if is_plain else json.dumps(puzzle.id)}")
    return [*lines, f"size: {puzzle.board.rows}x{puzzle.board.columns}"]


def grid_lines(grid: Sequence[Sequence[object]]) -> list[str]:
    width = max(len(_word(value)) for row in grid for value in row)
    return [" ".join(_word(value).rjust(width) for value in row) for row in grid]


def _word(value: object) -> str:
    return "." if value is None else str(value)
