"""The CPLEX LP format, which GLPK, HiGHS, CBC, SCIP, Gurobi and CPLEX read."""

from collections.abc import Iterator

from gridwright.constraints.no_loop import NoLoop
from gridwright.constraints.path import Path
from gridwright.constraints.runs import Runs
from gridwright.exports.linear import Linear, Row
from gridwright.exports.model import Model, caption, comment, wrapped

_COMMENT = "\\"
_HOW = {
    Runs: "A start is 1 where a cell holds and the one before it does not.",
    NoLoop: "With n points, a line shares a load of n between its ends, and a point bears at most n - 1.",
    Path: "A value has the one before and the one after it in neighboring cells, and stands in one cell.",
}


def lines(model: Model) -> Iterator[str]:
    return linear_lines(Linear(model))


def linear_lines(linear: Linear) -> Iterator[str]:
    model = linear.model
    if model.board.is_binary:
        meaning = f"x_ROW_COLUMN is what a cell holds. {model.legend()}"
    else:
        meaning = f"x_ROW_COLUMN_VALUE is 1 where the cell holds the value. {model.legend()}"
    for text in (*model.preface(), meaning, "Run: glpsol --lp FILE -o ANSWER"):
        yield comment(_COMMENT, text)
    # The format wants a variable in the objective and in every row, and at least one row.
    yield "Minimize\n nothing: 0 one\nSubject To\n one = 1"
    if not model.board.is_binary:
        yield comment(_COMMENT, "Each cell holds one value.")
        yield from map(_text, linear.one_value_each())
    for rule in model.each_rule():
        yield caption(_COMMENT, rule)
        if how := _HOW.get(type(rule.constraint)):
            yield comment(_COMMENT, how)
        yield from map(_text, linear.rows(rule.constraint))
    yield wrapped("Binary\n ", ["one", *linear.binaries], " ", "\nEnd")


def _text(row: Row) -> str:
    terms = [
        f"{'-' if weight < 0 else '+'} {'' if abs(weight) == 1 else f'{abs(weight)} '}{name}"
        for name, weight in row.terms.items()
    ]
    return wrapped(" ", terms or ["0 one"], " ", f" {row.sense} {row.bound}")
