"""A setter's changes to a puzzle."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, TypeAlias

from gridwright.api.generating import whole_number
from gridwright.model.answers import HOLE
from gridwright.model.errors import InputError
from gridwright.model.geometry import SIDES, Cell, cells, describe, grid_of, shifted
from gridwright.model.validation import require_size
from gridwright.puzzle.base import Place, Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.puzzle.registry import genre_named
from gridwright.web.tasks.documents import Document, puzzle_in
from gridwright.web.tasks.sheets import sheet_of

Wall: TypeAlias = tuple[Cell, Cell]
"""A border, as the cells on its two sides in reading order."""


def blank(genre: str, rows: int, columns: int) -> Document:
    """A grid without clues or borders."""
    kind = genre_named(genre)
    if not kind.clue_fields:
        raise InputError(f"{kind.title} has no clues to set")
    require_size(kind.title, whole_number("rows", rows), whole_number("columns", columns), kind.size_limit)
    puzzle = kind.blank(rows, columns)
    return sheet_of(Entry(_with_walls(puzzle, ()) if kind.tile_field else puzzle))


def edit(
    grid: Document,
    clue: tuple[Place, int | None] | None = None,
    hole: Cell | None = None,
    walls: set[Wall] | None = None,
    more_clues: bool = False,
) -> Document:
    """Set or remove a clue, make or fill a hole, redraw all borders, or add places for more kinds of clue."""
    puzzle = puzzle_in(grid)
    if clue is not None:
        if clue[0] not in puzzle.clue_places():
            raise InputError("no clue can stand there")
        puzzle = puzzle.with_clues(dict([clue]))
    if hole is not None:
        puzzle = _with_hole_toggled(puzzle, hole)
    if walls is not None:
        puzzle = _with_walls(puzzle, walls)
    return sheet_of(Entry(puzzle.with_all_places() if more_clues else puzzle))


def _with_hole_toggled(puzzle: Puzzle, cell: Cell) -> Puzzle:
    if not puzzle.takes_holes or cell not in cells(puzzle.board.rows, puzzle.board.columns):
        raise InputError(f"{puzzle.title} can have no hole at {describe(cell)}")
    value: Any = HOLE if cell in puzzle.board.variable_at else None
    return puzzle.with_clues({cell: value})


def _with_walls(puzzle: Puzzle, walls: Collection[Wall]) -> Puzzle:
    """The puzzle whose tiles are what the walls enclose. A wall with a loose end divides nothing."""
    if puzzle.tile_field is None:
        raise InputError(f"{puzzle.title} has no borders to draw")
    size = puzzle.board.rows, puzzle.board.columns
    labels = dict.fromkeys(cells(*size), 0)
    starts = (cell for cell in cells(*size) if not labels[cell])
    for label, start in enumerate(starts, 1):
        labels[start], tile = label, [start]
        for cell in tile:
            for near in shifted(cell, SIDES):
                if labels.get(near) == 0 and (min(cell, near), max(cell, near)) not in walls:
                    labels[near] = label
                    tile.append(near)
    changes: dict[str, Any] = {puzzle.tile_field: grid_of(*size, labels.__getitem__)}
    return replace(puzzle, **changes)
