"""Seeded random puzzles of every shape, solvable or not."""

from dataclasses import replace

from gridwright.genres.crossapix.puzzle import CrossAPix
from gridwright.genres.hidato import Hidato
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.genres.slant.puzzle import Slant


def slant(random, most=12):
    rows, columns, share = random.randint(1, most), random.randint(1, most), random.choice([0, 0.05, 0.5, 1])
    return Slant([[_maybe(random, share, 0, 4) for _ in range(columns + 1)] for _ in range(rows + 1)])


def numbrix(random, most=12):
    rows, columns, share = random.randint(1, most), random.randint(1, most), random.choice([0, 0.3, 1])
    givens = [
        [
            "#" if r + c and random.random() < 0.1 else _maybe(random, share, 1, rows * columns)
            for c in range(columns)
        ]
        for r in range(rows)
    ]
    return random.choice([Numbrix, Hidato])(givens)


def crossapix(random, most=20, double=None):
    """Its tiles are connected, and numbered in reading order."""
    rows, columns, share = random.randint(1, most), random.randint(1, most), random.choice([0, 0.7, 1])
    regions, tiles = [[0] * columns for _ in range(rows)], 0
    for r in range(rows):
        for c in range(columns):
            regions[r][c] = random.choice([regions[r - 1][c] if r else 0, regions[r][c - 1] if c else 0, 0])
            if not regions[r][c]:
                regions[r][c] = tiles = tiles + 1
    kinds = 2 if (random.random() < 0.5 if double is None else double) else 1
    lines = [(rows, columns), (columns, rows)] * kinds
    return CrossAPix(regions, *[[_maybe(random, share, 0, top) for _ in range(n)] for n, top in lines])


def _maybe(random, share, least, most):
    return random.randint(least, most) if random.random() < share else None


def linkable_crossapix(random):
    """One that a Tilepaint link can hold."""
    puzzle = crossapix(random, double=False)
    return replace(puzzle, column_counts=[count and min(count, 15) for count in puzzle.column_counts])
