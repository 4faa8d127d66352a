"""Splits the rows of a passage into cells, whatever separates them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import starmap
from typing import NamedTuple

from gridwright.reading.columns import aligned_words
from gridwright.reading.passages import LONGEST_FILLED_SIDE, TypedRow

_DECIMAL_COMMA = re.compile(r"\d,0+\b")
_SPACE_BETWEEN_WORDS = re.compile(r"\S +\S")
_GROUP = re.compile(r"[-._*?0-9]{2,4}")
_NO_SEPARATOR = "\n"


class Cells(NamedTuple):
    line: int
    words: tuple[str, ...]
    is_heading: bool = False
    has_clues: bool = False
    """Whether its letters are known to be clues, and so name no columns."""


def cells_of(typed: Sequence[TypedRow]) -> list[Cells]:
    texts = [row.text for row in typed]
    separator = _separator(texts)
    for head in (0, 1):  # a size line need not keep to the columns
        if (not head or len(split(texts[0])) < 3) and (aligned := aligned_words(typed[head:])):
            return [
                *(Cells(row.line, split(row.text)) for row in typed[:head]),
                *starmap(Cells, aligned.items()),
            ]
    if separator == "|":
        texts = _unframed(texts, is_boxed=any(row.gap for row in typed[1:]))
    rows = [
        Cells(row.line, split(text, separator), row.is_heading)
        for row, text in zip(typed, texts, strict=True)
    ]
    return _with_ends_restored(rows, texts[0]) if separator == "\t" else rows


def split(text: str, separator: str | None = None) -> tuple[str, ...]:
    """The cells of one row. Between separators, nothing is a cell too."""
    separator = separator or _separator([text])
    fields = (field.replace('"', " ").replace("'", " ") for field in text.split(separator))
    return tuple(word for field in fields for word in field.split() or [""])


def unpacked(rows: list[Cells]) -> list[Cells]:
    """Rows such as `1..2.`, typed without separators, with a cell for each character."""
    if rows and all(len(row.words) == 1 for row in rows) and usual(len(row.words[0]) for row in rows) > 1:
        return [row._replace(words=tuple(row.words[0])) for row in rows]
    return rows


def ungrouped(rows: list[Cells]) -> list[Cells]:
    """Rows such as `53. .7. ...`, typed box by box, with a cell for each character."""
    words = [word for row in rows for word in row.words]
    lengths = set(map(len, words))
    if len(lengths) != 1 or len(rows[0].words) < 2 or not all(map(_GROUP.fullmatch, words)):
        return rows
    width = len(rows[0].words) * len(words[0])
    is_mixed = any(not word.isdigit() and any(map(str.isdigit, word)) for word in words)
    if width > 9 or len(rows) % width or not (is_mixed or width == 9):
        return rows
    return [row._replace(words=tuple("".join(row.words))) for row in rows]


def usual(lengths: Iterable[int]) -> int:
    return Counter(lengths).most_common(1)[0][0]


def _separator(texts: Sequence[str]) -> str:
    """The sign that most rows have. A size line above them may have another."""
    with_tabs = [text for text in texts if "\t" in text]
    has_spaces = any(_SPACE_BETWEEN_WORDS.search(text) for text in with_tabs)
    # Between tabs, a comma is a decimal one.
    commas = [_DECIMAL_COMMA.sub("", text) if "\t" in text.strip() else text for text in texts]
    for sign, rows in (("|", texts), (";", texts), (",", commas)):
        if 2 * sum(sign in text for text in rows[1:] or rows) > len(rows[1:] or rows):
            return sign
    return "\t" if with_tabs and not has_spaces else _NO_SEPARATOR


def _unframed(texts: list[str], is_boxed: bool) -> list[str]:
    """Without the bars at the edges of box art or a Markdown table."""
    barred = [text.strip() for text in texts if "|" in text]
    if not all(text.startswith("|") for text in barred):
        return texts
    # Spaces as wide as a cell are an indent, unless the grid needs them as its first column to be square.
    indent, first, *others = next(text for text in texts if "|" in text).split("|")
    if indent and len(indent) == len(first) and len(barred) - len(others) in (1, 2) and not is_boxed:
        return texts
    return [text.strip().removeprefix("|").removesuffix("|") for text in texts]


def _with_ends_restored(rows: list[Cells], first: str) -> list[Cells]:
    """Editors strip the tabs from the ends of a pasted grid's lines, and so its last empty cells."""
    filled = [row.words for row in rows if any(row.words)]
    if all(map(all, filled)) or not all(words[-1] for words in filled) or len(rows) < 2:
        return rows
    width = max(len(row.words) for row in rows)
    if width > LONGEST_FILLED_SIDE:
        return rows
    head, body = ([rows[0]], rows[1:]) if "\t" not in first else ([], rows)
    span = range(body[0].line, body[-1].line + 1)
    if len(span) == width:  # rows that were all tabs have become empty lines
        by_line = {row.line: row for row in body}
        body = [by_line.get(line, Cells(line, ())) for line in span]
    return head + [row._replace(words=row.words + ("",) * (width - len(row.words))) for row in body]
