"""Forests and networks as clauses, whole: nodes point to parents, and no node is its own ancestor."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, permutations
from typing import Any, TypeAlias

from gridwright.exports.graphs import around_points, short_loops, sources
from gridwright.model.encoder import Boolean, Edge, Encoder, Network

_MOST_NEIGHBORS = 20

Arrows: TypeAlias = dict[Any, dict[Any, Boolean]]
"""For each node and each neighbor, the Boolean for "following parents leads from here to there"."""


def forest_as_clauses(encoder: Encoder, edges: Sequence[Edge]) -> None:
    """Each drawn edge leads from a point to its only parent."""
    arrows: Arrows = defaultdict(dict)
    ways: dict[int, list[Boolean]] = defaultdict(list)
    for point, near in around_points(edges).items():
        leaving = []
        for position, other in near:
            if other != point:
                leaving.append(way := encoder.fresh())
                ways[position].append(way)
                encoder.clauses([[-way, edges[position][0]], [-way, _arrow(encoder, arrows, point, other)]])
        encoder.clauses(combinations([-way for way in leaving], 2))
    encoder.clauses([-drawn, *ways[position]] for position, (drawn, _, _) in enumerate(edges))
    _forbid_cycles(encoder, arrows)
    encoder.clauses([-boolean for boolean in loop] for loop in short_loops(edges))


def network_as_clauses(encoder: Encoder, network: Network) -> None:
    _forbid_cycles(encoder, parents_in(encoder, network))


def parents_in(encoder: Encoder, network: Network) -> Arrows:
    """Each present node is a source, or has a present parent. It remains to forbid cycles of arrows."""
    arrows: Arrows = defaultdict(dict)
    present, neighbors, _ = network
    for node, source in enumerate(sources(encoder, network)):
        ways = {other: _arrow(encoder, arrows, node, other) for other in neighbors[node] if other != node}
        encoder.clauses([[-present[node], source, *ways.values()]])
        encoder.clauses([-way, present[end]] for other, way in ways.items() for end in (node, other))
    return arrows


def _arrow(encoder: Encoder, arrows: Arrows, start: object, end: object) -> Boolean:
    if end not in arrows[start]:
        there, back = arrows[start][end], arrows[end][start] = encoder.fresh(), encoder.fresh()
        encoder.clauses([[-there, -back]])
    return arrows[start][end]


def _forbid_cycles(encoder: Encoder, arrows: Arrows) -> None:
    """Vertex elimination propagates best, but k neighbors cost k² clauses, so nodes with many are ranked."""
    _eliminate(encoder, arrows)
    _rank(encoder, arrows)


def _eliminate(encoder: Encoder, arrows: Arrows) -> None:
    """Take out the node with the fewest neighbors, joining them by arrows, for as long as that is cheap."""
    waiting = sorted((len(near), node) for node, near in arrows.items())
    while waiting:
        count, node = heapq.heappop(waiting)
        if count > _MOST_NEIGHBORS:
            return
        if node in arrows and count == len(arrows[node]):
            leaving = arrows.pop(node)
            arriving = {other: arrows[other].pop(node) for other in leaving}
            encoder.clauses(
                [
                    [-arriving[start], -leaving[end], _arrow(encoder, arrows, start, end)]
                    for start, end in permutations(leaving, 2)
                ]
            )
            for other in leaving:
                heapq.heappush(waiting, (len(arrows[other]), other))


def _rank(encoder: Encoder, arrows: Arrows) -> None:
    """Give each node a number in binary, which falls along every arrow."""
    ranks = {node: [encoder.fresh() for _ in range(len(arrows).bit_length())] for node in arrows}
    for start, near in arrows.items():
        for end, undecided in near.items():
            for high, low in zip(ranks[start], ranks[end], strict=True):
                tied = encoder.fresh()
                encoder.clauses(
                    [[-undecided, high, -low], [-undecided, high, tied], [-undecided, -low, tied]]
                )
                undecided = tied
            encoder.clauses([[-undecided]])
