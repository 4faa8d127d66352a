"""Numbrix's plain text form: the givens, with `X` or `#` for a hole."""

from typing import TYPE_CHECKING, TypeVar

from gridwright.text.table import Table, table_text

if TYPE_CHECKING:
    from gridwright.genres.numbrix.puzzle import Numbrix

N = TypeVar("N", bound="Numbrix")


def from_table(cls: type[N], table: Table) -> N:
    return cls(table.numbers(zero_is_blank=True, holes=True))


def to_text(puzzle: "Numbrix") -> str:
    return table_text(puzzle, puzzle.givens)
