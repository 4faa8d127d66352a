"""Small grids to draw, and a genre that knows only the public shapes."""

import random
from dataclasses import dataclass

from gridwright.drawing.marks import BRACKETS, Mark
from gridwright.drawing.picture import Picture, picture_of
from gridwright.genres.crossapix.puzzle import CrossAPix
from gridwright.genres.hidato import Hidato
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.board import Board
from gridwright.model.geometry import entries, grid_of
from gridwright.model.scene import Borders, GridLines, Mosaic, Scene, Text, center
from gridwright.plugin import Puzzle

TONES = list(BRACKETS)
PALETTE = ("#d62828", "#f7c828", "#1e5ac8")

SLANT = Slant([[1, None, None, 0], [None, 2, None, None], [None, None, 1, None]])
SLANT_ANSWER = (("\\", "\\", "\\"), ("/", "/", "\\"))
NUMBRIX = Numbrix([[1, None, None], [None, "#", None], [None, None, 5]])
NUMBRIX_ANSWER = ((1, 2, 3), (8, "#", 4), (7, 6, 5))
HIDATO = Hidato([[1, None], [None, 2]])
HIDATO_ANSWER = ((1, 3), (4, 2))
CROSSAPIX = CrossAPix([[0, 0, 1], [2, 3, 1]], [2, None], [1, 2, 0], [1, 1], [None, 1, 0])
CROSSAPIX_ANSWER = (("#", "#", "."), (".", "#", "."))
SOLVED = {
    "slant": (SLANT, SLANT_ANSWER),
    "numbrix": (NUMBRIX, NUMBRIX_ANSWER),
    "hidato": (HIDATO, HIDATO_ANSWER),
    "crossapix": (CROSSAPIX, CROSSAPIX_ANSWER),
}


def marked(genre):
    """A solved puzzle with a mark of every tone."""
    puzzle, answer = SOLVED[genre]
    cells, places = list(puzzle.board.variable_at), list(puzzle.clue_places())
    return picture_of(puzzle, answer, [Mark(tone, [cells[k]], [places[-k]]) for k, tone in enumerate(TONES)])


def random_indexes(rows, columns):
    rng = random.Random(rows * columns)
    return grid_of(rows, columns, lambda _: rng.randrange(len(PALETTE)))


def mosaic(rows, columns, **settings):
    return Picture(Scene(rows, columns, [Mosaic(random_indexes(rows, columns), PALETTE)], **settings))


@dataclass(frozen=True)
class Quarters(Puzzle):
    """The look of a small Sudoku, as a plug-in would draw it."""

    genre, title, instructions, size_limit = "quarters", "Quarters", "Fill each quarter.", 4
    clue_fields = ("givens",)
    givens: tuple

    def draw(self, answer=None):
        boxes = grid_of(4, 4, lambda cell: (cell[0] // 2, cell[1] // 2))
        numbers = [Text(center(cell), number) for cell, number in entries(answer or self.givens) if number]
        return Scene(4, 4, [GridLines(), Borders(boxes), *numbers])

    def make_board(self):
        return Board(4, 4, range(1, 5))

    validate = rules = from_table = to_text = lambda self: ()
