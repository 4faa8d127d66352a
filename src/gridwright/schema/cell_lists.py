"""Checks that the fields share whose entries list cells: cages, paths and inner borders."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from gridwright.model.errors import InputError, located, quoted
from gridwright.model.geometry import Cell, describe
from gridwright.model.validation import is_count

T = TypeVar("T")

_MOST_ENTRIES_FOR_A_CELL = 4


def parsed_entries(name: str, value: Any, plural: str, parsed: Callable[[Any], T]) -> tuple[T, ...]:
    """Each entry of a field's list, parsed. An error says which it is about."""
    if not isinstance(value, tuple):
        raise InputError(f"{name}: expected a list of {plural}, found {quoted(value)}")
    entries = []
    for number, entry in enumerate(value, 1):
        with located(f"{name}, entry {number}"):
            entries.append(parsed(entry))
    return tuple(entries)


def is_cell(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and all(map(is_count, value))


def parsed_cells(value: Any) -> tuple[Cell, ...]:
    """At least one cell, and none twice."""
    if not isinstance(value, tuple) or not value:
        raise InputError(f"expected a list of [row, column], found {quoted(value)}")
    for cell in value:
        if not is_cell(cell):
            raise InputError(f"expected [row, column], counted from 0, found {quoted(cell)}")
    if len(set(value)) < len(value):
        twice = next(cell for cell, times in Counter(value).items() if times > 1)
        raise InputError(f"{describe(twice)} is listed twice")
    return value


def require_on_grid(name: str, entries: Sequence[Sequence[Cell]], rows: int, columns: int) -> None:
    if len(entries) > _MOST_ENTRIES_FOR_A_CELL * rows * columns:
        raise InputError(f"{name}: they are past the limit of {_MOST_ENTRIES_FOR_A_CELL} for each cell")
    for number, cells in enumerate(entries, 1):
        for cell in cells:
            if cell[0] >= rows or cell[1] >= columns:
                raise InputError(f"{name}, entry {number}: {describe(cell)} is off the {rows}×{columns} grid")
