"""What a player has put on the board of a saved game."""

from typing import TypeAlias

from gridwright.model.answers import Answer, Value
from gridwright.model.board import Board
from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell, cells, grid_of
from gridwright.model.sites import HORIZONTAL, VERTICAL
from gridwright.puzzle.answer_json import OPEN, answer_from_json

Side: TypeAlias = tuple[str, int, int]
"""A line's direction, and the point at its top or left."""
Marks: TypeAlias = dict[Cell | Side, Value | None]


def answer_of(board: Board, marks: Marks) -> Answer | None:
    """The marks as a partial answer, if there are any."""
    made = {site: mark for site, mark in marks.items() if mark is not None}
    if not made:
        return None
    in_cells = grid_of(
        board.rows, board.columns, lambda at: made.get(at) if at in board.variable_at else None
    )
    sites: set[Cell | Side] = {*cells(board.rows, board.columns)}
    lines = {}
    if board.line_layer:
        rows, columns = board.points
        for way, size in ((HORIZONTAL, (rows, columns - 1)), (VERTICAL, (rows - 1, columns))):
            sites.update((way, *at) for at in cells(*size))
            lines[way] = [[made.get((way, r, c), OPEN) for c in range(size[1])] for r in range(size[0])]
    if not made.keys() <= sites:
        raise InputError("one is outside the grid")
    return answer_from_json(board, {**lines, "cells": in_cells} if lines else in_cells)
