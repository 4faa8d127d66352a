"""Reads typed lines: a drawing, a sign for each cell, its inside, or the rows of its JSON."""

import re
from collections.abc import Sequence
from textwrap import dedent

from gridwright.model.answers import Answer
from gridwright.model.board import Board
from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Cell, Grid, describe, entries, grid_of
from gridwright.model.sites import HORIZONTAL, VERTICAL
from gridwright.puzzle.answer_json import OPEN, answer_from_json
from gridwright.reading.lines import words_in
from gridwright.text.table import is_blank, is_hole

_ACROSS = dict.fromkeys("-─━_", "1") | dict.fromkeys("=═", "2") | {OPEN: OPEN}
_DOWN = dict.fromkeys("|│┃", "1") | dict.fromkeys('‖║H"', "2") | {OPEN: OPEN}
_NOTHING = " x×.·"
_TURNS = {"─": "ew", "│": "ns", "┌": "es", "┐": "sw", "└": "en", "┘": "nw"}
_WAYS = re.compile(r"[nesw]{2}")
_HEADING = re.compile(rf"\s*({HORIZONTAL}|{VERTICAL}|cells):?\s*", re.IGNORECASE)


def lines_in(board: Board, typed: Sequence[tuple[int, str]]) -> Answer:
    """The answer in some numbered lines of text."""
    if any(_HEADING.fullmatch(text) for _, text in typed):
        return answer_from_json(board, _under_headings(typed))
    kept = [(number, text.rstrip()) for number, text in typed if not _is_title(text)]
    filled = [(number, text) for number, text in kept if text]
    if not filled:
        raise InputError("expected one answer, found none")
    if board.points != (board.rows, board.columns) and (inside := _inside(board, filled)):
        return _outline_of(board, inside)
    if len(filled) == board.points[0] > 1 and filled[-1][0] - filled[0][0] < 2 * len(filled) - 2:
        return _by_cell(board, filled)
    return _drawn(board, [line for line in kept if filled[0][0] <= line[0] <= filled[-1][0]])


def _is_title(text: str) -> bool:
    """Whether it starts with a word, and not with a clue or a turn."""
    return bool(re.match(r"\W*[^\W\d]{2}", text)) and bool(re.search(r"[^\W\dxXH]{3}", text))


def _under_headings(typed: Sequence[tuple[int, str]]) -> dict[str, list[str]]:
    parts: dict[str, list[str]] = {}
    rows: list[str] = []
    for _, text in typed:
        if heading := _HEADING.fullmatch(text):
            rows = parts[heading[1].lower()] = []
        elif words := words_in(text):
            rows.append("".join(words))
    return parts


def _drawn(board: Board, typed: Sequence[tuple[int, str]]) -> Answer:
    """Points at even distances, such as `+-+ +`, and between their rows the lines that go down."""
    rows, columns = board.points
    if len(typed) != 2 * rows - 1:
        raise InputError(
            f"line {typed[0][0]}: a drawing of {rows}×{columns} points takes {2 * rows - 1} lines, "
            f"but this has {len(typed)}"
        )
    texts = dedent("\n".join(text for _, text in typed)).split("\n")
    width = max(map(len, texts[::2]))
    pitch, rest = divmod(width - 1, columns - 1) if columns > 1 else (2, 0)
    if pitch < 2 or rest or max(map(len, texts)) > width:
        raise InputError(f"line {typed[0][0]}: expected {columns} points at even distances, as in `+-+ +`")
    texts = [text.ljust(width) for text in texts]

    def line_at(row: int, start: int, length: int, meanings: dict[str, str]) -> str:
        signs = set(texts[row][start : start + length]).difference(_NOTHING)
        if strange := signs - meanings.keys():
            place = f"line {typed[row][0]}, character {start + 1}"
            raise InputError(f"{place}: expected a line, a space or {OPEN}, found {quoted(min(strange))}")
        return max((meanings[sign] for sign in signs), default="0")

    across = grid_of(rows, columns - 1, lambda at: line_at(2 * at[0], at[1] * pitch + 1, pitch - 1, _ACROSS))
    down = grid_of(rows - 1, columns, lambda at: line_at(2 * at[0] + 1, at[1] * pitch, 1, _DOWN))
    return _answer(board, across, down, grid_of(rows, columns, lambda at: texts[2 * at[0]][at[1] * pitch]))


def _by_cell(board: Board, typed: Sequence[tuple[int, str]]) -> Answer:
    """Each point with the two ways that its line goes: `┌`, or `se` as on janko.at."""
    rows, columns = board.points
    signs = []
    for number, text in typed:
        words = words_in(text) if len(words_in(text)) == columns else list(text.strip())
        if len(words) != columns:
            raise InputError(f"line {number}: expected {columns} points, or a drawing such as `+-+ +`")
        signs.append(tuple(_TURNS.get(word, word) for word in words))
    for cell, sign in entries(signs):
        if not (_WAYS.fullmatch(sign) or is_blank(sign) or is_hole(sign) or sign[0].isdigit()):
            place = f"line {typed[cell[0]][0]}: {describe(cell)}"
            raise InputError(f"{place}: expected a turn such as ┌ or se, or a blank, found {quoted(sign)}")

    def joins(one: Cell, other: Cell, ways: str) -> str:
        ends = signs[one[0]][one[1]], signs[other[0]][other[1]]
        is_line = any(way in sign and _WAYS.fullmatch(sign) for way, sign in zip(ways, ends, strict=True))
        return "1" if is_line else OPEN if ends == (OPEN, OPEN) else "0"

    across = grid_of(rows, columns - 1, lambda at: joins(at, (at[0], at[1] + 1), "ew"))
    down = grid_of(rows - 1, columns, lambda at: joins(at, (at[0] + 1, at[1]), "sn"))
    return _answer(board, across, down, tuple(signs))


def _inside(board: Board, typed: Sequence[tuple[int, str]]) -> set[Cell]:
    """The marked cells, if the text is a mark or a blank for each cell."""
    rows = [words_in(text) if len(words_in(text)) > 1 else list(text.strip()) for _, text in typed]
    if [*map(len, rows)] != [board.columns] * board.rows:
        return set()
    marked = {cell for cell, word in entries(rows) if is_hole(word)}
    return marked if all(cell in marked or word in (".", "-") for cell, word in entries(rows)) else set()


def _outline_of(board: Board, inside: set[Cell]) -> Answer:
    rows, columns = board.points

    def parts(cell: Cell, other: Cell) -> str:
        return str(int((cell in inside) != (other in inside)))

    across = grid_of(rows, columns - 1, lambda at: parts(at, (at[0] - 1, at[1])))
    down = grid_of(rows - 1, columns, lambda at: parts(at, (at[0], at[1] - 1)))
    return _answer(board, across, down, grid_of(rows, columns, lambda _: "."))


def _answer(board: Board, across: Grid[str], down: Grid[str], points: Grid[str]) -> Answer:
    """Where cells take marks too, they are shown on the points."""

    def mark(cell: Cell) -> str:
        sign = points[cell[0]][cell[1]]
        if cell in board.variable_at and (is_hole(sign) or sign == OPEN):
            return OPEN if sign == OPEN else "#"
        return "."

    marks = grid_of(board.rows, board.columns, mark)
    return answer_from_json(board, {HORIZONTAL: across, VERTICAL: down, "cells": marks})
