"""Groups the places for clues so that a puzzle's clues stand symmetrically."""

from gridwright.model.errors import InputError, unknown
from gridwright.model.geometry import Cell
from gridwright.model.symmetry import SYMMETRIES, Symmetry
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.generation.drafts import Group

KINDS = {
    "rotational": [Symmetry(True, True)],
    "quarter": [Symmetry(True, True), Symmetry(True, False, True), Symmetry(False, True, True)],
    "mirror": [Symmetry(reverses_columns=True)],
    "diagonal": [Symmetry(transposes=True)],
    "full": SYMMETRIES[1:],
}
USUAL_KIND = "rotational"


def orbits(blank: Puzzle, symmetry: str | None) -> list[Group]:
    places = list(blank.clue_places())
    if symmetry is None:
        return list(zip(places))
    if symmetry not in KINDS:
        raise unknown("symmetry", symmetry, KINDS)
    grid: list[Cell] = [(row, column) for row, column in places if isinstance(row, int)]
    if len(grid) < len(places):
        raise InputError(f"symmetry is for clues in a grid, and {blank.title} has its clues beside the lines")
    rows, columns = (max(numbers) + 1 for numbers in zip(*grid, strict=True))
    if rows != columns and any(turn.transposes for turn in KINDS[symmetry]):
        raise InputError(f"{symmetry} symmetry needs a square grid; rotational and mirror suit any")
    images = ({cell, *[turn.cell(cell, rows, columns) for turn in KINDS[symmetry]]} for cell in grid)
    return list(dict.fromkeys(tuple(sorted(orbit)) for orbit in images))
