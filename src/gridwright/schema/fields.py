"""Fields: the typed data of a puzzle. Those here are structure, which the rules may depend on."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Generic, Self, TypeAlias, TypeVar, overload

from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Cell, Grid, entries, grid_of
from gridwright.model.validation import is_count, require_grid, thawed
from gridwright.schema.clue_types import ClueType, require_clue_type
from gridwright.schema.looks import Blocks, Caption, Numerals, Outlines
from gridwright.schema.looks.canvas import Canvas, Look, Looks, looks_for

Held = TypeVar("Held")
T = TypeVar("T")

Extent: TypeAlias = tuple[int | None, int | None]
"""The rows and the columns of cells, as far as a field tells them."""


class Field(ABC, Generic[Held]):
    """One key of a genre's JSON. Declared in the class, it reads on a puzzle as the value that it holds."""

    name: str
    key: str | None = None
    """Its key in JSON, where that is not its name."""
    is_optional = False
    looks: tuple[Look, ...] = ()

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    if TYPE_CHECKING:  # the value is in the puzzle's own attributes, which come first

        @overload
        def __get__(self, puzzle: None, owner: type) -> Self: ...
        @overload
        def __get__(self, puzzle: object, owner: type) -> Held: ...
        def __get__(self, puzzle: object, owner: type) -> Any: ...

    def optional(self) -> "Field[Held | None]":
        """The same field, but a puzzle may leave it out. It then reads as None."""
        self.is_optional = True
        same: Any = self
        return same  # type: ignore[no-any-return]

    @abstractmethod
    def parsed(self, value: Any) -> Held:
        """A JSON value, with tuples for lists, as the puzzle holds it. An `InputError` names the place."""

    @abstractmethod
    def blank(self, rows: int, columns: int) -> Any:
        """What it holds in an empty puzzle of this size."""

    def summary(self) -> str:
        """What it holds in JSON, in a few words."""
        return ""

    def to_json(self, held: Held) -> Any:
        return thawed(held)

    def extent(self, held: Held) -> Extent:
        return None, None

    def require_fit(self, held: Held, rows: int, columns: int) -> None:
        """Refuse a value that does not suit the size which the fields before it gave."""
        high, wide = self.extent(held)
        if high not in (None, rows) or wide not in (None, columns):
            raise InputError(
                f"{self.name}: it is for {high}×{wide} cells, but the puzzle has {rows}×{columns}"
            )

    def blocked(self, held: Held) -> Iterable[Cell]:
        """The cells that it makes walls or holes."""
        return ()

    def prepare(self, canvas: Canvas, held: Held) -> None:
        """Tell a canvas what the looks of other fields and layers must know of this one."""

    def shown(self, held: Held) -> Mapping[Any, Any]:
        """What its looks draw, by site or place."""
        return {}


class Regions(Field[Grid[int | str]]):
    """A label for each cell. The cells with one label form a region."""

    def __init__(self, *, look: Looks | None = None) -> None:
        self.looks = looks_for("cells", Outlines() if look is None else look)

    def shown(self, held: Grid[int | str]) -> Mapping[Any, Any]:
        return dict(entries(held))

    def summary(self) -> str:
        return "a grid with the label of each cell's region"

    def parsed(self, value: Any) -> Grid[int | str]:
        require_grid(self.name, value, lambda label: type(label) in (int, str), "a label")
        labels: Grid[int | str] = value
        return labels

    def blank(self, rows: int, columns: int) -> Grid[int]:
        return grid_of(rows, columns, lambda cell: cell[0] * columns + cell[1])

    def extent(self, held: Grid[int | str]) -> Extent:
        return len(held), len(held[0])


class Numbers(Field[Grid[int]]):
    """A number printed in every cell. The rules depend on them all, so none is a removable clue."""

    def __init__(self, *, look: Looks | None = None) -> None:
        self.looks = looks_for("cells", Numerals() if look is None else look)

    def prepare(self, canvas: Canvas, held: Grid[int]) -> None:
        canvas.clue_cells.update(self.shown(held))

    def shown(self, held: Grid[int]) -> Mapping[Any, Any]:
        return dict(entries(held))

    def summary(self) -> str:
        return "a grid with a number for each cell"

    def parsed(self, value: Any) -> Grid[int]:
        require_grid(self.name, value, is_count, "a number")
        numbers: Grid[int] = value
        return numbers

    def blank(self, rows: int, columns: int) -> Grid[int]:
        """No number repeats in a line."""
        return grid_of(rows, columns, lambda cell: sum(cell) % max(rows, columns) + 1)

    def extent(self, held: Grid[int]) -> Extent:
        return len(held), len(held[0])


class Walls(Field[tuple[str, ...]]):
    """A string for each row, with "#" for each blocked cell and "." for any other."""

    def __init__(self, *, look: Looks | None = None) -> None:
        self.looks = looks_for("cells", Blocks() if look is None else look)

    def shown(self, held: tuple[str, ...]) -> Mapping[Any, Any]:
        return dict.fromkeys(self.blocked(held), "#")

    def summary(self) -> str:
        return 'a string for each row, with "#" for a blocked cell and "." for any other'

    def parsed(self, value: Any) -> tuple[str, ...]:
        if isinstance(value, tuple):
            value = tuple(tuple(row) if isinstance(row, str) else row for row in value)
        require_grid(self.name, value, lambda sign: sign in ("#", "."), '"#" or "."')
        return tuple(map("".join, value))

    def blank(self, rows: int, columns: int) -> tuple[str, ...]:
        return ("." * columns,) * rows

    def extent(self, held: tuple[str, ...]) -> Extent:
        return len(held), len(held[0])

    def blocked(self, held: tuple[str, ...]) -> Iterable[Cell]:
        return (cell for cell, sign in entries(held) if sign == "#")


class Setting(Field[T]):
    """One value for the whole puzzle, such as its number of stars. With `is_size`, the side of its square."""

    def __init__(
        self,
        kind: ClueType[T],
        *,
        usual: T | None = None,
        is_size: bool = False,
        help: str = "",
        look: Looks | None = None,
    ) -> None:
        require_clue_type(kind)
        self.kind, self.usual, self.is_size, self.help = kind, usual, is_size, help
        self.looks = looks_for("settings", (() if is_size else Caption()) if look is None else look)

    def shown(self, held: T) -> Mapping[Any, Any]:
        return {self.name: held}

    def summary(self) -> str:
        return self.kind.expected

    def parsed(self, value: Any) -> T:
        if (setting := self.kind.parsed(value)) is None:
            raise InputError(f"{self.name}: expected {self.kind.expected}, found {quoted(value)}")
        return setting

    def blank(self, rows: int, columns: int) -> Any:
        return rows if self.is_size else self.usual

    def extent(self, held: Any) -> Extent:
        return (held, held) if self.is_size else (None, None)
