"""Slant's cells and points. Point (r, c) is the top left corner of cell (r, c)."""

from gridwright.plugin import Cell

SLASH, BACKSLASH = "/", "\\"


def ends(cell: Cell, slant: str) -> tuple[Cell, Cell]:
    """The two points that a slant joins."""
    row, column = cell
    if slant == SLASH:
        return (row, column + 1), (row + 1, column)
    return (row, column), (row + 1, column + 1)


def touching(point: Cell, rows: int, columns: int) -> dict[Cell, str]:
    """The cells around a point, each with the slant that would touch it."""
    row, column = point
    around = (
        (row - 1, column - 1, BACKSLASH),
        (row - 1, column, SLASH),
        (row, column - 1, SLASH),
        (row, column, BACKSLASH),
    )
    return {(r, c): slant for r, c, slant in around if 0 <= r < rows and 0 <= c < columns}
