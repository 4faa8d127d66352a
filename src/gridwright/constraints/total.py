"""Numbers that add up to a total."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from gridwright.constraints.all_different import AllDifferent, claims_in_house
from gridwright.constraints.automaton import Automaton
from gridwright.constraints.count import miscount
from gridwright.model.answers import Value
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Boolean, Encoder
from gridwright.model.errors import GenreError, quoted
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal, Variable

_MOST_COMBINATIONS = 300
_FEW_MOVES, _MOST_MOVES = 100, 5_000


@dataclass(frozen=True, slots=True)
class Total(Constraint):
    """The values of the variables, which are whole numbers from 0 up, add up to `total`."""

    variables: Sequence[Variable]
    total: int

    def __post_init__(self) -> None:
        if self.variables and not str(first := next(iter(self.variables[0]), 0)).isdecimal():
            raise GenreError(f"a Total adds whole numbers from 0 up, not {quoted(first)}; try a Count")

    def scope(self, board: Board) -> list[Literal]:
        return [literal for variable in self.variables for literal in variable.values()]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        left = [
            [int(value) for value, literal in variable.items() if filling[literal] is not False]
            for variable in self.variables
        ]
        if not all(left):  # a number out of range, which the board reports
            return iter(())
        return miscount((self.total, self.total), sum(map(min, left)), sum(map(max, left)))

    def encode(self, encoder: Encoder) -> None:
        if encoder.wants_hints and all(map(_counts_to_two, self.variables)):
            # Such a value is how many of "not 0" and "2" hold, so the count needs no weights.
            triples = (variable.values() for variable in self.variables)
            steps = [step for none, _, two in triples for step in (-none, two)]
            encoder.linear(encoder.booleans(steps), self.total, self.total)
        elif encoder.wants_hints and (claims := self._claims_if_distinct(encoder)):
            self._encode_as_a_set(encoder, claims)
        else:
            weights = [int(value) for variable in self.variables for value in variable]
            encoder.linear(encoder.booleans(self.scope(encoder.board)), self.total, self.total, weights)
            if encoder.wants_hints and _FEW_MOVES < len(weights) * self.total <= _MOST_MOVES:
                _PartialSums(self.variables, self.total).encode(encoder)

    def _claims_if_distinct(self, encoder: Encoder) -> Mapping[Value, Sequence[Literal]] | None:
        """For each number the literals that would use it, if a standing rule makes the variables differ."""
        claims = claims_in_house(encoder, self.variables)
        if claims is None and self._lie_within_a_house(encoder):
            claims = AllDifferent(self.variables).claims()
        return claims if claims and set(map(type, claims)) == {int} else None

    def _lie_within_a_house(self, encoder: Encoder) -> bool:
        variables, houses = self.variables, encoder.shared("houses", lambda: _houses_by_literal(encoder))
        names = [min(variable.values(), default=0) for variable in variables]
        return len(set(names)) == len(names) and any(
            all(map(house.__contains__, variables)) for house in houses.get(names[0], ())
        )

    def _encode_as_a_set(self, encoder: Encoder, claims: Mapping[Value, Sequence[Literal]]) -> None:
        """Different numbers make one of a few combinations, whichever cell holds which.

        So each number is in one of the cells, or else the combination that is chosen lacks it.
        """
        numbers, size = tuple(claims), len(self.variables)
        places = claims.values() if encoder.is_direct else map(encoder.booleans, claims.values())
        if (ways := _ways(numbers, size, self.total)) is None:
            used = list(map(encoder.any_of, places))
            encoder.linear(used, self.total, self.total, list(map(int, numbers)))
            encoder.linear(used, size, size)
            return
        chosen = encoder.several(ways.number if ways.number > 1 else 0)
        rows: list[Sequence[Boolean]] = [chosen] if chosen else []
        needed: list[Sequence[Boolean]] = [] if ways.number else [[]]
        unused: list[Boolean] = []
        for booleans, lacking in zip(places, ways.lacking, strict=True):
            if len(lacking) == ways.number:
                unused += booleans
            elif lacking:
                rows.append([*booleans, *map(chosen.__getitem__, lacking)])
            else:
                needed.append(booleans)
        encoder.counts([unused], 0, 0)
        encoder.counts(rows, 1, 1)
        encoder.clauses(needed)


def _counts_to_two(variable: Variable) -> bool:
    return len(variable) == 3 and [*map(int, variable)] == [0, 1, 2]


def _houses_by_literal(encoder: Encoder) -> dict[Literal, list[Sequence[Variable]]]:
    """The variables that must all differ from each variable, which goes by its lowest literal."""
    houses = defaultdict(list)
    for house in encoder.standing(AllDifferent):
        for variable in house.variables:
            houses[min(variable.values(), default=0)].append(house.variables)
    return houses


@dataclass(frozen=True)
class _PartialSums(Automaton):
    """Unlike a weighted sum of literals, it knows that a variable has only one value."""

    total: int

    start = 0

    def step(self, state: int, value: int | str) -> int | None:
        return after if (after := state + int(value)) <= self.total else None

    def accepts(self, state: int) -> bool:
        return state == self.total


class _Ways(NamedTuple):
    number: int
    lacking: list[list[int]]
    """For each number, the combinations without it."""


@lru_cache(maxsize=1024)
def _ways(numbers: tuple[int, ...], size: int, total: int) -> _Ways | None:
    """The combinations that make a total, unless they are too many."""
    found = list(islice(_combinations(sorted(numbers), size, total), _MOST_COMBINATIONS + 1))
    lacking = [[way for way, used in enumerate(found) if number not in used] for number in numbers]
    return _Ways(len(found), lacking) if len(found) <= _MOST_COMBINATIONS else None


def _combinations(numbers: Sequence[int], size: int, total: int) -> Iterator[tuple[int, ...]]:
    """The ways to make a total of `size` of some rising numbers."""
    if size == 0:
        yield from [()] if total == 0 else []
    elif size <= len(numbers) and sum(numbers[:size]) <= total <= sum(numbers[-size:]):
        for place, first in enumerate(numbers, 1):
            yield from ((first, *rest) for rest in _combinations(numbers[place:], size - 1, total - first))
