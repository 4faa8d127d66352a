"""Fields that are typed with a word for each cell: clues, walls and regions."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from gridwright.model.answers import HOLE
from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Grid, describe, entries, grid_of
from gridwright.model.square_grid import SquareGrid
from gridwright.schema.clue_types import Pair
from gridwright.schema.fields import Numbers, Regions, Walls
from gridwright.schema.grid_clues import HIDDEN, GridClues
from gridwright.schema.typed.part import Part, Typed, clue_in, word_for
from gridwright.text.table import (
    Layout,
    Table,
    grid_lines,
    is_blank,
    is_hole,
    is_number,
    number_in,
    number_of,
)

T = TypeVar("T")

BOX_SIDES = ("patterny", "patternx")
"""How janko.at states the rows and the columns of a box."""
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]|-?inf")


class ClueGrid(Part[GridClues[Any, Any]]):
    layout = Layout.GRID

    @property
    def other_labels(self) -> Sequence[str]:
        return ("clues", "givens", "grid")

    def spells(self, word: str) -> bool:
        return self._sign(word) is not None or self.field.kind.read(self._spaced(word)) is not None

    def read(self, table: Table) -> Any:
        grid = table.parts.get(self.label)
        if grid and isinstance(self.field.kind, Pair):
            grid = _with_blocks(grid)
        return grid and _each_word(grid, self._value, self.field.extra)

    def write(self, held: Any, rows: int, columns: int) -> Typed:
        kind, signs = self.field.kind, self.field.signs
        words = [[clue if clue in signs else word_for(clue, kind) for clue in row] for row in held]
        if not kind.is_one_word:
            words = [[word.replace(" ", "/") for word in row] for row in words]
        return Typed(block=grid_lines(words))

    def _value(self, word: str, place: str) -> Any:
        if sign := self._sign(word):
            return sign
        kind = self.field.kind
        is_filler = number_of(word) == 0 and kind.parsed(kind.read(word)) is None
        return None if is_filler else clue_in(self._spaced(word), kind, place)

    def _spaced(self, word: str) -> str:
        """A cell has one word, so a list is typed with slashes there."""
        return word if self.field.kind.is_one_word else word.replace("/", " ")

    def _sign(self, word: str) -> str | None:
        sign = HOLE if is_hole(word) else HIDDEN if word == HIDDEN else None
        return sign if sign in self.field.signs else None


class NumberGrid(Part[Numbers]):
    layout = Layout.GRID

    def read(self, table: Table) -> Any:
        grid = table.parts.get(self.label)
        return grid and _each_word(grid, number_in)

    def write(self, held: Any, rows: int, columns: int) -> Typed:
        return Typed(block=grid_lines(held))


class WallGrid(Part[Walls]):
    layout = Layout.GRID

    def spells(self, word: str) -> bool:
        return is_hole(word) or word.lower() in ("1", self.label[0])

    def read(self, table: Table) -> Any:
        grid = table.parts.get(self.label)
        return grid and _each_word(grid, self._value)

    def write(self, held: Any, rows: int, columns: int) -> Typed:
        return Typed(block=grid_lines(held))

    def _value(self, word: str, place: str) -> str:
        if not self.spells(word) and not is_blank(word) and word != "0":
            raise InputError(f'{place}: expected "#" or a blank, found {quoted(word)}')
        return "#" if self.spells(word) else "."


class RegionGrid(Part[Regions]):
    layout = Layout.LABELS

    @property
    def other_labels(self) -> Sequence[str]:
        return ("regions", "areas", "tiles", "rooms")

    def read(self, table: Table) -> Any:
        grid = table.parts.get(self.label)
        if not grid or not grid.rows:
            return _stated_boxes(table)
        return _each_word(replace(grid, rows=tuple(row.unpadded() for row in grid.rows)), _region)

    def write(self, held: Any, rows: int, columns: int) -> Typed:
        """Labels are numbered afresh if one would not read back as itself."""
        labels = dict.fromkeys(label for row in held for label in row)
        if all(re.fullmatch("[A-Za-z]" if type(each) is str else r"\d{1,9}", str(each)) for each in labels):
            return Typed(block=grid_lines(held))
        numbers = {label: number for number, label in enumerate(labels, 1)}
        return Typed(block=grid_lines([[numbers[label] for label in row] for row in held]))


def box_labels(size: int, high: int, wide: int) -> Grid[int] | None:
    """Boxes as regions, or None if they are the usual ones, which a puzzle does not state."""
    if high * wide != size:
        raise InputError(f"boxes of {high}×{wide} do not suit a grid of {size}×{size}")
    if (high, wide) == SquareGrid(size, size).box_shape:
        return None
    return grid_of(size, size, lambda cell: cell[0] // high * high + cell[1] // wide)


def _with_blocks(grid: Table) -> Table:
    """No run starts in the corner, so a blank there is how blocks are typed, if open cells have another."""
    words = {word for row in grid.rows for word in row.words}
    block = grid.rows[0].words[0] if words else HOLE
    if not is_blank(block) or any(map(is_hole, words)) or sum(is_blank(w) or w == "0" for w in words) < 2:
        return grid
    rows = (
        row._replace(words=tuple(HOLE if word == block else word for word in row.words)) for row in grid.rows
    )
    return replace(grid, rows=tuple(rows))


def _stated_boxes(table: Table) -> Grid[int] | None:
    stated = [table.lists[side] for side in BOX_SIDES if side in table.lists]
    if len(stated) < len(BOX_SIDES) or not table.size:
        return None
    high, wide = (number_in(row.words[0], f"line {row.line}") or 0 for row in stated)
    is_typed_out = any(len(part.rows) == table.size[0] for part in table.parts.values())
    return box_labels(table.size[0], high, wide) if is_typed_out else None


def _region(word: str, place: str) -> int | str:
    if is_blank(word):
        raise InputError(f"{place} needs the label of its region")
    if _SPREADSHEET_ERROR.fullmatch(word):
        raise InputError(f"{place}: expected the label of a region, found the error {quoted(word)}")
    return (number_in(word, place) or 0) if is_number(word) else word


def _each_word(grid: Table, meaning: Callable[[str, str], T], extra: int = 0) -> Grid[T]:
    """A grid of what its words mean. `meaning` sees each word once, with the place where it first stands."""
    words = grid.words(extra)
    meanings: dict[str, T] = {}
    for cell, word in entries(words):
        if word not in meanings:
            meanings[word] = meaning(word, f"line {grid.rows[cell[0]].line}: {describe(cell)}")
    return tuple(tuple(map(meanings.__getitem__, row)) for row in words)
