"""Tiny random puzzles, and their answers by brute force, with no code of the product."""

from itertools import groupby, product
from random import Random

from gridwright import CrossAPix, Hidato, Numbrix, Slant
from gridwright.algorithms.backbite import Walk


def slant_answers(puzzle):
    rows, columns = len(puzzle.clues) - 1, len(puzzle.clues[0]) - 1
    for slants in product("/\\", repeat=rows * columns):
        grid = tuple(slants[r * columns : (r + 1) * columns] for r in range(rows))
        lines = [
            ((r, c), (r + 1, c + 1)) if grid[r][c] == "\\" else ((r + 1, c), (r, c + 1))
            for r, c in product(range(rows), range(columns))
        ]
        counts_hold = all(
            clue in (None, sum((r, c) in line for line in lines))
            for r, row in enumerate(puzzle.clues)
            for c, clue in enumerate(row)
        )
        if counts_hold and is_forest(lines):
            yield grid


def is_forest(lines):
    """Lines with a loose end are peeled off; a loop never has one."""
    while lines:
        ends = [end for line in lines for end in line]
        kept = [line for line in lines if all(ends.count(end) > 1 for end in line)]
        if kept == lines:
            return False
        lines = kept
    return True


def path_answers(puzzle):
    givens, diagonal = puzzle.givens, puzzle.genre == "hidato"
    cells = [(r, c) for r, row in enumerate(givens) for c, given in enumerate(row) if given != "#"]

    def touches(one, other):
        gaps = abs(one[0] - other[0]), abs(one[1] - other[1])
        return (max if diagonal else sum)(gaps) == 1

    def extend(path):
        if len(path) == len(cells):
            yield tuple(
                tuple("#" if given == "#" else path.index((r, c)) + 1 for c, given in enumerate(row))
                for r, row in enumerate(givens)
            )
        for r, c in cells:
            fits = (r, c) not in path and givens[r][c] in (None, len(path) + 1)
            if fits and (not path or touches(path[-1], (r, c))):
                yield from extend([*path, (r, c)])

    return extend([])


def black_runs(line):
    return sum(color == "#" for color, _ in groupby(line))


def crossapix_answers(puzzle):
    labels = sorted({label for row in puzzle.regions for label in row})
    for colors in product(".#", repeat=len(labels)):
        grid = tuple(tuple(colors[labels.index(label)] for label in row) for row in puzzle.regions)
        columns = list(zip(*grid, strict=True))
        clues = [
            (puzzle.row_counts, [line.count("#") for line in grid]),
            (puzzle.column_counts, [line.count("#") for line in columns]),
            (puzzle.row_runs or (), map(black_runs, grid)),
            (puzzle.column_runs or (), map(black_runs, columns)),
        ]
        if all(
            clue in (None, found) for given, real in clues for clue, found in zip(given, real, strict=False)
        ):
            yield grid


def random_slant(rng):
    rows, columns = rng.randint(1, 3), rng.randint(1, 3)
    clues = [None] * 8 + [0, 1, 1, 2, 2, 3]
    return Slant([[rng.choice(clues) for _ in range(columns + 1)] for _ in range(rows + 1)])


def random_path(rng, genre, most_columns):
    rows, columns = rng.randint(1, 3), rng.randint(1, most_columns)
    givens = [
        [rng.choice([None] * 8 + ["#", rng.randint(1, rows * columns)]) for _ in range(columns)]
        for _ in range(rows)
    ]
    givens[0][0] = None if givens[0][0] == "#" else givens[0][0]
    return genre(givens)


def sparse_numbrix(size, seed):
    """A puzzle with an eighth of a random path given, and that path."""
    rng, blank = Random(seed), Numbrix.blank(size, size)
    walk = Walk(blank.neighbors, rng)
    assert walk.cover(100_000)
    walk.mix(40 * size * size)
    given = rng.sample(list(enumerate(walk.path, 1)), size * size // 8)
    return blank.with_clues({cell: number for number, cell in given}), walk.path


def random_crossapix(rng):
    rows, columns = rng.randint(1, 4), rng.randint(1, 8)
    regions = [[rng.randrange(8) for _ in range(columns)] for _ in range(rows)]
    colors = [rng.choice(".#") for _ in range(8)]
    grid = [[colors[label] for label in row] for row in regions]

    def clues(measure):
        for lines in (grid, list(zip(*grid, strict=True))):
            yield [rng.choice([None] * 12 + [measure(line)] * 7 + [measure(line) + 1]) for line in lines]

    return CrossAPix(
        regions, *clues(lambda line: line.count("#")), *(clues(black_runs) if rng.random() < 0.6 else ())
    )


GENRES = {
    "slant": (random_slant, slant_answers),
    "numbrix": (lambda rng: random_path(rng, Numbrix, 4), path_answers),
    "hidato": (lambda rng: random_path(rng, Hidato, 3), path_answers),
    "crossapix": (random_crossapix, crossapix_answers),
}
