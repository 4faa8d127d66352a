"""For each genre, random tiny boards without clues, each with all that could be its answer."""

from functools import cache
from itertools import pairwise, permutations, product
from typing import NamedTuple

from tests.genres.plain_rules import STEPS, beyond, distance, holding, is_latin, pairs_at, pieces, spans_in


class Tiny(NamedTuple):
    fields: dict
    candidates: list
    """Answers in JSON, among which are all that obey the rules."""
    values: object = ()
    """At least every value that a clue could rightly have, or a function that gives those of a place."""


def cells_of(rows, columns):
    return list(product(range(rows), range(columns)))


def grid(rows, columns, values=None, default=None):
    return [[(values or {}).get((r, c), default) for c in range(columns)] for r in range(rows)]


def strings(rows, columns, values, default):
    return ["".join(row) for row in grid(rows, columns, values, default)]


def sprinkled(random, size, sign, counts):
    return grid(*size, dict.fromkeys(random.sample(cells_of(*size), random.choice(counts)), sign))


def regions(random, size, count):
    labels = {cell: label for label, cell in enumerate(random.sample(cells_of(*size), count))}
    pairs = pairs_at(cells_of(*size), distance)
    while len(labels) < size[0] * size[1]:
        a, b = random.sample(random.choice(pairs), 2)
        if a in labels:
            labels.setdefault(b, labels[a])
    return grid(*size, labels)


def rooms(random, size, count):
    """Regions, now and then with borders inside them."""
    labels = regions(random, size, count)
    pairs = pairs_at(cells_of(*size), distance)
    inner = [(a, b) for a, b in pairs if labels[a[0]][a[1]] == labels[b[0]][b[1]]]
    return {"regions": labels, "borders": random.sample(inner, random.choice([0, 1, 2]))}


def subsets(things):
    return [
        {t for t, taken in zip(things, each, strict=True) if taken}
        for each in product((0, 1), repeat=len(things))
    ]


@cache
def markings(rows, columns):
    return list(map(list, product(map("".join, product(".#", repeat=columns)), repeat=rows)))


@cache
def latin_squares(size):
    squares = (list(map(list, rows)) for rows in permutations(permutations(range(1, size + 1)), size - 1))
    whole = size * (size + 1) // 2
    filled = ([*rows, [whole - sum(column) for column in zip(*rows, strict=True)]] for rows in squares)
    return list(filter(is_latin, filled))


def lines(rows, columns, numbers):
    """The answer with so many lines between some pairs of points."""
    across = {a: str(n) for (a, b), n in numbers.items() if a[0] == b[0]}
    down = {a: str(n) for (a, b), n in numbers.items() if a[0] != b[0]}
    return {
        "horizontal": strings(rows, columns - 1, across, "0"),
        "vertical": strings(rows - 1, columns, down, "0"),
    }


@cache
def outlines(rows, columns):
    """The border of each set of faces, as pairs of points. Every loop is one."""
    borders = [set()]
    for r, c in cells_of(rows - 1, columns - 1):
        face = set(pairs_at(list(product((r, r + 1), (c, c + 1))), distance))
        borders += [border ^ face for border in borders]
    return borders


def loops(rows, columns):
    return [lines(rows, columns, dict.fromkeys(border, 1)) for border in outlines(rows, columns)]


def cages(random, size, count, operations):
    labels = regions(random, (size, size), count)
    return [
        {
            "cells": sorted(map(list, holding(labels, label))),
            "total": None,
            "operation": random.choice(operations),
        }
        for label in range(count)
    ]


def sudoku(random):
    fields = {"givens": grid(4, 4)}
    if random.random() < 0.4:
        fields["regions"] = list(map(list, ["aaab", "cabb", "ccdb", "cddd"]))
    if random.random() < 0.5:
        fields["cages"] = cages(random, 4, 9, "+")[:4]
    return Tiny(fields, latin_squares(4), lambda at: range(1, 11 if at[0] == "cages" else 5))


def calcudoku(random):
    size, count = random.choice([(3, 1), (3, 4), (4, 2), (4, 5), (4, 7), (4, 7)])
    products = {2**twos * 3**threes for twos, threes in product(range(13), range(5))}
    fields = {"size": size, "cages": cages(random, size, count, [*"++**-/", None])}
    return Tiny(fields, latin_squares(size), sorted({*range(41), *products}))


def skyscrapers(random):
    size = random.choice([3, 4])
    edges = {edge: [None] * size for edge in ("top", "bottom", "left", "right")}
    return Tiny({"givens": grid(size, size), **edges}, latin_squares(size), range(1, size + 1))


def kakuro(random):
    """Cells at the top or left edge belong to runs that no block starts."""
    white = random.choice([[(1, 1), (1, 2), (2, 1)], [(1, 1), (2, 1), (2, 2)], [(1, 0), (1, 1), (2, 1)]])
    fillings = [grid(3, 3, dict(zip(white, d, strict=True)), "#") for d in product(range(1, 10), repeat=3)]

    def pairs(block):
        halves = [range(1, 18) if beyond(block, way, white) else [None] for way in ("right", "down")]
        return [list(totals) for totals in product(*halves) if any(totals)]

    return Tiny({"clues": grid(3, 3, dict.fromkeys(white), "#")}, fillings, pairs)


