"""Which of the desk's tools serve a genre. That follows from its fields, and from the looks of its layers."""

from collections.abc import Mapping
from typing import Any

from gridwright.model.answers import HOLE
from gridwright.puzzle import adapter
from gridwright.puzzle.base import Place, Puzzle
from gridwright.schema.cages import Cages
from gridwright.schema.clue_types import Number
from gridwright.schema.clues import Clues
from gridwright.schema.fields import Field, Regions, Walls
from gridwright.schema.genre import Genre
from gridwright.schema.grid_clues import CellClues, GridClues
from gridwright.schema.inner_borders import InnerBorders
from gridwright.schema.looks.canvas import GESTURES


def gesture_of(puzzle: Puzzle) -> str | None:
    """How it is played. Where a genre that draws itself has no path, the page goes by its values."""
    if not isinstance(puzzle, Genre):
        return "count" if isinstance(puzzle, adapter.Puzzle) and puzzle.is_path() else None
    layers = puzzle.layers.values()
    offered = {look.gesture for layer in layers if not layer.is_helper for look in layer.looks}
    return next((gesture for gesture in GESTURES if gesture in offered), None)


def is_number(genre: type[Puzzle], at: Place) -> bool:
    """Whether the clue at a place is a single number, which is all that the page can type."""
    clues = [field for field in _fields(genre).values() if isinstance(field, Clues)]
    at_place = (
        field
        for field in clues
        if (field.name == at[0] if isinstance(at[0], str) else isinstance(field, GridClues))
    )
    return all(isinstance(field.kind, Number) for field in at_place)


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
    optional = (field.name for field in _fields(genre).values() if isinstance(field, Regions))
    return genre.tile_field or next(optional, None)


def border_field(genre: type[Puzzle]) -> str | None:
    """The field of borders with a loose end, where the rules heed those."""
    return next((field.name for field in _fields(genre).values() if isinstance(field, InnerBorders)), None)


def can_start_blank(genre: type[Puzzle]) -> bool:
    """Whether the tools can make a whole puzzle out of an empty grid."""
    clues = [field for field in _fields(genre).values() if isinstance(field, Clues) and not field.is_optional]
    if any(isinstance(field, Cages) or not isinstance(field.kind, Number) for field in clues):
        return False
    return bool(genre.clue_fields or genre.tile_field)


def _fields(genre: type[Puzzle]) -> Mapping[str, Field[Any]]:
    return genre.fields if issubclass(genre, Genre) else {}
