"""Mining Slant's patterns, and how far they go. Parts: windows, book, corpus, placed."""

import sys
from collections import Counter
from itertools import product

import gridwright
from benchmarks.depth import depth_needed, is_solved_by_windows
from benchmarks.support import corpus_puzzles, run_parts, show, timed
from gridwright.genres.slant.book import matches
from gridwright.genres.slant.geometry import touching
from gridwright.model.geometry import entries
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.tactic import Level
from tests.deduction.puzzles import is_solved_at

SIZES = [(1, 2), (2, 2), (2, 3), (2, 4), (3, 3)]
MOST_CELLS_WHEN_PLACED = 225


def windows():
    """Every window in full."""
    for position, size in product(("interior", "edge", "corner"), SIZES[1:]):
        seconds, found = timed(gridwright.patterns, "slant", size, position=position)
        print(f"{found.title}: {found.summary()}")
        if (position, size) == ("interior", (3, 3)):
            show("3×3 interior window", f"{seconds:.1f} s", "under 60 s", seconds < 60)


def book():
    """Which of the book's patterns need no supposition at all."""
    seconds, rebuilt = timed(gridwright.pattern_book, "slant", rebuild=True)
    show(
        "rebuilding the book",
        f"{seconds:.1f} s",
        "same as shipped",
        rebuilt == gridwright.pattern_book("slant"),
    )
    totals = Counter(pattern.depth for pattern in rebuilt.patterns)
    added = Counter(pattern.depth for pattern in rebuilt.patterns if follows_by_addition(pattern))
    for depth in sorted(totals):
        show(f"depth {depth}: follow by adding and subtracting clues", f"{added[depth]} of {totals[depth]}")


def follows_by_addition(pattern):
    """Whether sums of clues, each with a sign, prove the pattern with the help of counts and immediate loops.

    A clue says that its cells' 0s and 1s add up to a total. So does any sum of clues, and where that total
    is at or near the least or the most that the open cells can make, it settles them.
    """
    given = {pattern.windows.place(at): clue for at, clue in entries(pattern.clues) if clue is not None}
    puzzle = pattern.windows.blank.with_clues(given)
    board, deducer = puzzle.board, Deducer(puzzle, Level.EASY)
    sums = [added_up(board, given, signs) for signs in product((0, 1, -1), repeat=len(given))]
    while not deducer.is_broken:
        indexes = deducer.indexes()
        facts = next(filter(None, (settled_by(*added, indexes) for added in sums)), ())
        if facts == "impossible":
            return True
        if not facts:
            return board.answer(indexes) == pattern.forced
        deducer.apply([board.literal(*fact) for fact in facts])
        deducer.settle(Level.EASY)
    return True


def added_up(board, given, signs):
    """A sum of clues, as a weight for each variable's value index, and a total."""
    weights, total = Counter(), 0
    for sign, (point, clue) in zip(signs, given.items(), strict=True):
        total += sign * clue
        for cell, slant in touching(point, board.rows, board.columns).items():
            weights[board.variable_at[cell]] += sign if board.index_of[slant] else -sign
            total -= 0 if board.index_of[slant] else sign
    return weights, total


def settled_by(weights, total, indexes):
    total -= sum(weight * (indexes[variable] or 0) for variable, weight in weights.items())
    left = {variable: weight for variable, weight in weights.items() if indexes[variable] is None}
    above_least = total - sum(min(0, weight) for weight in left.values())
    below_most = sum(max(0, weight) for weight in left.values()) - total
    if min(above_least, below_most) < 0:
        return "impossible"
    at_least = [(variable, int(weight < 0)) for variable, weight in left.items() if abs(weight) > above_least]
    return at_least or [
        (variable, int(weight > 0)) for variable, weight in left.items() if abs(weight) > below_most
    ]


def unique_puzzles():
    return [
        gridwright.read(document | {"answer": record["answer"]})[0]
        for document, record in corpus_puzzles("slant")
        if record["verdict"] == "unique"
    ]


def share(solved):
    return f"{sum(solved)} of {len(solved)}, {sum(solved) / len(solved):.1%}"


def corpus():
    """The share of puzzles that counts and immediate loops finish, once the book has placed its slants."""
    puzzles = [entry.puzzle for entry in unique_puzzles()]
    found = [list(matches(puzzle.clues)) for puzzle in puzzles]
    show("no patterns", share([is_solved_at(puzzle, Level.EASY) for puzzle in puzzles]))
    for sizes, depth in product([*zip(SIZES), SIZES], (1, 2, 3)):
        solved = [is_solved_with(*pair, sizes, depth) for pair in zip(puzzles, found, strict=True)]
        name = "the whole book" if sizes is SIZES else "windows up to {}×{}".format(*sizes[0])
        show(f"{name}, depth up to {depth}", share(solved))
    for level in Level.MEDIUM, Level.HARD:
        show(f"all {level} techniques", share([is_solved_at(puzzle, level) for puzzle in puzzles]))


def placed():
    """The same, where a window may also use the slants placed so far, and where it is the whole grid."""
    puzzles = [entry for entry in unique_puzzles() if len(entry.puzzle.board.tiles) <= MOST_CELLS_WHEN_PLACED]
    solved = {}
    for size, depth in product(SIZES, (1, 2)):
        weaker = [each for (other, less), each in solved.items() if fits(other, size) and less <= depth]
        solved[size, depth] = [
            any(each[number] for each in weaker)
            or is_solved_by_windows(entry.puzzle, entry.answer, size, depth)
            for number, entry in enumerate(puzzles)
        ]
        show(
            f"{size[0]}×{size[1]} windows with placed slants, depth up to {depth}", share(solved[size, depth])
        )
    depths = [depth_needed(entry.puzzle, entry.answer) for entry in puzzles]
    for depth in range(max(depths) + 1):
        show(f"the whole grid, depth up to {depth}", share([needed <= depth for needed in depths]))


def fits(window, size):
    return min(window) <= min(size) and max(window) <= max(size)


def is_solved_with(puzzle, found, sizes, depth):
    facts = set()
    for (pattern, _, forced), (row, column) in found:
        window = pattern.windows.rows, pattern.windows.columns
        if pattern.depth <= depth and any(fits(window, size) for size in sizes):
            facts |= {
                puzzle.board.has((row + down, column + across), slant) for (down, across), slant in forced
            }
    deducer = Deducer(puzzle, Level.EASY)
    deducer.apply(sorted(facts))
    deducer.settle(Level.EASY)
    return deducer.is_solved


def main():
    run_parts({"windows": windows, "book": book, "corpus": corpus, "placed": placed}, sys.argv[1:])


if __name__ == "__main__":
    main()
