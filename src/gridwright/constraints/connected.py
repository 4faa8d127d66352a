"""Sites that form one group."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Encoder
from gridwright.model.filling import Filling
from gridwright.model.graphs import Graph, groups
from gridwright.model.layer import Literal
from gridwright.model.sites import Site, describe_site


@dataclass(frozen=True, slots=True)
class Connected(Constraint):
    """The sites of the graph that are present form one group, if there are any."""

    graph: Graph

    is_global = True

    def scope(self, board: Board) -> Iterable[Literal]:
        return self.graph.literals.values()

    def faults(self, filling: Filling) -> Iterator[Fault]:
        literals, board = self.graph.literals, filling.board
        pockets = sorted(pockets_in(self.graph, filling), key=lambda pocket: -len(pocket[1]))
        for pocket, held in pockets[1:]:
            here, there = literals[held[0]], literals[pockets[0][1][0]]
            nogood = [here, there, *fence_of(self.graph, pocket)]
            sites = [site for node in held for site in board.sites_of(literals[node])]
            start, rest = describe_site(sites[0]), describe_site(board.sites_of(there)[0])
            lesson = f"The group at {start} may not be cut off from that at {rest}."
            yield Fault(f"The group at {start} is cut off.", sites, nogood, lesson)

    def encode(self, encoder: Encoder) -> None:
        literals, neighbors = self.graph
        encoder.connected(
            {site: encoder.boolean(literal) for site, literal in literals.items()}, neighbors, ()
        )


def pockets_in(graph: Graph, filling: Filling) -> Iterator[tuple[list[Any], list[Any]]]:
    """Each group of sites that are present or open, with those of it that are present, if any are."""
    literals, neighbors = graph
    for group in groups((site for site in literals if filling[literals[site]] is not False), neighbors):
        if held := sorted(site for site in group if filling[literals[site]]):
            yield group, held


def fence_of(graph: Graph, group: Sequence[Site]) -> list[Literal]:
    """The denial of each site beside a group."""
    beside = {other for site in group for other in graph.neighbors[site]}.difference(group)
    return [-graph.literals[site] for site in sorted(beside)]
