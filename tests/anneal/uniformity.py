"""How evenly `paint` picks among the solutions of tiny rule sets. The benchmark uses this too."""

import math
from collections import Counter
from contextlib import nullcontext
from unittest.mock import patch

import gridwright
from gridwright.colors.puzzle import ColorGrid
from gridwright.engines.built_in import fillings


def rule_set(rows, columns, adjacencies, *kinds, **more):
    return {
        "format": 1,
        "rows": rows,
        "columns": columns,
        "colors": [
            {"name": f"gray {index}", "hex": "#" + str(index) * 6, "adjacency": adjacency}
            for index, adjacency in enumerate(adjacencies)
        ],
        "distribution": [{"kind": kind} for kind in kinds],
        **more,
    }


TINY = {
    "4×4, 2 colors": rule_set(4, 4, [[]] * 2, "rows", "columns"),
    "4×4 Latin squares": rule_set(4, 4, [[]] * 4, "rows", "columns"),
    "3×6, mixed adjacency": rule_set(3, 6, [["slash"], ["rectangle"], ["horizontal"]], "rows", "columns"),
    "3×3 islands, one pin": rule_set(3, 3, [["island"]] * 2, pins=[{"at": [0, 1], "color": 1}]),
}


def solutions(rules):
    """All of them, by the SAT engine."""
    puzzle = ColorGrid(rules)
    return {found.answer for found in fillings(puzzle.board, puzzle.all_rules())}


def painted(rules, count, redealing=True):
    """How often each grid comes up. Without `redealing`, a tiny grid is searched for as a large one is."""
    with nullcontext() if redealing else patch("gridwright.engines.anneal.search.REDEALS", 0):
        return Counter(painting.answer for painting in gridwright.paint_many(rules, count=count, seed=1))


def distance(counts, grids):
    """The total variation distance of the sample from the uniform distribution on `grids`."""
    total = counts.total()
    return sum(abs(counts[grid] / total - 1 / len(grids)) for grid in grids) / 2


def noise(counts, grids):
    """The mean distance of a truly uniform sample of the same size."""
    return math.sqrt((len(grids) - 1) / (2 * math.pi * counts.total()))
