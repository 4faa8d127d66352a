"""A model as linear constraints on 0-1 variables, for the LP format and for CP-SAT."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Sum
from gridwright.constraints.no_loop import NoLoop
from gridwright.constraints.path import Path
from gridwright.constraints.runs import Runs
from gridwright.exports.graphs import around_points, short_loops
from gridwright.exports.model import Model
from gridwright.jobs.clock import checkpoint
from gridwright.model.answers import Answer
from gridwright.model.constraint import Constraint
from gridwright.model.encoder import Edge
from gridwright.model.layer import Literal


class Row(NamedTuple):
    """`sum(weight * variable) sense bound`, with the sense `<=`, `=` or `>=`."""

    terms: dict[str, int]
    sense: str
    bound: int


class Linear:
    """Turns constraints into rows, and gathers the variables that they need."""

    def __init__(self, model: Model) -> None:
        self.model, board = model, model.board
        self.names: list[dict[int, str]] = []
        """For each variable of the board, the 0-1 variable of each value index that has one."""
        for variable, indexes in enumerate(model.open_indexes):
            checkpoint()
            name = "x_{}_{}".format(*model.cell(variable))
            self.names.append(
                {1: name} if board.is_binary else {i: f"{name}_{model.number(i)}" for i in indexes}
            )
        self.binaries = [name for names in self.names for name in names.values()]
        self._helpers = 0

    def one_value_each(self) -> Iterator[Row]:
        for names in () if self.model.board.is_binary else self.names:
            yield Row(dict.fromkeys(names.values(), 1), "=", 1)

    def rows(self, constraint: Constraint) -> Iterator[Row]:
        match constraint:
            case Clause(literals):
                yield self._row(((literal, 1) for literal in literals), ">=", 1)
            case Sum(total=total):
                yield self._row(constraint.terms().items(), "=", total)
            case Runs(literals, count):
                yield from self._runs(literals, count)
            case NoLoop(edges):
                yield from self._no_loop(edges)
            case Path():
                yield from self._path(constraint)

    def answer(self, is_one: Callable[[str], bool]) -> Answer:
        """What a solver's values of the 0-1 variables say."""
        chosen = [next((index for index, name in names.items() if is_one(name)), 0) for names in self.names]
        return self.model.board.answer(chosen)

    def _row(self, terms: Iterable[tuple[Literal | str, int]], sense: str, bound: int) -> Row:
        """A row over literals and helper variables. A denial is 1 - x, and a value that was left out is 0."""
        weights: Counter[str] = Counter()
        for term, weight in terms:
            name, is_claim = (term, True) if isinstance(term, str) else self._variable(term)
            if not is_claim:
                bound, weight = bound - weight, -weight
            if name:
                weights[name] += weight
        return Row({name: weight for name, weight in weights.items() if weight}, sense, bound)

    def _variable(self, literal: Literal) -> tuple[str | None, bool]:
        variable, index, is_claim = self.model.board.meaning(literal)
        if self.model.board.is_binary:
            return self.names[variable][1], index == 1
        return self.names[variable].get(index), is_claim

    def _helper(self, kind: str) -> str:
        self._helpers += 1
        return f"{kind}_{self._helpers}"

    def _runs(self, literals: Sequence[Literal], count: int) -> Iterator[Row]:
        """A run starts where a literal holds and the one before does not, which three rows say."""
        starts: list[Literal | str] = list(literals[:1])
        for before, here in pairwise(literals):
            if before != here:
                start = self._helper("start")
                self.binaries.append(start)
                starts.append(start)
                yield self._row([(start, 1), (here, -1), (before, 1)], ">=", 0)
                yield self._row([(start, 1), (here, -1)], "<=", 0)
                yield self._row([(start, 1), (before, 1)], "<=", 1)
        yield self._row([(start, 1) for start in starts], "=", count)

    def _no_loop(self, edges: Sequence[Edge]) -> Iterator[Row]:
        """With n points, each drawn edge shares a load of n between its ends, and a point bears n - 1.

        A loop has as many edges as points, so it cannot; a tree has a point to spare. Shares are continuous.
        """
        around = around_points(edges)
        load, shares = len(around), {}
        for position, (literal, start, end) in enumerate(edges):
            checkpoint()
            for point in sorted({start, end}):
                shares[position, point] = self._helper("share")
            ends = [(shares[position, point], 1) for point in sorted({start, end})]
            yield self._row([*ends, (literal, -load)], ">=", 0)
        for point, near in around.items():
            yield Row({shares[position, point]: 1 for position, _ in near}, "<=", load - 1)
        for loop in short_loops(edges):
            yield self._row([(literal, 1) for literal in loop], "<=", len(loop) - 1)

    def _path(self, path: Path) -> Iterator[Row]:
        """Each value stands in one cell, and has the values before and after it in neighboring cells."""
        board = self.model.board
        places: list[list[Literal]] = [[] for _ in board.values]
        for cell, neighbors in path.neighbors.items():
            variable, near = board.variable_at[cell], [board.variable_at[other] for other in neighbors]
            for index in (0, 1) if board.is_binary else self.names[variable]:
                checkpoint()
                places[index].append(here := board.literal(variable, index))
                for beside in [other for other in (index - 1, index + 1) if 0 <= other < len(places)]:
                    yield self._row([(here, -1), *[(board.literal(v, beside), 1) for v in near]], ">=", 0)
        for literals in places:
            yield self._row([(literal, 1) for literal in literals], "=", 1)
