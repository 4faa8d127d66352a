"""Slant as it is printed: ringed numbers on the points of a faint grid."""

from typing import TYPE_CHECKING

from gridwright.genres.slant.geometry import BACKSLASH, SLASH, ends
from gridwright.model.answers import CellAnswer
from gridwright.model.geometry import entries
from gridwright.model.scene import Borders, Disc, GridLines, Line, Scene, Shape, Text

if TYPE_CHECKING:
    from gridwright.genres.slant.puzzle import Slant


def draw(puzzle: "Slant", answer: CellAnswer | None = None) -> Scene:
    clues = [(point, clue) for point, clue in entries(puzzle.clues) if clue is not None]
    slants = [(cell, str(slant)) for cell, slant in entries(answer or ()) if slant in (SLASH, BACKSLASH)]
    shapes: list[Shape] = [
        GridLines(),
        Borders(width=0.045),
        *[Line(ends(cell, slant), width=0.09) for cell, slant in slants],
        *[Disc(point, 0.29) for point, _ in clues],
        *[Text(point, clue, size=0.4) for point, clue in clues],
    ]
    points = {point: point for point, _ in entries(puzzle.clues)}
    return Scene(puzzle.board.rows, puzzle.board.columns, shapes, places=points)
