"""What is printed on a puzzle, in words, for a screen reader."""

from collections.abc import Iterator
from typing import Any

from gridwright.model.answers import HOLE
from gridwright.model.geometry import entries
from gridwright.model.scene import Point, Scene, center
from gridwright.model.words import spelled
from gridwright.puzzle.base import Puzzle
from gridwright.schema.cages import Cages
from gridwright.schema.fields import Field, Numbers, Regions, Walls
from gridwright.schema.genre import Genre
from gridwright.schema.grid_clues import CellClues, Givens
from gridwright.schema.paths import Paths

_MOST_CELLS = 10_000
"""In a larger grid only the clues are spoken of, since a word for each cell would outweigh all else."""


def labels_of(puzzle: Puzzle, scene: Scene) -> Iterator[tuple[Point, str]]:
    """Words, each at a point. One outside the grid speaks of its whole row or column."""
    fields = puzzle.fields if isinstance(puzzle, Genre) else {}
    has_givens = any(isinstance(field, Givens) for field in fields.values())
    clues = dict(puzzle.given_clues())
    for at, point in scene.points_of(clues).items():
        field = fields.get(at[0]) if isinstance(at[0], str) else None
        if isinstance(field, Cages) or (has_givens and field is None):
            continue
        is_in_cell = not isinstance(at[0], str) and point != at
        yield point, f"{'clue' if is_in_cell else puzzle.describe_place(at) + ' says'} {spelled(clues[at])}"
    for name, field in fields.items() if scene.rows * scene.columns <= _MOST_CELLS else ():
        if (held := getattr(puzzle, name)) is not None:
            yield from ((center(cell), words) for cell, words in _in_cells(field, held))


def _in_cells(field: Field[Any], held: Any) -> Iterator[tuple[Any, str]]:
    match field:
        case Numbers():
            yield from ((cell, f"number {number}") for cell, number in entries(held))
        case Regions():
            yield from ((cell, f"region {label}") for cell, label in entries(held))
        case Walls():
            yield from ((cell, f"one of the {field.name.replace('_', ' ')}") for cell in field.blocked(held))
        case CellClues():
            signs = {field.bare: "hidden clue", HOLE: "hole" if field.has_holes else "wall"}
            yield from ((cell, signs[sign]) for cell, sign in entries(held) if sign in field.signs)
        case Paths():
            for number, path in enumerate(held, 1):
                name = f"{field.name.replace('_', ' ')} {number}"
                yield from ((cell, f"{name}, cell {at} of {len(path)}") for at, cell in enumerate(path, 1))
        case Cages():
            for cage in held:
                total = "no total" if cage.total is None else f"{cage.total} {cage.operation or ''}".strip()
                yield from ((cell, f"{cage}: {total}") for cell in cage.cells)
