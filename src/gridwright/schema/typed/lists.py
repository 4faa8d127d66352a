"""Fields that are typed after a label: the clues of lines and borders, inner borders, paths and settings."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import Any

from gridwright.model.errors import InputError, quoted
from gridwright.model.words import counted
from gridwright.schema.border_clues import BorderClues, borders
from gridwright.schema.fields import Setting
from gridwright.schema.inner_borders import InnerBorders
from gridwright.schema.line_clues import LineClues
from gridwright.schema.paths import Paths
from gridwright.schema.typed.part import CELL, Part, Typed, cell_in, clue_in, name_of, word_for
from gridwright.text.table import Layout, Row, Table, is_blank

_OTHER_LABELS = {
    "top": ("columns", "cols", "column clues", "col clues", "clabels", "top"),
    "left": ("rows", "row clues", "rlabels", "left"),
    "bottom": ("bottom",),
    "right": ("right",),
}
_BORDER_CLUE = re.compile(r"(\w+)([-<>])(\w+)(?:=(.+))?")
_MIRRORED = {"<": ">", ">": "<"}
_MOST_CELLS = 300 * 300
"""One line stands for the whole grid, whose size nothing has checked yet."""


class EdgeClues(Part[LineClues[Any]]):
    @property
    def other_labels(self) -> Sequence[str]:
        return (self.label.replace("column", "col"), *_OTHER_LABELS[self.field.edge])

    def _length(self, table: Table) -> int | None:
        return table.size and table.size[not self.field.is_for_rows]


class ClueList(EdgeClues):
    """Clues of one word each, on one line: `row counts: 3 . 2`."""

    layout = Layout.LIST

    def read(self, table: Table) -> Any:
        if (row := table.lists.get(self.label)) is None:
            return None
        words = of_length(row, self._length(table), self.label)
        place = f"line {row.line}: {self.label}, entry"
        return [clue_in(word, self.field.kind, f"{place} {number}") for number, word in enumerate(words, 1)]

    def write(self, held: Any, rows: int, columns: int) -> Typed:
        return Typed([f"{self.label}: {' '.join(word_for(clue, self.field.kind) for clue in held)}"])


class ClueColumn(EdgeClues):
    """Clues of several words, each on a line of its own under the label."""

    layout = Layout.COLUMN

    def read(self, table: Table) -> Any:
        if not (column := table.parts.get(self.label)) or not column.rows:
            return None
        if (length := self._length(table)) and len(column.rows) != length:
            found = f"expected {counted(length, 'clue')}, found {len(column.rows)}"
            raise InputError(f"line {column.rows[0].line}: {self.label}: {found}; type 0 for an empty line")
        return [
            clue_in(" ".join(words).strip(), self.field.kind, f"line {line}: {self.label}, entry {number}")
            for number, (line, words) in enumerate(column.rows, 1)
        ]

    def write(self, held: Any, rows: int, columns: int) -> Typed:
        return Typed(block=[word_for(clue, self.field.kind) for clue in held])


class BorderList(Part[InnerBorders]):
    """The two cells of each: `borders: r1c1-r1c2 r3c2-r4c2`."""

    layout = Layout.LIST

    def read(self, table: Table) -> Any:
        if (row := table.lists.get(self.label)) is None:
            return None
        pairs = (word.split("-") for word in row.words if not is_blank(word))
        return [[cell_in(name, f"line {row.line}") for name in pair] for pair in pairs]

    def write(self, held: Any, rows: int, columns: int) -> Typed:
        return Typed([f"{self.label}: {' '.join('-'.join(map(name_of, pair)) for pair in held) or '.'}"])


class PathColumn(Part[Paths]):
    """Each on a line of its own under the label: `r1c1 r1c2 r2c2`, or `r1c1-r1c2-r2c2`."""

    layout = Layout.COLUMN

    def spells(self, word: str) -> bool:
        return bool(CELL.match(word))

    def read(self, table: Table) -> Any:
        if (column := table.parts.get(self.label)) is None:
            return None
        return [
            [cell_in(name, f"line {line}") for name in " ".join(words).replace("-", " ").split()]
            for line, words in column.rows
        ]

    def write(self, held: Any, rows: int, columns: int) -> Typed:
        return Typed(block=[" ".join(map(name_of, path)) for path in held])


class BorderClueList(Part[BorderClues[Any]]):
    """The two cells of each, and its value: `dots: r1c1-r1c2=w`. A sign stands between them: `r1c1<r1c2`."""

    layout = Layout.LIST

    def read(self, table: Table) -> Any:
        if (row := table.lists.get(self.label)) is None:
            return None
        place = f"line {row.line}: {self.label}"
        if not table.size or table.size[0] * table.size[1] > _MOST_CELLS:
            raise InputError(f"{place}: these need the size of a grid; put a line such as `size: 6` on top")
        pairs, clues = borders(*table.size), {}
        known = set(chain(*pairs))
        for word in (word for word in row.words if not is_blank(word)):
            found = _BORDER_CLUE.fullmatch(word)
            if not found or (found[2] == "-") != bool(found[4]):
                raise InputError(f"{place}: expected r1c1<r1c2 or r1c1-r1c2=CLUE, found {quoted(word)}")
            one, other, clue = cell_in(found[1], place), cell_in(found[3], place), found[4] or found[2]
            if other < one:
                one, other, clue = other, one, _MIRRORED.get(clue, clue)
            if (one, other) not in known or (one, other) in clues:
                raise InputError(f"{place}: {quoted(word)} must name two neighbors that have no clue yet")
            clues[one, other] = clue_in(clue, self.field.kind, place)
        return [list(map(clues.get, line)) for line in pairs]

    def write(self, held: Any, rows: int, columns: int) -> Typed:
        words = [
            clue.join(map(name_of, pair))
            if clue in _MIRRORED
            else f"{'-'.join(map(name_of, pair))}={word_for(clue, self.field.kind)}"
            for pair, clue in zip(chain(*borders(rows, columns)), chain(*held), strict=True)
            if clue is not None
        ]
        return Typed([f"{self.label}: {' '.join(words) or '.'}"])


class SettingLine(Part[Setting[Any]]):
    """One word after the label: `stars: 2`. A size is told by the size line, or by the grid."""

    layout = Layout.LIST

    @property
    def other_labels(self) -> Sequence[str]:
        return ("depth",) if self.field.kind.parsed(1) == 1 and not self.field.is_size else ()  # janko.at's

    def read(self, table: Table) -> Any:
        if self.field.is_size:
            return table.size and max(table.size)
        if (row := table.lists.get(self.label)) is None:
            return None if self.field.is_optional else self.field.usual
        kind, word = self.field.kind, " ".join(row.words).strip()
        if (value := kind.read(word)) is None:
            raise InputError(f"line {row.line}: {self.label}: expected {kind.typed_as}, found {quoted(word)}")
        return value

    def write(self, held: Any, rows: int, columns: int) -> Typed:
        return Typed([] if self.field.is_size else [f"{self.label}: {self.field.kind.spelled(held)}"])


def of_length(row: Row, length: int | None, label: str) -> Sequence[str]:
    """The words of a list, without a spreadsheet's padding."""
    words = row.unpadded(keep=length or 1).words
    if length and len(words) != length:
        raise InputError(f"line {row.line}: {label}: expected {counted(length, 'clue')}, found {len(words)}")
    return words
