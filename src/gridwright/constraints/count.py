"""Counts and weighted sums of literals, exact or between bounds."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat

from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Encoder, merged_terms
from gridwright.model.errors import GenreError
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal


class Linear(Constraint):
    """The weights of the literals that hold add up to something within `bounds`.

    Weights are 1 unless given, and never negative. A literal may be listed more than once.
    """

    __slots__ = ()
    literals: Sequence[Literal]
    weights: Sequence[int] | None

    @property
    @abstractmethod
    def bounds(self) -> tuple[int, int | None]:
        """The least that the sum may be, and the most, if there is a most."""

    def terms(self) -> dict[Literal, int]:
        """Each distinct literal with its whole weight."""
        return merged_terms(self.literals, self.weights)

    def scope(self, board: Board) -> Sequence[Literal]:
        return self.literals

    def faults(self, filling: Filling) -> Iterator[Fault]:
        held = undecided = 0
        for literal, weight in zip(self.literals, self.weights or repeat(1), strict=False):
            if truth := filling[literal]:
                held += weight
            elif truth is None:
                undecided += weight
        return miscount(self.bounds, held, held + undecided)

    def encode(self, encoder: Encoder) -> None:
        least, most = self.bounds
        encoder.linear(encoder.booleans(self.literals), least, most, self.weights)


@dataclass(slots=True, init=False, unsafe_hash=True)  # freezing it would triple the cost of making one
class Count(Linear):
    """So many of the literals hold: `exactly`, or `at_least`, `at_most` or both. Each may have a weight."""

    literals: Sequence[Literal]
    exactly: int | None
    at_least: int | None
    at_most: int | None
    weights: Sequence[int] | None

    def __init__(
        self,
        literals: Sequence[Literal],
        *,
        exactly: int | None = None,
        at_least: int | None = None,
        at_most: int | None = None,
        weights: Sequence[int] | None = None,
    ) -> None:
        if (exactly is None) == (at_least is None and at_most is None):
            raise GenreError("a Count takes `exactly`, or else `at_least`, `at_most` or both")
        self.literals, self.weights = literals, weights
        self.exactly, self.at_least, self.at_most = exactly, at_least, at_most

    @property
    def bounds(self) -> tuple[int, int | None]:
        return (self.at_least or 0, self.at_most) if self.exactly is None else (self.exactly, self.exactly)


@dataclass(frozen=True, slots=True)
class Sum(Linear):
    """The short way to write `Count(literals, exactly=total, weights=weights)`."""

    literals: Sequence[Literal]
    total: int
    weights: Sequence[int] | None = None

    @property
    def bounds(self) -> tuple[int, int]:
        return self.total, self.total


def miscount(bounds: tuple[int, int | None], lowest: int, highest: int) -> Iterator[Fault]:
    """The fault, if nothing from `lowest` to `highest` is within bounds."""
    least, most = bounds
    if highest < least or (most is not None and lowest > most):
        limit = f"at most {highest}" if highest < least else f"at least {lowest}"
        yield Fault(f"This answer has {lowest if lowest == highest else limit}.")
