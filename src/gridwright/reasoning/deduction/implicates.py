"""Prime implicates: the form of a few clauses in which unit propagation sees all that they imply."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import filterfalse, product

from gridwright.model.layer import Literal

_MOST_BOOLEANS = 8
"""About as many as a person takes in at a glance. The implicates can be exponentially many."""


def prime_implicates(clauses: Sequence[Sequence[Literal]]) -> Sequence[Sequence[Literal]]:
    """Clauses that say the same. Those over many Booleans come back as they are."""
    booleans = list(dict.fromkeys([abs(literal) for clause in clauses for literal in clause]))
    if len(booleans) > _MOST_BOOLEANS:
        return clauses
    # A rule has the same shape all over the grid, so its Booleans are numbered afresh for the cache.
    number = {sign * boolean: sign * at for at, boolean in enumerate(booleans, 1) for sign in (1, -1)}
    literal_of = dict(zip(number.values(), number, strict=True))
    shape = tuple([tuple([number[literal] for literal in clause]) for clause in clauses])
    return [[literal_of[each] for each in clause] for clause in _resolved(shape, len(booleans))]


@lru_cache(maxsize=256)
def _resolved(clauses: tuple[tuple[int, ...], ...], booleans: int) -> list[list[int]]:
    """Tison's method: resolve on each Boolean once, and keep only the clauses that no other subsumes."""
    found = set(filterfalse(_is_tautology, map(frozenset, clauses)))
    for pivot in range(1, booleans + 1):
        with_it, against_it = ([each for each in found if sign * pivot in each] for sign in (1, -1))
        resolvents = ((one | other) - {pivot, -pivot} for one, other in product(with_it, against_it))
        found.update(filterfalse(_is_tautology, resolvents))
        found = {clause for clause in found if not any(other < clause for other in found)}
    return sorted(map(sorted, found))


def _is_tautology(clause: frozenset[int]) -> bool:
    return any(-literal in clause for literal in clause)
