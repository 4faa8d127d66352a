"""Gathers the lines of a typed file into passages, each a grid with what was written around it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from gridwright.model.errors import InputError
from gridwright.reading.headings import as_outlined, entries_on
from gridwright.reading.lines import (
    ANSWER_KEYWORDS,
    BOARD_LABEL,
    LIST_KEYWORDS,
    TILE_KEYWORDS,
    Kind,
    Line,
    words_in,
)
from gridwright.text.table import EDGES, Layout, Outline

MOST_ROWS = 2_000
LONGEST_FILLED_SIDE = 300
"""Blanks that were not typed are filled in only up to this size, or a few bytes could stand for millions."""
EMPTY_LINE = 10
"""The gap that an empty line makes. A rule makes a gap of 1."""
_LONGEST_PART = 2 * LONGEST_FILLED_SIDE
_OPENING_LABELS = ("genre", "id", "size", BOARD_LABEL)


class TypedRow(NamedTuple):
    line: int
    text: str
    gap: int = 0
    """How much stands between this row and the one before."""
    is_heading: bool = False
    """Whether it stands above a Markdown table's rule, and so may only name the columns."""


@dataclass
class Passage:
    """The rows up to the next title or header. Empty lines may still divide them into several puzzles."""

    titles: list[Line] = field(default_factory=list)
    labelled: dict[str, Line] = field(default_factory=dict)
    rows: list[TypedRow] = field(default_factory=list)
    answer: list[TypedRow] = field(default_factory=list)
    parts: dict[str, list[TypedRow]] = field(default_factory=dict)
    """The rows under each heading."""
    rules: set[int] = field(default_factory=set)
    """The lines that look like borders. They count among the rows until the passage is complete."""
    has_line_clues: bool = False

    @property
    def first_line(self) -> int:
        """Where the rows start or, without any, where the labels do."""
        lines = [row.line for rows in (self.rows, *self.parts.values()) for row in rows[:1]]
        return min(lines or [line.number for line in self.labelled.values()], default=1)

    @property
    def is_framed(self) -> bool:
        """Whether it has clues along every edge, which say enough without a grid."""
        return self.labelled.keys() >= set(EDGES)

    def completed(self) -> "Passage":
        rows, answer = (_without_rules(rows, self.rules) for rows in (self.rows, self.answer))
        parts = {label: _without_rules(rows, self.rules) for label, rows in self.parts.items()}
        return Passage(self.titles, self.labelled, rows, answer, parts)

    def split(self, grids: list[list[TypedRow]]) -> list["Passage"]:
        """A passage for each grid. The first keeps the labels above, and the last what is below."""
        each = [replace(self, labelled={}, rows=rows, answer=[], parts={}) for rows in grids]
        each[0].labelled, each[-1].answer, each[-1].parts = self.labelled, self.answer, self.parts
        return each


def passages(
    lines: Iterable[Line], outline_of: Callable[[Passage], Outline | None] = lambda _: None
) -> Iterator[Passage]:
    """`outline_of` tells the headings of the genre that a passage has named so far."""
    passage, part, gap = Passage(), "", 0
    lists: list[str] = []  # the labels that the last heading has for the next lines
    for line in _not_endless(lines):
        if line.kind not in (Kind.ROW, Kind.EMPTY, Kind.RULE) and (outline := outline_of(passage)):
            rows = passage.parts.get(part, passage.rows)
            above = rows[-1].text if rows and not gap else ""
            line = as_outlined(line, outline, part if part in passage.parts else "", above)
            if line.kind is Kind.HEADING:
                labels = outline.headings.get(line.label, (line.label,))
                lists = list(labels) if outline.layouts.get(labels[0]) is Layout.LIST else []
                line = line._replace(kind=Kind.EMPTY if lists else Kind.HEADING, label=labels[0])
        if line.kind is Kind.ROW and lists:
            line = line._replace(kind=Kind.LABELLED, label=lists.pop(0))
        elif line.kind not in (Kind.EMPTY, Kind.RULE, Kind.COMMENT):
            lists = []
        if part in ANSWER_KEYWORDS and line.kind is Kind.TITLE and _is_like_rows(line, passage, gap):
            line = Line(line.number, Kind.ROW, line.whole)
        line = _in_part(line, part, passage, gap)
        if _starts_another(line, passage, part, gap):
            yield passage.completed()
            passage, part = Passage(), ""
        if line.kind in (Kind.ROW, Kind.RULE):
            rows = passage.answer if part in ANSWER_KEYWORDS else passage.parts.get(part, passage.rows)
            rows.append(TypedRow(line.number, line.text, gap))
            passage.rules.update([line.number] if line.kind is Kind.RULE else [])
            gap = 0
        elif line.kind is Kind.HEADING:
            part, gap = line.label, 0
            passage.parts[part] = [TypedRow(line.number, text) for text in entries_on(line.text)]
        elif line.kind is Kind.KEYWORD:
            part, gap = line.label, 0
        elif line.kind is Kind.LABELLED:
            passage.labelled[line.label] = line
            passage.has_line_clues |= line.label.endswith(" counts")
        else:
            gap += EMPTY_LINE
            passage.titles += [line] if line.text and not _has_grid(passage) else []
    yield passage.completed()


