"""Finds the genre of a typed table that names none, by trying each genre on it."""

from typing import NamedTuple

from gridwright.model.checker import broken_rules
from gridwright.model.constraint import facts_in
from gridwright.model.errors import InputError
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.puzzle.registry import (
    built_in_genre,
    detectable_names,
)
from gridwright.text.table import Misfit, Table, is_blank

_TYPOS = 3
"""A grid with a cell for each word stays that, with up to this many more wrong clues than another reading."""


class _Reading(NamedTuple):
    puzzle: Puzzle
    doubts: int
    is_plain: bool
    """Whether each word of the table is a cell of the board."""


def detected(table: Table) -> Entry:
    """The table as the genre that it most likely is, with a note if another is likely too."""
    puzzles: list[Puzzle] = []
    errors: dict[type[Puzzle], InputError] = {}
    for genre in filter(None, map(built_in_genre, detectable_names())):
        try:
            puzzles.append(genre.from_table(table))
        except InputError as error:
            errors[genre] = error
    if not puzzles:
        raise _likeliest(errors)
    if len(puzzles) == 1:
        return Entry(puzzles[0])
    shape = len(table.rows), len(table.rows[0].words)
    readings = [
        _Reading(p, doubts(p) + _zeros_lost(table, p), (p.board.rows, p.board.columns) == shape)
        for p in puzzles
    ]
    best, *others = sorted(readings, key=lambda r: (r.doubts - _TYPOS * r.is_plain, not r.is_plain))
    notes = [
        f"read as {best.puzzle.title}, but it could be {other.puzzle.title}; to choose, give "
        f"--genre {other.puzzle.genre} or --genre {best.puzzle.genre}, or type that name on the first line"
        for other in others
        if other.is_plain or not other.doubts
    ]
    return Entry(best.puzzle, notes=tuple(notes))


def _zeros_lost(table: Table, puzzle: Puzzle) -> int:
    """Who spells blanks another way means something by a 0, so to take it for a blank counts as two typos."""
    words = [word for row in table.rows for word in row.words]
    is_kept = any(value == 0 for _, value in puzzle.given_clues())
    return 2 * words.count("0") if any(map(is_blank, words)) and not is_kept else 0


def doubts(puzzle: Puzzle) -> int:
    """How many clues are wrong on their face: out of range, or in cells that break a rule as they stand."""
    board, clues = puzzle.board, puzzle.given_clues()
    fitting = [clue for clue in clues if clue.value in (puzzle.clue_options(clue.at) or [clue.value])]
    given = dict(facts_in(board, [puzzle.clue_rule(*clue).constraint for clue in fitting]))
    broken = broken_rules(board, puzzle.rules(), board.answer([*map(given.get, range(len(board.tiles)))]))
    return len(clues) - len(fitting) + len({cell for reason in broken for cell in reason.cells})


def _likeliest(errors: dict[type[Puzzle], InputError]) -> InputError:
    """The errors of the genres whose shape the table has, or else of the genre that asks least."""
    fitting = {genre: error for genre, error in errors.items() if not isinstance(error, Misfit)}
    if not fitting:
        return min(errors.values(), key=lambda error: len(str(error)))
    messages = {str(error): genre for genre, error in fitting.items()}
    if len(messages) == 1:
        return next(iter(fitting.values()))
    causes = "; ".join(f"as {genre.title}, {message}" for message, genre in messages.items())
    return InputError(f"{causes}; --genre says which it is")
