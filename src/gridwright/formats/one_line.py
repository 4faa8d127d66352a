"""A 9×9 grid as 81 characters on a line, as collections of Sudokus have them."""

import re
from typing import Any

from gridwright.formats.pieces import Cells, Reader, body_of
from gridwright.model.errors import InputError
from gridwright.puzzle.notation import Notation
from gridwright.schema.fields import Field
from gridwright.text.codes import Code

_SIZE = 9
LINE = r"[-.0-9_*]{81}"


class _Characters(Cells):
    def make_code(self) -> Code[Any]:
        return Code(self.noun, dict.fromkeys(".0-_*", (None,)) | {str(n): (n,) for n in range(1, 10)}, None)


class OneLine(Notation):
    """In a row of a CSV file, the first such word is the puzzle. A second is its solution."""

    name = "line"
    has_commas = True

    def __init__(self, givens: Field[Any]) -> None:
        self.pieces = [_Characters(givens)]

    def recognizes(self, text: str) -> bool:
        """Without a digit above 4, it may be a row of a grid of another genre."""
        return bool(re.search("[5-9]", self._first(text)))

    def read(self, genre: Any, text: str) -> Any:
        return Reader(genre, _SIZE, _SIZE, self._first(text)).puzzle(self.pieces)

    def write(self, puzzle: Any) -> str:
        if puzzle.grid.rows != _SIZE:
            raise InputError(f"a line holds {_SIZE}×{_SIZE} cells; convert to text or json instead")
        return body_of(puzzle, self.pieces, "line")

    @staticmethod
    def _first(text: str) -> str:
        return next((word for word in text.split(",") if re.fullmatch(LINE, word)), "")
