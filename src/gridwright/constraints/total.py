"""Numbers that add up to a total."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from gridwright.constraints.all_different import AllDifferent
from gridwright.constraints.automaton import Automaton
from gridwright.constraints.count import miscount
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Boolean, Encoder
from gridwright.model.filling import Filling
from gridwright.model.layer import Literal, Variable

_MOST_COMBINATIONS = 300
_FEW_MOVES, _MOST_MOVES = 100, 5_000


@dataclass(frozen=True, slots=True)
class Total(Constraint):
    """The values of the variables, which are whole numbers from 0 up, add up to `total`."""

    variables: Sequence[Variable]
    total: int

    def scope(self, board: Board) -> list[Literal]:
        return [literal for variable in self.variables for literal in variable.values()]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        left = [list(map(int, filling.values_left(variable))) for variable in self.variables]
        if not all(left):  # a number out of range, which the board reports
            return iter(())
        return miscount((self.total, self.total), sum(map(min, left)), sum(map(max, left)))

    def encode(self, encoder: Encoder) -> None:
        if encoder.wants_hints and self._are_distinct(encoder):
            self._encode_as_a_set(encoder)
        else:
            weights = [int(value) for variable in self.variables for value in variable]
            encoder.linear(encoder.booleans(self.scope(encoder.board)), self.total, self.total, weights)
            if encoder.wants_hints and _FEW_MOVES < len(weights) * self.total <= _MOST_MOVES:
                _PartialSums(self.variables, self.total).encode(encoder)

    def _are_distinct(self, encoder: Encoder) -> bool:
        board, scope = encoder.board, self.scope(encoder.board)
        houses = encoder.shared(
            "houses", lambda: [set(house.scope(board)) for house in encoder.standing(AllDifferent)]
        )
        is_plain = all(isinstance(value, int) for variable in self.variables for value in variable)
        return is_plain and len(set(scope)) == len(scope) and any(house.issuperset(scope) for house in houses)

    def _encode_as_a_set(self, encoder: Encoder) -> None:
        """Different numbers make one of a few combinations, whichever cell holds which."""
        claims, size = AllDifferent(self.variables).claims(), len(self.variables)
        used = {int(value): encoder.any_of(encoder.booleans(literals)) for value, literals in claims.items()}
        combinations = _some_combinations(tuple(sorted(used)), size, self.total)
        if len(combinations) > _MOST_COMBINATIONS:
            encoder.linear(list(used.values()), self.total, self.total, list(used))
            encoder.linear(list(used.values()), size, size)
            return
        chosen: dict[tuple[int, ...], Boolean] = {
            numbers: encoder.all_of([used[number] for number in numbers]) for numbers in combinations
        }
        encoder.clauses([list(chosen.values())])
        encoder.clauses(
            [-is_used, *[is_chosen for numbers, is_chosen in chosen.items() if number in numbers]]
            for number, is_used in used.items()
        )


@dataclass(frozen=True)
class _PartialSums(Automaton):
    """Unlike a weighted sum of literals, it knows that a variable has only one value."""

    total: int

    start = 0

    def step(self, state: int, value: int | str) -> int | None:
        return after if (after := state + int(value)) <= self.total else None

    def accepts(self, state: int) -> bool:
        return state == self.total


@lru_cache(maxsize=1024)
def _some_combinations(numbers: tuple[int, ...], size: int, total: int) -> list[tuple[int, ...]]:
    return list(islice(_combinations(numbers, size, total), _MOST_COMBINATIONS + 1))


def _combinations(numbers: Sequence[int], size: int, total: int) -> Iterator[tuple[int, ...]]:
    """The ways to make a total of `size` of some rising numbers."""
    if size == 0:
        yield from [()] if total == 0 else []
    elif size <= len(numbers) and sum(numbers[:size]) <= total <= sum(numbers[-size:]):
        for place, first in enumerate(numbers, 1):
            yield from ((first, *rest) for rest in _combinations(numbers[place:], size - 1, total - first))
