"""Lines that form a single loop."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, combinations

from gridwright.algorithms.stray_loops import StrayLoops
from gridwright.constraints.clause import Clause
from gridwright.constraints.conjunction import All
from gridwright.constraints.connected import Connected
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault, Part
from gridwright.model.encoder import Edge, Encoder
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell, describe
from gridwright.model.graphs import Graph, group_of, groups
from gridwright.model.layer import Literal
from gridwright.model.sites import Segment, Site, describe_site
from gridwright.model.words import counted


@dataclass(frozen=True, slots=True)
class Loop(Constraint):
    """The edges that are drawn form exactly one loop, which neither branches nor crosses itself."""

    edges: Sequence[Edge]

    def scope(self, board: Board) -> list[Literal]:
        return [literal for literal, _, _ in self.edges]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        drawn: dict[Cell, list[Cell]] = defaultdict(list)
        for literal, start, end in self.edges:
            if filling[literal]:
                drawn[start].append(end)
                drawn[end].append(start)
        is_closed = set(map(len, drawn.values())) == {2}
        if not is_closed or len(group_of(next(iter(drawn)), drawn, drawn.get)) < len(drawn):
            yield from self._flaws(filling, drawn)

    def _flaws(self, filling: Filling, drawn: Mapping[Cell, Sequence[Cell]]) -> Iterator[Fault]:
        board, meeting = filling.board, self.meeting()
        for point, others in sorted(drawn.items()):
            is_stuck = len(others) == 1 and all(filling[literal] is not None for literal in meeting[point])
            if is_stuck or len(others) > 2:
                sites = _sites(board, [literal for literal in meeting[point] if filling[literal]])
                yield Fault(f"It {'ends' if is_stuck else 'branches'} at {_name(point, sites)}.", sites)
        pieces = sorted(groups(drawn, drawn), key=len)
        closed = [piece for piece in pieces if all(len(drawn[point]) == 2 for point in piece)]
        for piece in closed[: len(pieces) - 1]:
            sites = _sites(
                board, [literal for point in piece for literal in meeting[point] if filling[literal]]
            )
            lines = counted(len(piece), "line")
            yield Fault(f"{lines} close a loop of their own, starting at {describe_site(sites[0])}.", sites)
        if all(filling[literal] is False for literal, _, _ in self.edges):
            yield Fault("This answer has no line at all.")

    def encode(self, encoder: Encoder) -> None:
        meeting = {point: encoder.booleans(literals) for point, literals in self.meeting().items()}
        lines = encoder.booleans(self.scope(encoder.board))
        encoder.clauses([lines, *chain.from_iterable(map(_none_alone, meeting.values()))])
        encoder.counts([booleans for booleans in meeting.values() if len(booleans) > 2], 0, 2)
        edges = [(boolean, start, end) for boolean, (_, start, end) in zip(lines, self.edges, strict=True)]
        encoder.lazily(StrayLoops(edges).cuts, lambda: Connected(self._line_graph()).encode(encoder))

    def parts(self, board: Board, area: str) -> Iterator[Part]:
        for point, literals in self.meeting().items():
            sites = _sites(board, literals)
            passing = All([*map(Clause, _none_or_two(literals))])
            yield Part("point", passing, sites, f"The loop passes {_name(point, sites)} once or not at all.")
        sites = _sites(board, literals := self.scope(board))
        yield Part("loop", Clause(literals), sites, "There is a loop.")
        yield Part("one loop", Connected(self._line_graph()), sites, "All lines belong to one loop.")

    def meeting(self) -> dict[Cell, list[Literal]]:
        """The literals of the edges at each point."""
        meeting = defaultdict(list)
        for literal, start, end in self.edges:
            meeting[start].append(literal)
            meeting[end].append(literal)
        return meeting

    def _line_graph(self) -> Graph:
        """The edges, by their positions, as nodes that are neighbors where they share a point."""
        positions = defaultdict(list)
        for position, (_, start, end) in enumerate(self.edges):
            positions[start].append(position)
            positions[end].append(position)
        neighbors = {
            position: [other for other in positions[start] + positions[end] if other != position]
            for position, (_, start, end) in enumerate(self.edges)
        }
        return Graph({position: edge[0] for position, edge in enumerate(self.edges)}, neighbors)


def _none_or_two(literals: Sequence[int]) -> list[Sequence[int]]:
    return [*_none_alone(literals), *combinations([-literal for literal in literals], 3)]


def _none_alone(literals: Sequence[int]) -> list[Sequence[int]]:
    if len(literals) == 4:  # by far the most common, and much quicker when spelled out
        a, b, c, d = literals
        return [(-a, b, c, d), (-b, a, c, d), (-c, a, b, d), (-d, a, b, c)]
    return [[-literal, *literals[:place], *literals[place + 1 :]] for place, literal in enumerate(literals)]


def _sites(board: Board, literals: Sequence[Literal]) -> list[Site]:
    return sorted({site for literal in literals for site in board.sites_of(literal)})


def _name(point: Cell, sites: Sequence[Site]) -> str:
    return sites[0].describe_end(point) if isinstance(sites[0], Segment) else describe(point)
