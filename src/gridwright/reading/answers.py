"""Reads an answer, whole or partial. The board says which words are values."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from gridwright.model.answers import HOLE, Answer, Value
from gridwright.model.board import Board
from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import describe, entries
from gridwright.model.words import listed
from gridwright.puzzle.answer_json import OPEN, answer_from_json, has_numbers
from gridwright.puzzle.base import Puzzle
from gridwright.reading.cells import Cells, cells_of
from gridwright.reading.json_values import is_json, json_values
from gridwright.reading.lines import lines_of
from gridwright.reading.passages import passages
from gridwright.reading.shapes import shaped
from gridwright.text.table import Row, Table, is_blank

_LOOKALIKES = {"/": "╱", "\\": "╲", "#": "xX█■1", ".": "-·□0"}
_BETWEEN_WORDS = r"\s,;|\"'\[\]"


def answer_in_text(puzzle: Puzzle, text: str) -> Answer:
    if is_json(text):
        documents = []
        for place, value in json_values(text):
            if isinstance(value, InputError):
                raise InputError(f"{place}: {value}")
            documents.append(value)
        return stored_answer(puzzle, documents)
    if text.lstrip().startswith("["):
        place, rows = next(json_values(text))
        if not isinstance(rows, InputError):
            return answer_from_json(puzzle.board, rows)
        if '"' in text:  # otherwise it may be Python's lists, which are read as typed rows
            raise InputError(f"{place}: {rows}")
    return _typed_answer(puzzle.board, text)


def stored_answer(puzzle: Puzzle, documents: Sequence[object]) -> Answer:
    """The answer in a document or a result: the only one, or else the one with the puzzle's id."""
    found = [document for document in documents if isinstance(document, Mapping)]
    if len(found) > 1 and puzzle.id is not None:
        found = [document for document in found if str(document.get("id")) == puzzle.id] or found
    if len(found) != 1:
        raise InputError(f"expected one answer, found {len(found) or 'none'}")
    (document,) = found
    if document.get("answer") is not None:
        return answer_from_json(puzzle.board, document["answer"])
    # Numbers that a player wrote into the cells look just like givens.
    for name in puzzle.clue_fields:
        with suppress(InputError):
            return answer_from_json(puzzle.board, document.get(name))
    raise InputError("it holds no answer")


def _typed_answer(board: Board, text: str) -> Answer:
    """The answer in a text: its part called `solution`, or else its only grid."""
    if not has_numbers(board) and not set(board.values) <= _LOOKALIKES.keys():
        rows = _rows_of_values(board, text)
        if len(rows) == board.rows:
            return _answer_in_words(board, Table(tuple(rows)))
    found = [passage for passage in passages(lines_of(text.split("\n"))) if passage.rows or passage.answer]
    if len(found) != 1:
        raise InputError(f"expected one answer, found {len(found) or 'none'}")
    (passage,) = found
    return answer_in_rows(board, cells_of(passage.answer or passage.rows))


def _rows_of_values(board: Board, text: str) -> list[Row]:
    """The lines made mostly of the board's values. The general reader would take words for titles."""
    known = {*map(str, board.values), HOLE, OPEN}
    spellings = "|".join(map(re.escape, sorted(known - {""}, key=len, reverse=True)))
    word = re.compile(f"(?:{spellings})(?![^{_BETWEEN_WORDS}])|[^{_BETWEEN_WORDS}]+")
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        words = word.findall(line)
        if len(words) != board.columns and set(line.strip()) <= known:
            words = list(line.strip())
        if words and 2 * sum(each in known or is_blank(each) for each in words) >= len(words):
            rows.append(Row(number, tuple(words)))
    return rows


def answer_in_rows(board: Board, rows: list[Cells]) -> Answer:
    size = (board.rows, board.columns)
    grid = shaped(rows, size)
    if len(grid.rows) != board.rows and (sized := shaped(rows)).size:
        grid = sized
    table = Table(tuple(Row(row.line, row.words) for row in grid.rows))
    if has_numbers(board):
        return answer_from_json(board, table.numbers(zero_is_blank=0 not in board.index_of, holes=True))
    return _answer_in_words(board, table)


def _answer_in_words(board: Board, table: Table) -> Answer:
    meanings: dict[str, Value] = {
        sign: value for value in board.values for sign in _LOOKALIKES.get(str(value), "")
    }
    meanings |= {str(value): value for value in board.values}
    words = table.words()
    for cell, word in entries(words):
        if word not in meanings and not is_blank(word) and cell in board.variable_at:
            place = f"line {table.rows[cell[0]].line}: {describe(cell)}"
            expected = listed(list(dict.fromkeys([*board.values, OPEN])), "or")
            raise InputError(f"{place}: expected {expected}, found {quoted(word)}")
    return answer_from_json(board, [[meanings.get(word) for word in row] for row in words])
