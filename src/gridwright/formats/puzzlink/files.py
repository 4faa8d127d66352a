"""The files that puzz.link and pzv.jp save: `pzprv3`, a kind, a size, and the pieces of its link as grids."""

import re
from collections.abc import Callable, Mapping
from itertools import chain
from typing import Any, NamedTuple, TypeVar
from urllib.parse import unquote

from gridwright.formats.borders import parted, regions_of, side_by_side, stacked
from gridwright.formats.marks import Marks
from gridwright.formats.pieces import Cells, Optional, Piece, Reader
from gridwright.formats.puzzlink import pieces
from gridwright.formats.puzzlink.links import Link
from gridwright.model.answers import HOLE, Value
from gridwright.model.errors import InputError, located, quoted
from gridwright.model.geometry import Grid, entries
from gridwright.model.sites import HORIZONTAL, VERTICAL
from gridwright.text.codes import decimal

T = TypeVar("T")

_START = re.compile(r"pzprv3(?:\.[0-9])? *[\n/]|[^\s?]*+\?(?:\w++=\w*+&)*+pzprv3(?=.*(?:[ _]|%20))")
_OTHER_NAMES = {"building": "skyscrapers", "yajirin": "yajilin"}
_WAYS = {"1": "up", "2": "down", "3": "left", "4": "right"}
_SHADES: Mapping[str, Value] = {"#": "#", "+": "."}
_SLANTS: Mapping[str, Value] = {"1": "\\", "2": "/"}
_LINES: Mapping[str, Value] = {"1": "1", "2": "2", "-1": "0"}
_PIECES = (
    Cells,
    Optional,
    pieces.Borders,
    pieces.Count,
    pieces.Edges,
    pieces.NoBorders,
    pieces.RoomNumbers,
    pieces.SplitCells,
)

# A link has no marks, so its pieces cannot tell where a file keeps them. pzpr.js settles that kind by kind.
_SHADED_AMONG_CLUES = ("akari", "nurikabe")
_SHADED_KINDS = ("heyawake", "hitori", "lits", "starbattle", "tilepaint", "yajilin")
_NUMBERED_KINDS = ("fillomino", "kakuro", "sudoku")
_KINDS_WITH_LINES = ("hashi", "masyu", "yajilin")


class Played(NamedTuple):
    puzzle: Any
    marks: Marks
    has_other_marks: bool
    """Whether the player has drawn what is not read, such as borders."""


def is_pzpr_file(text: str) -> bool:
    return bool(_START.match(text))


