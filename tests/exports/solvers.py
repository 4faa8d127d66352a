"""The real solver of each export, and a brute force to hold them against."""

from importlib import import_module
from itertools import product

from pysat.formula import CNF
from pysat.solvers import Cadical195

from gridwright.exports import dimacs
from gridwright.exports.model import Model
from gridwright.model.checker import broken_rules
from tests.support import missing


def answers(solver, board, rules):
    if solver == "dimacs":
        model = Model(board, rules)
        return dimacs_answers("\n".join(dimacs.lines(model)), model)
    engine = import_module(f"gridwright.engines.outside.{solver}")
    if not engine.available():
        missing(solver)
    return engine.answers(board, rules)


def dimacs_answers(text, model):
    """Every answer of a DIMACS file, decoded by its own comments."""
    formula = CNF(from_string=text)
    (header,) = [line.split() for line in text.splitlines() if line.startswith("p ")]
    assert int(header[2]) >= formula.nv
    assert int(header[3]) == len(formula.clauses)
    claims = [list(map(int, line.split()[2:])) for line in formula.comments if line.startswith("c cell ")]
    with Cadical195(formula.clauses) as solver:
        while solver.solve():
            true = set(solver.get_model())
            held = {
                (r, c): (value, literal)
                for r, c, value, literal in claims
                if literal in true or (literal < 0 and -literal not in true)
            }
            cells = map(model.cell, range(len(model.board.tiles)))
            yield model.board.answer([held[cell][0] - model.number(0) for cell in cells])
            solver.add_clause([-literal for _, literal in held.values()])


def brute_force(board, rules):
    fillings = map(board.answer, product(range(len(board.values)), repeat=len(board.tiles)))
    return {answer for answer in fillings if not any(broken_rules(board, rules, answer))}
