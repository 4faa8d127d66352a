"""Answer set programs, for clingo. Each answer of the puzzle is one answer set."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Sum
from gridwright.constraints.no_loop import NoLoop
from gridwright.constraints.path import Path
from gridwright.constraints.runs import Runs
from gridwright.exports.model import Model, caption, comment, from_one, wrapped
from gridwright.model.constraint import Constraint
from gridwright.model.encoder import Edge
from gridwright.model.layer import Literal

_NO_LOOP = """\
% A point comes loose once all but one of its lines are undrawn or end at loose points. On a loop, none does.
touch{n}(L,P,Q) :- line{n}(L,P,Q).  touch{n}(L,Q,P) :- line{n}(L,P,Q).
gone{n}(L,P) :- touch{n}(L,P,_), not drawn{n}(L).
gone{n}(L,P) :- touch{n}(L,P,Q), loose{n}(Q).
loose{n}(P) :- touch{n}(_,P,_), N = #count {{ L : touch{n}(L,P,_) }}, #count {{ L : gone{n}(L,P) }} >= N-1.
:- touch{n}(_,P,_), not loose{n}(P).
:- line{n}(L,P,P), drawn{n}(L)."""

_PATH = """\
:- value(V), #count {{ R,C : at(R,C,V), on{n}(R,C) }} != 1.
:- at(R,C,V), on{n}(R,C), W = (V-1; V+1), value(W), not at(R2,C2,W) : step{n}(R,C,(R2,C2))."""


def lines(model: Model) -> Iterator[str]:
    board = model.board
    meaning = f"at(ROW,COLUMN,VALUE) says what a cell holds. {model.legend()}"
    for text in (*model.preface(), meaning, "Run: clingo FILE 0"):
        yield comment("%", text)
    yield f"value({model.number(0)}..{model.number(len(board.values) - 1)})."
    narrowed = dict(model.narrowed())
    for cell, numbers in narrowed.items():
        yield wrapped(
            "1 {{ at({},{},V) : V = (".format(*cell), [*map(str, numbers)] or ["1..0"], ";", ") } 1.", each=24
        )
    if free := [
        cell for variable in range(len(board.tiles)) if (cell := model.cell(variable)) not in narrowed
    ]:
        yield wrapped("", ["cell({},{}).".format(*cell) for cell in free], " ", "")
        yield "1 { at(R,C,V) : value(V) } 1 :- cell(R,C)."
    yield "#show at/3."
    if len(board.tiles) < len(board.variable_at):
        yield "% The other cells of a tile follow its first.\nat(R,C,V) :- follows(R,C,R0,C0), at(R0,C0,V)."
        follows = [
            "follows({},{},{},{}).".format(*from_one(cell), *from_one(first))
            for first, *others in board.tiles
            for cell in others
        ]
        yield wrapped("", follows, " ", "", each=5)
    for number, rule in enumerate(model.each_rule(), 1):
        yield caption("%", rule)
        yield from _statements(model, rule.constraint, number)


def _statements(model: Model, constraint: Constraint, number: int) -> Iterator[str]:
    match constraint:
        case Clause(literals):
            yield wrapped(":- ", [_atom(model, -literal) for literal in literals] or ["#true"], ", ", ".")
        case Sum(total=total):
            terms = enumerate(constraint.terms().items(), 1)
            parts = [f"{weight},{place} : {_atom(model, literal)}" for place, (literal, weight) in terms]
            yield wrapped(":- #sum { ", parts, "; ", f" }} != {total}.", each=5)
        case Runs(literals, count):
            starts = [_atom(model, literal) for literal in literals[:1]]
            starts += [f"{_atom(model, b)}, {_atom(model, -a)}" for a, b in pairwise(literals) if a != b]
            parts = [f"{place} : {start}" for place, start in enumerate(starts, 1)]
            yield wrapped(":- #count { ", parts, "; ", f" }} != {count}.", each=3)
        case NoLoop(edges):
            yield from _no_loop(model, edges, number)
        case Path(neighbors):
            for cell, near in neighbors.items():
                here = "{},{}".format(*from_one(cell))
                steps = (f" step{number}({here},({row + 1},{column + 1}))." for row, column in near)
                yield f"on{number}({here}).{''.join(steps)}"
            yield _PATH.format(n=number)


def _no_loop(model: Model, edges: Sequence[Edge], number: int) -> Iterator[str]:
    for place, (literal, start, end) in enumerate(edges, 1):
        ends = "({},{}),({},{})".format(*from_one(start), *from_one(end))
        yield f"line{number}({place},{ends}).  drawn{number}({place}) :- {_atom(model, literal)}."
    yield _NO_LOOP.format(n=number)


def _atom(model: Model, literal: Literal) -> str:
    variable, index, is_claim = model.board.meaning(literal)
    row, column = model.cell(variable)
    return f"{'' if is_claim else 'not '}at({row},{column},{model.number(index)})"