class PzprFile:
    """A file as it is read. On one line, as in an address, slashes end its lines and `_` may be a space."""

    def __init__(self, text: str) -> None:
        if not text.startswith("pzprv3"):
            text = text[text.index("pzprv3", text.index("?")) :]
        if "\n" not in text:
            text = unquote(text).replace("/", "\n").replace("_", " ")
        self._lines = [line.split() for line in text.split("\n")]
        self._done = 1
        kind = "".join(self._row(1))
        self.kind = _OTHER_NAMES.get(kind, kind)
        self._in_frame: list[list[int | None]] = []
        self._marks: Marks = {}
        self._rows = self._columns = 0

    def read(self, genre: Any, link: Link) -> Played:
        self.kind = link.kinds[0]
        if not _is_readable(link):
            raise InputError(f"a pzprv3 file of {genre.title} is not supported; give the puzzle's link")
        self._rows = self._count()
        self._columns = self._rows if self.kind == "sudoku" else self._count()  # it alone states one side
        reader = Reader(genre, self._rows + link.margin, self._columns + link.margin, body="")
        for piece in link.pieces:
            reader.values.update(zip((field.name for field in piece.fields), self._read(piece), strict=False))
        self._read_marks(link.margin)
        rest = chain.from_iterable(self._lines[self._done :])
        drawn = next((word for word in rest if word not in (".", "0")), "info:")
        return Played(reader.puzzle(()), self._marks, not drawn.startswith(("info:", "history:")))

    def _read(self, piece: Piece) -> list[Any]:
        """The values of a piece's first fields. A file has none of the others."""
        match piece:
            case pieces.Count():
                return [self._count()]
            case pieces.Borders():
                self._count()  # of the regions
                size = self._rows, self._columns
                pairs = side_by_side(*size) + stacked(*size)
                return [regions_of(*size, pairs, parted(self._grid(int), pairs))]
            case pieces.Circles():
                return [self._grid({".": None, "1": "white", "2": "black"}.__getitem__)]
            case pieces.Arrows():
                return [self._grid(_arrow)]
            case pieces.SplitCells():
                return [self._sums()]
            case pieces.Edges():
                return self._edges(is_framed=len(piece.fields) == 4)
            case pieces.RoomNumbers():
                return [self._grid(_clue)]
            case Cells():
                return [self._clues(piece)]
            case Optional():
                return [self._in_frame]
        return []

    def _clues(self, piece: Cells) -> Grid[Any]:
        signs = _SHADES if self.kind in _SHADED_AMONG_CLUES else {}

        def clue_or_mark(word: str) -> tuple[Any, Value | None]:
            return (None, signs[word]) if word in signs else (_clue(word, piece.bare), None)

        grid = self._grid(clue_or_mark, piece.extra)
        self._marks |= {cell: mark for cell, (_, mark) in entries(grid) if mark}
        return tuple(tuple(clue for clue, _ in row) for row in grid)

    def _edges(self, is_framed: bool) -> list[list[int | None]]:
        """The clues above and to the left or, in a whole frame, above, below, left and right."""
        line, grid = self._done + 1, self._grid(str, 1 + is_framed)
        within = slice(1, -1 if is_framed else None)
        left, right = ([row[end] for row in grid[within]] for end in (0, -1))
        edges = [grid[0][within], grid[-1][within], left, right] if is_framed else [grid[0][within], left]
        inner = [row[within] for row in grid[within]]
        if not is_framed and any(word != "." for row in inner for word in row):
            raise InputError("clue cells inside the grid are not supported")
        try:
            if is_framed:  # a given number has a q before it
                self._in_frame = [[int(w[1:]) if w[0] == "q" else None for w in row] for row in inner]
                self._marks |= {cell: _entered(word) for cell, word in entries(inner) if word[0] != "q"}
            return [[_clue(word) for word in edge] for edge in edges]
        except ValueError:
            raise InputError(f"line {line}: expected numbers and dots in the grid that starts here") from None

    def _sums(self) -> list[list[Any]]:
        """A block inside has the sum across and then the sum down. One at the edge has only one."""
        top, *rows = self._grid(lambda word: None if word == "." else [*map(int, word.split(","))], 1)

        def pair(across: int, down: int) -> Any:
            return (max(across, 0) or None, max(down, 0) or None) if max(across, down) > 0 else HOLE

        def inner(sums: list[int] | None) -> Any:
            return sums and pair(sums[0], sums[-1])

        return [
            [HOLE, *(pair(0, (sums or [0])[0]) for sums in top[1:])],
            *([pair((row[0] or [0])[0], 0), *map(inner, row[1:])] for row in rows),
        ]

    def _read_marks(self, margin: int) -> None:
        if not any(self._lines[self._done :]):
            return
        grid: Grid[Value | None] = ()
        if self.kind == "gokigen" or self.kind in _SHADED_KINDS:
            grid = self._grid((_SLANTS if self.kind == "gokigen" else _SHADES).get)
        elif self.kind in _NUMBERED_KINDS:
            grid = self._grid(_entered)
        self._marks |= {(row + margin, column + margin): mark for (row, column), mark in entries(grid)}
        rows, columns = self._rows, self._columns
        if self.kind in _KINDS_WITH_LINES:
            self._read_lines((HORIZONTAL, rows, columns - 1), (VERTICAL, rows - 1, columns))
        elif self.kind == "slither":
            if self._lines[0] != ["pzprv3"]:  # from 3.1 on, the colors of the cells come first
                self._grid(str)
            self._read_lines((VERTICAL, rows, columns + 1), (HORIZONTAL, rows + 1, columns))

    def _read_lines(self, *grids: tuple[str, int, int]) -> None:
        for way, rows, columns in grids:
            words = [self._row(columns) for _ in range(rows * bool(columns))]
            self._marks |= {(way, *at): _LINES.get(word) for at, word in entries(words)}

    def _count(self) -> int:
        (word,) = self._row(1)
        with located(f"line {self._done}"):
            return decimal(word)

    def _grid(self, meaning: Callable[[str], T], extra: int = 0) -> Grid[T]:
        def read(word: str) -> T:
            try:
                return meaning(word)
            except (KeyError, ValueError):
                raise InputError(f"line {self._done}: unexpected {quoted(word)}") from None

        return tuple(tuple(map(read, self._row(self._columns + extra))) for _ in range(self._rows + extra))

    def _row(self, length: int) -> list[str]:
        while self._done < len(self._lines):
            self._done += 1
            if len(row := self._lines[self._done - 1]) == length:
                return row
            if row:
                raise InputError(f"line {self._done}: expected {length} entries, found {len(row)}")
        raise InputError("the pzprv3 file is cut short")


def _is_readable(link: Link) -> bool:
    """Whether it is known how a file spells each piece."""
    if not all(isinstance(piece, _PIECES) and not isinstance(piece, pieces.Walls) for piece in link.pieces):
        return False
    edges = [len(piece.fields) for piece in link.pieces if isinstance(piece, pieces.Edges)]
    # An optional grid stands within a frame of clues. Other clues are above and to the left.
    return edges == [4] if any(isinstance(piece, Optional) for piece in link.pieces) else edges in ([], [2])


def _clue(word: str, hidden: Any = None) -> Any:
    return None if word in (".", "-1") else hidden if word == "-" else int(word)


def _entered(word: str) -> int | None:
    """A player's number, without the pencil marks in brackets after it."""
    return (int(found[0]) or None) if (found := re.match("[0-9]{1,9}", word)) else None


def _arrow(word: str) -> Any:
    if word == ".":
        return None
    way, count = word.split(",")
    return HOLE if count == "-" else (int(count), _WAYS[way])
