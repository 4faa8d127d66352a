"""Cross-a-Pix's techniques: a tile too large or needed, the sums of a line's tiles, and runs."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from gridwright.genres.crossapix import sentences
from gridwright.genres.crossapix.puzzle import BLACK, CrossAPix
from gridwright.model.geometry import Cell
from gridwright.model.layer import Literal
from gridwright.puzzle.base import Clue
from gridwright.reasoning.deduction.arithmetic import Term, forced_by_runs, forced_by_sum, remainder
from gridwright.reasoning.deduction.deducer import (
    CONTRADICTION,
    DEDUCERS,
    Facts,
    Level,
    Technique,
    TruthDeducer,
    drained,
)


class Line(NamedTuple):
    """A row or column. A tile is the literal that it is black, weighed by its cells in the line."""

    direction: str
    position: int
    cells: list[Cell]
    tiles: list[Term]
    pieces: list[Term]
    """The tiles in order, with one that leaves the line and comes back listed each time."""


@DEDUCERS.register(CrossAPix)
class CrossAPixTechniques(TruthDeducer):
    """Keeps the tiles' colors, and which lines each technique has yet to look at. Rows are numbered first."""

    puzzle: CrossAPix
    changing = ("truth", "counts", "runs", "for_size", "for_need", "for_sums", "for_runs")

    def __init__(self, puzzle: CrossAPix) -> None:
        super().__init__(puzzle)
        self.lines = [self._line("row", row) for row in range(self.board.rows)]
        self.lines += [self._line("column", column) for column in range(self.board.columns)]
        self.crossing: list[dict[int, None]] = [{} for _ in range(self.board.booleans + 1)]
        for number, line in enumerate(self.lines):
            for tile, _ in line.tiles:
                self.crossing[tile][number] = None
        self.counts: dict[int, int] = {}
        self.runs: dict[int, int] = {}
        self.for_size: dict[int, None] = {}
        self.for_need: dict[int, None] = {}
        self.for_sums: dict[int, None] = {}
        self.for_runs: dict[int, None] = {}

    def _line(self, direction: str, position: int) -> Line:
        cells = list(getattr(self.puzzle.grid, direction)(position))
        black = [self.board.has(cell, BLACK) for cell in cells]
        pieces = [(tile, len(list(piece))) for tile, piece in groupby(black)]
        return Line(direction, position, cells, list(Counter(black).items()), pieces)

    def add_clue(self, clue: Clue) -> None:
        field, position = str(clue.at[0]), clue.at[1]
        number = position if field.startswith("row") else self.board.rows + position
        (self.counts if field.endswith("counts") else self.runs)[number] = clue.value
        self._enqueue({number: None})

    def learn(self, literal: Literal) -> None:
        self.truth[literal], self.truth[-literal] = True, False
        self.open -= 1
        self._enqueue(self.crossing[abs(literal)])

    def _enqueue(self, lines: dict[int, None]) -> None:
        self.for_size |= lines
        self.for_need |= lines
        self.for_sums |= lines
        self.for_runs |= lines

    def describe(self, literal: Literal) -> str:
        return sentences.color_of(self, literal)

    def left(self, line: int) -> tuple[list[Term], int]:
        """A line's open tiles, and how many more black cells it needs."""
        return remainder(self.lines[line].tiles, self.counts[line], self.truth)

    def too_large(self, line: int) -> Facts:
        if line not in self.counts:
            return ()
        tiles, wanted = self.left(line)
        return CONTRADICTION if wanted < 0 else [-tile for tile, size in tiles if size > wanted]

    def needed(self, line: int) -> Facts:
        if line not in self.counts:
            return ()
        tiles, wanted = self.left(line)
        spare = sum([size for _, size in tiles]) - wanted
        return CONTRADICTION if spare < 0 else [tile for tile, size in tiles if size > spare]

    def sums(self, line: int) -> Facts:
        return forced_by_sum(*self.left(line)) if line in self.counts else ()

    def count_runs(self, line: int) -> Facts:
        if line not in self.runs:
            return ()
        return forced_by_runs(self.lines[line].pieces, self.runs[line], self.counts.get(line), self.truth)

    techniques = (
        Technique(
            "too large", Level.EASY, 1, lambda self: drained(self.for_size), too_large, sentences.too_large
        ),
        Technique("needed", Level.EASY, 1, lambda self: drained(self.for_need), needed, sentences.needed),
        Technique("sums", Level.MEDIUM, 5, lambda self: drained(self.for_sums), sums, sentences.sums),
        Technique("runs", Level.MEDIUM, 8, lambda self: drained(self.for_runs), count_runs, sentences.runs),
    )
