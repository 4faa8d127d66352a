"""Reads an answer, whole or partial. The board says which words are values."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Count
from gridwright.model.answers import HOLE, Answer, Value
from gridwright.model.board import Board
from gridwright.model.constraint import facts_in
from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Cell, Grid, describe, entries
from gridwright.model.rules import Rule
from gridwright.model.sites import HORIZONTAL
from gridwright.model.words import listed
from gridwright.puzzle.answer_json import OPEN, answer_from_json, has_numbers
from gridwright.puzzle.base import Puzzle
from gridwright.reading.cells import cells_of, ungrouped
from gridwright.reading.drawn_lines import lines_in
from gridwright.reading.json_values import is_json, json_values
from gridwright.reading.lines import Kind, Line, lines_of
from gridwright.reading.passages import TypedRow, passages
from gridwright.reading.shapes import shaped
from gridwright.text.table import Row, Table, is_blank, is_number

_LOOKALIKES = {"/": "╱", "\\": "╲", "#": "xX█■1", ".": "-·□0"}
_MARKS = (".", "#")
_FIGURES = frozenset("*★☆✱●◯@▲△oOAL")
"""Stars, bulbs and tents. Beside them, a cross says that a cell is empty."""
_AMONG_MARKS = _FIGURES.union("#.-?xXT 0123456789")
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
    return _typed_answer(puzzle, text)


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
    if HORIZONTAL in document:
        return answer_from_json(puzzle.board, document)
    # Numbers that a player wrote into the cells look just like givens.
    for name in puzzle.clue_fields:
        with suppress(InputError):
            return answer_from_json(puzzle.board, document.get(name))
    raise InputError("it holds no answer")


def _typed_answer(puzzle: Puzzle, text: str) -> Answer:
    """The answer in a text: its part called `solution`, or else its only grid."""
    board = puzzle.board
    if board.line_layer and not re.search(r"(?im)^\[?(solution|answer)\b", text):
        return lines_in(board, list(enumerate(text.split("\n"), 1)))
    if not board.line_layer and not has_numbers(board) and not set(board.values) <= _LOOKALIKES.keys():
        rows = _rows_of_values(board, text)
        if len(rows) == board.rows:
            return _answer_in_words(puzzle, Table(tuple(rows)))
    lines = lines_of(text.split("\n"))
    if tuple(board.values) == _MARKS:
        lines = map(_as_row_of_marks, lines)
    found = [passage for passage in passages(lines) if passage.rows or passage.answer]
    if len(found) != 1:
        raise InputError(f"expected one answer, found {len(found) or 'none'}")
    (passage,) = found
    return answer_in_rows(puzzle, passage.answer or passage.rows)


def _as_row_of_marks(line: Line) -> Line:
    """A row such as `#oxA.` looks like a title or a comment."""
    is_row = line.kind in (Kind.TITLE, Kind.COMMENT) and set(line.text) <= _AMONG_MARKS
    return Line(line.number, Kind.ROW, line.text) if is_row else line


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


def answer_in_rows(puzzle: Puzzle, typed: list[TypedRow]) -> Answer:
    board = puzzle.board
    if board.line_layer:
        return lines_in(board, [(row.line, row.text) for row in typed])
    size, rows = (board.rows, board.columns), cells_of(typed)
    rows = rows if len(rows[-1].words) == board.columns else ungrouped(rows)
    grid = shaped(rows, size)
    if len(grid.rows) != board.rows and (sized := shaped(rows)).size:
        grid = sized
    table = Table(tuple(Row(row.line, row.words) for row in grid.rows))
    if has_numbers(board):
        table = _relabelled(puzzle, _without_clues(board, table))
        return answer_from_json(board, table.numbers(zero_is_blank=0 not in board.index_of, holes=True))
    return _answer_in_words(puzzle, table)


def _without_clues(board: Board, table: Table) -> Table:
    """Among numbers, a blocked cell may still show its clue, such as `16\\7`."""

    def kept(cell: Cell, word: str) -> str:
        is_blocked = cell not in board.variable_at and cell[0] < board.rows and cell[1] < board.columns
        return HOLE if is_blocked and not is_number(word) else word

    rows = (
        Row(line, tuple(kept((row, column), word) for column, word in enumerate(words)))
        for row, (line, words) in enumerate(table.rows)
    )
    return Table(tuple(rows))


def _relabelled(puzzle: Puzzle, table: Table) -> Table:
    """Where the rules alone place every value, as a clue does its rectangle's, any labels will do."""
    board, rows = puzzle.board, [row.words for row in table.rows]
    if [*map(len, rows)] != [board.columns] * board.rows:
        return table
    constraints = [rule.constraint for rule in puzzle.rules() if isinstance(rule, Rule)]
    all_held = (
        each for each in constraints if isinstance(each, Count) and each.bounds[0] == len(each.literals)
    )
    facts = facts_in(
        board, [*constraints, *(Clause([literal]) for each in all_held for literal in each.literals)]
    )
    placed = {board.tiles[variable][0]: index for variable, index in facts if variable in board.visible}
    pairs = {(rows[r][c], index) for (r, c), index in placed.items() if not is_blank(rows[r][c])}
    names = {label: str(board.values[index]) for label, index in pairs}
    if not len(pairs) == len(names) == len(set(names.values())) == len(board.values):
        return table
    return Table(tuple(Row(line, tuple(map(names.get, words, words))) for line, words in table.rows))


def _as_marks(puzzle: Puzzle, words: Grid[str]) -> Grid[str]:
    """Marks as players type them: among the walls and the clues, and as the figure that they stand for."""
    board = puzzle.board
    used = {word for cell, word in entries(words) if cell in board.variable_at}
    figures = used & _FIGURES if len(used & _FIGURES) == 1 and not used & set("#█■") else set()
    if figures & set("oO") and used & set("xX"):
        figures = set()  # either of the two could be the mark
    signs = dict.fromkeys(figures, "#") | dict.fromkeys("xX" * bool(figures), ".")
    clues = {} if used <= {"0", "1", OPEN} else {at: str(clue) for at, clue in puzzle.given_clues()}

    def mark(cell: Cell, word: str) -> str:
        return "." if cell not in board.variable_at or clues.get(cell) == word else signs.get(word, word)

    return tuple(tuple(mark((r, c), word) for c, word in enumerate(row)) for r, row in enumerate(words))


def _answer_in_words(puzzle: Puzzle, table: Table) -> Answer:
    board = puzzle.board
    meanings: dict[str, Value] = {
        sign: value for value in board.values for sign in _LOOKALIKES.get(str(value), "")
    }
    meanings |= {str(value): value for value in board.values}
    words = _as_marks(puzzle, table.words()) if tuple(board.values) == _MARKS else table.words()
    for cell, word in entries(words):
        if word not in meanings and not is_blank(word) and cell in board.variable_at:
            place = f"line {table.rows[cell[0]].line}: {describe(cell)}"
            expected = listed(list(dict.fromkeys([*board.values, OPEN])), "or")
            raise InputError(f"{place}: expected {expected}, found {quoted(word)}")
    return answer_from_json(board, [[meanings.get(word) for word in row] for row in words])
