"""Cross-a-Pix as it is printed: thick tiles, with clues above and to the left, counts before runs."""

from typing import TYPE_CHECKING

from gridwright.model.answers import CellAnswer
from gridwright.model.geometry import entries
from gridwright.model.scene import Borders, Fill, GridLines, Point, Scene, Shape, Text, center
from gridwright.puzzle.base import Place

if TYPE_CHECKING:
    from gridwright.genres.crossapix.puzzle import CrossAPix


def draw(puzzle: "CrossAPix", answer: CellAnswer | None = None) -> Scene:
    white, black = puzzle.board.values
    places, clues = {at: _point(puzzle, at) for at in puzzle.clue_places()}, puzzle.given_clues()
    size = min(0.52, 1.2 / max((len(str(value)) for _, value in clues), default=1))
    filled = list(entries(answer or ()))
    is_partial = any(value is None for _, value in filled)
    shapes: list[Shape] = [
        GridLines(),
        Fill([cell for cell, value in filled if value == black]),
        # Once the tiles have done their work, they step back and let the picture show.
        Borders(puzzle.regions, width=0.045 if filled and not is_partial else 0.09),
        Borders(width=0.09),
        # While any cell is open, those known to be white are crossed out.
        *[Text(center(cell), "×", "answer") for cell, value in filled if value == white and is_partial],
        *[Text(places[at], value, size=size, bold=str(at[0]).endswith("counts")) for at, value in clues],
    ]
    return Scene(puzzle.board.rows, puzzle.board.columns, shapes, places=places)


def _point(puzzle: "CrossAPix", at: Place) -> Point:
    direction, kind = str(at[0]).split("_")
    is_outer = kind == "counts" and getattr(puzzle, f"{direction}_runs") is not None
    along, away = at[1] + 0.5, -1.45 if is_outer else -0.55
    return (along, away) if direction == "row" else (away, along)
