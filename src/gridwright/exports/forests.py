"""The no-loop rule as clauses, whole."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations, permutations

from gridwright.encoding.cnf import Cnf
from gridwright.exports.graphs import around_points, short_loops
from gridwright.model.encoder import Edge
from gridwright.model.geometry import Cell

_MOST_NEIGHBORS = 20

Arrows = dict[Cell, dict[Cell, int]]
"""For each point and each neighbor, the Boolean for "following parents leads from here to there"."""


def add_no_loop(cnf: Cnf, edges: Sequence[Edge], drain: Callable[[], None]) -> None:
    """Each drawn edge leads from a point to its only parent, and no point is its own ancestor.

    Taking points out one by one propagates best, but a point with k neighbors costs k² clauses. The few
    with many neighbors are ranked instead. `drain` is called often, to take the clauses away.
    """
    arrows = _parents(cnf, edges, drain)
    _eliminate(cnf, arrows, drain)
    _rank(cnf, arrows, drain)
    cnf.clauses += ([-boolean for boolean in loop] for loop in short_loops(edges))


def _parents(cnf: Cnf, edges: Sequence[Edge], drain: Callable[[], None]) -> Arrows:
    arrows: Arrows = defaultdict(dict)
    ways: dict[int, list[int]] = defaultdict(list)
    for point, near in around_points(edges).items():
        drain()
        leaving = []
        for position, other in near:
            if other != point:
                way = cnf.fresh()
                leaving.append(way)
                ways[position].append(way)
                cnf.clauses += ([-way, edges[position][0]], [-way, _arrow(cnf, arrows, point, other)])
        cnf.clauses += combinations([-way for way in leaving], 2)
    cnf.clauses += ([-drawn, *ways[position]] for position, (drawn, _, _) in enumerate(edges))
    return arrows


def _arrow(cnf: Cnf, arrows: Arrows, start: Cell, end: Cell) -> int:
    if end not in arrows[start]:
        there, back = arrows[start][end], arrows[end][start] = cnf.fresh(), cnf.fresh()
        cnf.clauses.append([-there, -back])
    return arrows[start][end]


def _eliminate(cnf: Cnf, arrows: Arrows, drain: Callable[[], None]) -> None:
    """Take out the point with the fewest neighbors, joining them by arrows, for as long as that is cheap."""
    waiting = sorted((len(near), point) for point, near in arrows.items())
    while waiting:
        drain()
        count, point = heapq.heappop(waiting)
        if count > _MOST_NEIGHBORS:
            return
        if point in arrows and count == len(arrows[point]):
            leaving = arrows.pop(point)
            arriving = {other: arrows[other].pop(point) for other in leaving}
            for start, end in permutations(leaving, 2):
                cnf.clauses.append([-arriving[start], -leaving[end], _arrow(cnf, arrows, start, end)])
            for other in leaving:
                heapq.heappush(waiting, (len(arrows[other]), other))


def _rank(cnf: Cnf, arrows: Arrows, drain: Callable[[], None]) -> None:
    """Give each point a number in binary, which falls along every arrow."""
    ranks = {point: [cnf.fresh() for _ in range(len(arrows).bit_length())] for point in arrows}
    for start, near in arrows.items():
        drain()
        for end, undecided in near.items():
            for high, low in zip(ranks[start], ranks[end], strict=True):
                tied = cnf.fresh()
                cnf.clauses += ([-undecided, high, -low], [-undecided, high, tied], [-undecided, -low, tied])
                undecided = tied
            cnf.clauses.append([-undecided])
