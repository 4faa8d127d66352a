"""A growing formula in conjunctive normal form."""

from collections.abc import Mapping, Sequence
from itertools import combinations, repeat
from operator import neg

_PAIRWISE_LIMIT = 5


class Cnf:
    """Clauses over numbered Booleans, the first `reserved` of which belong to the caller.

    With `native_counts`, "at most k of these" is kept whole in `at_most`, for solvers that take it.
    With `shortcuts` too, so are the counts that a few clauses could state.
    """

    def __init__(self, reserved: int, native_counts: bool, shortcuts: bool = True) -> None:
        self.top = reserved
        self.native_counts, self.shortcuts = native_counts, native_counts and shortcuts
        self.true = self.fresh()
        self.clauses: list[Sequence[int]] = [[self.true]]
        self.at_most: list[tuple[Sequence[int], int]] = []
        self.bounded_sums: list[tuple[Mapping[int, int], int]] = []
        """Weighted sums, with their totals, that so far stand only in `at_most`."""

    def fresh(self) -> int:
        self.top += 1
        return self.top

    def counts(self, rows: Sequence[Sequence[int]], least: int, most: int | None) -> None:
        """In each row, between `least` and `most` literals hold. It needs `shortcuts`."""
        if most is not None:
            self.at_most += zip(rows, repeat(most))
        if least == 1:
            self.clauses += rows
        elif least > 1:
            self.at_most += [([*map(neg, row)], len(row) - least) for row in rows]

    def exactly_one(self, literals: Sequence[int]) -> None:
        self.clauses.append(literals)
        if self.native_counts and len(literals) > (2 if self.shortcuts else _PAIRWISE_LIMIT):
            self.at_most.append((literals, 1))
        elif len(literals) <= _PAIRWISE_LIMIT:
            self.clauses += combinations([-literal for literal in literals], 2)
        else:
            seen = literals[0]
            for literal in literals[1:]:
                before, seen = seen, self.fresh()
                self.clauses += ([-before, -literal], [-before, seen], [-literal, seen])
