"""Tables of game IDs that keep the size apart from the body: `name, width, height, body`."""

import re
from dataclasses import replace

from gridwright.model.errors import InputError
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.reading.notations import linked

_BETWEEN = r"[\s,;|\"]++"
_ROW = re.compile(
    rf"[\s|\"]*+(?:([^\t,;|\"]{{1,80}}?){_BETWEEN})?([1-9][0-9]{{0,3}})(?:x|{_BETWEEN})([1-9][0-9]{{0,3}})"
    rf"{_BETWEEN}((?=\w*[a-z])\w{{3,}}+|[0-4]{{12,}}+)(?:[\s,;|\"].*)?"
)
_SIDES = re.compile(
    r"\b(?:(width|w|cols|columns)|height|h|rows)\W+(?:(width|w|cols|columns)|height|h|rows)\b"
)


class IdTable:
    """Sees each line of a text in turn. A row counts as an ID if it reads as one, or follows one that did."""

    def __init__(self, genre: type[Puzzle] | None) -> None:
        self._genre = genre
        self._is_width_first = True
        self._has_begun = False

    def entry_on(self, line: str) -> Entry | InputError | None:
        if not self._has_begun and (sides := _SIDES.search(line[:300].lower())):
            self._is_width_first = not sides[2]
        if line.lstrip().startswith(("#", "//")) or not (found := _ROW.fullmatch(line)):
            return None
        name, first, second, body = found.groups()
        size = f"{first}x{second}" if self._is_width_first else f"{second}x{first}"
        if not self._has_begun and (body.isalpha() or min(int(first), int(second)) < 2):
            return None
        try:
            entry = linked(f"{size}:{body}", self._genre)
        except InputError as error:
            return error if self._has_begun else None
        self._has_begun = True
        return replace(entry, puzzle=replace(entry.puzzle, id=name and name.strip()))
