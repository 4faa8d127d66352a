"""DIMACS CNF, which every SAT solver reads."""

from collections.abc import Callable, Iterator
from tempfile import SpooledTemporaryFile

from gridwright.constraints.count import Sum
from gridwright.encoding.cnf import Cnf
from gridwright.encoding.formula import Formula
from gridwright.exports.adders import add_long_sum
from gridwright.exports.forests import add_no_loop
from gridwright.exports.model import Model, caption, comment
from gridwright.jobs.clock import checkpoint
from gridwright.model.constraint import Constraint

_MOST_PARTIAL_SUMS = 4000
_IN_MEMORY = 20_000_000


def lines(model: Model) -> Iterator[str]:
    formula = Formula(model.board, model.narrowing, native_counts=False)
    cnf = formula.cnf
    meaning = (
        "Each line `c cell ROW COLUMN VALUE LITERAL` gives the literal that says the cell holds the value."
    )
    for text in (*model.preface(), meaning, model.legend()):
        yield comment("c", text)
    for variable, choices in enumerate(formula.choices):
        row, column = model.cell(variable)
        yield from (f"c cell {row} {column} {model.number(i)} {boolean}" for i, boolean in choices.items())
    yield "c Under each rule, `c clauses FIRST LAST` says which clauses state it, counted from 1."
    # The header counts the clauses, and glpsol takes no comment after it, so the clauses wait in a file.
    with SpooledTemporaryFile(_IN_MEMORY, "w+", encoding="ascii") as body:
        yield f"c Variable {cnf.true} is always true, and each cell holds one value."
        clauses = _Clauses(cnf, body.write)
        yield from clauses.of_last_rule()
        for rule in model.each_rule():
            yield caption("c", rule)
            _add(formula, rule.constraint, clauses.drain)
            yield from clauses.of_last_rule()
        yield f"p cnf {cnf.top} {clauses.count}"
        body.seek(0)
        while block := body.readlines(50_000):
            yield "".join(block).removesuffix("\n")


def _add(formula: Formula, constraint: Constraint, drain: Callable[[], None]) -> None:
    if isinstance(constraint, Sum) and len(constraint.terms()) * constraint.total > _MOST_PARTIAL_SUMS:
        terms = [(formula.boolean(literal), weight) for literal, weight in constraint.terms().items()]
        add_long_sum(formula.cnf, terms, constraint.total)
        return
    formula.add(constraint)
    if formula.loop_rules:
        add_no_loop(formula.cnf, formula.loop_rules.pop()[1], drain)


class _Clauses:
    """Moves clauses to a file as they gather, and counts them."""

    def __init__(self, cnf: Cnf, write: Callable[[str], int]) -> None:
        self._cnf, self._write = cnf, write
        self.count = self._told = 0

    def drain(self) -> None:
        gathered, false = self._cnf.clauses, -self._cnf.true
        for start in range(0, len(gathered), 10_000):
            checkpoint()
            # Not every solver reads an empty clause, or one that names a variable twice.
            distinct = (dict.fromkeys(each) for each in gathered[start : start + 10_000])
            clauses = [
                [b for b in each if b != false] or [false]
                for each in distinct
                if len(set(map(abs, each))) == len(each)
            ]
            self._write("".join([" ".join(map(str, clause)) + " 0\n" for clause in clauses]))
            self.count += len(clauses)
        gathered.clear()

    def of_last_rule(self) -> Iterator[str]:
        """The comment that numbers the clauses added since the last such comment, if there are any."""
        self.drain()
        if self.count > self._told:
            yield f"c clauses {self._told + 1} {self.count}"
        self._told = self.count
