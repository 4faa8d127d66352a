"""The JSON form of puzzles and answers."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields
from typing import Any

from gridwright.model.board import HOLE, Answer, Board, Value
from gridwright.model.errors import InputError, nearest, quoted
from gridwright.model.geometry import describe, entries, grid_of
from gridwright.model.validation import frozen, is_count, require_grid
from gridwright.model.words import listed
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.registry import genre_named

FORMAT = 1
OPEN = "?"
"""An open cell in a row of characters."""
_COMMON_KEYS = ("format", "genre", "id", "answer", "level", "seed", "seconds")


@dataclass(frozen=True)
class Entry:
    """A puzzle as it was read, with whatever came along with it."""

    puzzle: Puzzle
    answer: Answer | None = None
    """A stored answer, or a player's marks."""
    level: str | None = None
    notes: tuple[str, ...] = ()
    """What the user should know about the reading, such as a clue that was corrected."""

    def to_json(self) -> dict[str, Any]:
        document = puzzle_to_json(self.puzzle)
        if self.answer is not None:
            document["answer"] = answer_to_json(self.puzzle.board, self.answer)
        if self.level is not None:
            document["level"] = self.level
        return document


def puzzle_to_json(puzzle: Puzzle) -> dict[str, Any]:
    held = {"id": puzzle.id} | {key: getattr(puzzle, name) for name, key in puzzle.field_names().items()}
    present = {name: _thawed(value) for name, value in held.items() if value is not None}
    return {"format": FORMAT, "genre": puzzle.genre, **present}


def entry_from_json(document: object, genre: type[Puzzle] | None = None) -> Entry:
    """Read a document. `genre` stands in where the document names none."""
    try:
        return _entry(document, genre)
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None


def _entry(document: object, genre: type[Puzzle] | None) -> Entry:
    if not isinstance(document, Mapping):
        raise InputError(f"expected a puzzle as a JSON object, found {quoted(document)}")
    require_format(document, FORMAT)
    if "genre" in document:
        genre = genre_named(document["genre"])
    elif genre is None:
        raise _missing("genre", document)
    name, level = document.get("id"), document.get("level")
    puzzle = genre(**_genre_fields(genre, document), id=None if name is None else str(name))
    answer = document.get("answer")
    return Entry(
        puzzle,
        None if answer is None else answer_from_json(puzzle.board, answer),
        None if level is None else str(level),
    )


def require_format(document: Mapping[str, Any], newest: int) -> None:
    """Refuse a document of a version that this release cannot know. None stated means the first."""
    version = frozen(document.get("format", 1))
    if not is_count(version) or version < 1:
        raise InputError(f"format: expected a version number, found {quoted(version)}")
    if version > newest:
        raise InputError(f"format {version} is newer than this Gridwright, which reads up to {newest}")


def _genre_fields(genre: type[Puzzle], document: Mapping[str, Any]) -> dict[str, Any]:
    keys = genre.field_names()
    absent = [key for key in keys.values() if key not in document]
    # Documents may carry more fields, but a misspelled one would lose its clues in silence.
    for key in sorted(map(str, document.keys() - {*_COMMON_KEYS, *keys.values()})):
        if guess := nearest(key, absent, likeness=0.75):
            raise InputError(f"unknown key {quoted(key)}; did you mean {guess!r}?")
    for spec in fields(genre):
        if keys.get(spec.name) in absent and spec.default is MISSING:
            raise _missing(keys[spec.name], document)
    return {name: document[key] for name, key in keys.items() if key in document}


def _missing(name: str, document: Mapping[str, Any]) -> InputError:
    guess = nearest(name, map(str, document), likeness=0.75)
    return InputError(f"unknown key {guess!r}; did you mean {name!r}?" if guess else f"{name!r} is missing")


def _thawed(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_thawed(item) for item in value]
    return value.to_json() if hasattr(value, "to_json") else value


def answer_to_json(board: Board, answer: Answer) -> list[str] | list[list[Value | None]]:
    """A string for each row where every value is one character, and otherwise a list."""
    if _has_characters(board):
        return ["".join([OPEN if value is None else str(value) for value in row]) for row in answer]
    return [list(row) for row in answer]


def answer_from_json(board: Board, rows: object) -> Answer:
    """Read an answer, whole or partial. A number that is merely wrong is left for the checker."""
    grid = frozen(rows)
    blanks = (None,) if OPEN in board.index_of else (OPEN, None)
    if has_numbers(board):
        size = require_grid(
            "answer", grid, lambda value: is_count(value) or value in (HOLE, *blanks), "a number or null"
        )
    else:
        if isinstance(grid, tuple) and all(len(str(value)) == 1 for value in board.values):
            grid = tuple(tuple(row) if isinstance(row, str) else row for row in grid)
        holes = (HOLE,) if len(board.variable_at) < board.rows * board.columns else ()
        allowed = (*board.values, *holes, *blanks)
        expected = listed([*board.values, OPEN if _has_characters(board) else "null"], "or")
        size = require_grid("answer", grid, lambda value: value in allowed, expected)
    if size != (board.rows, board.columns):
        raise InputError(f"answer: it is {size[0]}×{size[1]}, but the puzzle is {board.rows}×{board.columns}")
    for cell, value in entries(grid):
        if cell not in board.variable_at and value not in (HOLE, *blanks, 0):
            raise InputError(f"answer, {describe(cell)}: the puzzle has a hole here, not {quoted(value)}")
        if cell in board.variable_at and value == HOLE and HOLE not in board.index_of:
            raise InputError(f"answer, {describe(cell)}: the puzzle has no hole here")
    filled = {cell: value for cell, value in entries(grid) if value not in blanks}
    return grid_of(*size, lambda cell: filled.get(cell) if cell in board.variable_at else HOLE)


def has_numbers(board: Board) -> bool:
    """Whether every value is a whole number, 0 or more."""
    return all(map(is_count, board.values))


def _has_characters(board: Board) -> bool:
    return all(isinstance(value, str) and len(value) == 1 and value != OPEN for value in board.values)
