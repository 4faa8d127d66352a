"""Slant as a game ID of Simon Tatham's collection, and as a puzz.link URL. Both list the points by rows."""

import re
from itertools import chain
from string import ascii_lowercase
from typing import Any
from urllib.parse import unquote

from gridwright.model.errors import InputError, located
from gridwright.model.validation import require_size
from gridwright.puzzle.notation import Notation
from gridwright.reading.puzzlink import GAPS, PuzzLink
from gridwright.text.codes import Code, blank_runs, in_rows


def _clues(digits: str, blanks: int = 0) -> dict[str, tuple[int | None, ...]]:
    """Tokens for the clues 0 to 4, each followed by some blanks."""
    return {digit: (clue, *[None] * blanks) for clue, digit in enumerate(digits)}


def _read(genre: Any, points: Code[int | None], rows: int, columns: int, text: str) -> Any:
    return genre(in_rows(points.read_all(text, (rows + 1) * (columns + 1)), columns + 1))


class GameId(Notation):
    """`WxH:points`, alone or at the end of the game's own link."""

    name = "tatham"
    points: Code[int | None] = Code("point", {**_clues("01234"), **blank_runs(ascii_lowercase)}, None)
    pattern = re.compile(r"(?:\S*/slant\.html#)?([0-9]{1,9})[xX×]([0-9]{1,9})(?:d[a-z])?([:#])(\S*)")

    def recognizes(self, text: str) -> bool:
        return bool(self.pattern.fullmatch(unquote(text)))

    def read(self, genre: Any, text: str) -> Any:
        ((columns, rows, sign, points),) = self.pattern.findall(unquote(text))
        with located("game ID"):
            if sign == "#":
                raise InputError("this is a random seed; copy the ID from the game's Specific menu instead")
            require_size(genre.title, int(rows), int(columns), genre.size_limit)
            return _read(genre, self.points, int(rows), int(columns), points.lower())

    def write(self, puzzle: Any) -> str:
        return f"{puzzle.board.columns}x{puzzle.board.rows}:{self.points.write([*chain(*puzzle.clues)])}"


class Gokigen(PuzzLink):
    kind = "gokigen"
    # A dot is a circle with a question mark, which says no more than a blank.
    points: Code[int | None] = Code(
        "point",
        {**_clues("01234"), **_clues("56789", blanks=1), **_clues("abcde", blanks=2), **GAPS, ".": (None,)},
        None,
        loose=True,
    )

    def read_body(self, genre: Any, rows: int, columns: int, body: str) -> Any:
        return _read(genre, self.points, rows, columns, body)

    def write_body(self, puzzle: Any) -> str:
        return self.points.write([*chain(*puzzle.clues)])


NOTATIONS = (GameId(), Gokigen())
