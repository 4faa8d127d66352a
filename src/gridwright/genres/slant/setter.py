"""Random answers for Slant."""

from collections import Counter
from random import Random

from gridwright.algorithms.union_find import UnionFind
from gridwright.genres.slant.geometry import BACKSLASH, SLASH, ends
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.answers import Answer, cells_in
from gridwright.model.geometry import Cell, cells, entries, grid_of
from gridwright.model.graphs import loops
from gridwright.puzzle.base import Place
from gridwright.reasoning.generation.drafts import ClueDraft, Draft, Group
from gridwright.reasoning.generation.setter import SETTERS, Setter


@SETTERS.register(Slant)
class SlantSetter(Setter):
    judged_times_cells = 400_000  # suppositions are cheap here, and seldom free a clue

    def answer(self, rng: Random) -> Answer:
        """Fill the cells in a random order. One slant always fits, as loops through both would cross."""
        rows, columns = self.request.rows, self.request.columns
        joined = UnionFind((rows + 1) * (columns + 1))
        slants: dict[Cell, str] = {}
        for cell in rng.sample(cells(rows, columns), rows * columns):
            for slant in (SLASH, BACKSLASH) if rng.random() < 0.5 else (BACKSLASH, SLASH):
                if joined.union(*[row * (columns + 1) + column for row, column in ends(cell, slant)]):
                    slants[cell] = slant
                    break
        return grid_of(rows, columns, slants.__getitem__)

    def clues(self, answer: Answer) -> dict[Place, int]:
        lines = Counter(
            point for cell, slant in entries(cells_in(answer)) for point in ends(cell, str(slant))
        )
        return {point: lines[point] for point in cells(self.request.rows + 1, self.request.columns + 1)}

    def nudged(self, draft: Draft[Group], cell: Cell) -> Draft[Group]:
        """Flip the cell, unless that closes a loop."""
        slants = dict(entries(cells_in(draft.answer)))
        slants[cell] = BACKSLASH if slants[cell] == SLASH else SLASH
        if loops((at, *ends(at, str(slant))) for at, slant in slants.items()):
            return draft
        answer = grid_of(self.request.rows, self.request.columns, slants.__getitem__)
        return ClueDraft(self.blank, answer, self.clues(answer), self.groups)
