"""The body of a link or a game ID is a row of pieces. Each both reads and writes some fields."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

from gridwright.model.errors import InputError, quoted
from gridwright.model.validation import frozen, require_size
from gridwright.schema.fields import Field, Setting
from gridwright.text.codes import Code, in_rows


class Reader:
    """A body as it is read: what is left of it, and the fields so far."""

    def __init__(self, genre: Any, rows: int, columns: int, body: str) -> None:
        require_size(genre.title, rows, columns, genre.size_limit)
        self.genre, self.rows, self.columns, self.rest = genre, rows, columns, body
        self.values: dict[str, Any] = {}
        self._last: tuple[Code[Any], int] | None = None

    def take(self, code: Code[Any], count: int) -> list[Any]:
        values, self.rest = code.read(self.rest, count)
        self._last = code, count
        return values

    def until(self, sign: str) -> str:
        """The text before the next `sign`, or all that is left."""
        text = self.rest.partition(sign)[0]
        self.rest, self._last = self.rest[len(text) :], None
        return text

    def take_rest(self) -> str:
        text, self.rest, self._last = self.rest, "", None
        return text

    def skip(self, sign: str, before: str) -> None:
        if not self.rest.startswith(sign):
            found = quoted(self.rest[0]) if self.rest else "the end"
            raise InputError(f"expected {sign!r} and then the {before}, found {found}")
        self.rest = self.rest.removeprefix(sign)

    def puzzle(self, pieces: Iterable["Piece"]) -> Any:
        """The puzzle in a body that has these pieces and no more."""
        for piece in pieces:
            piece.read(self)
        if self._last:
            self._last[0].require_end(self.rest, self._last[1])
        elif self.rest:
            raise InputError(f"it runs on with {quoted(self.rest)}")
        sizes = {name: self.rows for name, field in self.genre.fields.items() if _is_size(field)}
        return self.genre(**sizes, **self.values)


class Piece(ABC):
    """A stretch of a body, which holds `fields`."""

    has_commas = False
    """Whether a comma can be part of it, or can follow it."""

    def __init__(self, *fields: Field[Any]) -> None:
        self.fields = fields

    @abstractmethod
    def read(self, reader: Reader) -> None: ...

    @abstractmethod
    def write(self, puzzle: Any) -> str:
        """Raises `InputError` where that would lose something."""

    def held(self, puzzle: Any) -> list[Any]:
        return [getattr(puzzle, field.name) for field in self.fields]


class Cells(Piece):
    """A grid in reading order. Its code is made on first use, so that declaring a piece costs nothing."""

    def __init__(self, field: Field[Any]) -> None:
        super().__init__(field)
        self.field = field
        self.extra: int = getattr(field, "extra", 0)
        self.bare: str | None = getattr(field, "bare", None)
        self.noun = "point" if self.extra else "cell"

    @abstractmethod
    def make_code(self) -> Code[Any]: ...

    @cached_property
    def code(self) -> Code[Any]:
        return self.make_code()

    def read(self, reader: Reader) -> None:
        rows, columns = reader.rows + self.extra, reader.columns + self.extra
        reader.values[self.field.name] = in_rows(reader.take(self.code, rows * columns), columns)

    def write(self, puzzle: Any) -> str:
        return self.code.write([*chain(*getattr(puzzle, self.field.name))])


class Optional(Piece):
    """A last grid, which is left out if it is blank. `after` is the sign before it."""

    def __init__(self, cells: Cells, *, after: str = "") -> None:
        super().__init__(cells.field)
        self.cells, self.sign, self.has_commas = cells, after, "," in after

    def read(self, reader: Reader) -> None:
        field = self.cells.field
        reader.values[field.name] = field.blank(reader.rows, reader.columns)
        if reader.rest:
            reader.skip(self.sign, field.name)
            self.cells.read(reader)

    def write(self, puzzle: Any) -> str:
        return "" if _is_blank(self.cells.field, puzzle) else self.sign + self.cells.write(puzzle)


def body_of(
    puzzle: Any, pieces: Sequence[Piece], form: str, lacks: str = "", in_head: Iterable[Field[Any]] = ()
) -> str:
    """The pieces of a puzzle in a row.

    `form` names the notation, and `lacks` what it has no piece for. The fields `in_head` need none.
    """
    held = {field.name for field in chain(in_head, *(piece.fields for piece in pieces))}
    try:
        for name, field in puzzle.fields.items():
            if name not in held and not _is_size(field) and not _is_blank(field, puzzle):
                raise InputError(f"it cannot hold {lacks or name.replace('_', ' ')}")
        return "".join(piece.write(puzzle) for piece in pieces)
    except InputError as error:
        raise InputError(f"{form}: {error}; convert to text or json instead") from None


def require_all(clues: Sequence[Any], field: Field[Any]) -> None:
    if None in clues:
        raise InputError(f"it cannot hold a blank, as in {field.name}, entry {clues.index(None) + 1}")


def _is_size(field: Field[Any]) -> bool:
    return isinstance(field, Setting) and field.is_size


def _is_blank(field: Field[Any], puzzle: Any) -> bool:
    return getattr(puzzle, field.name) in (None, frozen(field.blank(puzzle.grid.rows, puzzle.grid.columns)))
