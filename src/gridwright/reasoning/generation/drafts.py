"""A draft is an answer with the hints that could lead a solver to it. Most hints are clues."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Generic, TypeAlias, TypeVar

from gridwright.constraints.clause import Clause
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.model.answers import Answer
from gridwright.model.geometry import Cell
from gridwright.puzzle.base import Place, Puzzle
from gridwright.reasoning.deduction.closure import claims_of, needless_clues, solves
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.tactic import Level

Hint = TypeVar("Hint")
Group: TypeAlias = tuple[Place, ...]
"""Clues that come and go together."""

FEWEST_JUDGED = 6
"""However large the grid, so many hints are judged at a time."""

_PROOF_EFFORT = 1_000_000
_GROUPS_OF_A_LARGE_GRID = 500
_BLOCK_SIDE = 8
_GROUPS_FOR_ONE_SOLVER = 24


class Draft(ABC, Generic[Hint]):
    """`hints` are all that there are, and `start` is enough of them to settle the answer."""

    def __init__(self, answer: Answer, hints: Sequence[Hint], start: list[Hint]) -> None:
        self.answer, self.hints, self.start = answer, hints, start

    @abstractmethod
    def puzzle(self, hints: Iterable[Hint]) -> Puzzle:
        """The puzzle that gives these hints and no others."""

    @abstractmethod
    def spot(self, hint: Hint) -> Cell:
        """About where in the grid a hint is."""

    def needed(self, fixed: Sequence[Hint], judged: Sequence[Hint], level: Level) -> list[Hint]:
        """What stays of `judged` if each in turn goes whenever `level` solves the puzzle without it."""
        kept: list[Hint] = []
        for position, hint in enumerate(judged, 1):
            if not self.is_solved(self.puzzle([*fixed, *kept, *judged[position:]]), level):
                kept.append(hint)
        return kept

    def is_solved(self, puzzle: Puzzle, level: Level) -> bool:
        if level < Level.EXPERT:
            return solves(Deducer(puzzle, level), level, self.answer)
        with self._seeking_another_answer(puzzle) as sat:
            return _fails(sat, [])

    def _seeking_another_answer(self, puzzle: Puzzle) -> Sat:
        sat = Sat(puzzle.board, puzzle.all_rules())
        sat.add(Clause([-claim for claim in sorted(claims_of(puzzle.board, self.answer))]))
        return sat


class ClueDraft(Draft[Group]):
    """A draft whose hints are groups of clues, to be written into a blank puzzle."""

    def __init__(
        self, blank: Puzzle, answer: Answer, clues: Mapping[Place, int], groups: list[Group]
    ) -> None:
        super().__init__(answer, groups, groups)
        self.blank, self.clues = blank, clues

    def puzzle(self, hints: Iterable[Group]) -> Puzzle:
        return self.blank.with_clues({at: self.clues[at] for group in hints for at in group})

    def spot(self, hint: Group) -> Cell:
        return spot_of(self.blank, hint[0])

    def needed(self, fixed: Sequence[Group], judged: Sequence[Group], level: Level) -> list[Group]:
        if (
            level is Level.MEDIUM and not fixed
        ):  # most go by easy tactics, which are far quicker to put in place
            judged = self.needed(fixed, judged, Level.EASY)
        if level < Level.EXPERT:
            # Block by block, what is open at each trial stays near the clue on trial.
            in_turn = sorted(judged, key=self._block) if len(judged) > _GROUPS_OF_A_LARGE_GRID else judged
            needless = set(needless_clues(self.puzzle([*fixed, *judged]), in_turn, level, self.answer))
            return [group for group in judged if group[0] not in needless]
        # A solver is far smaller for clues that are fixed, so each one judges only a few.
        kept: list[Group] = []
        for start in range(0, len(judged), _GROUPS_FOR_ONE_SOLVER):
            stop = start + _GROUPS_FOR_ONE_SOLVER
            kept += self._needed_to_be_unique([*fixed, *kept, *judged[stop:]], judged[start:stop])
        return kept

    def _block(self, hint: Group) -> Cell:
        row, column = self.spot(hint)
        return row // _BLOCK_SIDE, column // _BLOCK_SIDE

    def _needed_to_be_unique(self, fixed: Sequence[Group], judged: Sequence[Group]) -> list[Group]:
        puzzle = self.puzzle(fixed)
        with self._seeking_another_answer(puzzle) as sat:
            switches = {
                group: [sat.add_optional(puzzle.clue_rule(at, self.clues[at]).constraint) for at in group]
                for group in judged
            }
            for group in judged:
                if _fails(
                    sat, [switch for other in switches if other != group for switch in switches[other]]
                ):
                    del switches[group]
        return list(switches)


def spot_of(puzzle: Puzzle, at: Place) -> Cell:
    """A clue's own place in the grid or, for a line's clue, the middle of its line."""
    first, second = at
    if isinstance(first, int):
        return first, second
    cells = puzzle.clue_rule(at, next(iter(puzzle.clue_options(at)), ())).reason().cells
    return cells[len(cells) // 2]


def _fails(sat: Sat, assumptions: Sequence[int]) -> bool:
    """Whether the solver proves, within its budget, that it has no answer."""
    with suppress(OutOfEffort):
        return not sat.solve(assumptions, _PROOF_EFFORT)
    return False
