"""Finds the genre of a typed table: from the words above it, or by trying each genre on it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridwright.model.checker import broken_rules
from gridwright.model.constraint import facts_in
from gridwright.model.errors import InputError, nearest, quoted, unknown
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.puzzle.registry import (
    built_in_genre,
    built_in_names,
    detectable_names,
    genre_named,
    genre_names,
    plug_in_among,
)
from gridwright.reading.lines import Line
from gridwright.reading.notations import built_in_genres
from gridwright.text.table import Misfit, Table, is_blank

_TYPOS = 3
"""A grid with a cell for each word stays that, with up to this many more wrong clues than another reading."""
_VARIANT = re.compile(
    r"(?:(?:puzzle|options?|variant) .*?\b)?"
    r"(diagonals?|consecutive|kropki|odd.?even|magic|samurai|butterfly|flower|gattai|shogun|sohei|sumo|windmill)\b"
)


def refuse_variants(titles: Sequence[Line]) -> None:
    """janko.at names further rules in a line such as `puzzle sudoku, diagonals`, and nowhere in the grid."""
    if any(title.text.startswith("puzzle ") for title in titles):
        for title in titles:
            if found := _VARIANT.match(title.text):
                raise InputError(f"line {title.number}: the variant {quoted(found[1])} is not supported")


def genre_in(titles: Iterable[Line]) -> type[Puzzle] | None:
    """The genre that a title mentions, such as `Hidato no. 12`."""
    titles = list(titles)
    words = [
        word.replace("-", "")
        for title in titles
        for word in re.findall(r"[a-z]+(?:-[a-z]+)*", title.text.lower())
    ]
    if not words:
        return None
    phrases = [phrase for title in titles for phrase in _phrases(title.text)]
    if named := _built_in_among(phrases) or plug_in_among(words):
        return genre_named(named)
    names = genre_names() if len(words) == 1 else []
    if words[0] not in names and nearest(words[0], names, likeness=0.83):
        raise InputError(f"line {titles[0].number}: {unknown('genre', words[0], names)}")
    return None


def _phrases(title: str) -> Iterator[str]:
    """Each word, and each two or three in a row, as a name is spelled: `Star Battle` is "starbattle"."""
    for stretch in re.findall(r"[a-z]+(?:[- ][a-z]+)*", title.lower()):
        words = stretch.replace("-", "").split()
        yield from ("".join(words[at : at + length]) for at in range(len(words)) for length in (3, 2, 1))


def _built_in_among(phrases: list[str]) -> str | None:
    """A genre's own name outranks the other names, many of which are everyday words."""
    own = set(built_in_names())
    for name in phrases:
        if name in own and (genre := built_in_genre(name)) and (genre.clue_fields or genre.outline()):
            return name
    others = {name: genre.genre for genre in built_in_genres() for name in genre.other_names}
    return next((others[name] for name in phrases if name in others), None)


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
