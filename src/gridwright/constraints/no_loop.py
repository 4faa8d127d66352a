"""Lines that form a forest."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Edge, Encoder
from gridwright.model.filling import Filling
from gridwright.model.graphs import loops
from gridwright.model.layer import Literal
from gridwright.model.sites import describe_site
from gridwright.model.words import counted


@dataclass(frozen=True, slots=True)
class NoLoop(Constraint):
    """The edges that are drawn form no loop."""

    edges: Sequence[Edge]

    is_global = True

    def scope(self, board: Board) -> list[Literal]:
        return [literal for literal, _, _ in self.edges]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        for loop in loops([edge for edge in self.edges if filling[edge[0]]]):
            sites = sorted(site for literal in loop for site in filling.board.sites_of(literal))
            start = describe_site(sites[0])
            remark = f"{counted(len(loop), 'line')} close one, starting at {start}."
            yield Fault(remark, sites, loop, f"The {len(loop)} lines from {start} on may not close a loop.")

    def within(self, booleans: Container[int]) -> "NoLoop":
        return NoLoop([edge for edge in self.edges if abs(edge[0]) in booleans])

    def encode(self, encoder: Encoder) -> None:
        if encoder.is_direct:
            encoder.forest(self.edges)
        else:
            encoder.forest([(encoder.boolean(literal), start, end) for literal, start, end in self.edges])
