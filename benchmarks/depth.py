"""Reasoning about Slant with suppositions, each followed up by clue counts and immediate loops alone."""

from collections import defaultdict
from itertools import product

from gridwright.reasoning.deduction.closure import claims_of, deducer_for
from gridwright.reasoning.deduction.tactic import Level


def deepened(deducer, depth, literals, true=()):
    """The deducer, once it knows all that follows from supposing at most `depth` of `literals` at once."""
    deducer.settle(Level.EASY)
    before = None
    while depth and deducer.open != before and not deducer.broken:
        before = deducer.open
        for literal in literals:
            if deducer.truth[literal] is None and literal not in true and not deducer.broken:
                trial = deducer.copy()
                trial.learn(literal)
                if deepened(trial, depth - 1, literals).broken:
                    deducer.learn(-literal)
                    deepened(deducer, depth - 1, literals, true)
    return deducer


def depth_needed(puzzle, answer):
    """How many slants must be supposed at once, anywhere in the grid."""
    true, deducer, depth = claims_of(puzzle.board, answer), deducer_for(puzzle), 0
    while not deepened(deducer, depth, deducer.suppositions(), true).solved:
        depth += 1
    return depth


def is_solved_by_windows(puzzle, answer, size, depth):
    """Whether suppositions finish the puzzle, each using the slants so far but only one window's clues."""
    true, whole, clueless = claims_of(puzzle.board, answer), deducer_for(puzzle), deducer_for(puzzle, [])
    whole.settle(Level.EASY)
    windows, before = list(_windows(puzzle, size)) if whole.open else [], None
    holding = defaultdict(list)
    for number, (_, literals) in enumerate(windows):
        for literal in literals:
            holding[literal].append(number)
    _teach(whole, clueless, true)
    while whole.open != before:  # again, since a slant far away can close a loop
        before, waiting = whole.open, dict.fromkeys(range(len(windows)))
        while waiting and whole.open:
            clues, literals = windows[waiting.popitem()[0]]
            if clues and any(whole.truth[literal] is None for literal in literals):
                local = clueless.copy()
                for clue in clues:
                    local.add_clue(clue)
                if _teach(deepened(local, depth, literals, true), whole, literals):
                    waiting |= dict.fromkeys(n for new in _teach(whole, clueless, true) for n in holding[new])
    return whole.solved


def _teach(teacher, pupil, literals):
    """Pass on what is known of these literals. Returns those that were news."""
    news = [literal for literal in literals if teacher.truth[literal] and not pupil.truth[literal]]
    pupil.apply(news)
    pupil.settle(Level.EASY)
    return news


def _windows(puzzle, size):
    """The clues of each window, either way round, and both literals of each cell that touches it."""
    board, clues = puzzle.board, {clue.at: clue for clue in puzzle.given_clues()}
    for rows, columns in {size, size[::-1]}:
        for top, left in product(
            range(max(1, board.rows + 2 - rows)), range(max(1, board.columns + 2 - columns))
        ):
            points = product(range(top, top + rows), range(left, left + columns))
            cells = product(range(top - 1, top + rows), range(left - 1, left + columns))
            yield (
                [clues[point] for point in points if point in clues],
                [
                    board.has(cell, slant)
                    for cell in cells
                    if cell in board.variable_at
                    for slant in board.values
                ],
            )
