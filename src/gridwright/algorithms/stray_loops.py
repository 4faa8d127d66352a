"""Subtour elimination: clauses against a model that draws several loops where one is wanted."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cached_property

from gridwright.model.encoder import Boolean, Edge
from gridwright.model.geometry import Cell

_MOST_CUTS_FOR_A_LOOP = 4


class StrayLoops:
    """Edges of which, in any model, none or two hold at each point."""

    def __init__(self, edges: Sequence[Edge]) -> None:
        self._edges = edges
        self._rounds = Counter[Boolean]()
        """How many models have had each edge. One that all have had is likely to be in the answer too."""

    def cuts(self, holds: Container[Boolean]) -> Iterator[list[Boolean]]:
        """For each loop: it goes, or another goes, or a line leaves its points."""
        loops = self._loops([edge for edge in self._edges if edge[0] in holds])
        if len(loops) < 2:
            return
        for lines, _ in loops:
            self._rounds.update(lines)
            lines.sort(key=self._rounds.__getitem__, reverse=True)
        loops.sort(key=lambda loop: (self._rounds[loop[0][0]], len(loop[0])), reverse=True)
        for place, (lines, points) in enumerate(loops):
            other = loops[0 if place else 1][0][0]
            ways_out = [-other, *self._leaving(points)]
            yield from ([-line, *ways_out] for line in lines[:_MOST_CUTS_FOR_A_LOOP])

    def _leaving(self, points: Sequence[Cell]) -> list[Boolean]:
        """The edges with one end among the points, and the other elsewhere."""
        inside = set(points)
        return [boolean for point in points for boolean, other in self._around[point] if other not in inside]

    @cached_property
    def _around(self) -> Mapping[Cell, Sequence[tuple[Boolean, Cell]]]:
        around = defaultdict(list)
        for boolean, start, end in self._edges:
            around[start].append((boolean, end))
            around[end].append((boolean, start))
        return around

    @staticmethod
    def _loops(drawn: Sequence[Edge]) -> list[tuple[list[Boolean], list[Cell]]]:
        """The lines and the points of each loop."""
        around = defaultdict(list)
        for edge in drawn:
            around[edge[1]].append(edge)
            around[edge[2]].append(edge)
        loops = []
        while around:
            point, (edge, _) = around.popitem()
            lines, points = [edge[0]], [point]
            while (point := edge[1] if edge[2] == point else edge[2]) in around:
                one, other = around.pop(point)
                edge = other if one is edge else one
                lines.append(edge[0])
                points.append(point)
            loops.append((lines, points))
        return loops
