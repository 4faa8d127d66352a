"""Lists of `row column value`, which must never be taken for a grid three cells wide."""

from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell, cells, describe
from gridwright.reading.cells import Cells
from gridwright.reading.passages import LONGEST_FILLED_SIDE
from gridwright.reading.shapes import Shaped, Size


def expanded(grid: Shaped) -> Shaped:
    """The grid that a list of triples describes. Anything else is left as it is."""
    rows = grid.rows
    is_counted = bool(rows) and rows[0].words == (str(len(rows) - 1),)
    triples = rows[is_counted:]
    if not triples or not all(len(row.words) == 3 and all(map(_is_digits, row.words)) for row in triples):
        return grid
    places = [(int(row.words[0]), int(row.words[1])) for row in triples]
    if grid.size is None:
        if _look_like_triples(triples, places):
            raise InputError(
                f"line {rows[0].line}: this looks like a list of row, column and value triples; "
                "put the size of the grid on a line above it, such as `9x9`"
            )
        return grid
    is_grid = not is_counted and grid.is_whole
    if (
        is_grid
        or max(grid.size) > LONGEST_FILLED_SIDE
        or not (is_counted or _look_like_triples(triples, places, 0))
    ):
        return grid
    return _placed(triples, places, grid.size)


def _is_digits(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 10


def _look_like_triples(triples: list[Cells], places: list[Cell], repeats: int = 3) -> bool:
    """No place comes twice, but the same rows and columns come again and again."""
    lines = [number for place in places for number in place if number]
    values = [int(row.words[2]) for row in triples]
    is_distinct = len(set(places)) == len(places) and len(set(values)) == len(values) and all(values)
    return is_distinct and len(lines) - len(set(lines)) >= repeats and (not repeats or max(values) > 4)


def _placed(triples: list[Cells], places: list[Cell], size: Size) -> Shaped:
    first = 0 if any(0 in place for place in places) else 1
    words = dict.fromkeys(cells(*size), "")
    for triple, (row, column) in zip(triples, places, strict=True):
        cell = (row - first, column - first)
        if words.get(cell) != "":
            fault = "is listed twice" if cell in words else f"is outside the {size[0]}×{size[1]} grid"
            raise InputError(
                f"line {triple.line}: among row, column and value triples, {describe(cell)} {fault}"
            )
        words[cell] = triple.words[2]
    rows = [Cells(triples[0].line, tuple(words[r, c] for c in range(size[1]))) for r in range(size[0])]
    return Shaped(rows, size, (f"read as row, column and value triples, counted from {first}",))
