"""Reads Numbrix and Hidato from a picture: numbers in cells, and holes that are filled in or left out."""

import numpy as np

from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.model.answers import HOLE
from gridwright.model.geometry import Cell, cells, grid_of
from gridwright.reading.vision.arrays import Array, two_means
from gridwright.reading.vision.findings import READERS, Finding, ScreenshotReader
from gridwright.reading.vision.grids import GridView
from gridwright.reading.vision.numbers import from_middle, illegible_at, read_squares

_HOLE_CONTRAST = 48
"""How many levels of gray a blank cell must be from the paper to be a hole, and not just tinted."""


@READERS.register(Numbrix)
class NumbrixReader(ScreenshotReader):
    def read(self, genre: type[Numbrix], view: GridView) -> Finding | None:
        down, across = from_middle(view.cell)
        room = np.maximum(abs(down), abs(across)) < 0.45
        seen = read_squares(view, {cell: cell for cell in cells(view.rows, view.columns)}, room)
        seen = {cell: sighting.within(range(1, 10_000)) for cell, sighting in seen.items()}
        numbered = {cell: sighting.value for cell, sighting in seen.items() if sighting.value}
        # A grid whose numbers mostly repeat is some other puzzle.
        if len(set(numbered.values())) < max(1, 0.7 * len(numbered)):
            return None
        holes = _holes(view, numbered)
        for row, column in np.argwhere(holes & _is_blotted(view)).tolist():
            holes[row, column] = False
            seen[row, column] = illegible_at(view, row + 0.5, column + 0.5)
        givens = grid_of(view.rows, view.columns, lambda cell: HOLE if holes[cell] else numbered.get(cell))
        return Finding(genre(givens), {cell: seen[cell] for cell in seen if not holes[cell]}, view)

    def is_plausible(self, puzzle: Numbrix) -> bool:
        numbers = [value for _, value in puzzle.given_clues()]
        return len(set(numbers)) == len(numbers) and max(numbers, default=0) <= len(puzzle.neighbors)


def _holes(view: GridView, numbered: dict[Cell, int]) -> Array:
    has_number = np.zeros((view.rows, view.columns), bool)
    has_number[tuple(np.transpose(list(numbered)))] = True
    # Of open cells and holes, the open ones are those more like the cells with numbers.
    tones = view.tones()
    blanks = tones[~has_number & view.lattice.enclosed]
    if not blanks.size:
        return ~has_number
    given_tone = float(np.median(tones[has_number]))
    paper = min(two_means(blanks), key=lambda tone: abs(tone - given_tone))
    if np.mean(np.abs(blanks - paper) < _HOLE_CONTRAST) < 0.25:  # unless the givens are printed in reverse
        paper = float(np.median(blanks))
    absent = ~view.lattice.enclosed & ~has_number
    holes = absent | ((view.contrasts(paper) > _HOLE_CONTRAST) & ~has_number)
    # If that leaves no room for the numbers, the shading is only a pattern.
    return np.asarray(holes if sum(number > (~holes).sum() for number in numbered.values()) < 2 else absent)


def _is_blotted(view: GridView) -> Array:
    """A hole fills its cell, but a blot over a number leaves the corners bare."""
    near = np.rint(view.cell * np.array([0.14, 0.17, 0.83, 0.86])).astype(int)
    corners = np.median(view.squares(0, 0, view.rows, view.columns)[..., near[:, None], near], (2, 3))
    return np.asarray(np.abs(corners - view.tones()) > _HOLE_CONTRAST * 2 / 3)
