"""One count that holds in each of many places, such as every 2×2 block."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from itertools import chain
from typing import Any

from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Count
from gridwright.model.blame import blamed
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Encoder
from gridwright.model.errors import GenreError
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal
from gridwright.model.rules import Family, Rule
from gridwright.model.sites import Site


@dataclass(frozen=True, slots=True)
class Counts(Constraint):
    """In each row, at least `least` literals hold, and at most `most`, if there is a most."""

    rows: Sequence[Sequence[Literal]]
    least: int
    most: int | None

    def scope(self, board: Board) -> list[Literal]:
        return list(chain(*self.rows))

    def faults(self, filling: Filling) -> Iterator[Fault]:
        return (Fault() for _ in self.broken(filling)[:1])

    def broken(self, filling: Filling) -> list[int]:
        """The indexes of the rows that can no longer keep within the bounds."""
        least, most, found = self.least, self.most, []
        for index, row in enumerate(self.rows):
            held, possible = 0, len(row)
            for literal in row:
                if truth := filling[literal]:
                    held += 1
                elif truth is False:
                    possible -= 1
            if possible < least or (most is not None and held > most):
                found.append(index)
        return found

    def encode(self, encoder: Encoder) -> None:
        rows = self.rows if encoder.is_direct else map(encoder.booleans, self.rows)
        if (self.least, self.most) == (1, None):
            encoder.clauses(rows)
        else:
            encoder.counts(rows, self.least, self.most)


@dataclass(frozen=True)
class Each(Family):
    """A rule for each of many places, at a fraction of the cost: so many of the place's literals hold.

    Without other bounds, that is at least one. `sentence` words the rule of a place. A place is a list of
    sites, or anything for which `sites` gives one.
    """

    name: str
    places: Sequence[Any]
    literals: Sequence[Sequence[Literal]]
    sentence: Callable[[Any], str]
    _: KW_ONLY
    at_least: int | None = None
    at_most: int | None = None
    sites: Callable[[Any], Sequence[Site]] | None = None

    def __post_init__(self) -> None:
        if len(self.places) != len(self.literals):
            raise GenreError(f"the rules {self.name!r} need one list of literals for each place")
        if not callable(self.sentence):
            raise GenreError(f"the rules {self.name!r} need a function that gives the sentence of a place")
        vars(self).update(sentence=blamed(self.sentence), sites=self.sites and blamed(self.sites))

    def rules(self, board: Board) -> Iterator[Rule]:
        return map(self._rule, range(len(self.places)))

    def constraints(self, board: Board) -> list[Counts]:
        least = int(self.at_most is None) if self.at_least is None else self.at_least
        return [Counts(self.literals, least, self.at_most)]

    def suspects(self, filling: Filling) -> Iterator[Rule]:
        (counts,) = self.constraints(filling.board)
        return map(self._rule, counts.broken(filling))

    def _rule(self, index: int) -> Rule:
        place, literals, least, most = self.places[index], self.literals[index], self.at_least, self.at_most
        is_clause = least is None and most is None
        constraint = Clause(literals) if is_clause else Count(literals, at_least=least, at_most=most)
        sites = self.sites(place) if self.sites else place
        return Rule(self.name, constraint, sites, partial(self.sentence, place))
