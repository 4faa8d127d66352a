"""Grids that are typed as one list of their cells: a cell on each line, or all on one."""

import math
from itertools import pairwise
from typing import NamedTuple

from gridwright.reading.cells import Cells, split
from gridwright.reading.lines import words_in
from gridwright.reading.passages import TypedRow
from gridwright.reading.shapes import Shaped, Size, is_cell
from gridwright.text.table import number_of

_MOST_HEADER_LINES = 3
_LONGEST_CELL = 4
_ADVICE = "a grid typed in rows leaves no doubt"


class Listing(NamedTuple):
    """A grid that a list may describe, and how that differs from the usual reading."""

    grid: Shaped
    change: str = ""
    advice: str = _ADVICE


def cell_by_cell(rows: list[TypedRow], size: Size | None) -> list[Listing]:
    """The grids in a list whose length is that of `size`, or of a size among the numbers on top."""
    if len(rows) > 2 and len(words_in(rows[-1].text)) > 1 and len(words_in(rows[-2].text)) > 2:
        return []
    typed = [Cells(row.line, split(row.text)) for row in rows]
    for head in range(min(_MOST_HEADER_LINES + 1, len(typed))):
        numbers = [number_of(word) or 0 for row in typed[:head] for word in row.words]
        sizes = [*pairwise(numbers), *((n, n) for n in numbers[:1])] if head else [size] if size else []
        cells = _cells(typed[head:])
        if found := next((each for each in sizes if min(each) > 1 and math.prod(each) == len(cells)), None):
            lines = (
                f"line {typed[0].line}" if head == 1 else f"lines {typed[0].line} to {typed[head - 1].line}"
            )
            notes = (f"read as a list of cells; of {lines}, only the size was used",) * (len(numbers) > 2)
            return [
                Listing(_in_rows(cells, each)._replace(notes=notes), "as {}×{}".format(*each))
                for each in dict.fromkeys([found, (found[1], found[0])])
            ]
    return []


def folded(grid: Shaped) -> list[Listing]:
    """The square that a single row or column may be the cells of."""
    cells = [] if grid.size else _cells(grid.rows)
    side = math.isqrt(len(cells))
    if side < 3 or side**2 != len(cells):
        return []
    return [Listing(_in_rows(cells, (side, side)), f"as the cells of a {side}×{side} grid")]


def _cells(rows: list[Cells]) -> list[Cells]:
    """Each word as a cell, if the rows are one line or one column of them."""
    if len(rows) > 1 and any(len(row.words) != 1 for row in rows):
        return []
    cells = [Cells(row.line, (word,)) for row in rows for word in row.words]
    words = {cell.words[0] for cell in cells}
    return cells if all(len(w) <= _LONGEST_CELL and is_cell(w) for w in words) else []


def _in_rows(cells: list[Cells], size: Size) -> Shaped:
    rows = (cells[start : start + size[1]] for start in range(0, len(cells), size[1]))
    return Shaped([Cells(row[0].line, tuple(cell.words[0] for cell in row)) for row in rows], size)
