"""Checks on the fields of a puzzle, with errors that name the field and the place."""

from collections import Counter
from collections.abc import Callable
from itertools import chain
from typing import Any

from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import describe, entries
from gridwright.model.words import counted

_LISTS, _PLAIN = (list, tuple), {int, str, type(None)}
_SIDES_IN_A_LINE, _LINE_FOR_ANY_GENRE = 4, 400
"""Many rules cost the square of a line's length, so a line has a limit of its own."""


def frozen(value: Any) -> Any:
    """`value` with its lists as tuples, and 3.0, as spreadsheets and data frames write it, as 3."""
    if isinstance(value, _LISTS):
        return tuple([item if type(item) in _PLAIN else frozen(item) for item in value])
    if hasattr(value, "tolist"):
        return frozen(value.tolist())
    return int(value) if isinstance(value, float) and value.is_integer() else value


def thawed(value: Any) -> Any:
    """`value` as JSON holds it: with its tuples as lists."""
    if isinstance(value, tuple):
        return [thawed(item) for item in value]
    return value.to_json() if hasattr(value, "to_json") else value


def is_count(value: object) -> bool:
    """Whether `value` is a whole number, 0 or more. `True` is not."""
    return type(value) is int and value >= 0


def require_grid(name: str, grid: Any, fits: Callable[[Any], bool], expected: str) -> tuple[int, int]:
    """Refuse `grid` unless it is a rectangle of values that fit. Returns its rows and columns."""
    if not isinstance(grid, tuple) or not grid or not all(isinstance(row, tuple) for row in grid):
        raise InputError(f"{name}: expected a list of rows, each a list")
    lengths = [len(row) for row in grid]
    width = lengths[0] if len(set(lengths)) == 1 else Counter(lengths).most_common(1)[0][0]
    if not width:
        raise InputError(f"{name}: the rows are empty")
    for number, length in enumerate(lengths, 1):
        if length != width:
            raise InputError(f"{name}: row {number} has {counted(length, 'entry', 'entries')}, not {width}")
    if not all(map(fits, chain.from_iterable(grid))):
        cell, value = next((cell, value) for cell, value in entries(grid) if not fits(value))
        raise InputError(f"{name}, {describe(cell)}: expected {expected}, found {quoted(value)}")
    return len(grid), width


def require_size(title: str, rows: int, columns: int, limit: int) -> None:
    """Refuse more cells than a square of side `limit` has."""
    if rows < 1 or columns < 1:
        raise InputError(f"a {title} grid needs at least one cell")
    if rows * columns > limit**2:
        raise InputError(
            f"{rows}×{columns} is past the limit of {limit}×{limit} cells for {title}, "
            f"or {limit**2:,} in any shape"
        )
    if max(rows, columns) > (longest := max(_SIDES_IN_A_LINE * limit, _LINE_FOR_ANY_GENRE)):
        raise InputError(f"{rows}×{columns} is past the limit of {longest:,} cells in a line for {title}")
