"""Which of the setter's tools serve a puzzle. That follows from its genre's fields."""

from collections.abc import Iterator, Mapping
from math import prod
from typing import Any, TypeVar

from gridwright.model.answers import HOLE
from gridwright.model.geometry import cells, entries
from gridwright.puzzle.base import Place, Puzzle
from gridwright.schema.cages import Cages
from gridwright.schema.clue_types import Arrow, ClueType, Flag, Number, NumberList, Pair, Word
from gridwright.schema.clues import Clues
from gridwright.schema.fields import Field, Numbers, Regions, Setting, Walls
from gridwright.schema.genre import Genre
from gridwright.schema.grid_clues import CellClues, GridClues
from gridwright.schema.inner_borders import InnerBorders
from gridwright.web.tasks.documents import Document

F = TypeVar("F")

_ENTRIES = {Number: "number", NumberList: "list", Word: "word", Pair: "pair", Arrow: "arrow"}
"""How the page takes in each type of clue. Any other type is typed as text."""


def field_of(genre: type[Puzzle], kind: type[F]) -> F | None:
    """The first field of a kind."""
    return next((field for field in _fields(genre).values() if isinstance(field, kind)), None)


def clue_type(genre: type[Puzzle], at: Place) -> ClueType[Any]:
    field = _fields(genre).get(at[0]) if isinstance(at[0], str) else field_of(genre, GridClues)
    return field.kind if isinstance(field, Clues) else Number()


def places_of(puzzle: Puzzle) -> dict[Place, Any]:
    """Where a setter can write: places for clues, cells that a clue would make one, and printed numbers."""
    places, field = puzzle.clue_places(), field_of(type(puzzle), CellClues)
    if field and field.bare:
        return dict.fromkeys(cells(puzzle.board.rows, puzzle.board.columns)) | places
    if numbers := numbers_field(type(puzzle)):
        return places | dict(entries(getattr(puzzle, numbers.name) or ()))
    return places


def clues_of(puzzle: Puzzle) -> Iterator[Document]:
    """Each place with its value, its point in the picture, and how the page is to take in a new value."""
    places, own = places_of(puzzle), puzzle.clue_places()
    points, size = puzzle.draw().points_of(places), (puzzle.board.rows, puzzle.board.columns)
    largest = max(size) if numbers_field(type(puzzle)) else prod(size)
    for at, value in places.items():
        kind = clue_type(type(puzzle), at)
        entry = next((name for known, name in _ENTRIES.items() if isinstance(kind, known)), "text")
        options = puzzle.clue_options(at) if entry == "number" and at in own else ()
        yield {
            "at": at,
            "value": value,
            "point": points.get(at),
            "entry": entry,
            "most": options[-1] if options else getattr(kind, "most", None) or largest,
            "name": puzzle.describe_place(at) if at in own else Puzzle.describe_place(puzzle, at),
        } | ({"words": kind.words} if isinstance(kind, Word) else {})


def numbers_field(genre: type[Puzzle]) -> Numbers | None:
    """Printed numbers, unless the cells are needed as the places of clues."""
    return None if field_of(genre, GridClues) else field_of(genre, Numbers)


def toggled_field(genre: type[Puzzle]) -> Walls | CellClues[Any] | None:
    """The field whose walls, holes or bare clues a click puts in and takes out."""
    fields = (field for field in _fields(genre).values() if isinstance(field, Walls | CellClues))
    return next((field for field in fields if isinstance(field, Walls) or field.signs), None)


def toggle_name(genre: type[Puzzle]) -> str | None:
    """What such a click makes, in the plural."""
    if genre.takes_holes:
        return "holes"
    if isinstance(field := toggled_field(genre), CellClues):
        return "walls" if field.bare == HOLE else "clue cells"
    return None if field is None else field.name.replace("_", " ")


def region_field(genre: type[Puzzle]) -> str | None:
    """The field that borders redraw. Unlike `tile_field`, it may be one that a puzzle can leave out."""
    optional = field_of(genre, Regions)
    return genre.tile_field or (optional.name if optional else None)


def border_field(genre: type[Puzzle]) -> str | None:
    """The field of borders with a loose end, where the rules heed those."""
    return field.name if (field := field_of(genre, InnerBorders)) else None


def cages_of(genre: type[Puzzle]) -> Document | None:
    if (field := field_of(genre, Cages)) is None:
        return None
    return {"name": field.name, "key": field.key or field.name, "operations": field.operations}


def settings_of(puzzle: Puzzle) -> Iterator[Document]:
    """Each with its key in JSON, its value, and its options unless it is a number."""
    for field in _fields(type(puzzle)).values():
        if isinstance(field, Setting) and not field.is_size and isinstance(field.kind, Number | Flag | Word):
            options = None if isinstance(field.kind, Number) else field.kind.options(0)
            value = getattr(puzzle, field.name)
            yield {
                "key": field.key or field.name,
                "value": field.usual if value is None else value,
                "options": options,
            }


def can_start_blank(genre: type[Puzzle]) -> bool:
    """Whether the tools can make a puzzle out of an empty grid."""
    return bool(genre.clue_fields or genre.tile_field or numbers_field(genre) or toggled_field(genre))


def _fields(genre: type[Puzzle]) -> Mapping[str, Field[Any]]:
    return genre.fields if issubclass(genre, Genre) else {}
