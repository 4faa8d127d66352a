"""How far a level's deductions go, as quickly as can be. This is what the generator asks."""

from collections.abc import Collection, Sequence

from gridwright.model.answers import Answer, values_in
from gridwright.model.board import Board
from gridwright.model.layer import Literal
from gridwright.model.sites import Site
from gridwright.puzzle.base import Place, Puzzle
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.suppositions import candidates, refuted
from gridwright.reasoning.deduction.tactic import Level


def solves(deducer: Deducer, level: Level, answer: Answer | None = None) -> bool:
    """Whether deductions up to `level`, at most hard, fill the grid. If so, it has at most that answer.

    A known `answer` changes no result, but spares the suppositions that agree with it.
    """
    with deducer.trial():
        return closed(
            deducer, level, claims_of(deducer.board, answer) if level >= Level.HARD else ()
        ).is_solved


def open_sites(puzzle: Puzzle, level: Level, answer: Answer | None = None) -> list[Site]:
    """The sites that deductions up to `level` leave open."""
    indexes = closed(Deducer(puzzle, level), level, claims_of(puzzle.board, answer)).indexes()
    return sorted(site for site, variable in puzzle.board.variable_at.items() if indexes[variable] is None)


def needless_clues(
    puzzle: Puzzle, groups: Sequence[Sequence[Place]], level: Level, answer: Answer | None = None
) -> list[Place]:
    """The clues that go, if each group in turn is removed whenever `level` solves the puzzle without it.

    The groups are halved, and each half is judged from one state that already holds the other half. So a
    clue is switched on about log n times, not n times.
    """
    removable = dict.fromkeys(at for group in groups for at in group)
    deducer = Deducer(puzzle, level, {at for at, _ in puzzle.given_clues() if at not in removable})
    possible, plain = claims_of(puzzle.board, answer), deducer.level

    def needed(judged: Sequence[Sequence[Place]]) -> list[Sequence[Place]]:
        """The groups of `judged` that stay, while all that stands outside them is switched on."""
        if closed(deducer, level if len(judged) <= 1 else plain, possible).is_solved:
            return []
        if len(judged) <= 1:
            return list(judged)
        earlier, later, mark = judged[: len(judged) // 2], judged[len(judged) // 2 :], deducer.mark()
        deducer.switch_on(at for group in later for at in group)
        kept = needed(earlier)
        deducer.retract(mark, plain)
        deducer.switch_on(at for group in kept for at in group)
        return kept + needed(later)

    staying = {at for group in needed(groups) for at in group}
    return [at for at in removable if at not in staying]


def claims_of(board: Board, answer: Answer | None) -> set[Literal]:
    """The literal for each filled site of an answer."""
    shown = ((site, value) for site, value in values_in(answer or ()) if site in board.variable_at)
    return {board.has(site, value) for site, value in shown if value is not None}


def closed(deducer: Deducer, level: Level, possible: Collection[Literal] = ()) -> Deducer:
    deducer.settle(deducer.level if level > Level.EASY else level)
    is_news = level >= Level.HARD
    while is_news and deducer.unfilled and not deducer.is_broken:
        is_news = False
        for literal in refuted(deducer, candidates(deducer, possible)):
            deducer.learn(-literal)
            deducer.settle(Level.MEDIUM)
            is_news = True
            if deducer.is_broken:
                break
    return deducer
