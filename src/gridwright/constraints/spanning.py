"""Lines that join some points into one network."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Self

from gridwright.constraints.connected import Connected
from gridwright.model.constraint import Fault
from gridwright.model.encoder import Encoder
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell, describe
from gridwright.model.graphs import Graph
from gridwright.model.layer import Literal


@dataclass(frozen=True, slots=True)
class Spanning(Connected):
    """Each point has a line, and the lines form one group. Make one with `Spanning.of`."""

    lines_at: Mapping[Cell, Sequence[Literal]]

    @classmethod
    def of(cls, lines_at: Mapping[Cell, Sequence[Literal]]) -> Self:
        """From the literals of the lines that end at each point."""
        neighbors: dict[Literal, list[Literal]] = {line: [] for lines in lines_at.values() for line in lines}
        for lines in lines_at.values():
            for one, other in permutations(lines, 2):
                neighbors[one].append(other)
        return cls(Graph({line: line for line in neighbors}, neighbors), lines_at)

    def faults(self, filling: Filling) -> Iterator[Fault]:
        for point, lines in self.lines_at.items():
            if all(filling[line] is False for line in lines):
                place, nogood = describe(point), [-line for line in lines]
                yield Fault(f"No line reaches {place}.", [point], nogood, f"A line must reach {place}.")
        yield from Connected.faults(self, filling)

    def encode(self, encoder: Encoder) -> None:
        """The points are nodes too. As they are always there, a cut between them holds in every answer."""
        present: dict[Cell | Literal, int] = dict.fromkeys(self.lines_at, encoder.true)
        present |= {line: encoder.boolean(line) for line in self.graph.literals}
        neighbors: dict[Cell | Literal, list[Cell | Literal]] = {node: [] for node in present}
        for point, lines in self.lines_at.items():
            encoder.clauses([encoder.booleans(lines)])
            for line in lines:
                neighbors[point].append(line)
                neighbors[line].append(point)
        encoder.connected(present, neighbors, list(self.lines_at)[:1])
