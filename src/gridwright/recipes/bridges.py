"""The recipe of Hashi: a network grows, bridge by bridge, until it fills the board."""

import math
from collections import Counter
from collections.abc import Collection
from itertools import pairwise
from typing import Any, TypeAlias

from gridwright.algorithms.flood import distances
from gridwright.algorithms.partitions import beside
from gridwright.jobs.clock import checkpoint
from gridwright.model.answers import LineAnswer
from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell, grid_of
from gridwright.model.sites import HORIZONTAL, VERTICAL
from gridwright.model.square_grid import COMPASS
from gridwright.recipes.recipe import Order, Recipe, Sketch
from gridwright.schema.fields import Field

_Network: TypeAlias = dict[tuple[Cell, ...], int]
"""How many bridges run along each span of cells, of which the first and the last are islands."""

_TRIES_FOR_EACH_CELL = 6
_CHANCE_OF_A_LOOP = 0.35
_LENGTHS = 2, 2, 2, 2, 3, 3, 3, 4, 5


class Bridges(Recipe[_Network]):
    """No two islands are side by side."""

    def __init__(self, islands: Field[Any], *, side: int = 11) -> None:
        super().__init__(side=side)
        self.islands = islands

    def require_possible(self, order: Order) -> None:
        if max(order.grid.rows, order.grid.columns) < 3:
            raise InputError(f"a {order.genre.title} puzzle needs at least 3 rows or 3 columns")

    def plan(self, order: Order) -> _Network | None:
        grid, rng, network = order.grid, order.rng, _Network()
        islands, bridged = [rng.choice([(0, 0), (0, grid.columns - 1), (grid.rows - 1, 0)])], set[Cell]()
        ashore = set(islands)
        for _ in range(_TRIES_FOR_EACH_CELL * len(grid.cells)):
            checkpoint()
            start = islands[-1 - min(rng.randrange(len(islands)), rng.randrange(len(islands)))]
            span = [start, *grid.sight(start, rng.choice(list(COMPASS)), rng.choice(_LENGTHS))]
            if (
                len(span) > 2
                and bridged.isdisjoint(span)
                and ashore.isdisjoint([*span[1:], *beside(span[-1])])
            ):
                network[tuple(sorted(span))] = _bridges(order)
                islands.append(span[-1])
                ashore.add(span[-1])
                bridged.update(span[1:-1])
        spans = _spans(order, ashore)
        for other in rng.sample(spans, len(spans)):
            if bridged.isdisjoint(other) and rng.random() < _CHANCE_OF_A_LOOP:
                network[other] = _bridges(order)
                bridged.update(other[1:-1])
        has_frame = all(
            (min(axis), max(axis)) == (0, size - 1)
            for axis, size in zip(zip(*islands, strict=True), (grid.rows, grid.columns), strict=True)
            if size > 3
        )
        return network if network and has_frame else None

    def reworked(self, order: Order, plan: _Network, spot: Cell, doubts: Collection[Cell]) -> _Network | None:
        rng, islands = order.rng, _counts(plan)
        span = min(_spans(order, islands), key=lambda s: math.dist(s[len(s) // 2], spot) + 2 * rng.random())
        network = {other: count for other, count in plan.items() if other != span}
        # A span that is full or empty is soon settled, and a single bridge leaves most in doubt.
        appeal = {0: 1, 1: 0.25 if doubts else 4, 2: 1} | {plan.get(span, 0): 0}
        if count := rng.choices(list(appeal), list(appeal.values()))[0]:
            is_crossed = any(not set(span[1:-1]).isdisjoint(other) for other in network)
            return None if is_crossed else network | {span: count}
        ends: dict[Cell, list[Cell]] = {island: [] for island in islands}
        for first, *_, last in network:
            ends[first].append(last)
            ends[last].append(first)
        return network if span[-1] in distances(span[:1], ends.__getitem__, ends) else None

    def sketch(self, order: Order, plan: _Network) -> Sketch:
        grid = order.grid
        counts: dict[Any, int] = {
            link: count for span, count in plan.items() for link in grid.links_along(span)
        }
        across = grid_of(grid.rows, grid.columns - 1, lambda cell: str(counts.get((*cell, HORIZONTAL), 0)))
        down = grid_of(grid.rows - 1, grid.columns, lambda cell: str(counts.get((*cell, VERTICAL), 0)))
        return Sketch(
            order.puzzle(**{self.islands.name: order.filled(_counts(plan))}), LineAnswer(across, down)
        )


def _bridges(order: Order) -> int:
    """Double bridges fill an island's count, which is the easiest start."""
    return 1 + (order.rng.random() < (0.4 if order.level == "easy" else 0.15))


def _counts(network: _Network) -> Counter[Cell]:
    return Counter(end for span, count in network.items() for end in (span[0], span[-1]) * count)


def _spans(order: Order, islands: Collection[Cell]) -> list[tuple[Cell, ...]]:
    """From each island to the next in its row and in its column."""
    spans = []
    for line in order.grid.lines:
        ashore = [at for at, cell in enumerate(line) if cell in islands]
        spans += [line[start : end + 1] for start, end in pairwise(ashore)]
    return spans
