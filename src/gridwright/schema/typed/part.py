"""What each field's share of the typed form has in common."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Cell
from gridwright.schema.clue_types import ClueType
from gridwright.schema.fields import Field
from gridwright.text.table import Layout, Table, is_blank

F = TypeVar("F", bound=Field[Any])

CELL = re.compile(r"r([1-9][0-9]{0,8})c([1-9][0-9]{0,8})", re.IGNORECASE)


class Typed(NamedTuple):
    """A field as it is written: labelled lines above the grid, and the lines of a grid or a column."""

    lists: Sequence[str] = ()
    block: Sequence[str] | None = None


class Part(ABC, Generic[F]):
    """Reads and writes one field. A table has its lines under `label`, which is its name in words."""

    layout: ClassVar[Layout]

    def __init__(self, field: F) -> None:
        self.field, self.label = field, field.name.replace("_", " ")

    @property
    def other_labels(self) -> Sequence[str]:
        """What else people call it."""
        return ()

    def spells(self, word: str) -> bool:
        """Whether a word of its grid has a meaning, and so is neither a blank nor prose."""
        return False

    @abstractmethod
    def read(self, table: Table) -> Any:
        """The field's value as in JSON, or None if the table has none."""

    @abstractmethod
    def write(self, held: Any, rows: int, columns: int) -> Typed: ...


def clue_in(word: str, kind: ClueType[Any], place: str) -> Any:
    """What a word spells, or None for a blank. Whether it is in range is for the field to say."""
    value = kind.read(word)
    if value is None and not is_blank(word):
        raise InputError(f"{place}: expected {kind.typed_as} or a blank, found {quoted(word)}")
    return value


def cell_in(word: str, place: str) -> Cell:
    if not (found := CELL.fullmatch(word)):
        raise InputError(f"{place}: expected a cell such as r1c2, found {quoted(word)}")
    return int(found[1]) - 1, int(found[2]) - 1


def name_of(cell: Cell) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def word_for(clue: Any, kind: ClueType[Any]) -> str:
    return "." if clue is None else kind.spelled(clue)
