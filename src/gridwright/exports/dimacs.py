"""DIMACS CNF, which every SAT solver reads."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import IO

from gridwright.encoding.adders import add_long_sum
from gridwright.encoding.formula import Formula
from gridwright.encoding.sums import slack_terms
from gridwright.exports.acyclicity import forest_as_clauses, network_as_clauses
from gridwright.exports.model import Model
from gridwright.exports.text import blocks, caption, comment, spool
from gridwright.jobs.clock import checkpoint
from gridwright.model.encoder import Boolean, Cuts, Edge, Network

_MOST_PARTIAL_SUMS = 4000
_CLAUSES_IN_MEMORY = 10_000


def lines(model: Model) -> Iterator[str]:
    # The header counts the clauses, and glpsol takes no comment after it, so the clauses wait in a file.
    with spool() as body:
        formula = _WholeFormula(model, body)
        yield from (comment("c", text) for text in model.preface())
        yield from _key(model, formula)
        yield "c Under each rule, `c clauses FIRST LAST` says which clauses state it, counted from 1."
        yield f"c Variable {formula.true} is always true, and each {model.board.site_noun} holds one value."
        yield from formula.latest_clauses()
        for rule in model.each_rule():
            yield comment("c", caption(rule))
            formula.add(rule.constraint)
            yield from formula.latest_clauses()
        yield f"p cnf {formula.cnf.top} {formula.written}"
        yield from blocks(body)


def _key(model: Model, formula: Formula) -> Iterator[str]:
    for array in model.arrays:
        name = array.name or "cell"
        meaning = f"gives the literal that says the {array.noun} holds the value"
        yield comment("c", f"Each line `c {name} ROW COLUMN VALUE LITERAL` {meaning}.")
        yield comment("c", array.legend())
        for variable, (row, column) in array.variables():
            for index, boolean in formula.choices[variable].items():
                yield f"c {name} {row} {column} {array.number(index)} {boolean}"


class _WholeFormula(Formula):
    """Leaves nothing to be cut later, and moves its clauses to a file as they gather."""

    def __init__(self, model: Model, file: IO[str]) -> None:
        super().__init__(model.board, model.standing, native_counts=False)
        self._file, self.written, self._told = file, 0, 0

    def latest_clauses(self) -> Iterator[str]:
        """The comment that numbers the clauses added since the last such comment, if there are any."""
        self._drain()
        if self.written > self._told:
            yield f"c clauses {self._told + 1} {self.written}"
        self._told = self.written

    def clauses(self, clauses: Iterable[Sequence[Boolean]]) -> None:
        super().clauses(clauses)
        if len(self.cnf.clauses) > _CLAUSES_IN_MEMORY:
            self._drain()

    def forest(self, edges: Sequence[Edge]) -> None:
        forest_as_clauses(self, edges)

    def lazily(self, cuts: Cuts, whole: Callable[[], None]) -> None:
        whole()

    def _connected(self, network: Network) -> None:
        network_as_clauses(self, network)

    def _linear(self, terms: Mapping[Boolean, int], least: int, most: int | None) -> None:
        whole = sum(terms.values())
        least, most = max(least, 0), whole if most is None else min(most, whole)
        # A bound that only the last term could break is a single clause.
        limits = [most] if least == most else [each for each in (most, whole - least) if each < whole - 1]
        if least <= most and len(terms) * max(limits, default=0) > _MOST_PARTIAL_SUMS:
            add_long_sum(self.cnf, {**terms, **slack_terms(self.cnf, most - least)}.items(), most)
        else:
            super()._linear(terms, least, most)
            self.equations.clear()

    def _drain(self) -> None:
        gathered, false = self.cnf.clauses, -self.true
        for start in range(0, len(gathered), _CLAUSES_IN_MEMORY):
            checkpoint()
            # Not every solver reads an empty clause, or one that names a variable twice.
            distinct = (dict.fromkeys(each) for each in gathered[start : start + _CLAUSES_IN_MEMORY])
            clauses = [
                [b for b in each if b != false] or [false]
                for each in distinct
                if len(set(map(abs, each))) == len(each)
            ]
            self._file.write("".join([" ".join(map(str, clause)) + " 0\n" for clause in clauses]))
            self.written += len(clauses)
        gathered.clear()
