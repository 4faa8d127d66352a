"""Lines that join some points into one network."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations

from gridwright.constraints.clause import Clause
from gridwright.constraints.connected import Connected
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault, Part
from gridwright.model.encoder import Boolean, Encoder
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell, describe
from gridwright.model.graphs import Graph
from gridwright.model.layer import Literal


@dataclass(frozen=True, slots=True)
class Spanning(Constraint):
    """Each point has a line, and all lines form one group. A line is the literal that its two ends share."""

    lines_at: Mapping[Cell, Sequence[Literal]]

    def scope(self, board: Board) -> list[Literal]:
        return [line for lines in self.lines_at.values() for line in lines]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        for point, lines in self.lines_at.items():
            if all(filling[line] is False for line in lines):
                yield Fault(f"No line reaches {describe(point)}.", [point])
        yield from Connected(self._line_graph()).faults(filling)

    def encode(self, encoder: Encoder) -> None:
        """The points are nodes too. As they are always there, a cut between them holds in every answer."""
        present: dict[Cell | Literal, Boolean] = dict.fromkeys(self.lines_at, encoder.true)
        present |= {line: encoder.boolean(line) for line in self.scope(encoder.board)}
        neighbors: dict[Cell | Literal, list[Cell | Literal]] = {node: [] for node in present}
        for point, lines in self.lines_at.items():
            encoder.clauses([encoder.booleans(lines)])
            for line in lines:
                neighbors[point].append(line)
                neighbors[line].append(point)
        encoder.connected(present, neighbors, list(self.lines_at)[:1])

    def parts(self, board: Board, area: str) -> Iterator[Part]:
        for point, lines in self.lines_at.items():
            yield Part("reached", Clause(lines), [point], f"A line reaches {describe(point)}.")
        yield Part("", Connected(self._line_graph()), list(self.lines_at), "All lines form one group.")

    def _line_graph(self) -> Graph:
        """The lines as nodes that are neighbors where they share a point."""
        neighbors: dict[Literal, list[Literal]] = {
            line: [] for each in self.lines_at.values() for line in each
        }
        for lines in self.lines_at.values():
            for one, other in permutations(lines, 2):
                neighbors[one].append(other)
        return Graph({line: line for line in neighbors}, neighbors)
