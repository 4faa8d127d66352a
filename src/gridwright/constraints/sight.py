"""How far a cell sees: along each ray, up to the first literal that fails."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, takewhile

from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Encoder
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal


@dataclass(frozen=True, slots=True)
class Sight(Constraint):
    """A literal is seen if it holds, and all before it in its ray do. `total` are seen in all."""

    rays: Sequence[Sequence[Literal]]
    total: int

    def scope(self, board: Board) -> list[Literal]:
        return [literal for ray in self.rays for literal in ray]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        rays = list(map(filling.truths, self.rays))
        fewest = sum(1 for ray in rays for _ in takewhile(bool, ray))
        most = sum(1 for ray in rays for _ in takewhile(lambda truth: truth is not False, ray))
        if not fewest <= self.total <= most:
            yield Fault(f"This answer has too {'many' if fewest > self.total else 'few'}.")

    def encode(self, encoder: Encoder) -> None:
        seen = [
            boolean
            for ray in self.within_reach()
            for boolean in accumulate(encoder.booleans(ray), lambda *both: encoder.all_of(both))
        ]
        encoder.linear(seen, self.total, self.total)

    def within_reach(self) -> list[Sequence[Literal]]:
        """The rays, each as far as the first literal that would be one too many."""
        return [ray[: max(self.total, 0) + 1] for ray in self.rays]