def binairo(random):
    rows, columns = random.choice([(4, 4), (2, 6)])
    halves = [list(row) for row in product((0, 1), repeat=columns) if 2 * sum(row) == columns]
    fields = {"givens": grid(rows, columns), "distinct_lines": rows == 4 and random.random() < 0.7}
    return Tiny(fields, list(map(list, product(halves, repeat=rows))), (0, 1))


@cache
def partitions(rows, columns):
    cells = cells_of(rows, columns)
    cuts = (pieces(cells, joined) for joined in subsets(pairs_at(cells, distance)))
    sizes = {frozenset((cell, len(piece)) for piece in cut for cell in piece) for cut in cuts}
    return sorted(grid(rows, columns, dict(each)) for each in sizes)


def fillomino(random):
    size = random.choice([(3, 3), (2, 4), (1, 5)])
    return Tiny({"givens": grid(*size)}, partitions(*size), range(1, 11))


def shikaku(random):
    size, count = random.choice([((2, 3), 3), ((3, 3), 2), ((2, 4), 2), ((1, 4), 1)])
    rows = list(map(list, product(range(count), repeat=size[1])))
    fields = {"clues": sprinkled(random, size, "?", [count])}
    return Tiny(fields, list(map(list, product(rows, repeat=size[0]))), range(1, 11))


def nonogram(random):
    rows, columns = random.choice([(3, 3), (2, 4)])
    runs = [list(each) for count in range(3) for each in product(range(1, 5), repeat=count)]
    return Tiny({"row_clues": [None] * rows, "column_clues": [None] * columns}, markings(rows, columns), runs)


def mosaic(random):
    size = random.choice([(3, 3), (2, 4)])
    return Tiny({"clues": grid(*size)}, markings(*size), range(10))


def akari(random):
    size = random.choice([(3, 3), (2, 5)])
    return Tiny({"clues": sprinkled(random, size, "#", [1, 2, 3])}, markings(*size), range(5))


def nurikabe(random):
    size = random.choice([(3, 3), (2, 5)])
    return Tiny({"clues": sprinkled(random, size, "?", [1, 2, 2])}, markings(*size), range(1, 12))


def hitori(random):
    size = random.choice([(3, 3), (3, 3), (2, 5), (1, 3), (1, 1)])
    return Tiny(
        {"numbers": grid(*size, {cell: random.randint(1, 4) for cell in cells_of(*size)})}, markings(*size)
    )


def heyawake(random):
    size = random.choice([(3, 3), (2, 5)])
    return Tiny(rooms(random, size, 4) | {"clues": grid(*size)}, markings(*size), range(6))


def lits(random):
    size, count = random.choice([((3, 4), 2), ((3, 4), 2), ((2, 6), 2), ((3, 3), 1)])
    enough = [each for each in markings(*size) if "".join(each).count("#") == 4 * count]
    return Tiny(rooms(random, size, count), enough)


def starbattle(random):
    size = random.choice([4, 5, 5])
    rooks = [
        strings(size, size, dict.fromkeys(enumerate(each), "#"), ".") for each in permutations(range(size))
    ]
    return Tiny(
        {"regions": regions(random, (size, size), size), "stars": random.choice([1] * 5 + [2])}, rooks
    )


def tents(random):
    rows, columns = size = random.choice([(3, 3), (3, 4), (1, 6)])
    trees = ["".join(sign or "." for sign in row) for row in sprinkled(random, size, "#", [0, 2, 2, 3, 3])]
    enough = [each for each in markings(*size) if "".join(each).count("#") == "".join(trees).count("#")]
    return Tiny(
        {"trees": trees, "row_counts": [None] * rows, "column_counts": [None] * columns}, enough, range(4)
    )


def slitherlink(random):
    rows, columns = random.choice([(2, 3), (1, 4), (3, 3)])
    return Tiny({"clues": grid(rows, columns)}, loops(rows + 1, columns + 1), range(5))


def masyu(random):
    size = random.choice([(3, 4), (4, 4), (3, 5)])
    return Tiny({"pearls": grid(*size)}, loops(*size), ("white", "black"))


def yajilin(random):
    size = random.choice([(3, 4), (4, 4)])
    clues = sprinkled(random, size, "#", [1, 2, 3])
    shadings = [holding(clues, None).difference(*border) for border in outlines(*size)]
    answers = [
        loop | {"cells": strings(*size, dict.fromkeys(shaded, "#"), ".")}
        for loop, shaded in zip(loops(*size), shadings, strict=True)
    ]
    return Tiny({"clues": clues}, answers, [[count, way] for count in range(3) for way in STEPS])


def hashi(random):
    size = random.choice([(3, 3), (3, 4)])
    while len(spans := list(spans_in(fields := {"islands": sprinkled(random, size, "?", [1, 4, 5, 6])}))) > 6:
        continue
    answers = [
        lines(*size, {pair: n for span, n in zip(spans, numbers, strict=True) for pair in pairwise(span)})
        for numbers in product(range(3), repeat=len(spans))
    ]
    return Tiny(fields, answers, range(1, 9))
