"""Answer set programs, for clingo. Each answer of the puzzle is one answer set."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import ClassVar

from gridwright.constraints.path import Path
from gridwright.exports.arrays import Array, from_one
from gridwright.exports.graphs import sources
from gridwright.exports.lowering import NativeForms, Writer
from gridwright.exports.model import Model
from gridwright.exports.text import joined, wrapped
from gridwright.jobs.clock import checkpoint
from gridwright.model.encoder import Boolean, Edge, Network
from gridwright.model.layer import Literal

_FOREST = """\
% A point comes loose once all but one of its lines are undrawn or end at loose points. On a loop, none does.
touch{n}(L,P,Q) :- line{n}(L,P,Q).  touch{n}(L,Q,P) :- line{n}(L,P,Q).
gone{n}(L,P) :- touch{n}(L,P,_), not drawn{n}(L).
gone{n}(L,P) :- touch{n}(L,P,Q), loose{n}(Q).
loose{n}(P) :- touch{n}(_,P,_), N = #count {{ L : touch{n}(L,P,_) }}, #count {{ L : gone{n}(L,P) }} >= N-1.
:- touch{n}(_,P,_), not loose{n}(P).
:- line{n}(L,P,P), drawn{n}(L)."""

_NETWORK = """\
% Each present node is reached from a source, through present nodes.
reached{n}(N) :- present{n}(N), source{n}(N).
reached{n}(N) :- present{n}(N), beside{n}(N,M), reached{n}(M).
:- present{n}(N), not reached{n}(N)."""

_PATH = """\
:- value(V), #count {{ R,C : at(R,C,V), on{n}(R,C) }} != 1.
:- at(R,C,V), on{n}(R,C), W = (V-1; V+1), value(W), not at(R2,C2,W) : step{n}(R,C,(R2,C2))."""


class Asp(Writer):
    """Auxiliary atoms are chosen freely, but the constraints leave each answer one way to choose them."""

    comment_sign = "%"

    def _legend(self) -> Iterator[str]:
        for array in self.model.arrays:
            yield f"{array.name or 'at'}(ROW,COLUMN,VALUE) says what a {array.noun} holds. {array.legend()}"
        yield "Run: clingo FILE 0" + " --project" * self.board.has_helpers

    def _begin(self) -> None:
        for array in self.model.arrays:
            self._declare(array)
        for (first, start), *others in self.model.shared_tiles():
            heads = (f"{array.name or 'at'}({joined(place)},V)" for array, place in others)
            self.write("\n".join(f"{head} :- {first.name or 'at'}({joined(start)},V)." for head in heads))

    def _end(self) -> None:
        if self.auxiliaries:
            self.write(f"{{ aux(1..{self.auxiliaries}) }}.")

    def _declare(self, array: Array) -> None:
        name, own = array.name or "at", f"{array.name}_" if array.name else ""
        site = f"{own}{'segment' if array.direction else 'cell'}"
        self.write(f"{own}value({array.numbers[0]}..{array.numbers[-1]}).")
        free = []
        for variable, place in array.variables():
            checkpoint()
            if (indexes := self.model.narrowed.get(variable)) is None:
                free.append(f"{site}({joined(place)}).")
            else:
                numbers = [str(array.number(index)) for index in indexes] or ["1..0"]
                self.write(
                    wrapped(f"1 {{ {name}({joined(place)},V) : V = (", numbers, ";", ") } 1.", each=24)
                )
        if free:
            self.write(wrapped("", free, " ", "", each=4 if own else 8))
            self.write(f"1 {{ {name}(R,C,V) : {own}value(V) }} 1 :- {site}(R,C).")
        self.write(f"#show {name}/3.")
        if self.board.has_helpers and not array.layer.is_helper:
            self.write(f"#project {name}/3.")

    def _clause(self, booleans: Sequence[Boolean]) -> None:
        self.write(
            wrapped(":- ", [self._test(-boolean) for boolean in booleans] or ["#true"], ", ", ".", each=6)
        )

    def _sum(self, terms: Mapping[Boolean, int], least: int | None, most: int | None) -> None:
        parts = [
            f"{weight},{n} : {self._test(boolean)}" for n, (boolean, weight) in enumerate(terms.items(), 1)
        ]
        below, above = "" if least is None else f"{least} <= ", "" if most is None else f" <= {most}"
        self.write(wrapped(f":- not {below}#sum {{ ", parts, "; ", f" }}{above}.", each=5))

    def forest(self, edges: Sequence[Edge]) -> None:
        n = self.new_graph()
        for line, (drawn, start, end) in enumerate(edges, 1):
            ends = f"({joined(from_one(start))}),({joined(from_one(end))})"
            self.write(f"line{n}({line},{ends}).  drawn{n}({line}) :- {self._test(drawn)}.")
        self.write(_FOREST.format(n=n))

    def _connected(self, network: Network) -> None:
        n = self.new_graph()
        for node, source in enumerate(sources(self, network)):
            facts = [f"present{n}({node}) :- {self._test(network.present[node])}."]
            if source != -self.true:
                facts.append(f"source{n}({node}) :- {self._test(source)}.")
            if near := network.neighbors[node]:
                facts.append(f"beside{n}({node},({joined(near, ';')})).")
            self.write("  ".join(facts))
        self.write(_NETWORK.format(n=n))

    def _path(self, path: Path) -> None:
        """The grounder writes out what would be two clauses for each pair of cell and value."""
        n = self.new_graph()
        for cell, near in path.neighbors.items():
            here = joined(from_one(cell))
            steps = (f" step{n}({here},({joined(from_one(other))}))." for other in near)
            self.write(f"on{n}({here}).{''.join(steps)}")
        self.write(_PATH.format(n=n))

    native_forms: ClassVar[NativeForms] = {Path: _path}

    def _test(self, boolean: Boolean) -> str:
        if abs(boolean) == self.true:
            return "#true" if boolean > 0 else "#false"
        if abs(boolean) > self.true:
            return f"{'' if boolean > 0 else 'not '}aux({abs(boolean) - self.true})"
        return _atom(self.model, boolean)


def _atom(model: Model, literal: Literal) -> str:
    variable, index, is_claim = model.board.meaning(literal)
    array, (row, column) = model.locate(variable)
    return f"{'' if is_claim else 'not '}{array.name or 'at'}({row},{column},{array.number(index)})"


def indexes_in(model: Model, atoms: Container[str]) -> list[int | None]:
    """Each variable's value index, given the atoms of an answer set."""
    return model.indexes_where(lambda literal: _atom(model, literal) in atoms)


lines = Asp.lines
