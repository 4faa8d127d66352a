"""The JSON form of answers, whole or partial."""

from collections.abc import Mapping
from typing import Any

from gridwright.model.answers import HOLE, Answer, CellAnswer, LineAnswer
from gridwright.model.board import Board
from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Cell, describe, grid_of
from gridwright.model.layer import Layer
from gridwright.model.sites import HORIZONTAL, VERTICAL
from gridwright.model.validation import frozen, is_count, require_grid
from gridwright.model.words import listed

OPEN = "?"
"""An open cell in a row of characters."""


def answer_to_json(board: Board, answer: Answer) -> Any:
    """Rows, or for a genre with lines an object that has rows for each direction and for any cells."""
    if not isinstance(answer, LineAnswer):
        return _rows_to_json(board.layers[0], answer)
    layers = {HORIZONTAL: board.line_layer, VERTICAL: board.line_layer, "cells": board.cell_layer}
    return {key: _rows_to_json(layer, getattr(answer, key)) for key, layer in layers.items() if layer}


def answer_from_json(board: Board, document: object) -> Answer:
    """Read an answer. A number or a mark that is merely wrong is left for the checker."""
    if (lines := board.line_layer) is None:
        return _rows_from_json("answer", board.layers[0], document, (board.rows, board.columns))
    rows, columns = board.points
    parts = {HORIZONTAL: (lines, (rows, columns - 1)), VERTICAL: (lines, (rows - 1, columns))}
    if board.cell_layer:
        parts["cells"] = board.cell_layer, (board.rows, board.columns)
    document = vars(document) if isinstance(document, LineAnswer) else document
    if not isinstance(document, Mapping) or not document.keys() >= parts.keys():
        raise InputError(f"answer: expected an object with {listed(map(repr, parts))}")
    grids = {
        key: _rows_from_json(f"answer, {key}", layer, document[key], size, *[key] * (layer is lines))
        for key, (layer, size) in parts.items()
    }
    return LineAnswer(**grids)


def has_numbers(layer: Layer | Board) -> bool:
    """Whether every value is a whole number, 0 or more."""
    return all(map(is_count, layer.values))


def _has_characters(layer: Layer) -> bool:
    return all(isinstance(value, str) and len(value) == 1 and value != OPEN for value in layer.values)


def _rows_to_json(layer: Layer, rows: CellAnswer) -> list[Any]:
    """A string for each row where every value is one character, and otherwise a list."""
    if _has_characters(layer):
        return ["".join([OPEN if value is None else str(value) for value in row]) for row in rows]
    return [list(row) for row in rows]


def _rows_from_json(name: str, layer: Layer, rows: object, size: Cell, *direction: str) -> CellAnswer:
    blanks = (None,) if OPEN in layer.index_of else (OPEN, None)
    grid = _grid(name, layer, frozen(rows), size, blanks)

    def value_at(cell: Cell) -> Any:
        value, is_open = grid[cell[0]][cell[1]], grid[cell[0]][cell[1]] in blanks
        if (*cell, *direction) in layer.variable_at:
            if value == HOLE and HOLE not in layer.index_of:
                raise InputError(f"{name}, {describe(cell)}: the puzzle has no hole here")
            return None if is_open else value
        if layer.outside == HOLE and value not in (HOLE, *blanks, 0):
            raise InputError(f"{name}, {describe(cell)}: the puzzle has a hole here, not {quoted(value)}")
        return layer.outside if is_open or layer.outside == HOLE else value

    return grid_of(*size, value_at)


def _grid(name: str, layer: Layer, grid: Any, size: Cell, blanks: tuple[str | None, ...]) -> Any:
    """The rows as a rectangle of the right size, in which each entry could be a value."""
    # A single line of cells has no links across it.
    if not all(size) and isinstance(grid, tuple) and not any(grid):
        return grid
    if has_numbers(layer):
        found = require_grid(
            name, grid, lambda value: is_count(value) or value in (HOLE, *blanks), "a number or null"
        )
    else:
        if isinstance(grid, tuple) and all(len(str(value)) == 1 for value in layer.values):
            grid = tuple(tuple(row) if isinstance(row, str) else row for row in grid)
        has_gaps = len(layer.variable_at) < size[0] * size[1]
        allowed = (*layer.values, *[layer.outside] * has_gaps, *blanks)
        expected = listed([*layer.values, OPEN if _has_characters(layer) else "null"], "or")
        found = require_grid(name, grid, lambda value: value in allowed, expected)
    if found != size:
        wanted = "is" if name == "answer" else "needs"
        raise InputError(f"{name}: it is {found[0]}×{found[1]}, but the puzzle {wanted} {size[0]}×{size[1]}")
    return grid
