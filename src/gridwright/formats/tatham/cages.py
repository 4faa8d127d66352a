"""The game IDs with regions and cages: Keen's and Solo's."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain, groupby
from string import ascii_lowercase
from typing import Any

from gridwright.formats.borders import Pairs, parted, regions_of, require_whole, side_by_side, stacked
from gridwright.formats.pieces import Piece, Reader, body_of
from gridwright.formats.tatham.ids import GameId
from gridwright.formats.tatham.pieces import Numbers
from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Grid, describe, entries, grid_of
from gridwright.model.square_grid import SquareGrid
from gridwright.model.words import counted
from gridwright.schema.cages import Cage
from gridwright.schema.fields import Field
from gridwright.schema.typed.grids import box_labels
from gridwright.text.codes import Code, Decimals, in_rows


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

    has_commas = True
    _LETTERS: Mapping[str | None, str] = {"+": "a", "*": "m", "-": "s", "/": "d"}

    def read(self, reader: Reader) -> None:
        text, most = reader.until(","), 2 * reader.rows**2
        runs = re.findall(r"(.)([0-9]{0,4})", text[:most])
        if len(text) > most or sum(int(count or 1) for _, count in runs) > most:
            raise InputError("it has more borders than the grid")
        reader.rest = "".join(sign * int(count or 1) for sign, count in runs) + reader.rest
        areas = SquareGrid(reader.rows, reader.rows).regions(_labels_in(reader))
        reader.skip(",", "totals")
        text = reader.take_rest()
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
