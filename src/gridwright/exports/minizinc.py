"""MiniZinc models. Single files are included, since `globals.mzn` fails with Debian's Gecode."""

import json
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Sum
from gridwright.constraints.no_loop import NoLoop
from gridwright.constraints.path import Path
from gridwright.constraints.runs import Runs
from gridwright.exports.graphs import around_points, short_loops
from gridwright.exports.model import Model, caption, comment, from_one, wrapped
from gridwright.model.answers import HOLE
from gridwright.model.constraint import Constraint
from gridwright.model.encoder import Edge
from gridwright.model.geometry import Cell, cells
from gridwright.model.layer import Literal

_NO_LOOP = """\
% A point is higher than one end of any two of its lines. A loop's lowest point cannot be.
array[1..{points}] of var 1..{points}: height{n};
constraint forall (p in 1..{points}, a, b in touching{n}[p] where a < b) (
    drawn{n}[a] /\\ drawn{n}[b] ->
    height{n}[p] > min(height{n}[ends{n}[a] - p], height{n}[ends{n}[b] - p]));"""

_PATH = """\
% Where each value stands, as a position in the list of cells.
array[VALUE] of var 1..{count}: place{n};
constraint inverse(cells{n}, place{n}) :: domain;
constraint forall (v in VALUE where v + 1 in VALUE) (table([place{n}[v], place{n}[v + 1]], steps{n}));"""

_OUTPUT = """\
output [(if (r - 1) * {columns} + c in holes then "{hole}" else sign[fix(x[r, c])] endif)
    ++ (if c = {columns} then "\\n" else " " endif) | r in 1..{rows}, c in 1..{columns}];"""


def lines(model: Model) -> Iterator[str]:
    board = model.board
    meaning = f"x[ROW,COLUMN] is what a cell holds. {model.legend()}"
    for text in (*model.preface(), meaning, "Run: minizinc FILE.mzn"):
        yield comment("%", text)
    yield 'include "inverse.mzn";\ninclude "table.mzn";'
    yield f"set of int: VALUE = {model.number(0)}..{model.number(len(board.values) - 1)};"
    yield f"array[1..{board.rows}, 1..{board.columns}] of var VALUE: x;"
    holes = [cell for cell in cells(board.rows, board.columns) if cell not in board.variable_at]
    tiles = [tile for tile in board.tiles if len(tile) > 1]
    yield from _board(model, holes, tiles)
    searches = ["int_search(x, dom_w_deg, indomain_random)"]
    if tiles:
        largest = [_cell(first) for first, *_ in sorted(tiles, key=len, reverse=True)]
        searches.insert(0, wrapped("int_search([", largest, ", ", "], input_order, indomain_min)"))
    for number, rule in enumerate(model.each_rule(), 1):
        yield caption("%", rule)
        yield from _items(model, rule.constraint, number)
        if isinstance(rule.constraint, NoLoop) and rule.constraint.edges:
            searches.append(f"int_search(height{number}, input_order, indomain_min)")
        if isinstance(rule.constraint, Path):
            searches.insert(0, f"int_search(place{number}, dom_w_deg, indomain_min)")
    yield f"solve :: seq_search([{', '.join(searches)}]) satisfy;"
    yield from _output(model, holes)


def _board(model: Model, holes: Sequence[Cell], tiles: Sequence[Sequence[Cell]]) -> Iterator[str]:
    if holes:
        yield "% Holes take no part."
        yield _all([f"{_cell(hole)} = min(VALUE)" for hole in holes])
    if tiles:
        yield "% The cells of a tile are alike."
        yield from (_all([f"{_cell(cell)} = {_cell(first)}" for cell in others]) for first, *others in tiles)
    for (row, column), numbers in model.narrowed():
        yield f"constraint x[{row},{column}] in {_set(numbers)};"


def _items(model: Model, constraint: Constraint, number: int) -> Iterator[str]:
    match constraint:
        case Clause(literals):
            yield _any(model, literals)
        case Sum(total=total):
            terms = constraint.terms().items()
            yield _sum([f"{'' if w == 1 else f'{w} * '}({_test(model, lit)})" for lit, w in terms], total)
        case Runs(literals, count):
            starts = [f"({_test(model, literal)})" for literal in literals[:1]]
            starts += [f"({_test(model, b)} /\\ {_test(model, -a)})" for a, b in pairwise(literals) if a != b]
            yield _sum(starts, count)
        case NoLoop(edges):
            yield from _no_loop(model, edges, number) if edges else ()
        case Path(neighbors):
            position = {cell: place for place, cell in enumerate(neighbors, 1)}
            steps = [f"{position[a]},{position[b]}" for a, near in neighbors.items() for b in near]
            yield wrapped(f"array[int] of var VALUE: cells{number} = [", [*map(_cell, neighbors)], ", ", "];")
            start = f"array[int, int] of int: steps{number} = array2d(1..{len(steps)}, 1..2, ["
            yield wrapped(start, steps, ", ", "]);", each=12)
            yield _PATH.format(n=number, count=len(position))


def _no_loop(model: Model, edges: Sequence[Edge], number: int) -> Iterator[str]:
    around = around_points(edges)
    point = {cell: place for place, cell in enumerate(around, 1)}
    drawn = [_test(model, literal) for literal, _, _ in edges]
    yield wrapped(f"array[int] of var bool: drawn{number} = [", drawn, ", ", "];")
    yield "% The lines that touch each point, and the sum of each line's two points."
    touching = [_set([position + 1 for position, _ in near]) for near in around.values()]
    yield wrapped(f"array[int] of set of int: touching{number} = [", touching, ", ", "];")
    ends = [str(point[start] + point[end]) for _, start, end in edges]
    yield wrapped(f"array[int] of int: ends{number} = [", ends, ", ", "];", each=16)
    yield _NO_LOOP.format(n=number, points=len(point))
    yield "% The shortest loops, spelled out for speed."
    for loop in (*([literal] for literal, start, end in edges if start == end), *short_loops(edges)):
        yield _any(model, [-literal for literal in loop])


def _output(model: Model, holes: Sequence[Cell]) -> Iterator[str]:
    board = model.board
    width = max(len(str(value)) for value in board.values)
    signs = [json.dumps(str(value).rjust(width), ensure_ascii=False) for value in board.values]
    yield wrapped("array[VALUE] of string: sign = array1d(VALUE, [", signs, ", ", "]);", each=16)
    yield f"set of int: holes = {_set([row * board.columns + column + 1 for row, column in holes])};"
    yield _OUTPUT.format(rows=board.rows, columns=board.columns, hole=HOLE.rjust(width))


def _all(tests: Sequence[str]) -> str:
    return wrapped("constraint ", tests, " /\\ ", ";", each=5)


def _any(model: Model, literals: Sequence[Literal]) -> str:
    return wrapped("constraint ", [_test(model, literal) for literal in literals] or ["false"], " \\/ ", ";")


def _sum(terms: Sequence[str], total: int) -> str:
    return wrapped("constraint ", terms or ["0"], " + ", f" = {total};", each=5)


def _set(numbers: Sequence[int]) -> str:
    return "{" + ",".join(map(str, numbers)) + "}"


def _cell(cell: Cell) -> str:
    return "x[{},{}]".format(*from_one(cell))


def _test(model: Model, literal: Literal) -> str:
    variable, index, is_claim = model.board.meaning(literal)
    return f"{_cell(model.board.tiles[variable][0])} {'=' if is_claim else '!='} {model.number(index)}"
