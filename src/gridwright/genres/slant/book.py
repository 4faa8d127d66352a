"""Finds the patterns of the book in a Slant puzzle.

Each kind of clue is a bit mask of the points that have it, so one shift and one `&` try a pattern's next clue
on the whole grid. Patterns that begin alike share that work in a tree.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, TypeAlias

from gridwright.algorithms.reach import members
from gridwright.genres.slant.geometry import BACKSLASH, SLASH
from gridwright.genres.slant.windows import SlantWindows
from gridwright.model.geometry import Cell, Offset, entries
from gridwright.model.symmetry import SYMMETRIES, Symmetry
from gridwright.reasoning.patterns.book import shipped_patterns
from gridwright.reasoning.patterns.pattern import Pattern

_MARGIN = max(map(max, SlantWindows.book_sizes))  # keeps a pattern from wrapping around to the next row


Kind: TypeAlias = tuple[int, int, int]
"""A clue, then the borders that it stands on: -1, 0 or 1 for top, neither or bottom, and so for the sides."""


class Placing(NamedTuple):
    """A pattern of the book, turned one way. Offsets are from its first clue in reading order."""

    pattern: Pattern
    clues: tuple[tuple[Offset, Kind], ...]
    forced: tuple[tuple[Offset, str], ...]
    """Each cell by the point at its top left."""


@dataclass
class _Branch:
    placings: list[Placing] = field(default_factory=list)
    onward: dict[tuple[Offset, Kind], "_Branch"] = field(default_factory=dict)


def matches(clues: Sequence[Sequence[int | None]]) -> Iterator[tuple[Placing, Cell]]:
    """Each forcing pattern in a grid of clues, with the point of its first clue."""
    rows, columns = len(clues) - 1, len(clues[0]) - 1
    stride = columns + _MARGIN
    points: dict[Kind, int] = {}
    for (row, column), clue in entries(clues):
        if clue is not None:
            kind = _kind(clue, row, column, rows, columns)
            points[kind] = points.get(kind, 0) | 1 << row * stride + column
    pending = [(_tree(), -1)]
    for branch, starts in pending:
        for placing in branch.placings:
            yield from ((placing, divmod(start, stride)) for start in members(starts))
        for ((down, across), kind), onward in branch.onward.items():
            if fitting := starts & points.get(kind, 0) >> down * stride + across:
                pending.append((onward, fitting))


@cache
def placings() -> tuple[Placing, ...]:
    """Every forcing pattern of the book, in each way that it can be turned."""
    forcing = [pattern for pattern in shipped_patterns(SlantWindows) if pattern.forced]
    turned = [_turned(pattern, turn) for pattern in forcing for turn in SYMMETRIES]
    return tuple({placing.clues: placing for placing in turned}.values())


@cache
def _tree() -> _Branch:
    root = _Branch()
    for placing in placings():
        branch = root
        for clue in placing.clues:
            branch = branch.onward.get(clue) or branch.onward.setdefault(clue, _Branch())
        branch.placings.append(placing)
    return root


def _turned(pattern: Pattern, turn: Symmetry) -> Placing:
    board = pattern.windows.blank.board
    forced = turn.grid(pattern.forced or ())
    clues = {
        turn.cell(pattern.windows.place(at), board.rows + 1, board.columns + 1): clue
        for at, clue in entries(pattern.clues)
        if clue is not None
    }
    top, left = min(clues)
    kinds = [
        ((row - top, column - left), _kind(clue, row, column, len(forced), len(forced[0])))
        for (row, column), clue in sorted(clues.items())
    ]
    mirrored = turn.reverses_rows != turn.reverses_columns
    slants = [
        ((row - top, column - left), SLASH if (slant == SLASH) != mirrored else BACKSLASH)
        for (row, column), slant in entries(forced)
        if slant
    ]
    return Placing(pattern, tuple(kinds), tuple(slants))


def _kind(clue: int, row: int, column: int, rows: int, columns: int) -> Kind:
    return clue, (row == rows) - (row == 0), (column == columns) - (column == 0)
