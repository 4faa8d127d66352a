"""Clauses against the loops that a solver comes up with. Few ever do, so this beats encoding them all."""

from collections.abc import Sequence

from gridwright.algorithms.union_find import UnionFind
from gridwright.model.encoder import Edge


class LoopCutter:
    """One forest over a solver's Booleans, numbered once so that each round is quick."""

    effort = 0
    """What a round costs, counted in propagations. There are too few rounds for that to matter."""

    def __init__(self, switch: int, edges: Sequence[Edge]) -> None:
        self._switch = switch
        numbers: dict[object, int] = {}
        self._edges = [
            (boolean, numbers.setdefault(start, len(numbers)), numbers.setdefault(end, len(numbers)))
            for boolean, start, end in edges
        ]
        self._points = len(numbers)
        self._around: list[list[tuple[int, int, int]]] = []

    def cuts(self, holds: set[int]) -> list[list[int]]:
        """A clause for each loop that the Booleans in `holds` draw."""
        if self._switch not in holds:
            return []
        closing = UnionFind(self._points).closing([edge for edge in self._edges if edge[0] in holds])
        return [[-self._switch, *[-boolean for boolean in self._loop(edge, holds)]] for edge in closing]

    def _loop(self, closing: tuple[int, int, int], holds: set[int]) -> list[int]:
        """The Booleans of the shortest drawn loop through an edge."""
        if not self._around:
            self._around = [[] for _ in range(self._points)]
            for edge in self._edges:
                self._around[edge[1]].append(edge)
                self._around[edge[2]].append(edge)
        boolean, start, end = closing
        came_by, queue = {start: closing}, [start]
        for point in queue:
            if end in came_by:
                break
            for edge in self._around[point]:
                other = edge[1] + edge[2] - point
                if edge[0] in holds and other not in came_by and edge is not closing:
                    came_by[other] = edge
                    queue.append(other)
        loop = [boolean]
        while end != start:
            boolean, one, other = came_by[end]
            loop.append(boolean)
            end = one + other - end
        return loop
