"""Cross-a-Pix's plain text form: the column clues, the row clues, and a label for each cell's tile.

The clues stand in labelled lists, such as `row counts: 3 1 2`, in the first two rows, or in the top
and left margins around a blank corner. A double clue may also be typed in one word, as `3/2`.
"""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from gridwright.model.errors import InputError, nearest, unknown
from gridwright.model.geometry import Grid, describe, entries
from gridwright.model.words import counted
from gridwright.text.table import Misfit, Row, Table, is_blank, is_number, number_in, table_text

if TYPE_CHECKING:
    from gridwright.genres.crossapix.puzzle import CrossAPix

C = TypeVar("C", bound="CrossAPix")

_LABELS = {
    "column counts": ("columns", "cols", "column clues", "col counts", "clabels"),
    "column runs": ("col runs",),
    "row counts": ("rows", "row clues", "rlabels"),
    "row runs": (),
}
_MEANINGS = {spelling: label for label, others in _LABELS.items() for spelling in (label, *others)}


def from_table(cls: type[C], table: Table) -> C:
    lists = _clue_lists(table)
    if not lists:
        lists, table = _bare_clues(table)
    regions = _regions(table)
    fields: dict[str, Any] = {}
    for direction, length in (("column", len(regions[0])), ("row", len(regions))):
        counts, runs = (f"{direction} {kind}" for kind in ("counts", "runs"))
        if counts not in lists:
            raise InputError(f"the line `{counts}:` is missing; type a dot for each absent clue")
        pairs = [word.partition("/") for word in _of_length(lists[counts], length, counts)]
        words = {counts: [count for count, _, _ in pairs]}
        if runs in lists:
            words[runs] = _of_length(lists[runs], length, runs)
        if any(slash for _, slash, _ in pairs):
            if runs in lists:
                raise InputError(f"line {lists[runs].line}: the {runs} are given twice")
            words[runs] = [run for _, _, run in pairs]
        for label, clues in words.items():
            place = f"line {lists.get(label, lists[counts]).line}: {label}, entry"
            fields[label.replace(" ", "_")] = [
                number_in(word, f"{place} {number}") for number, word in enumerate(clues, 1)
            ]
    return cls(regions, **fields)


def _clue_lists(table: Table) -> dict[str, Row]:
    for label, row in table.lists.items():
        if label not in _MEANINGS and nearest(label, _LABELS, likeness=0.75):
            raise InputError(f"line {row.line}: {unknown('label', label, _LABELS)}")
    return {_MEANINGS[label]: row for label, row in table.lists.items() if label in _MEANINGS}


def _bare_clues(table: Table) -> tuple[dict[str, Row], Table]:
    """The clues, from the first two rows or from the top and left margins, and the rest of the table."""
    (top, *below), tiles = table.rows, table.rows[2:]
    if tiles and (len(tiles) in table.size if table.size else _are_clues_of(below[0], tiles)):
        return {"column counts": top, "row counts": below[0]}, replace(table, rows=tiles)
    tiles = tuple(Row(line, words[1:]) for line, words in below)
    if len(top.words) > 1 and is_blank(top.words[0]) and _are_labels(tiles):
        left = Row(below[0].line, tuple(row.words[0] for row in below))
        return {"column counts": Row(top.line, top.words[1:]), "row counts": left}, replace(table, rows=tiles)
    raise Misfit("expected a line of column clues, a line of row clues, and then a row of tiles for each")


def _are_clues_of(clues: Row, tiles: tuple[Row, ...]) -> bool:
    is_as_long = len(_unpadded(clues).words) <= len(tiles) <= len(clues.words)
    return is_as_long and _are_labels(tuple(map(_unpadded, tiles)))


def _are_labels(rows: tuple[Row, ...]) -> bool:
    """Whether there is a rectangle here with no blank in it."""
    widths = {len(row.words) for row in rows}
    return len(widths) == 1 and 0 not in widths and not any(is_blank(w) for row in rows for w in row.words)


def _regions(table: Table) -> Grid[int | str]:
    words = replace(table, rows=tuple(map(_unpadded, table.rows))).words()
    for cell, word in entries(words):
        if is_blank(word):
            raise InputError(f"line {table.rows[cell[0]].line}: {describe(cell)} needs the label of its tile")
    return tuple(tuple(_label(word) for word in row) for row in words)


def _label(word: str) -> int | str:
    return (number_in(word, "") or 0) if is_number(word) else word


def _unpadded(row: Row, keep: int = 1) -> Row:
    """Without the empty cells that a spreadsheet adds to make all rows equally long."""
    end = len(row.words)
    while end > keep and not row.words[end - 1]:
        end -= 1
    return Row(row.line, row.words[:end])


def _of_length(row: Row, length: int, label: str) -> list[str]:
    words = _unpadded(row, keep=length).words
    if len(words) != length:
        raise InputError(f"line {row.line}: {label}: expected {counted(length, 'clue')}, found {len(words)}")
    return list(words)


def to_text(puzzle: "CrossAPix") -> str:
    lists = {label: getattr(puzzle, label.replace(" ", "_")) for label in _LABELS}
    return table_text(puzzle, _typable(puzzle), {label: clues for label, clues in lists.items() if clues})


def _typable(puzzle: "CrossAPix") -> Grid[int | str]:
    """The regions, numbered afresh if a label would not read back as itself."""
    labels = dict.fromkeys(label for row in puzzle.regions for label in row)
    if all(
        re.fullmatch("[A-Za-z]" if isinstance(label, str) else r"\d{1,9}", str(label)) for label in labels
    ):
        return puzzle.regions
    numbers = {label: number for number, label in enumerate(labels, 1)}
    return tuple(tuple(numbers[label] for label in row) for row in puzzle.regions)
