"""The pieces of the body of an address."""

from functools import cache
from itertools import chain, product
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from gridwright.formats.borders import parted, regions_of, require_whole, side_by_side, stacked
from gridwright.formats.pieces import Cells, Piece, Reader, require_all
from gridwright.model.answers import HOLE
from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import describe, entries, grid_of
from gridwright.model.square_grid import SquareGrid
from gridwright.schema.fields import Field
from gridwright.text.codes import Code, blank_runs, decimal, in_rows

_BASE_36 = digits + ascii_lowercase
GAPS = blank_runs(_BASE_36[16:])


@cache
def _hexadecimal(noun: str, hidden: str | None = None, most: int = 8191) -> Code[Any]:
    """Numbers with a sign for their length. A dot is a question mark, which may say no more than a blank."""
    numbers = {
        f"{n:x}" if n < 16 else f"-{n:x}" if n < 256 else f"+{n:x}" if n < 4096 else f"={n - 4096:03x}": (n,)
        for n in range(most + 1)
    }
    return Code(noun, {**numbers, **GAPS, ".": (hidden,)}, None, loose=True)


def _packed(noun: str, values: tuple[Any, ...], count: int) -> Code[Any]:
    """One digit for each `count` values."""
    return Code(noun, dict(zip(_BASE_36, product(values, repeat=count), strict=False)), values[0], loose=True)


@cache
def _borders() -> Code[bool]:
    return _packed("border", (False, True), 5)


# Grids


class Numbers(Cells):
    """A number of any size, or none, in each cell."""

    def make_code(self) -> Code[Any]:
        return _hexadecimal(self.noun, self.bare)


class Digits(Cells):
    """0 to 4, or none, at each place. A digit may stand for a blank or two after it as well."""

    def make_code(self) -> Code[Any]:
        clues = {_BASE_36[5 * gap + n]: (n, *[None] * gap) for gap in range(3) for n in range(5)}
        return Code(self.noun, {**clues, **GAPS, ".": (self.bare,)}, None, loose=True)


class Base36(Cells):
    """A number in every cell."""

    def make_code(self) -> Code[Any]:
        names = [*_BASE_36, *(f"-{high}{low}" for high, low in product(_BASE_36[1:], _BASE_36))]
        return Code(self.noun, {name: (number,) for number, name in enumerate(names)}, None)


class Circles(Cells):
    """None, "white" or "black" in each cell."""

    def make_code(self) -> Code[Any]:
        return _packed(self.noun, (None, "white", "black"), 3)


class Walls(Cells):
    """Blocked cells, each with the count of the others after it."""

    def make_code(self) -> Code[Any]:
        tokens = {digit: ("#", *"." * gap) for gap, digit in enumerate(_BASE_36[:18])}
        tokens |= {digit: (".",) * gap for gap, digit in enumerate(_BASE_36[18:], 1)}
        return Code(self.noun, tokens, ".", loose=True, pads=False)


class Arrows(Cells):
    """A count with a direction. One whose count is hidden is a plain block."""

    def make_code(self) -> Code[Any]:
        tokens: dict[str, tuple[Any, ...]] = {f"{way}.": (HOLE,) for way in range(5)} | {"+": (HOLE,)}
        for (way, direction), count in product(enumerate(("up", "down", "left", "right"), 1), range(256)):
            tokens[f"{way + 5 * (count > 15)}{count:x}"] = ((count, direction),)
        tokens |= {f"0{count:x}": (count,) for count in range(16)}  # so that the field refuses it by name
        return Code(self.noun, tokens | blank_runs(ascii_lowercase), None, loose=True)


class SplitCells(Piece):
    """Pairs of sums: those within the grid, then those in its first row and column that lead a run."""

    _SUMS = _BASE_36[:20] + ascii_uppercase

    def read(self, reader: Reader) -> None:
        rows, columns = reader.rows - 1, reader.columns - 1
        inner = in_rows(reader.take(self._cells(), rows * columns), columns or 1)
        clues: list[list[Any]] = [[HOLE] * (columns + 1), *([HOLE, *row] for row in inner)]
        leading = self._leading(clues)
        for (row, column), total in zip(leading, reader.take(self._sums(), len(leading)), strict=True):
            clues[row][column] = HOLE if total is None else (total, None) if row else (None, total)
        reader.values[self.fields[0].name] = clues

    def write(self, puzzle: Any) -> str:
        (clues,) = self.held(puzzle)
        if None in (*clues[0], *(row[0] for row in clues)) or min(len(clues), len(clues[0])) < 2:
            raise InputError("it needs blocks all along the first row and column, and cells past them")
        inner = [HOLE if clue == (None, None) else clue for row in clues[1:] for clue in row[1:]]
        sums = [None if clues[r][c] == HOLE else clues[r][c][r == 0] for r, c in self._leading(clues)]
        return self._cells().write(inner) + self._sums().write(sums)

    @staticmethod
    def _leading(clues: Any) -> list[tuple[int, int]]:
        top = [(0, column) for row in clues[1:2] for column, clue in enumerate(row) if clue is None]
        return top + [(number, 0) for number, row in enumerate(clues) if row[1:2] and row[1] is None]

    def _sums(self) -> Code[Any]:
        return Code("sum", {"-": (None,)} | {sign: (n or None,) for n, sign in enumerate(self._SUMS)}, None)

    def _cells(self) -> Code[Any]:
        sums = self._sums().tokens
        tokens: dict[str, tuple[Any, ...]] = {".": (HOLE,), **blank_runs(_BASE_36[20:])}
        for down, across in product(sums, repeat=2):
            pair = *sums[across], *sums[down]
            tokens[down + across] = (pair if any(pair) else HOLE,)
        return Code("cell", tokens, None, loose=True)


