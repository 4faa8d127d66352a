"""What a puzz.link Tilepaint URL has after its borders: inner clue cells, then the line clues."""

from typing import Any

from gridwright.formats.pieces import Reader
from gridwright.formats.puzzlink import GAPS, Edges
from gridwright.model.errors import InputError
from gridwright.text.codes import Code

_PLAIN_CELLS = Code("cell", GAPS, None, loose=True)
_LARGEST_COLUMN_CLUE = 15  # puzz.link writes larger ones, but reads only one hex digit for a column


class Counts(Edges):
    """Those of the columns, then those of the rows."""

    def make_code(self) -> Code[Any]:
        return Code(
            "clue", {".": (None,)} | {f"{n:x}" if n < 16 else f"-{n:x}": (n,) for n in range(256)}, None
        )

    def read(self, reader: Reader) -> None:
        try:
            reader.take(_PLAIN_CELLS, reader.rows * reader.columns)
        except InputError as error:
            raise InputError(f"{error}; Cross-a-Pix has no clue cells inside the grid") from None
        super().read(reader)

    def write(self, puzzle: Any) -> str:
        for column, count in enumerate(puzzle.column_counts, 1):
            if count is not None and count > _LARGEST_COLUMN_CLUE:
                raise InputError(
                    f"column {column} has the clue {count}, but puzz.link misreads a column's clue above "
                    f"{_LARGEST_COLUMN_CLUE}"
                )
        return _PLAIN_CELLS.write([None] * len(puzzle.grid.cells)) + super().write(puzzle)
