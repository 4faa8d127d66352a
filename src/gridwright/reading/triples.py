"""Lists of `row column value` or `x y value`, which must never be taken for a grid three cells wide."""

from contextlib import suppress

from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell, cells, describe
from gridwright.reading.cell_lists import Listing
from gridwright.reading.cells import Cells
from gridwright.reading.lines import Line
from gridwright.reading.passages import LONGEST_FILLED_SIDE
from gridwright.reading.shapes import Shaped, Size
from gridwright.text.table import is_blank, is_hole

_FLAGS = ("true", "false")


def expanded(grid: Shaped, axes: Line | None) -> list[Listing]:
    """The grids that a list of triples may describe, the usual one first. `axes` names its columns."""
    rows = grid.rows
    is_counted = bool(rows) and tuple(filter(None, rows[0].words)) == (str(len(rows) - 1),)
    triples = rows[is_counted:]
    is_flagged = bool(triples) and all(
        len(row.words) == 4 and row.words[3].lower() in _FLAGS for row in triples
    )
    is_known = is_flagged or axes is not None
    if not triples or not all(
        _is_triple(row.words[: 3 if is_flagged else None], is_known) for row in triples
    ):
        if axes:
            raise InputError(f"line {axes.number}: expected two whole numbers and a value on each line below")
        return []
    is_x_first = axes.text[0].lower() in "xc" if axes else is_flagged
    places = [(int(row.words[is_x_first]), int(row.words[not is_x_first])) for row in triples]
    if grid.size is None:
        if is_known or _look_like_triples(triples, places):
            raise InputError(
                f"line {rows[0].line}: this looks like a list of row, column and value triples; "
                "put the size of the grid on a line above it, such as `9x9`"
            )
        return []
    is_list = is_known or is_counted or (not grid.is_whole and _look_like_triples(triples, places, 0))
    if not is_list or max(grid.size) > LONGEST_FILLED_SIDE:
        return []
    notes: list[str] = []
    if is_flagged:
        triples, notes = _givens(triples)
    size = (grid.size[1], grid.size[0]) if is_x_first else grid.size
    return _listings(triples, places, size, "x, y" if is_x_first else "row, column", notes)


def _is_triple(words: tuple[str, ...], is_known: bool) -> bool:
    if len(words) != 3 or not all(map(_is_digits, words[:2])):
        return False
    return _is_digits(words[2]) or (is_known and (is_blank(words[2]) or is_hole(words[2])))


def _is_digits(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 10


def _look_like_triples(triples: list[Cells], places: list[Cell], repeats: int = 3) -> bool:
    """No place comes twice, but the same rows and columns come again and again."""
    lines = [number for place in places for number in place if number]
    values = [int(row.words[2]) for row in triples]
    is_distinct = len(set(places)) == len(places) and len(set(values)) == len(values) and all(values)
    return is_distinct and len(lines) - len(set(lines)) >= repeats and (not repeats or max(values) > 4)


def _givens(rows: list[Cells]) -> tuple[list[Cells], list[str]]:
    """Where some numbers are marked true and some false, the false ones are not given."""
    if len({row.words[3].lower() for row in rows if _is_digits(row.words[2]) and int(row.words[2])}) < 2:
        return rows, []
    kept = [
        row if row.words[3].lower() == "true" else row._replace(words=(*row.words[:2], "0")) for row in rows
    ]
    return kept, ["the numbers that are marked false were left out"]


def _listings(
    triples: list[Cells], places: list[Cell], size: Size, axes: str, notes: list[str]
) -> list[Listing]:
    """Counted from 1 or from 0, and with either side of the size first, as far as the places allow."""
    starts = [0] if any(0 in place for place in places) else [1, 0]
    listings = []
    for each in dict.fromkeys([size, (size[1], size[0])]):
        for first in starts:
            with suppress(InputError):
                note = f"read as {axes} and value triples, counted from {first}"
                grid = Shaped(_placed(triples, places, each, first), each, (note, *notes))
                listings.append(
                    Listing(grid, f"with places from {first}" + " and the size turned" * (each != size))
                )
    return listings or [Listing(Shaped(_placed(triples, places, size, starts[0]), size))]


def _placed(triples: list[Cells], places: list[Cell], size: Size, first: int) -> list[Cells]:
    words = dict.fromkeys(cells(*size), "")
    for triple, (row, column) in zip(triples, places, strict=True):
        cell = (row - first, column - first)
        if words.get(cell) != "":
            fault = "is listed twice" if cell in words else f"is outside the {size[0]}×{size[1]} grid"
            raise InputError(
                f"line {triple.line}: among row, column and value triples, {describe(cell)} {fault}"
            )
        words[cell] = triple.words[2]
    return [Cells(triples[0].line, tuple(words[r, c] for c in range(size[1]))) for r in range(size[0])]
