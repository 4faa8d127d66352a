"""Reasoning about Slant with suppositions, each followed up by clue counts and immediate loops alone."""

from collections import defaultdict
from itertools import product

from gridwright.reasoning.deduction.closure import claims_of
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.knowledge import OPEN, TRUE
from gridwright.reasoning.deduction.tactic import Level


def deepened(deducer, depth, literals, true=()):
    """The deducer, once it knows all that follows from supposing at most `depth` of `literals` at once."""
    deducer.settle(Level.EASY)
    before = None
    while depth and deducer.unfilled != before and not deducer.is_broken:
        before = deducer.unfilled
        for literal in literals:
            if deducer.truth[literal] == OPEN and literal not in true and not deducer.is_broken:
                mark = deducer.mark()
                deducer.learn(literal)
                is_refuted = deepened(deducer, depth - 1, literals).is_broken
                deducer.retract(mark, Level.EASY)
                if is_refuted:
                    deducer.learn(-literal)
                    deepened(deducer, depth - 1, literals, true)
    return deducer


def depth_needed(puzzle, answer):
    """How many slants must be supposed at once, anywhere in the grid."""
    true, deducer, depth = claims_of(puzzle.board, answer), Deducer(puzzle, Level.EASY), 0
    while not deepened(deducer, depth, [*true, *(-literal for literal in true)], true).is_solved:
        depth += 1
    return depth


def is_solved_by_windows(puzzle, answer, size, depth):
    """Whether suppositions finish the puzzle, each using the slants so far but only one window's clues."""
    true = claims_of(puzzle.board, answer)
    whole, clueless = Deducer(puzzle, Level.EASY), Deducer(puzzle, Level.EASY, shown=())
    whole.settle(Level.EASY)
    windows, before = list(_windows(puzzle, size)) if whole.unfilled else [], None
    holding = defaultdict(list)
    for number, (_, literals) in enumerate(windows):
        for literal in literals:
            holding[literal].append(number)
    _teach(whole, clueless, true)
    while whole.unfilled != before:  # again, since a slant far away can close a loop
        before, waiting = whole.unfilled, dict.fromkeys(range(len(windows)))
        while waiting and whole.unfilled:
            places, literals = windows[waiting.popitem()[0]]
            if places and any(whole.truth[literal] == OPEN for literal in literals):
                with clueless.trial():
                    clueless.switch_on(places)
                    news = _teach(deepened(clueless, depth, literals, true), whole, literals)
                if news:
                    waiting |= dict.fromkeys(n for new in _teach(whole, clueless, true) for n in holding[new])
    return whole.is_solved


def _teach(teacher, pupil, literals):
    """Pass on what is known of these literals. Returns those that were news."""
    news = [each for each in literals if teacher.truth[each] == TRUE and pupil.truth[each] != TRUE]
    pupil.apply(news)
    pupil.settle(Level.EASY)
    return news


def _windows(puzzle, size):
    """The clues' places in each window, either way round, and both literals of each cell that touches it."""
    board, clues = puzzle.board, {clue.at for clue in puzzle.given_clues()}
    for rows, columns in {size, size[::-1]}:
        for top, left in product(
            range(max(1, board.rows + 2 - rows)), range(max(1, board.columns + 2 - columns))
        ):
            points = product(range(top, top + rows), range(left, left + columns))
            cells = product(range(top - 1, top + rows), range(left - 1, left + columns))
            yield (
                [point for point in points if point in clues],
                [
                    board.has(cell, slant)
                    for cell in cells
                    if cell in board.variable_at
                    for slant in board.values
                ],
            )
