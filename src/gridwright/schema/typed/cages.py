"""Cages as they are typed: a map of labels with a line of totals, or a line for each, as `12+ r1c1 r1c2`."""

import re
from collections import defaultdict
from collections.abc import Sequence
from string import ascii_letters
from typing import Any

from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Cell, Grid, describe, entries, grid_of
from gridwright.schema.cages import Cage, Cages
from gridwright.schema.typed.lists import of_length
from gridwright.schema.typed.part import CELL, Part, Typed, cell_in, name_of
from gridwright.text.table import Layout, Row, Table, grid_lines, is_blank, is_number, number_of

TOTALS = "totals"

_TOTAL = re.compile(r"([0-9]{1,30}|\?)([-+*/]?)|([-+*/])([0-9]{1,30})")
_SIGNS = str.maketrans("xX×·÷:−–", "****//--")


class CageMap(Part[Cages]):
    layout = Layout.LABELS

    @property
    def other_labels(self) -> Sequence[str]:
        return ("cages", "areas")

    def spells(self, word: str) -> bool:
        return bool(CELL.fullmatch(word))

    def read(self, table: Table) -> Any:
        if (part := table.parts.get(self.label)) is None:
            return None
        if not part.rows or is_list_of_cages(part):
            return [_listed(row) for row in part.rows]
        members = list(cells_by_label(part.words()).values())
        totals = table.parts.get(TOTALS)
        placed = _totals_in_cells(totals, members) if totals else _totals_in_line(table, members)
        return [_cage(cells, word, place) for cells, (word, place) in zip(members, placed, strict=True)]

    def write(self, held: Sequence[Cage], rows: int, columns: int) -> Typed:
        """A map tells no order but reading order, and shows no overlap."""
        totals = [f"{'?' if cage.total is None else cage.total}{cage.operation or ''}" for cage in held]
        names = ascii_letters if len(held) <= len(ascii_letters) else range(1, len(held) + 1)
        label_at = {cell: str(name) for name, cage in zip(names, held, strict=False) for cell in cage.cells}
        labels = grid_of(rows, columns, lambda cell: label_at.get(cell, "."))
        if held and [*map(tuple, cells_by_label(labels).values())] == [cage.cells for cage in held]:
            return Typed(block=[*grid_lines(labels), f"{TOTALS}: {' '.join(totals)}"])
        cells = [" ".join(map(name_of, cage.cells)) for cage in held]
        return Typed(block=[f"{total} {its}" for total, its in zip(totals, cells, strict=True)])


def is_list_of_cages(part: Table) -> bool:
    return any(CELL.search(word) for row in part.rows for word in row.words[:3])


def cells_by_label(labels: Grid[str]) -> dict[str, list[Cell]]:
    members: dict[str, list[Cell]] = defaultdict(list)
    for cell, label in entries(labels):
        if not is_blank(label):
            members[label].append(cell)
    return members


def _totals_in_line(table: Table, members: list[list[Cell]]) -> list[tuple[str, str]]:
    if (row := table.lists.get(TOTALS)) is None:
        raise InputError(f"the line `{TOTALS}:` is missing; it lists the cages' totals in reading order")
    words = of_length(row, len(members), TOTALS) if members else ()
    return [(word, f"line {row.line}: {TOTALS}, entry {number}") for number, word in enumerate(words, 1)]


def _totals_in_cells(totals: Table, members: list[list[Cell]]) -> list[tuple[str, str]]:
    """As they are printed: each in some cell of its cage."""
    places = {
        cell: (word, f"line {totals.rows[cell[0]].line}: {describe(cell)}")
        for cell, word in entries(totals.words())
        if not is_blank(word) and word != "0"
    }
    found = [next((places.pop(cell) for cell in cells if cell in places), ("?", "")) for cells in members]
    for _, place in places.values():
        raise InputError(f"{place}: this total is in no cage, or in one that has another")
    return found


def _listed(row: Row) -> dict[str, Any]:
    total, *words = re.findall(r"[^\s,;=:]+", " ".join(row.words)) or [""]
    cells = [cell_in(word, f"line {row.line}") for word in words]
    return _cage(cells, total, f"line {row.line}")


def _cage(cells: list[Cell], word: str, place: str) -> dict[str, Any]:
    spelled = str(number_of(word)) if is_number(word) and word[0] != "+" else word.translate(_SIGNS)
    found = _TOTAL.fullmatch(spelled) or (is_blank(word) and _TOTAL.fullmatch("?"))
    if not found:
        raise InputError(f"{place}: expected a total such as 12 or 12+, found {quoted(word)}")
    total, operation = found[1] or found[4], found[2] or found[3]
    return {"cells": cells, "total": None if total == "?" else int(total), "operation": operation or None}