# Regions


class Borders(Piece):
    """Regions. A border inside one goes to `inner`; without that field, it means nothing to the rules."""

    def __init__(self, regions: Field[Any], inner: Field[Any] | None = None, *, noun: str = "region") -> None:
        super().__init__(*filter(None, (regions, inner)))
        self.inner, self.noun = inner, noun

    def read(self, reader: Reader) -> None:
        size = reader.rows, reader.columns
        across, down = side_by_side(*size), stacked(*size)
        borders = reader.take(_borders(), len(across)) + reader.take(_borders(), len(down))
        labels = reader.values[self.fields[0].name] = regions_of(*size, across + down, borders)
        if self.inner:
            drawn = zip(across + down, borders, parted(labels, across + down), strict=True)
            inside = [pair for pair, is_drawn, is_outline in drawn if is_drawn and not is_outline]
            reader.values[self.inner.name] = inside or None

    def write(self, puzzle: Any) -> str:
        labels, *rest = self.held(puzzle)
        inner, size = set(chain(*filter(None, rest))), (puzzle.grid.rows, puzzle.grid.columns)
        require_whole(labels, self.noun, inner)
        return "".join(
            _borders().write(parted(labels, pairs(*size), inner)) for pairs in (side_by_side, stacked)
        )


class NoBorders(Piece):
    """Where a link may go on with given borders, which the genre does not have."""

    def read(self, reader: Reader) -> None:
        size = reader.rows, reader.columns
        has_borders = 0 < len(side_by_side(*size) + stacked(*size)) <= 5 * len(reader.rest)
        if has_borders and reader.until("/").strip("0"):
            raise InputError("the variant with given borders is not supported")

    def write(self, puzzle: Any) -> str:
        return ""


class RoomNumbers(Piece):
    """A number or none for each region. It is read into the region's first cell."""

    def __init__(self, clues: Field[Any], regions: Field[Any]) -> None:
        super().__init__(clues, regions)

    def read(self, reader: Reader) -> None:
        clues, regions = self.fields
        rooms = SquareGrid(reader.rows, reader.columns).regions(reader.values[regions.name])
        numbers = dict(
            zip([room[0] for room in rooms], reader.take(_hexadecimal("room"), len(rooms)), strict=True)
        )
        reader.values[clues.name] = grid_of(reader.rows, reader.columns, numbers.get)

    def write(self, puzzle: Any) -> str:
        clues, regions = self.held(puzzle)
        numbers = dict.fromkeys(chain(*regions))
        for (row, column), clue in entries(clues):
            if clue is not None:
                if numbers[regions[row][column]] is not None:
                    raise InputError(
                        f"it cannot hold a second clue in a region, as at {describe((row, column))}"
                    )
                numbers[regions[row][column]] = clue
        return _hexadecimal("room").write([*numbers.values()])


# Beside the grid


class Edges(Piece):
    """A number or none for each line, for each of some fields in turn."""

    def make_code(self) -> Code[Any]:
        return _hexadecimal("clue", most=255)

    def read(self, reader: Reader) -> None:
        lengths = [len(field.blank(reader.rows, reader.columns)) for field in self.fields]
        clues = iter(reader.take(self.make_code(), sum(lengths)))
        for field, length in zip(self.fields, lengths, strict=True):
            reader.values[field.name] = [next(clues) for _ in range(length)]

    def write(self, puzzle: Any) -> str:
        return self.make_code().write([*chain(*self.held(puzzle))])


class Runs(Piece):
    """The lists of the columns and of the rows. Each is spelled backward, in room for the most runs."""

    def __init__(self, columns: Field[Any], rows: Field[Any]) -> None:
        super().__init__(columns, rows)

    def read(self, reader: Reader) -> None:
        shapes = self._shapes(reader.rows, reader.columns)
        numbers = reader.take(_hexadecimal("run", "?", 255), sum(count * room for count, room in shapes))
        if "?" in numbers:
            raise InputError("the variant with runs of hidden length is not supported")
        for field, (count, room) in zip(self.fields, shapes, strict=True):
            lines, numbers = in_rows(numbers[: count * room], room), numbers[count * room :]
            reader.values[field.name] = [[*filter(None, line[::-1])] for line in lines]

    def write(self, puzzle: Any) -> str:
        numbers = []
        shapes = self._shapes(puzzle.grid.rows, puzzle.grid.columns)
        for field, lines, (_, room) in zip(self.fields, self.held(puzzle), shapes, strict=True):
            require_all(lines, field)
            for line in lines:
                if len(line) > room:
                    raise InputError(f"it has no room for {quoted(line)} in {field.name}")
                numbers += [*line[::-1], *[None] * (room - len(line))]
        return _hexadecimal("run", "?", 255).write(numbers)

    @staticmethod
    def _shapes(rows: int, columns: int) -> list[tuple[int, int]]:
        return [(columns, (rows + 1) // 2), (rows, (columns + 1) // 2)]


class Count(Piece):
    """A setting in decimal, and a slash."""

    def read(self, reader: Reader) -> None:
        name = self.fields[0].name
        reader.values[name] = decimal(reader.until("/"), f"the number of {name}")
        reader.rest = reader.rest.removeprefix("/")

    def write(self, puzzle: Any) -> str:
        return f"{self.held(puzzle)[0]}/"
