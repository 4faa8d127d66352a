"""The genre protocol: a genre is a subclass of `Puzzle`, and a puzzle is an instance of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from dataclasses import fields as dataclass_fields
from functools import cached_property
from pkgutil import resolve_name
from typing import Any, ClassVar, NamedTuple, Self, TypeAlias

from gridwright.model.board import Answer, Board, Value
from gridwright.model.geometry import Cell, describe, entries, grid_of
from gridwright.model.rules import Family, Rule
from gridwright.model.scene import Scene
from gridwright.model.validation import frozen
from gridwright.text.table import Table

Place: TypeAlias = Cell | tuple[str, int]
"""Where a clue stands: `(row, column)` in the grid of clues, or `(field, index)` for a line's clue."""


class Clue(NamedTuple):
    """A value at a place. Its puzzle knows the rule that it makes and the values that it could take."""

    at: Place
    value: int


class Part:
    """A class attribute that is imported, from `module:name`, only when it is first used."""

    def __init__(self, target: str) -> None:
        self.target = target

    def __get__(self, instance: object, owner: type) -> Any:
        return resolve_name(self.target)


@dataclass(frozen=True)
class Puzzle(ABC):
    """An immutable puzzle. Subclasses are frozen dataclasses whose fields are those of their JSON."""

    genre: ClassVar[str]
    """The name in files and on the command line."""
    title: ClassVar[str]
    instructions: ClassVar[str]
    """The rules in a line, as printed above a puzzle."""
    size_limit: ClassVar[int]
    """The most rows or columns of cells."""
    clue_fields: ClassVar[tuple[str, ...]] = ()
    """The fields that hold clues: at most one grid, and any lists with an entry for each line."""

    tile_field: ClassVar[str | None] = None
    """The field that labels each cell with its tile, where a setter draws tiles."""
    takes_holes: ClassVar[bool] = False
    """Whether "#" in the grid of clues leaves a cell out."""
    other_names: ClassVar[tuple[str, ...]] = ()
    """What else the title of a typed file may call the genre, in lower case."""
    detectable: ClassVar[bool] = False
    """Whether input that names no genre may be taken for this one."""

    # Optional parts. The layer that uses a part defines its protocol.
    notations: ClassVar[Any] = ()
    """Links, game IDs and other forms beside the plain text one; see `reading`."""
    screenshot_reader: ClassVar[Any] = None
    """Finds puzzles in an image; see `reading.vision`."""
    techniques: ClassVar[Any] = None
    """The deductions that people have names for; see `reasoning.deduction`."""
    windows: ClassVar[Any] = None
    """Small pieces of a grid in which to look for patterns; see `reasoning.patterns`."""
    setter: ClassVar[Any] = None
    """Makes random answers and lays out clues; see `reasoning.generation`."""

    id: str | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        for name in self.field_names():
            object.__setattr__(self, name, frozen(getattr(self, name)))
        self.validate()

    # What a genre must give.

    @abstractmethod
    def validate(self) -> None:
        """Raise `InputError` if the fields say something that the genre cannot express."""

    @abstractmethod
    def make_board(self) -> Board:
        """The cells and the values that they take."""

    @abstractmethod
    def rules(self) -> Iterable[Rule | Family]:
        """The rules that hold whatever the clues are."""

    @classmethod
    @abstractmethod
    def from_table(cls, table: Table) -> Self:
        """Read the plain text form."""

    @abstractmethod
    def to_text(self) -> str:
        """Write the plain text form."""

    @abstractmethod
    def draw(self, answer: Answer | None = None) -> Scene:
        """The puzzle as it is printed, with an answer, whole or partial, filled in."""

    # What a genre with `clue_fields` must give too.

    def clue_rule(self, at: Any, value: int) -> Rule:
        """The rule that a clue of `value` makes at a place."""
        raise NotImplementedError

    def clue_options(self, at: Any) -> Sequence[int]:
        """The values that a clue at a place could take."""
        raise NotImplementedError

    @classmethod
    def blank(cls, rows: int, columns: int) -> Self:
        """A puzzle of this size without clues. This default suits one field with an entry for each cell."""
        return cls(*[grid_of(rows, columns, lambda _: None)])

    def with_all_places(self) -> Self:
        """A copy with a place for every clue that the genre allows, for an editor."""
        return self

    # What every genre gets.

    @classmethod
    def field_names(cls) -> dict[str, str]:
        """The genre's own fields, each with its key in JSON: its name, unless its metadata has a `key`."""
        specs = [spec for spec in dataclass_fields(cls) if spec.name != "id"]
        return {spec.name: spec.metadata.get("key", spec.name) for spec in specs}

    @cached_property
    def board(self) -> Board:
        return self.make_board()

    def clue_places(self) -> dict[Place, int | None]:
        """Every place where a clue may stand, with the clue's value or None."""
        places: dict[Place, int | None] = {}
        for name in self.clue_fields:
            held = getattr(self, name) or ()
            if _is_grid(held):
                places.update((cell, value) for cell, value in entries(held) if not isinstance(value, str))
            else:
                places.update(((name, index), value) for index, value in enumerate(held))
        return places

    def given_clues(self) -> list[Clue]:
        return [Clue(at, value) for at, value in self.clue_places().items() if value is not None]

    def describe_place(self, at: Place) -> str:
        """A clue's place in words, to be followed by "says 3"."""
        first, second = at
        return f"{first}, entry {second + 1}" if isinstance(first, str) else describe((first, second))

    def describe_value(self, value: Value) -> str:
        """A cell's value in words, to follow "is"."""
        return str(value)

    def all_rules(self) -> list[Rule | Family]:
        return [*self.rules(), *[self.clue_rule(at, value) for at, value in self.given_clues()]]

    def with_clues(self, changes: Mapping[Place, int | None]) -> Self:
        """A copy with other values at some places. None removes a clue."""
        changed: dict[str, Any] = {}
        for name in self.clue_fields:
            held = getattr(self, name) or ()
            if _is_grid(held):
                changed[name] = [
                    [changes.get((row, column), value) for column, value in enumerate(values)]
                    for row, values in enumerate(held)
                ]
            elif held:
                changed[name] = [changes.get((name, index), value) for index, value in enumerate(held)]
        return replace(self, **changed)

    def __getstate__(self) -> dict[str, Any]:
        """Leave cached boards and tables behind on the way to a worker."""
        return {spec.name: getattr(self, spec.name) for spec in dataclass_fields(self)}


def _is_grid(held: Sequence[object]) -> bool:
    return bool(held) and isinstance(held[0], tuple)
