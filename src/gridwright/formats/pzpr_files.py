"""The files that puzz.link and pzv.jp save: `pzprv3`, a kind, a size, and the pieces of its link as grids."""

import re
from collections.abc import Callable, Mapping
from itertools import chain
from typing import Any, NamedTuple, TypeVar
from urllib.parse import unquote

from gridwright.formats import puzzlink
from gridwright.formats.borders import parted, regions_of, side_by_side, stacked
from gridwright.formats.marks import Marks
from gridwright.formats.pieces import Cells, Piece
from gridwright.model.answers import HOLE, Value
from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Grid, entries
from gridwright.model.sites import HORIZONTAL, VERTICAL
from gridwright.model.validation import require_size
from gridwright.schema.fields import Setting

T = TypeVar("T")

_START = re.compile(r"pzprv3(?:\.[0-9])? *[\n/]|[^\s?]*+\?(?:\w++=\w*+&)*+pzprv3(?=.*(?:[ _]|%20))")
_OTHER_NAMES = {"building": "skyscrapers", "yajirin": "yajilin"}
_WAYS = {"1": "up", "2": "down", "3": "left", "4": "right"}
_SHADES: Mapping[str, Value] = {"#": "#", "+": "."}
_SLANTS: Mapping[str, Value] = {"1": "\\", "2": "/"}
_SHADED_KINDS = ("heyawake", "hitori", "lits", "starbattle", "tilepaint", "yajilin")
_MARKED_AMONG_CLUES = ("akari", "nurikabe")
_LINES: Mapping[str, Value] = {"1": "1", "2": "2", "-1": "0"}
_UNKNOWN_KINDS = ("nonogram", "tents")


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
        if "\n" not in text:
            text = unquote(text[text.find("?") + 1 :]).replace("/", "\n").replace("_", " ")
        self._lines = [line.split() for line in text[text.index("pzprv3") :].split("\n")]
        self._done = 1
        kind = "".join(self._row(1))
        self.kind = _OTHER_NAMES.get(kind, kind)
        self._values: dict[str, Any] = {}
        self._marks: Marks = {}
        self._rows = self._columns = 0

    def read(self, genre: Any, link: puzzlink.Link) -> Played:
        self.kind = link.kinds[0]
        if self.kind in _UNKNOWN_KINDS:
            raise InputError(f"a pzprv3 file of {genre.title} is not supported; give the puzzle's link")
        self._rows = self._count()
        self._columns = self._rows if self.kind == "sudoku" else self._count()
        require_size(genre.title, self._rows + link.margin, self._columns + link.margin, genre.size_limit)
        for piece in link.pieces:
            self._read(piece)
        self._read_marks()
        sizes = {name: self._rows for name, f in genre.fields.items() if isinstance(f, Setting) and f.is_size}
        rest = chain.from_iterable(row for row in self._lines[self._done :] if row)
        drawn = next((word for word in rest if word not in (".", "0")), "info:")
        return Played(
            genre(**sizes, **self._values), self._marks, not drawn.startswith(("info:", "history:"))
        )

    def _read(self, piece: Piece) -> None:
        names = [field.name for field in piece.fields]
        match piece:
            case puzzlink.Count():
                self._values[names[0]] = self._count()
            case puzzlink.Borders():
                self._count()
                size = self._rows, self._columns
                pairs = side_by_side(*size) + stacked(*size)
                self._values[names[0]] = regions_of(*size, pairs, parted(self._grid(int), pairs))
            case puzzlink.Circles():
                self._values[names[0]] = self._grid({".": None, "1": "white", "2": "black"}.__getitem__)
            case puzzlink.Arrows():
                self._values[names[0]] = self._grid(_arrow)
            case puzzlink.SplitCells():
                self._values[names[0]] = self._sums()
            case puzzlink.Edges():
                self._values |= zip(names, self._edges(is_framed=len(names) > 2), strict=True)
            case puzzlink.RoomNumbers():
                self._values[names[0]] = self._grid(_clue)
            case Cells():
                self._values[names[0]] = self._clues(piece)
            case puzzlink.Optional():  # the grid within the frame of clues
                self._values[names[0]] = self._values.pop("")
            case puzzlink.NoBorders():
                pass
            case _:
                raise InputError(f"a pzprv3 file of {self.kind} is not supported; give the puzzle's link")

    def _clues(self, piece: Cells) -> Grid[Any]:
        signs = _SHADES if self.kind in _MARKED_AMONG_CLUES else {}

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
                self._values[""] = [[int(w[1:]) if w[0] == "q" else None for w in row] for row in inner]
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

    def _read_marks(self) -> None:
        if not any(self._lines[self._done :]):
            return
        grid: Grid[Value | None] = ()
        if self.kind == "gokigen" or self.kind in _SHADED_KINDS:
            grid = self._grid((_SLANTS if self.kind == "gokigen" else _SHADES).get)
        elif self.kind in ("sudoku", "fillomino", "kakuro"):
            grid = self._grid(_entered)
        margin = self.kind == "kakuro"
        self._marks |= {(row + margin, column + margin): mark for (row, column), mark in entries(grid)}
        rows, columns = self._rows, self._columns
        if self.kind in ("hashi", "masyu", "yajilin"):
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
        if not re.fullmatch("[0-9]{1,9}", word):
            raise InputError(f"line {self._done}: expected a number, found {quoted(word)}")
        return int(word)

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
