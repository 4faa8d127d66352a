"""Finds, by SAT, the minimal sets of atoms that groups can make by adding and subtracting."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from gridwright.colors.study.span import Span, Vector
from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Sum
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.model.answers import cells_in
from gridwright.model.board import Board

_EFFORT = 10_000_000
_ATOMS_IN_ALL_SOLVES = 3_000_000
_LARGEST_ENCODING = 2_000_000
_FINDS_BEFORE_A_BOUND = 400
_SLACK_BITS = 20


def has_plainly_none(atoms: list[tuple[int, ...]], groups: int) -> bool:
    """Whether a much smaller grid of the same build shows that there is nothing to find."""
    fewer = _without_lookalikes(atoms)
    if len(fewer) > len(atoms) / 2:
        return False
    trial = Search(Span(fewer, groups), [1] * len(fewer), 0)
    return next(trial.finds(), None) is None and trial.is_exhaustive


def _without_lookalikes(atoms: list[tuple[int, ...]]) -> list[tuple[int, ...]]:
    """Keep two of any groups that cross the same others, such as the rows of one band of blocks.

    A hidden group can treat such groups in only two ways, so the atoms kept have one if all atoms have.
    """
    for side in range(len(atoms[0])):
        crossings: dict[int, set[tuple[int, ...]]] = defaultdict(set)
        for atom in atoms:
            crossings[atom[side]].add(atom[:side] + atom[side + 1 :])
        alike = defaultdict(list)
        for group, crossed in crossings.items():
            alike[frozenset(crossed)].append(group)
        kept = {group for groups in alike.values() for group in groups[:2]}
        atoms = [atom for atom in atoms if atom[side] in kept]
    return atoms


class Search:
    """SAT picks atoms that meet the span's equations. Atom `a` is the Boolean `a + 1`."""

    def __init__(self, span: Span, sizes: Sequence[int], most: int) -> None:
        self.span, self.atoms, self.sizes, self.most = span, span.atoms, sizes, most
        self.is_exhaustive = False
        self._is_bounded = False

    def size_of(self, chosen: Sequence[int]) -> int:
        return sum(self.sizes[atom] for atom in chosen)

    def finds(self) -> Iterator[list[int]]:
        """Every minimal choice or, where they are too many or too hard to find, as many as work allows."""
        found: list[list[int]] = []
        if sum(len(equation) ** 2 for equation in self.span.equations) > 4 * _LARGEST_ENCODING:
            return
        with Sat(Board(1, len(self.atoms) + _SLACK_BITS, (0, 1)), []) as sat, suppress(OutOfEffort):
            for constraint in self._constraints():
                sat.add(constraint)
            for _ in range(_ATOMS_IN_ALL_SOLVES // max(len(self.atoms), 1000)):
                if not (chosen := self._next_minimal(sat)):
                    self.is_exhaustive = not self._is_bounded
                    break
                yield chosen
                found.append(chosen)
                if len(found) == _FINDS_BEFORE_A_BOUND + self.most:
                    self._bound(sat, sorted(map(self.size_of, found))[max(0, self.most - 1)] - 1)

    def _constraints(self) -> Iterator[Clause | Sum]:
        yield Clause(range(1, len(self.atoms) + 1))
        yield from map(_as_sum, self.span.equations)
        stated: dict[int, list[int]] = defaultdict(list)
        for atom, groups in enumerate(self.atoms):
            for group in groups:
                stated[group].append(atom)
        yield from map(_not_all, stated.values())

    def _next_minimal(self, sat: Sat) -> list[int]:
        """Find a new choice, then smaller ones inside it until there is none."""
        everything = range(len(self.atoms))
        chosen: list[int] = []
        left_out: list[int] = []
        sat.prefer(-atom - 1 for atom in everything)
        while sat.solve(left_out, _EFFORT):
            (values,) = cells_in(sat.answer())
            chosen = [atom for atom in everything if values[atom]]
            left_out = [-atom - 1 for atom in everything if not values[atom]]
            sat.add(_not_all(chosen))
        return chosen

    def _bound(self, sat: Sat, most_cells: int) -> None:
        """From here on look only for smaller choices. Spare Booleans make up the difference."""
        if most_cells * len(self.atoms) <= _LARGEST_ENCODING // 4:
            weights = [*self.sizes, *[1 << bit for bit in range(_SLACK_BITS)]]
            sat.add(Sum(range(1, len(weights) + 1), most_cells, weights))
            self._is_bounded = True


def _not_all(atoms: Sequence[int]) -> Clause:
    return Clause([-atom - 1 for atom in atoms])


def _as_sum(equation: Vector) -> Sum:
    """Weights must be whole and positive, so an atom that is subtracted counts as its opposite, less 1."""
    scale = math.lcm(*[factor.denominator for factor in equation.values()])
    weights = {(atom + 1) * (1 if f > 0 else -1): abs(int(f * scale)) for atom, f in equation.items()}
    return Sum(list(weights), sum(w for literal, w in weights.items() if literal < 0), list(weights.values()))
