"""What a MiniZinc model prints: an answer that `gridwright check` takes."""

import json
from collections.abc import Iterable, Iterator

from gridwright.exports.arrays import Array
from gridwright.exports.model import Model
from gridwright.exports.text import joined, wrapped
from gridwright.model.geometry import Cell, cells

_SHOWN = """\
function string: {name}_shown(int: r, int: c) =
    if (r - 1) * {columns} + c in {name}_holes then {hole} else {name}_signs[fix({name}[r, c])] endif;"""

_GRID = """\
output [x_shown(r, c) ++ (if c = {columns} then "\\n" else " " endif) | r in 1..{rows}, c in 1..{columns}];"""

_ROWS = """\
"\\"{key}\\": [" ++ join(", ", ["[" ++ join(",", [{name}_shown(r, c) | c in 1..{columns}]) ++ "]"
        | r in 1..{rows}]) ++ "]\""""


def output_items(model: Model) -> Iterator[str]:
    """A grid of cells is printed as it is typed, and an answer with lines as JSON."""
    arrays = [array for array in model.arrays if not array.layer.is_helper]
    if model.board.line_layer is None:
        (array,) = arrays
        signs = [str(value) for value in (array.layer.outside, *array.layer.values)]
        width = max(map(len, signs))
        yield from _shown(array, [sign.rjust(width) for sign in signs])
        yield _GRID.format(rows=array.shape[0], columns=array.shape[1])
        return
    parts = []
    for array in arrays:
        yield from _shown(array, map(json.dumps, (array.layer.outside, *array.layer.values)))
        rows, columns = array.shape
        parts.append(
            _ROWS.format(key=array.name or "cells", name=array.name or "x", rows=rows, columns=columns)
        )
    yield wrapped('output ["{\\"answer\\": {",\n    ', parts, ', ", ", ', ', "}}\\n"];', each=1)


def _shown(array: Array, signs: Iterable[str]) -> Iterator[str]:
    """A function that gives the text of an entry. The first sign is that of a hole."""
    name, columns, numbers = array.name or "x", array.shape[1], array.numbers
    hole, *strings = (json.dumps(sign, ensure_ascii=False) for sign in signs)
    start = f"array[int] of string: {name}_signs = array1d({numbers[0]}..{numbers[-1]}, ["
    yield wrapped(start, strings, ", ", "]);", each=16)
    holes = set_of(row * columns + column + 1 for row, column in holes_in(array))
    yield f"set of int: {name}_holes = {holes};"
    yield _SHOWN.format(name=name, columns=columns, hole=hole)


def holes_in(array: Array) -> list[Cell]:
    return [place for place in cells(*array.shape) if array.site(place) not in array.layer.variable_at]


def set_of(numbers: Iterable[int]) -> str:
    return f"{{{joined(numbers)}}}"
