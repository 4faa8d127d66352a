"""Groups of places that a symmetry maps onto each other."""

from collections.abc import Iterable

from gridwright.model.geometry import Cell
from gridwright.model.symmetry import SYMMETRIES, Symmetry

KINDS = {
    "rotational": [Symmetry(True, True)],
    "quarter": [Symmetry(True, True), Symmetry(True, False, True), Symmetry(False, True, True)],
    "mirror": [Symmetry(reverses_columns=True)],
    "diagonal": [Symmetry(transposes=True)],
    "full": SYMMETRIES[1:],
    "none": [],
}
USUAL_KIND = "rotational"


def orbit(cell: Cell, symmetry: str, rows: int, columns: int) -> tuple[Cell, ...]:
    return tuple(sorted({cell, *[turn.cell(cell, rows, columns) for turn in KINDS[symmetry]]}))


def orbits(places: Iterable[Cell], symmetry: str) -> list[tuple[Cell, ...]]:
    """Those of a whole grid of places."""
    places = list(places)
    rows, columns = (max(numbers) + 1 for numbers in zip(*places, strict=True))
    return list(dict.fromkeys(orbit(place, symmetry, rows, columns) for place in places))
