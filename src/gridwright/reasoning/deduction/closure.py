"""How far a level's deductions go, as quickly as can be. This is what the generator asks."""

from collections.abc import Collection, Iterable, Sequence

from gridwright.model.answers import Answer, values_in
from gridwright.model.board import Board
from gridwright.model.geometry import Cell
from gridwright.model.layer import Literal
from gridwright.puzzle.base import Clue, Place, Puzzle
from gridwright.reasoning.deduction.deducer import DEDUCERS, Deducer, Level
from gridwright.reasoning.deduction.generic import RuleDeducer
from gridwright.reasoning.deduction.supposing import ANY_LENGTH, refuted


def deducer_for(puzzle: Puzzle, clues: Iterable[Clue] | None = None) -> Deducer:
    """A deducer with some of a puzzle's clues in force: by default, all."""
    deducer = (DEDUCERS.of(type(puzzle)) or RuleDeducer)(puzzle)
    for clue in puzzle.given_clues() if clues is None else clues:
        deducer.add_clue(clue)
    return deducer


def solves(puzzle: Puzzle, level: Level, answer: Answer | None = None) -> bool:
    """Whether deductions up to `level`, at most hard, fill the grid. If so, it has exactly one answer.

    A known `answer` changes no result, but spares the suppositions that agree with it.
    """
    return _closed(deducer_for(puzzle), level, claims_of(puzzle.board, answer)).solved


def open_cells(puzzle: Puzzle, level: Level, answer: Answer | None = None) -> list[Cell]:
    """The cells that deductions up to `level` leave open."""
    indexes = _closed(deducer_for(puzzle), level, claims_of(puzzle.board, answer)).indexes()
    return sorted(cell for cell, variable in puzzle.board.variable_at.items() if indexes[variable] is None)


def needless_clues(
    puzzle: Puzzle, groups: Sequence[Sequence[Place]], level: Level, answer: Answer | None = None
) -> list[Place]:
    """The clues that go, if each group in turn is removed whenever `level` solves the puzzle without it.

    Deducers can only gain clues. So the groups are halved, and each half is judged from one state that
    already holds the other half: a clue is added about log n times, not n times.
    """
    clues = {clue.at: clue for clue in puzzle.given_clues()}
    possible = claims_of(puzzle.board, answer)

    def adding(deducer: Deducer, more: Sequence[Sequence[Place]]) -> Deducer:
        for group in more:
            for at in group:
                deducer.add_clue(clues[at])
        return deducer

    def needed(deducer: Deducer, judged: Sequence[Sequence[Place]]) -> list[Sequence[Place]]:
        """The groups of `judged` that stay, given a deducer with all that stands outside them."""
        if _closed(deducer, level if len(judged) <= 1 else min(level, Level.MEDIUM), possible).solved:
            return []
        if len(judged) <= 1:
            return list(judged)
        earlier, later = judged[: len(judged) // 2], judged[len(judged) // 2 :]
        kept = needed(adding(deducer.copy(), later), earlier)
        return kept + needed(adding(deducer, kept), later)

    removable = dict.fromkeys(at for group in groups for at in group)
    start = deducer_for(puzzle, [clue for at, clue in clues.items() if at not in removable])
    staying = {at for group in needed(start, groups) for at in group}
    return [at for at in removable if at not in staying]


def claims_of(board: Board, answer: Answer | None) -> set[Literal]:
    """The literal for each filled cell of an answer."""
    if answer is None:
        return set()
    shown = ((site, value) for site, value in values_in(answer) if site in board.variable_at)
    return {board.has(site, value) for site, value in shown if value is not None}


def _closed(deducer: Deducer, level: Level, possible: Collection[Literal]) -> Deducer:
    # Suppositions show all that a dearer technique would, if they are not followed with it.
    plain = deducer.follows_at if level >= Level.HARD else level
    deducer.settle(plain)
    last = 0
    while level >= Level.HARD and deducer.open and not deducer.broken:
        # Going on from the last success spares trying the same hopeless suppositions first each time.
        suppositions = sorted(deducer.suppositions(), key=lambda literal: abs(literal) < last)
        if (literal := next(refuted(deducer, suppositions, possible, ANY_LENGTH), None)) is None:
            break
        last = abs(literal)
        deducer.learn(-literal)
        deducer.settle(plain)
    return deducer
