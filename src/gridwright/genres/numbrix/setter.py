"""Random paths for Numbrix and Hidato, and the newspaper layout."""

import math
from collections.abc import Hashable, Iterator, Sequence
from random import Random

from gridwright.algorithms.backbite import Walk
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.model.answers import Answer, cells_in
from gridwright.model.geometry import Cell, entries, grid_of
from gridwright.puzzle.base import Place, Puzzle
from gridwright.reasoning.deduction.closure import open_sites
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.generation.drafts import ClueDraft, Draft, Group
from gridwright.reasoning.generation.setter import SETTERS, Setter

_MIXING_MOVES_FOR_EACH_CELL = 60
_FRESH_STARTS = 16
_TRIALS_TIMES_CELLS = 50_000
_TRIALS_FOR_EACH_CELL = 8
_MOST_MOVES_IN_A_TRIAL = 30
_TOLERATED_DOUBT = 2  # cells; a climb that never steps back gets stuck


@SETTERS.register(Numbrix)
class NumbrixSetter(Setter):
    choices = {"layout": ("newspaper",)}
    judged_times_cells = 1000
    blank: Numbrix

    def answer(self, rng: Random) -> Answer:
        return self._numbered(self._mixed_path(rng))

    def clues(self, answer: Answer) -> dict[Place, int]:
        return {cell: int(number or 0) for cell, number in entries(cells_in(answer))}

    def drafts(self, rng: Random, level: Level) -> Iterator[Draft[Group]]:
        if self.request.layout is None:
            return super().drafts(rng, level)
        return (draft for _ in range(_FRESH_STARTS) for draft in self._newspapers(rng, level))

    @classmethod
    def symmetric_copies(cls, puzzle: Puzzle, answer: Answer) -> Iterator[Hashable]:
        """Counting from the other end of the path makes no new puzzle either."""
        end = len(puzzle.board.values) + 1
        yield from super().symmetric_copies(puzzle, answer)
        yield from super().symmetric_copies(
            puzzle.with_clues({at: end - n for at, n in puzzle.given_clues()}), answer
        )

    def _mixed_path(self, rng: Random) -> list[Cell]:
        walk, moves = Walk(self.blank.neighbors, rng), _MIXING_MOVES_FOR_EACH_CELL * self.request.cells
        while not walk.cover(moves):
            walk = Walk(self.blank.neighbors, rng)
        walk.mix(moves)
        return walk.path

    def _numbered(self, path: Sequence[Cell]) -> Answer:
        numbers = {cell: number for number, cell in enumerate(path, 1)}
        return grid_of(self.request.rows, self.request.columns, numbers.__getitem__)

    def _newspapers(self, rng: Random, level: Level) -> Iterator[Draft[Group]]:
        """The givens' places are fixed, so the path is changed, toward leaving fewer cells in doubt."""
        needs_doubt = level > Level.MEDIUM
        path, least = self._mixed_path(rng), math.inf
        for _ in range(
            min(_TRIALS_FOR_EACH_CELL * self.request.cells, _TRIALS_TIMES_CELLS // self.request.cells)
        ):
            trial = Walk(self.blank.neighbors, rng, path)
            trial.mix(rng.randint(1, _MOST_MOVES_IN_A_TRIAL))
            draft = self._newspaper(trial.path)
            doubt = len(open_sites(draft.blank, min(level, Level.MEDIUM)))
            if doubt > least + _TOLERATED_DOUBT * rng.expovariate(1) or (needs_doubt and not doubt):
                continue
            path, least = trial.path, doubt
            if draft.is_solved(draft.blank, Level.EXPERT) if needs_doubt else not doubt:
                yield draft

    def _newspaper(self, path: Sequence[Cell]) -> ClueDraft:
        rows, columns = self.request.rows, self.request.columns
        givens: dict[Place, int] = {
            (row, column): number
            for number, (row, column) in enumerate(path, 1)
            if (row in (0, rows - 1) or column in (0, columns - 1)) and (row + column) % 2 == 0
        }
        return ClueDraft(self.blank.with_clues(givens), self._numbered(path), {}, [])