def _not_endless(lines: Iterable[Line]) -> Iterator[Line]:
    """Refuse a grid that is far too tall, without reading to its end."""
    for _, alike in groupby(lines, lambda line: len(words_in(line.text)) if line.kind is Kind.ROW else None):
        for count, line in enumerate(alike):
            if count == MOST_ROWS and line.kind is Kind.ROW:
                raise InputError(f"line {line.number}: {MOST_ROWS:,} rows are past the limit of every genre")
            yield line


def _without_rules(rows: list[TypedRow], rules: set[int]) -> list[TypedRow]:
    """Turn rules into gaps. A line of dashes stays a row if the other rows spell their blanks that way."""
    if not rules:
        return rows
    used = {word for row in rows if row.line not in rules for word in words_in(row.text)}
    used |= {"-" * len(word) for word in used if "-" in word and len(word) > 2}
    kept: list[TypedRow] = []
    gap = 0
    for row in rows:
        gap += row.gap
        if row.line not in rules or set(words_in(row.text)) <= used:
            kept.append(row._replace(gap=gap))
            gap = 0
            continue
        if kept and not gap and "|" in row.text:
            kept[-1] = kept[-1]._replace(is_heading=True)
        gap += 1
    return kept


def _has_grid(passage: Passage) -> bool:
    """A lone row under no header is a size line, or a spreadsheet's empty row between two titles."""
    least = 1 if passage.labelled.keys() & _OPENING_LABELS else 2
    has_rows = len(passage.rows) - len(passage.rules) >= least
    return has_rows or bool(passage.parts or (passage.answer and passage.rows))


def _in_part(line: Line, part: str, passage: Passage, gap: int) -> Line:
    """What a line is, given the keyword above it."""
    if line.kind not in (Kind.ROW, Kind.TITLE):
        return line
    if part == "moves" and not gap:
        return line._replace(kind=Kind.KEYWORD, label=part)
    if part in LIST_KEYWORDS and part not in passage.labelled:
        return line._replace(kind=Kind.LABELLED, label=part)
    if line.kind is Kind.TITLE and not (gap and passage.rows) and _holds_tiles(line, part, passage):
        return line._replace(kind=Kind.ROW)
    return line


def _is_like_rows(line: Line, passage: Passage, gap: int) -> bool:
    """Whether a line of short words, such as `se ew sw`, is a row of the answer."""
    words = words_in(line.text)
    return not (gap and passage.answer) and len(words) > 1 and all(len(word) <= 2 for word in words)


def _holds_tiles(line: Line, part: str, passage: Passage) -> bool:
    """Whether a line of letters is a row of labels, such as `AABBC`, and no title."""
    if passage.rows and len(words_in(line.text)) != len(words_in(passage.rows[-1].text)):
        return False
    return part in TILE_KEYWORDS or passage.has_line_clues


def _starts_another(line: Line, passage: Passage, part: str, gap: int) -> bool:
    if not _has_grid(passage):
        if passage.is_framed:
            return line.label in passage.labelled or part == "end"
        return line.label == "genre" and passage.labelled.keys() >= {"genre", "size"}  # its grid is missing
    if line.kind is Kind.LABELLED:
        return line.label in _OPENING_LABELS or line.label in passage.labelled or part == "end"
    if line.kind is Kind.HEADING:
        return line.label in passage.parts or part == "end"
    last = passage.parts.get(part) or passage.rows
    if line.kind is Kind.ROW:
        if part in passage.parts and gap >= EMPTY_LINE and _is_full(passage.parts[part], passage):
            return True
        is_past_answer = bool(passage.answer) and gap > passage.answer[-1].gap and gap >= EMPTY_LINE
        return part in ("end", "moves") or is_past_answer
    if line.kind is Kind.COMMENT:
        return gap >= EMPTY_LINE and gap > (last[-1].gap if last else gap)
    return (
        line.kind is Kind.TITLE or line.label == "begin" or (line.label == "problem" and bool(passage.rows))
    )


def _is_full(rows: list[TypedRow], passage: Passage) -> bool:
    """Whether a part is a grid with as many rows as the one above it."""
    if not rows or max(len(rows), len(passage.rows)) > _LONGEST_PART:
        return False
    own, above = (sum(row.line not in passage.rules for row in each) for each in (rows, passage.rows))
    return own == above
