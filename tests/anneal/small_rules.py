"""Small random rule sets as families, and a count of faults that shares nothing with the search."""

from collections import Counter
from itertools import product

from gridwright.constraints.families import Ban, Quotas
from gridwright.engines.anneal.layout import Problem
from gridwright.engines.anneal.search import Annealer
from gridwright.model.geometry import cells
from gridwright.model.surface import Surface

SQUARE = cells(2, 2)
SHAPES = [
    ([(0, 0), (0, 1)], []),
    ([(0, 0), (1, 0)], []),
    ([(0, 1), (1, 0)], []),
    ([(0, 0), (1, 1)], []),
    *(([cell for cell in SQUARE if cell != gap], []) for gap in SQUARE),
    ([(0, 0), (1, 1)], [(0, 1), (1, 0)]),
    ([(0, 1), (1, 0)], [(0, 0), (1, 1)]),
]


def annealer_of(rows, columns, colors, families, pins):
    return Annealer(Problem(Surface(rows, columns), colors, families, pins))


def ban(color, shape):
    return Ban("ban", Surface(1, 1), color, *shape, "")


def quotas_of(grid, colors, key):
    """The quotas that `grid` meets, over the groups of cells that share a `key`."""
    groups = {}
    for cell in cells(len(grid), len(grid[0])):
        groups.setdefault(key(*cell), []).append(cell)
    found = [Counter(grid[row][column] for row, column in group) for group in groups.values()]
    counts = [[each[color] for color in range(colors)] for each in found]
    return Quotas("quotas", list(groups.values()), counts, counts, [], [])


def faults(grid, families):
    return sum(
        _clashes(grid, family) if isinstance(family, Ban) else _imbalance(grid, family) for family in families
    )


def _clashes(grid, family):
    return sum(
        all(grid[row + down][column + across] == family.index for down, across in family.same)
        and all(grid[row + down][column + across] != family.index for down, across in family.other)
        for row, column in cells(*Surface(len(grid), len(grid[0])).reach(*family.box))
    )


def _imbalance(grid, family):
    return sum(
        abs(sum(grid[row][column] == color for row, column in group) - count)
        for group, counts in zip(family.groups, family.least, strict=True)
        for color, count in enumerate(counts)
    )


def planted(random, largest=12):
    """The arguments of `annealer_of`, made to fit a random grid, so that there is a solution."""
    rows, columns = random.randint(1, largest), random.randint(1, largest)
    colors = random.choice([1, 2, 3, 4, 6, 32])
    weights = [random.random() for _ in range(colors)]
    grid = [random.choices(range(colors), weights, k=columns) for _ in range(rows)]
    keys = [
        lambda row, column: row,
        lambda row, column: column,
        lambda row, column: (row // 3, column // 4),
        lambda row, column: random.randrange(3),
    ]
    quotas = [quotas_of(grid, colors, key) for key in random.sample(keys, random.randint(0, 3))]
    bans = [ban(color, shape) for color, shape in product(range(colors), SHAPES) if random.random() < 0.5]
    share = random.choice([0, 0.2, 0.9, 1])
    pins = {
        (row, column): grid[row][column] for row, column in cells(rows, columns) if random.random() < share
    }
    return rows, columns, colors, quotas + [each for each in bans if not faults(grid, [each])], pins
