"""Game IDs of Simon Tatham's collection, `WxH:BODY`, and the pieces of their bodies."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import chain, groupby
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any
from urllib.parse import unquote

from gridwright.formats.borders import Pairs, parted, regions_of, require_whole, side_by_side, stacked
from gridwright.formats.pieces import Cells, Optional, Piece, Reader, body_of, require_all
from gridwright.model.errors import InputError, located, quoted
from gridwright.model.geometry import Grid, describe, entries, grid_of
from gridwright.model.square_grid import SquareGrid
from gridwright.model.validation import require_grid
from gridwright.model.words import counted
from gridwright.puzzle.notation import Notation
from gridwright.schema.cages import Cage
from gridwright.schema.fields import Field
from gridwright.schema.typed.grids import box_labels
from gridwright.text.codes import Code, Decimals, blank_runs, in_rows

__all__ = [
    "Arithmetic",
    "Base36",
    "Bits",
    "Digits",
    "Edges",
    "GameId",
    "Numbers",
    "Optional",
    "Runs",
    "Solo",
    "Walls",
]

_ID = r"(?:\S*/([a-z]+)\.html#)?([0-9]{1,9})(?:[xX×]([0-9]{1,9}))?([a-zA-Z][a-zA-Z0-9.]{0,40})?([:#])(\S*)"
_SHORT_ID = re.compile(r"([1-9][0-9]{0,2})((?:[a-wyz][a-z0-9]{0,9})?:([\w,./]{3,}))")
_CODED = re.compile(r"[0-9][a-zA-Z_]|[a-zA-Z_][0-9]|[a-z][A-Z]|[0-9]{9}|(?:/[0-9.]{0,99}+){4}")
"""What the body of an ID has, and a word or a number has not."""
_TIME = re.compile(r"[0-9]{1,2}:[0-9]{2}(?:[ap]\.?m|h|hrs|[A-Z]{1,4})\W*", re.ASCII)
_NUMBER = "[0-9]{1,9}"


def in_full(text: str) -> str:
    """An ID with both sides of its size. Every game takes `7:` for `7x7:`, but a time of day is no ID."""
    found = _SHORT_ID.fullmatch(text)
    if found and _CODED.search(found[3]) and not _TIME.fullmatch(text):
        return f"{found[1]}x{found[1]}{found[2]}"
    return text


class GameId(Notation):
    """An ID of `game`, alone or at the end of the game's own link.

    Options follow the size. `ignores` is a pattern for one that changes no rule, `variants` names those that
    do, and `writes` is what every ID must state. `switch` is an option with the field that it turns on.
    `square` is a pattern for the body of a game whose size is one number, since that alone could be a time.
    No ID is written that the game would refuse: for a side outside `sides`, or for what `objection` says.
    """

    name = "tatham"

    def __init__(
        self,
        game: str,
        *pieces: Piece,
        ignores: str = "d[a-z]",
        variants: Mapping[str, str] | None = None,
        writes: str = "",
        switch: tuple[str, Field[Any]] | None = None,
        square: str = "",
        sides: tuple[int, int | None] = (1, None),
        objection: Callable[[Any], str | None] | None = None,
    ) -> None:
        self.game, self.pieces, self.writes, self.switch, self.square = game, pieces, writes, switch, square
        self.variants, self.sides, self.objection = variants or {}, sides, objection
        self._option = "|".join(filter(None, [ignores, writes, switch and switch[0], *self.variants]))
        self.has_commas = any(isinstance(piece, Edges | Runs | Arithmetic) for piece in pieces)

    def recognizes(self, text: str) -> bool:
        if not (found := re.fullmatch(_ID, unquote(text))):
            return False
        game, _, rows, options, _, body = found.groups("")
        if game or re.sub(self._option, "", options):
            return game == self.game
        return not rows and bool(re.match(self.square, body)) if self.square else bool(rows)

    def read(self, genre: Any, text: str) -> Any:
        ((_, columns, rows, options, sign, body),) = re.findall(f"^{_ID}$", unquote(text))
        with located("game ID"):
            if sign == "#":
                raise InputError("this is a random seed; copy the ID from the game's Specific menu instead")
            if strange := re.sub(self._option, "", options):
                raise InputError(f"the option {quoted(strange)} is not supported")
            stated = [found[0] for found in re.finditer(self._option, options)]
            for pattern, variant in self.variants.items():
                if any(re.fullmatch(pattern, option) for option in stated if option != self.writes):
                    raise InputError(f"the variant with {variant} is not supported")
            return self._puzzle(genre, int(columns), int(rows) if rows else None, stated, body)

    def _puzzle(self, genre: Any, columns: int, rows: int | None, options: list[str], body: str) -> Any:
        reader = Reader(genre, columns if rows is None else rows, columns, body)
        if self.switch and self.switch[0] in options:
            reader.values[self.switch[1].name] = True
        return reader.puzzle(self.pieces)

    def write(self, puzzle: Any) -> str:
        size = f"{puzzle.grid.columns}" + ("" if self.square else f"x{puzzle.grid.rows}")
        switches = [_Switch(*self.switch)] if self.switch else []
        body = body_of(puzzle, [*switches, _Sign(":"), *self.pieces], "game ID")
        self._require_playable(puzzle)
        return size + self.writes + body

    def _require_playable(self, puzzle: Any) -> None:
        (least, most), sides = self.sides, (puzzle.grid.rows, puzzle.grid.columns)
        if min(sides) < least or (most and max(sides) > most):
            objection = f"needs {f'{least} to {most}' if most else f'at least {least}'} rows and columns"
        elif not (objection := (self.objection and self.objection(puzzle)) or ""):
            return
        raise InputError(f"game ID: the game {objection}; convert to text or json instead")


class _Sign(Piece):
    def __init__(self, sign: str, before: str = "") -> None:
        super().__init__()
        self.sign, self.before = sign, before

    def read(self, reader: Reader) -> None:
        reader.skip(self.sign, self.before)

    def write(self, puzzle: Any) -> str:
        return self.sign


class _Switch(_Sign):
    def __init__(self, sign: str, field: Field[Any]) -> None:
        self.sign, self.fields = sign, (field,)

    def write(self, puzzle: Any) -> str:
        return self.sign if self.held(puzzle)[0] else ""


# Grids


class Digits(Cells):
    """A digit up to `most`, or none, at each place. `signs` are any other characters, with their clues."""

    def __init__(self, field: Field[Any], most: int = 9, *, signs: Mapping[str, Any] | None = None) -> None:
        super().__init__(field)
        self.signs = {str(n): n for n in range(most + 1)} | dict(signs or {})

    def make_code(self) -> Code[Any]:
        tokens = blank_runs(ascii_lowercase)
        if self.extra:  # with no sign of their own, points have always been read in capitals too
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

    def __init__(self, *fields: Field[Any], sign: str) -> None:
        super().__init__(*fields)
        self.sign = sign

    def read(self, reader: Reader) -> None:
        if self.sign == ",":
            reader.skip(",", "counts")
        words = reader.until("," if self.sign == "/" else " ").split(self.sign)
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
        return _number(word) if word or self.sign == "," else None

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
        return [_number(run) for run in word.split(".")] if word else []

    def spelled(self, clue: Any) -> str:
        return ".".join(map(str, clue))


def _number(word: str) -> int:
    if not re.fullmatch(_NUMBER, word):
        raise InputError(f"expected a number, found {quoted(word)}")
    return int(word)


# Regions and cages


def _pairs(size: int) -> Pairs:
    """Along each row, then down each column."""
    return side_by_side(size, size) + sorted(stacked(size, size), key=lambda pair: pair[0][::-1])


def _gaps() -> Code[bool]:
    """A sign for each border tells the gaps before it. The games disagree among themselves on 25 or more."""
    signs = f"_{ascii_lowercase[:24]}"
    return Code("border", {sign: (False,) * gaps + (True,) for gaps, sign in enumerate(signs)}, False)


def _labels_in(reader: Reader) -> Grid[int]:
    pairs = _pairs(reader.rows)
    return regions_of(reader.rows, reader.rows, pairs, reader.take(_gaps(), len(pairs) + 1)[:-1])


def _borders_of(labels: Grid[Any], noun: str) -> str:
    require_whole(labels, noun)
    try:
        return _gaps().write([*parted(labels, _pairs(len(labels))), True])
    except InputError:
        raise InputError(f"it cannot hold {noun}s that span several whole lines") from None


def _cage_labels(cages: Sequence[Cage], size: int) -> Grid[int | None]:
    label_at = {cell: label for label, cage in enumerate(cages) for cell in cage.cells}
    if not len(label_at) == sum(len(cage.cells) for cage in cages) == size * size:
        raise InputError("it needs every cell in exactly one cage")
    for cage in cages:
        if cage.total is None:
            raise InputError(f"it needs a total for {cage}")
    return grid_of(size, size, label_at.get)


class Arithmetic(Piece):
    """Cages that fill a square: their borders, with repeats counted, and then each operation and total."""

    _LETTERS: Mapping[str | None, str] = {"+": "a", "*": "m", "-": "s", "/": "d"}

    def read(self, reader: Reader) -> None:
        text, most = reader.until(","), 2 * reader.rows**2
        runs = re.findall(r"(.)([0-9]{0,4})", text[:most])
        if len(text) > most or sum(int(count or 1) for _, count in runs) > most:
            raise InputError("it has more borders than the grid")
        reader.rest = "".join(sign * int(count or 1) for sign, count in runs) + reader.rest
        areas = SquareGrid(reader.rows, reader.rows).regions(_labels_in(reader))
        reader.skip(",", "totals")
        text = reader.until(" ")
        clues = re.findall("([amsd])([0-9]{1,18})", text)
        if len(clues) != len(areas) or "".join(chain(*clues)) != text:
            raise InputError(f"expected {counted(len(areas), 'total')} such as a7, found {quoted(text)}")
        operations = {letter: operation for operation, letter in self._LETTERS.items()}
        reader.values[self.fields[0].name] = [
            Cage(tuple(area), int(total), operations[letter] if area[1:] else None)
            for area, (letter, total) in zip(areas, clues, strict=True)
        ]

    def write(self, puzzle: Any) -> str:
        (cages,) = self.held(puzzle)
        borders = _borders_of(_cage_labels(cages, puzzle.grid.rows), "cage")
        runs = ("".join(run) for _, run in groupby(borders))
        clues = map(self._clue, sorted(cages, key=lambda cage: min(cage.cells)))
        return "".join(f"{run[0]}{len(run)}" if len(run) > 2 else run for run in runs) + "," + "".join(clues)

    def _clue(self, cage: Cage) -> str:
        operation = cage.operation if cage.cells[1:] else "+"
        if operation is None:
            raise InputError(f"it needs an operation for {cage}")
        if operation in "-/" and len(cage.cells) > 2:
            raise InputError(f"it cannot hold {operation} for more than two cells, as in {cage}")
        return f"{self._LETTERS[operation]}{cage.total}"


class _Jigsaw(Piece):
    def read(self, reader: Reader) -> None:
        reader.skip(",", "regions")
        reader.values[self.fields[0].name] = _labels_in(reader)

    def write(self, puzzle: Any) -> str:
        return "," + _borders_of(self.held(puzzle)[0], "region")


class _Killer(Piece):
    """Cages that fill a square: their borders, and then a grid with each total in a cell of its cage."""

    def read(self, reader: Reader) -> None:
        size = reader.rows
        reader.skip(",", "cages")
        areas = SquareGrid(size, size).regions(_labels_in(reader))
        reader.skip(",", "totals")
        totals = dict(entries(in_rows(reader.take(Decimals("cell"), size * size), size)))
        cages = reader.values[self.fields[0].name] = []
        for area in areas:
            if len(stated := [totals[cell] for cell in area if totals[cell]]) > 1:
                raise InputError(f"the cage at {describe(area[0])} has {len(stated)} totals")
            cages.append(Cage(tuple(area), stated[0] if stated else None))

    def write(self, puzzle: Any) -> str:
        (cages,), size = self.held(puzzle), puzzle.grid.rows
        for cage in cages:
            if not 2 <= len(cage.cells) <= size:
                raise InputError(f"its cages have 2 to {size} cells, but {cage} has {len(cage.cells)}")
        borders = _borders_of(_cage_labels(cages, size), "cage")
        totals = grid_of(size, size, {min(cage.cells): cage.total for cage in cages}.get)
        return f",{borders},{Decimals('cell').write([*chain(*totals)])}"


class Solo(GameId):
    """Its size is that of a box, rows first, or with `j` that of a grid with regions. `k` adds cages."""

    def __init__(self, givens: Field[Any], regions: Field[Any], cages: Field[Any]) -> None:
        super().__init__(
            "solo", ignores="d[a-z]|r[24]|m[248]|md2|[ajk]", variants={"x": "diagonals"}, sides=(2, None)
        )
        self.givens, self.regions, self.cages = Numbers(givens), _Jigsaw(regions), _Killer(cages)
        self.has_commas = True

    def recognizes(self, text: str) -> bool:
        return super().recognizes(text) or bool(
            re.fullmatch(r"[0-9]{1,2}[a-z0-9]{0,8}j[a-z0-9]{0,8}:\S+", text)
        )

    def _puzzle(self, genre: Any, columns: int, rows: int | None, options: list[str], body: str) -> Any:
        high, wide = columns, (1 if "j" in options else columns) if rows is None else rows
        reader, is_jigsaw = Reader(genre, high * wide, high * wide, body), "j" in options or wide == 1
        if not is_jigsaw:
            reader.values[self.regions.fields[0].name] = box_labels(high * wide, high, wide)
        return reader.puzzle([self.givens, *[self.regions] * is_jigsaw, *[self.cages] * ("k" in options)])

    def write(self, puzzle: Any) -> str:
        (regions,), (cages,) = self.regions.held(puzzle), self.cages.held(puzzle)
        size = f"{puzzle.grid.rows}j" if regions else "{}x{}".format(*puzzle.grid.box_shape)
        pieces = [self.givens, *[self.regions] * bool(regions), *[self.cages] * bool(cages)]
        self._require_playable(puzzle)
        return f"{size}{'k' * bool(cages)}:{body_of(puzzle, pieces, 'game ID')}"
