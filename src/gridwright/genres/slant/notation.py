"""Slant's plain text form: the clues on the points, one more row and column than the cells."""

from typing import TYPE_CHECKING, Any, TypeVar

from gridwright.text.table import Table, table_text

if TYPE_CHECKING:
    from gridwright.genres.slant.puzzle import Slant

S = TypeVar("S", bound="Slant")


def from_table(cls: type[S], table: Table) -> S:
    clues: Any = table.numbers(extra=1)
    return cls(clues)


def to_text(puzzle: "Slant") -> str:
    return table_text(puzzle, puzzle.clues)
