"""The pieces of a game ID that hold a grid, or the clues beside it."""

from collections.abc import Mapping
from itertools import chain
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from gridwright.formats.pieces import Cells, Piece, Reader, require_all
from gridwright.model.errors import InputError
from gridwright.model.validation import require_grid
from gridwright.model.words import counted
from gridwright.schema.fields import Field
from gridwright.text.codes import Code, Decimals, blank_runs, decimal, in_rows

# Grids


class Digits(Cells):
    """A digit up to `most`, or none, at each place. `signs` are any other characters, with their clues."""

    def __init__(self, field: Field[Any], most: int = 9, *, signs: Mapping[str, Any] | None = None) -> None:
        super().__init__(field)
        self.signs = {str(n): n for n in range(most + 1)} | dict(signs or {})

    def make_code(self) -> Code[Any]:
        tokens = blank_runs(ascii_lowercase)
        if self.extra:  # points have no signs in capitals, so an ID that was retyped in them still reads
            tokens |= blank_runs(ascii_uppercase)
        return Code(self.noun, tokens | {sign: (clue,) for sign, clue in self.signs.items()}, None)


class Numbers(Cells):
    """A number of any size, or none, in each cell."""

    def make_code(self) -> Code[Any]:
        return Decimals(self.noun)


class Base36(Cells):
    """A number in every cell, from 1 to the longer side."""

    def read(self, reader: Reader) -> None:
        super().read(reader)
        most = max(reader.rows, reader.columns)
        require_grid(
            self.field.name, reader.values[self.field.name], lambda n: 1 <= n <= most, f"1 to {most}"
        )

    def make_code(self) -> Code[Any]:
        signs = digits + ascii_lowercase + ascii_uppercase
        return Code(self.noun, {sign: (number,) for number, sign in enumerate(signs)}, None)


class _Terminated(Cells):
    """A letter for each filled cell, which tells the blanks before it. One more stands past the end."""

    last: Any

    def read(self, reader: Reader) -> None:
        *values, last = reader.take(self.code, reader.rows * reader.columns + 1)
        if last == self.code.filler:
            raise InputError("the grid lacks its last letter")
        reader.values[self.field.name] = in_rows(values, reader.columns)

    def write(self, puzzle: Any) -> str:
        return self.code.write([*chain(*self.held(puzzle)[0]), self.last])


class Bits(_Terminated):
    """0, 1 or none in each cell."""

    last = 0

    def make_code(self) -> Code[Any]:
        tokens = {
            letter: (None,) * gap + (bit,) * (gap < 25)
            for bit, letters in enumerate((ascii_lowercase, ascii_uppercase))
            for gap, letter in enumerate(letters)
        }
        return Code(self.noun, tokens, None)


class Walls(_Terminated):
    last = "#"

    def make_code(self) -> Code[Any]:
        tokens = {sign: (*"." * gap, "#") for gap, sign in enumerate(f"_{ascii_lowercase[:25]}")}
        return Code(self.noun, tokens | {"z": (".",) * 25}, ".")


# Beside the grid


class Edges(Piece):
    """A number for each line, for each of some fields in turn: each after a comma, or with slashes between.

    Only between slashes may one be blank.
    """

    has_commas = True

    def __init__(self, *fields: Field[Any], sign: str) -> None:
        super().__init__(*fields)
        self.sign = sign

    def read(self, reader: Reader) -> None:
        if self.sign == ",":
            reader.skip(",", "counts")
        words = (reader.until(",") if self.sign == "/" else reader.take_rest()).split(self.sign)
        lengths = [len(field.blank(reader.rows, reader.columns)) for field in self.fields]
        if len(words) != sum(lengths):
            raise InputError(f"expected {counted(sum(lengths), 'clue')} beside the grid, found {len(words)}")
        clues = map(self.clue_in, words)
        for field, length in zip(self.fields, lengths, strict=True):
            reader.values[field.name] = [next(clues) for _ in range(length)]

    def write(self, puzzle: Any) -> str:
        if self.sign == ",":
            for field, clues in zip(self.fields, self.held(puzzle), strict=True):
                require_all(clues, field)
        return "," * (self.sign == ",") + self.sign.join(map(self.spelled, chain(*self.held(puzzle))))

    def clue_in(self, word: str) -> Any:
        return decimal(word) if word or self.sign == "," else None

    def spelled(self, clue: Any) -> str:
        return "" if clue is None else str(clue)


class Runs(Edges):
    """The lists of the columns and of the rows, with dots between their numbers."""

    def __init__(self, columns: Field[Any], rows: Field[Any]) -> None:
        super().__init__(columns, rows, sign="/")

    def read(self, reader: Reader) -> None:
        super().read(reader)
        if reader.rest:
            raise InputError("the variant with cells that are filled in from the start is not supported")

    def write(self, puzzle: Any) -> str:
        for field, clues in zip(self.fields, self.held(puzzle), strict=True):
            require_all(clues, field)
        return super().write(puzzle)

    def clue_in(self, word: str) -> Any:
        return [decimal(run) for run in word.split(".")] if word else []

    def spelled(self, clue: Any) -> str:
        return ".".join(map(str, clue))
