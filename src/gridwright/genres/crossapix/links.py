"""Cross-a-Pix as a puzz.link Tilepaint URL: borders, clue cells inside the grid, then the line clues."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell, Grid, cells, describe, grid_of
from gridwright.reading.puzzlink import GAPS, PuzzLink
from gridwright.text.codes import Code

BORDERS = Code(
    "border",
    {
        digit: tuple(bit == "1" for bit in f"{int(digit, 32):05b}")
        for digit in "0123456789abcdefghijklmnopqrstuv"
    },
    False,
    loose=True,
)
PLAIN_CELLS = Code("cell", GAPS, None, loose=True)
CLUES: Code[int | None] = Code(
    "clue", {".": (None,)} | {f"{n:x}" if n < 16 else f"-{n:x}": (n,) for n in range(256)}, None
)
_LARGEST_COLUMN_CLUE = 15  # puzz.link writes larger ones, but reads only one hex digit for a column


class Tilepaint(PuzzLink):
    kind = "tilepaint"

    def read_body(self, genre: Any, rows: int, columns: int, body: str) -> Any:
        joined: list[tuple[Cell, Cell]] = []
        for pairs in _neighbors(rows, columns):
            borders, body = BORDERS.read(body, len(pairs))
            joined += [pair for pair, border in zip(pairs, borders, strict=True) if not border]
        try:
            _, body = PLAIN_CELLS.read(body, rows * columns)
        except InputError as error:
            raise InputError(f"{error}; Cross-a-Pix has no clue cells inside the grid") from None
        clues = tuple(CLUES.read_all(body, columns + rows))
        return genre(_regions(rows, columns, joined), clues[columns:], clues[:columns])

    def write_body(self, puzzle: Any) -> str:
        if any(runs is not None for runs in (*(puzzle.row_runs or ()), *(puzzle.column_runs or ()))):
            raise InputError("a Tilepaint link cannot hold double clues; convert to text or json instead")
        for column, count in enumerate(puzzle.column_counts, 1):
            if count is not None and count > _LARGEST_COLUMN_CLUE:
                raise InputError(
                    f"column {column} has the clue {count}, but puzz.link misreads a column's clue above "
                    f"{_LARGEST_COLUMN_CLUE}; convert to text or json instead"
                )
        board, tile = puzzle.board, puzzle.board.variable_at
        across, down = _neighbors(board.rows, board.columns)
        drawn = _regions(board.rows, board.columns, [(a, b) for a, b in across + down if tile[a] == tile[b]])
        for members in board.tiles:
            if len({drawn[row][column] for row, column in members}) > 1:
                raise InputError(
                    f"the tile at {describe(members[0])} is in pieces, which a Tilepaint link cannot hold"
                )
        return (
            "".join(BORDERS.write([tile[a] != tile[b] for a, b in pairs]) for pairs in (across, down))
            + PLAIN_CELLS.write([None] * len(tile))
            + CLUES.write(puzzle.column_counts + puzzle.row_counts)
        )


def _neighbors(rows: int, columns: int) -> tuple[list[tuple[Cell, Cell]], list[tuple[Cell, Cell]]]:
    """The pairs of cells side by side, and those one above the other."""
    return (
        [((row, column), (row, column + 1)) for row, column in cells(rows, columns - 1)],
        [((row, column), (row + 1, column)) for row, column in cells(rows - 1, columns)],
    )


def _regions(rows: int, columns: int, joined: Iterable[tuple[Cell, Cell]]) -> Grid[int]:
    """The groups of joined cells, numbered from 1 in reading order."""
    near: dict[Cell, list[Cell]] = defaultdict(list)
    for first, second in joined:
        near[first].append(second)
        near[second].append(first)
    labels: dict[Cell, int] = {}
    for label, start in enumerate((cell for cell in cells(rows, columns) if cell not in labels), 1):
        waiting = [start]
        while waiting:
            cell = waiting.pop()
            labels[cell] = label
            waiting += [other for other in near[cell] if other not in labels]
    return grid_of(rows, columns, labels.__getitem__)


NOTATIONS = (Tilepaint(),)
