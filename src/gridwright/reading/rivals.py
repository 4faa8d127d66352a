"""What else the words of a table may mean, and what other genre it may be of."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from gridwright.model.errors import quoted
from gridwright.model.words import listed
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.registry import built_in_genre
from gridwright.text.table import Row, Table, is_blank, number_of

_MOST_KINDS_OF_BLANK = 4
_LEAST_BLANK = 5
_FEW_GIVENS, _SMALL_BOARD = 10, 64
"""A Hidato this small may have all its givens where a Numbrix could, by chance."""


class Respelling(NamedTuple):
    table: Table
    change: str
    advice: str


def blanks_in(table: Table) -> list[str]:
    """Each spelling of a blank, where 0 is no clue."""
    return [word for word in _tally(table) if is_blank(word) or number_of(word) == 0]


def with_other_holes(table: Table) -> Iterator[Respelling]:
    """Holes may be a second kind of blank or, in a solved grid, the only one."""
    tally, blanks = _tally(table), blanks_in(table)
    numbers = sorted(filter(None, map(number_of, tally.elements())))
    is_whole = numbers == list(range(1, len(numbers) + 1))
    choices: list[tuple[str, ...]] = []
    if 1 < len(blanks) <= _MOST_KINDS_OF_BLANK:
        choices += [(word,) for word in blanks]
        choices += [tuple(other for other in blanks if other != word) for word in blanks]
    elif len(blanks) == 1 and is_whole and len(numbers) > tally[blanks[0]]:
        choices.append((blanks[0],))
    for holes in dict.fromkeys(choices):
        yield Respelling(
            _respelled(table, holes, "X"), f"with {spelled(holes)} as holes", "X is always a hole"
        )


def with_a_number_blank(table: Table) -> Respelling | None:
    """Programs that hold a grid as integers mark its blanks with one that is too large for a clue."""
    tally = _tally(table)
    if not tally or any(number_of(word) is None for word in tally):
        return None
    word = max(tally, key=lambda word: number_of(word) or 0)
    if (number_of(word) or 0) < _LEAST_BLANK or tally[word] <= max(1, tally.total() // 10):
        return None
    return Respelling(
        _respelled(table, [word], "."), f"with {quoted(word)} as a blank", "a dot is always a blank"
    )


def lookalikes(puzzle: Puzzle | None) -> list[type[Puzzle]]:
    """The other genres that a bare grid may be of. To spare most grids a solve, a plausible one has none."""
    if puzzle and (puzzle.genre != "numbrix" or _is_plausible_path(puzzle)):
        return []
    return list(filter(None, map(built_in_genre, ("slant", "hidato"))))


def spelled(words: Collection[str]) -> str:
    return listed([quoted(word) if word else "empty cells" for word in words])


def _is_plausible_path(puzzle: Puzzle) -> bool:
    """Whether steps along rows and columns could lead from each given to the next."""
    givens = sorted((value, int(at[0]), at[1]) for at, value in puzzle.given_clues())
    if len(givens) < _FEW_GIVENS and puzzle.board.rows * puzzle.board.columns <= _SMALL_BOARD:
        return False
    spare = (n - m - abs(r - row) - abs(c - column) for (m, row, column), (n, r, c) in pairwise(givens))
    return all(steps >= 0 and steps % 2 == 0 for steps in spare)


def _tally(table: Table) -> Counter[str]:
    return Counter(word for row in table.rows for word in row.words)


def _respelled(table: Table, words: Collection[str], new: str) -> Table:
    rows = (Row(line, tuple(new if word in words else word for word in row)) for line, row in table.rows)
    return replace(table, rows=tuple(rows))
