"""The real solver of each export, and a brute force to hold them against."""

import re
from collections import defaultdict
from itertools import product

from pysat.formula import CNF
from pysat.solvers import Cadical195

from gridwright.engines.choice import engine_named
from gridwright.exports import dimacs
from gridwright.exports.model import Model
from gridwright.model.checker import broken_rules
from gridwright.model.filling import Filling
from tests.support import missing


def answers(solver, board, rules):
    return (filling.answer for filling in fillings(solver, board, rules))


def fillings(solver, board, rules):
    if solver == "dimacs":
        model = Model(board, rules)
        return dimacs_fillings("\n".join(dimacs.lines(model)), model)
    engine = engine_named(solver)
    if not engine.available():
        missing(solver)
    return engine.fillings(board, rules)


def dimacs_answers(text, model):
    return (filling.answer for filling in dimacs_fillings(text, model))


def dimacs_fillings(text, model):
    """Every answer of a DIMACS file, decoded by its own comments."""
    formula = CNF(from_string=text)
    (header,) = [line.split() for line in text.splitlines() if line.startswith("p ")]
    assert int(header[2]) >= formula.nv
    assert int(header[3]) == len(formula.clauses)
    claims = defaultdict(dict)
    for line in formula.comments:
        if found := re.fullmatch(r"c (\w+) (\d+) (\d+) (\d+) (-?\d+)", line):
            row, column, number, literal = map(int, found.groups()[1:])
            claims[found[1], (row, column)][number] = literal
    choices = [
        {number - array.number(0): literal for number, literal in claims[array.name or "cell", place].items()}
        for array, place in map(model.locate, range(len(model.board.tiles)))
    ]
    with Cadical195(formula.clauses) as solver:
        while solver.solve():
            true = set(solver.get_model())
            indexes = [
                next(index for index, literal in choice.items() if (abs(literal) in true) == (literal > 0))
                for choice in choices
            ]
            yield Filling.of(model.board, indexes)
            solver.add_clause([-choices[variable][indexes[variable]] for variable in model.board.visible])


def brute_force(board, rules):
    fillings = map(board.answer, product(range(len(board.values)), repeat=len(board.tiles)))
    return {answer for answer in fillings if not any(broken_rules(board, rules, answer))}
