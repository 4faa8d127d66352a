"""Answers, whole or partial, as users see them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from gridwright.model.geometry import Grid, entries
from gridwright.model.sites import DIRECTIONS, HORIZONTAL, VERTICAL, Segment, Site

Value: TypeAlias = int | str

HOLE = "#"
"""What an answer of numbers holds in a cell that belongs to no variable."""

UNMARKED, MARKED = ".", "#"

CellAnswer: TypeAlias = Grid[Value | None]
"""A value for each cell, or None where the cell is still open."""


@dataclass(frozen=True)
class LineAnswer:
    """The answer of a genre with lines: "0", "1", "2" or None for each segment, and any values of cells."""

    horizontal: CellAnswer
    vertical: CellAnswer
    cells: CellAnswer = ()


Answer: TypeAlias = CellAnswer | LineAnswer
A = TypeVar("A", bound=Answer)

Setting: TypeAlias = tuple[int, int, Value] | tuple[int, int, Value, str]
"""A row, a column and a value; for a segment also its direction."""


def cells_in(answer: Answer) -> CellAnswer:
    return answer.cells if isinstance(answer, LineAnswer) else answer


def values_in(answer: Answer) -> Iterator[tuple[Site, Value | None]]:
    """Each cell and each segment with its value."""
    yield from entries(cells_in(answer))
    for direction in DIRECTIONS if isinstance(answer, LineAnswer) else ():
        yield from ((Segment(*at, direction), value) for at, value in entries(getattr(answer, direction)))


def with_values(answer: A, changes: Mapping[Any, Value | None]) -> A:
    """A copy with other values at some sites."""

    def changed(grid: CellAnswer, *direction: str) -> CellAnswer:
        return tuple(
            tuple([changes.get((row, column, *direction), value) for column, value in enumerate(values)])
            for row, values in enumerate(grid)
        )

    copy: Any = changed(cells_in(answer))
    if isinstance(answer, LineAnswer):
        copy = LineAnswer(changed(answer.horizontal, HORIZONTAL), changed(answer.vertical, VERTICAL), copy)
    same_kind: A = copy
    return same_kind


def count_open(answer: Answer) -> int:
    grids = vars(answer).values() if isinstance(answer, LineAnswer) else [answer]
    return sum(row.count(None) for grid in grids for row in grid)


def is_complete(answer: Answer) -> bool:
    return not count_open(answer)


def setting_of(site: Site, value: Value) -> Setting:
    return (site.row, site.column, value, site.direction) if isinstance(site, Segment) else (*site, value)


def site_of(setting: Setting) -> Site:
    return Segment(setting[0], setting[1], setting[3]) if len(setting) == 4 else setting[:2]
