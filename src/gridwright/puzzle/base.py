"""What shared code knows of a puzzle. A genre is a subclass, and a puzzle is an instance of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from dataclasses import fields as dataclass_fields
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self, TypeAlias

from gridwright.model.answers import Answer, Value
from gridwright.model.blame import is_foreign
from gridwright.model.board import Board
from gridwright.model.errors import GenreError
from gridwright.model.geometry import Cell, describe
from gridwright.model.rules import Family, Rule
from gridwright.model.scene import Scene
from gridwright.model.validation import thawed
from gridwright.model.words import listed
from gridwright.puzzle import vetting
from gridwright.puzzle.notation import Notation
from gridwright.text.table import Outline, Table

Place: TypeAlias = Cell | tuple[str, int]
"""Where a clue stands: `(row, column)` in the grid of clues, or `(field, index)` in a list of them."""


class Clue(NamedTuple):
    """A value at a place. Its puzzle knows the rule that it makes and the values that it could take."""

    at: Place
    value: Any


@dataclass(frozen=True)
class Puzzle(ABC):
    """An immutable puzzle: a frozen dataclass whose fields are those of its JSON.

    `gridwright.schema.genre.Genre` derives all of this from a genre's declarations.
    """

    genre: ClassVar[str]
    """The name in files and on the command line."""
    title: ClassVar[str]
    instructions: ClassVar[str]
    """The rules in a line, as printed above a puzzle."""
    size_limit: ClassVar[int]
    """The side of the largest square grid. A grid of another shape may have as many cells."""
    other_names: ClassVar[tuple[str, ...]] = ()
    """What else the title of a typed file may call the genre, in lower case."""
    detectable: ClassVar[bool] = False
    """Whether input that names no genre may be taken for this one."""
    recognizable: ClassVar[bool] = False
    """Whether a picture may be, even if a text may not."""
    notations: ClassVar[Sequence[Notation]] = ()
    """Links, game IDs and other forms beside the plain text one."""

    clue_fields: ClassVar[tuple[str, ...]] = ()
    """The fields that hold clues."""
    tile_field: ClassVar[str | None] = None
    """The field that labels each cell with its region, where a setter draws borders."""
    takes_holes: ClassVar[bool] = False
    """Whether "#" in the grid of clues leaves a cell out."""

    id: str | None = field(default=None, kw_only=True)

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        if is_foreign(cls):
            vetting.vet_methods(cls, vetting.METHODS)

    @classmethod
    def require_complete(cls) -> None:
        """Refuse a class that is to serve as a genre, if it lacks something that every command needs."""
        unnamed = (name for name in ("genre", "title") if not hasattr(cls, name))
        if lacking := [*unnamed, *sorted(cls.__abstractmethods__)]:
            raise GenreError(f"{cls.__name__} lacks {listed(f'`{name}`' for name in lacking)}")
        if stray := [
            name for name in cls.clue_fields if not (name in cls.field_names() or hasattr(cls, name))
        ]:
            raise GenreError(
                f"`clue_fields` names {stray[0]!r}, but {cls.__name__} has no such dataclass field"
            )

    # Rules

    @abstractmethod
    def make_board(self) -> Board:
        """The variables and the values that they take."""

    @cached_property
    def board(self) -> Board:
        return self.make_board()

    @abstractmethod
    def rules(self) -> Iterable[Rule | Family]:
        """The rules that hold whatever the clues are."""

    def clue_rules(self) -> list[Rule]:
        return [self.clue_rule(at, value) for at, value in self.given_clues()]

    def all_rules(self) -> list[Rule | Family]:
        return [*self.rules(), *self.clue_rules()]

    # Clues

    @abstractmethod
    def clue_places(self) -> dict[Place, Any]:
        """Every place where a clue may stand, with the clue's value or None."""

    @abstractmethod
    def with_clues(self, changes: Mapping[Place, Any]) -> Self:
        """A copy with other values at some places. None removes a clue."""

    @abstractmethod
    def clue_rule(self, at: Any, value: Any) -> Rule:
        """The rule that a clue of `value` makes at a place."""

    @abstractmethod
    def clue_options(self, at: Any) -> Sequence[Any]:
        """The values that a clue at a place could take. None are listed where they are too many to try."""

    @classmethod
    @abstractmethod
    def blank(cls, rows: int, columns: int) -> Self:
        """A puzzle of this size without clues."""

    def given_clues(self) -> list[Clue]:
        return [Clue(at, value) for at, value in self.clue_places().items() if value is not None]

    def with_all_places(self) -> Self:
        """A copy with a place for every clue that the genre allows, for an editor."""
        return self

    # Words, text and pictures

    def fitting_instructions(self) -> str:
        """The rules of this very puzzle, where those of the genre leave out a variant or mention another."""
        return self.instructions

    def describe_place(self, at: Place) -> str:
        """A clue's place in words, to be followed by "says 3"."""
        first, second = at
        return f"{first}, entry {second + 1}" if isinstance(first, str) else describe((first, second))

    def describe_value(self, value: Value) -> str:
        """A cell's value in words, to follow "is"."""
        return str(value)

    @classmethod
    def outline(cls) -> Outline | None:
        """The headings and words of the plain text form, where a table needs more than numbers and lists."""
        return None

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

    # JSON

    @classmethod
    def field_names(cls) -> dict[str, str]:
        """The genre's own fields, each with its key in JSON: its name, unless its metadata has a `key`."""
        specs = [spec for spec in dataclass_fields(cls) if spec.name != "id"]
        return {spec.name: spec.metadata.get("key", spec.name) for spec in specs}

    def json_fields(self) -> dict[str, Any]:
        """The fields that are not None, as JSON holds them."""
        held = {key: getattr(self, name) for name, key in self.field_names().items()}
        return {key: thawed(value) for key, value in held.items() if value is not None}

    def __getstate__(self) -> dict[str, Any]:
        """Leave cached boards and tables behind on the way to a worker."""
        return {spec.name: getattr(self, spec.name) for spec in dataclass_fields(self)}
