"""Numbrix as it is printed: bold givens on tinted cells, and the path as a pale ribbon under the numbers."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from gridwright.model.answers import HOLE, CellAnswer
from gridwright.model.geometry import Cell, entries
from gridwright.model.scene import Borders, Fill, GridLines, Line, Scene, Shape, Text, center

if TYPE_CHECKING:
    from gridwright.genres.numbrix.puzzle import Numbrix


def draw(puzzle: "Numbrix", answer: CellAnswer | None = None) -> Scene:
    givens = {cell: given for cell, given in entries(puzzle.givens) if isinstance(given, int)}
    written = {cell: number for cell, number in entries(answer or ()) if isinstance(number, int)}
    # A number written over a given is shown, so that the mistake can be seen.
    givens = {cell: given for cell, given in givens.items() if written.get(cell, given) == given}
    numbers = written | givens
    digits = len(str(max([len(puzzle.neighbors), *numbers.values()])))
    size = min(0.46, 1.14 / digits)
    shapes: list[Shape] = [
        Fill(list(givens), "wash"),
        *(_links(puzzle, numbers) if written else ()),
        GridLines(),
        Fill([cell for cell, given in entries(puzzle.givens) if given == HOLE], "faint"),
        Borders([[None if given == HOLE else "in" for given in row] for row in puzzle.givens]),
        *[Text(center(cell), number, size=size, bold=True) for cell, number in givens.items()],
        *[
            Text(center(cell), number, "answer", size)
            for cell, number in written.items()
            if cell not in givens
        ],
    ]
    return Scene(puzzle.board.rows, puzzle.board.columns, shapes)


def _links(puzzle: "Numbrix", numbers: Mapping[Cell, int]) -> Iterator[Line]:
    """A step from each number to the next, wherever the two are neighbors."""
    for cell, neighbors in puzzle.neighbors.items():
        for near in neighbors:
            if cell in numbers and numbers.get(near) == numbers[cell] + 1:
                yield Line([center(cell), center(near)], "trail", 0.2)
