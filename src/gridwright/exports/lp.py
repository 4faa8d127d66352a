"""The CPLEX LP format, which GLPK, HiGHS, CBC, SCIP, Gurobi and CPLEX read."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import chain, islice
from typing import IO

from gridwright.exports.graphs import around_points, short_loops, sources
from gridwright.exports.lowering import Writer
from gridwright.exports.model import Model
from gridwright.exports.text import comparisons, wrapped
from gridwright.jobs.clock import checkpoint
from gridwright.model.encoder import Boolean, Edge, Network

_NAMES_TO_A_LINE = 4
_NAMES_KEPT = 30_000


class Lp(Writer):
    """Each Boolean is a 0-1 variable. Forests and networks take continuous ones too."""

    comment_sign = "\\"

    def __init__(self, model: Model, file: IO[str]) -> None:
        super().__init__(model, file)
        self._continuous = 0
        self._name = lru_cache(_NAMES_KEPT)(partial(_name, model))

    def _legend(self) -> Iterator[str]:
        for array in self.model.arrays:
            name = f"{array.name or 'x'}_ROW_COLUMN"
            if array.layer.is_binary:
                yield f"{name} is what a {array.noun} holds. {array.legend(by_index=True)}"
            else:
                yield f"{name}_VALUE is 1 where the {array.noun} holds the value. {array.legend()}"
        yield "Run: glpsol --lp FILE -o ANSWER"

    def _begin(self) -> None:
        # The format wants a variable in the objective and in every row, and at least one row.
        self.write("Minimize\n nothing: 0 one\nSubject To\n one = 1")
        if not self.board.is_binary:
            self.note(f"Each {self.board.site_noun} holds one value.")
            self.one_value_each()

    def _end(self) -> None:
        self.write("Binary\n one")
        own = (
            b
            for variable in range(len(self.board.tiles))
            for b in self.model.choice(variable).values()
            if b > 0
        )
        booleans = chain(own, range(self.true + 1, self.true + self.auxiliaries + 1))
        while some := list(islice(booleans, _NAMES_TO_A_LINE)):
            self.write(" " + " ".join([self._name(boolean) for boolean in some]))
        self.write("End")

    def _clause(self, booleans: Sequence[Boolean]) -> None:
        self._row([(boolean, 1) for boolean in booleans], ">=", 1)

    def _sum(self, terms: Mapping[Boolean, int], least: int | None, most: int | None) -> None:
        for sense, bound in comparisons(least, most):
            self._row(terms.items(), sense, bound)

    def forest(self, edges: Sequence[Edge]) -> None:
        """A loop has as many edges as points, so it cannot bear its load; a tree has a point to spare."""
        self.note(
            "With n points, a line shares a load of n between its ends, and a point bears at most n - 1."
        )
        around = around_points(edges)
        load, shares = len(around), {}
        for position, (drawn, start, end) in enumerate(edges):
            ends = {(position, point): self._amount("share") for point in sorted({start, end})}
            shares.update(ends)
            self._row([*[(share, 1) for share in ends.values()], (drawn, -load)], ">=", 0)
        for point, near in around.items():
            self._row({shares[position, point]: 1 for position, _ in near}.items(), "<=", load - 1)
        self.clauses([-drawn for drawn in loop] for loop in short_loops(edges))

    def _connected(self, network: Network) -> None:
        """A single-commodity flow."""
        self.note("Each present node uses up a unit of a flow, which passes through present nodes alone.")
        present, size = network.present, len(network.present)
        neighbors = [sorted(set(near) - {node}) for node, near in enumerate(network.neighbors)]
        flows = [{other: self._amount("flow") for other in near} for near in neighbors]
        for node, source in enumerate(sources(self, network)):
            arriving = [(flows[other][node], 1) for other in neighbors[node]]
            leaving = [(flow, -1) for flow in flows[node].values()]
            self._row([*arriving, *leaving, (source, size), (present[node], -1)], ">=", 0)
            self._row([*leaving, (present[node], size - 1)], ">=", 0)
            self.clauses([[-present[node], source, *[present[other] for other in neighbors[node]]]])

    def _amount(self, kind: str) -> str:
        self._continuous += 1
        return f"{kind}_{self._continuous}"

    def _row(self, terms: Iterable[tuple[Boolean | str, int]], sense: str, bound: int) -> None:
        """A row over Booleans and continuous variables. The negation of x is 1 - x."""
        checkpoint()
        weights: Counter[str] = Counter()
        for term, weight in terms:
            if isinstance(term, str):
                weights[term] += weight
                continue
            if term < 0:
                bound, weight = bound - weight, -weight
            weights[self._name(abs(term))] += weight
        parts = [
            f"{'-' if weight < 0 else '+'} {'' if abs(weight) == 1 else f'{abs(weight)} '}{name}"
            for name, weight in weights.items()
            if weight
        ]
        self.write(wrapped(" ", parts or ["0 one"], " ", f" {sense} {bound}", each=_NAMES_TO_A_LINE))


def _name(model: Model, boolean: Boolean) -> str:
    if (auxiliary := boolean - model.board.booleans - 1) >= 0:
        return f"aux_{auxiliary}" if auxiliary else "one"
    variable, index, _ = model.board.meaning(boolean)
    array, (row, column) = model.locate(variable)
    return f"{array.name or 'x'}_{row}_{column}{'' if array.layer.is_binary else f'_{array.number(index)}'}"


def indexes_in(model: Model, ones: Container[str]) -> list[int | None]:
    """Each variable's value index, given the names of the variables that a solver set to 1."""
    return model.indexes_where(lambda literal: _name(model, literal) in ones)


lines = Lp.lines
