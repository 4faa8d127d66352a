"""Reads a grid as a puzzle of any genre: field by field, and then the player's marks."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any, TypeGuard

from gridwright.model.answers import HOLE, CellAnswer
from gridwright.model.errors import InputError
from gridwright.model.geometry import grid_of
from gridwright.model.rules import Rule
from gridwright.puzzle.base import Puzzle
from gridwright.reading.vision import marks
from gridwright.reading.vision.fields import reader_for
from gridwright.reading.vision.findings import Finding, Seen, Sighting
from gridwright.reading.vision.framing import insets, without_clue_boxes
from gridwright.reading.vision.line_clues import line_fields
from gridwright.reading.vision.views import GridView
from gridwright.schema.clue_types import NumberList
from gridwright.schema.fields import Numbers, Regions, Walls
from gridwright.schema.genre import Genre
from gridwright.schema.grid_clues import Givens, GridClues
from gridwright.schema.looks import Diagonals, Shading

_DEEPEST_NUMBERS = 2


def is_readable(genre: type[Puzzle]) -> TypeGuard[type[Genre]]:
    """Whether a picture can show all that a puzzle of the genre must have."""
    return issubclass(genre, Genre) and all(
        field.is_optional or reader_for(genre, field) for field in genre.fields.values()
    )


def read_as(genre: type[Genre], view: GridView) -> Finding | None:
    """The puzzle that a grid shows, or None if it shows none of this genre."""
    found = (_finding(genre, framed, view) for framed in _framings(genre, view))
    return max(filter(None, found), key=lambda finding: finding.merit, default=None)


def _framings(genre: type[Genre], view: GridView) -> Iterable[GridView]:
    if not (margins := line_fields(genre)):
        return [view]
    if any(isinstance(field, GridClues | Numbers) for field in genre.fields.values()):
        return insets(view)
    has_lists = any(isinstance(field.kind, NumberList) for field in margins)
    deepest = max(view.rows, view.columns) * 2 // 3 if has_lists else _DEEPEST_NUMBERS
    inside = without_clue_boxes(view, deepest)
    has_pictures = any(isinstance(field, Walls) for field in genre.fields.values())  # they pass for digits
    return filter(None, [inside, view] if has_pictures and inside is not view else [inside])


def _finding(genre: type[Genre], view: GridView, grid: GridView) -> Finding | None:
    if view.rows * view.columns > genre.size_limit**2:
        return None
    fields: dict[str, Seen] = {}
    # Line clues come first, since most grids lack them and are then spared the other fields.
    for name, field in sorted(genre.fields.items(), key=lambda item: item[1] not in line_fields(genre)):
        reader = reader_for(genre, field)
        if seen := reader and reader(view):
            fields[name] = seen
        elif not field.is_optional:
            return None
    if (puzzle := _puzzle(genre, fields)) is None:
        return None
    present = [seen for name, seen in fields.items() if getattr(puzzle, name) is not None]
    sightings = {at: sighting for seen in present for at, sighting in seen.sightings.items()}
    if _has_many_misfits(puzzle, sightings):
        return None
    for name, seen in fields.items():
        if isinstance(field := genre.fields[name], Givens):
            is_allowed = partial(_allows, puzzle, field)
            sightings |= {at: sighting.within(is_allowed) for at, sighting in seen.sightings.items()}
    return Finding(
        puzzle,
        sightings,
        view,
        grid,
        sum(seen.structure for seen in present),
        _marks(puzzle, view, sightings),
        tuple(note for seen in present for note in seen.notes),
        dict(_other_layouts(puzzle, fields)),
    )


def _puzzle(genre: type[Genre], fields: Mapping[str, Seen]) -> Genre | None:
    """Optional regions are left out if they are unsound, or only what the genre has without them."""
    values = {name: seen.value for name, seen in fields.items()}
    spare = [name for name, field in genre.fields.items() if isinstance(field, Regions) and field.is_optional]
    whole = _made(genre, values)
    plain = _made(genre, values | dict.fromkeys(spare)) if spare else None
    return whole if whole and not (plain and _areas(plain) == _areas(whole)) else plain


def _made(genre: type[Genre], values: dict[str, Any]) -> Genre | None:
    """None if the genre cannot express them. A given that its layer lacks was misread, and is left out."""
    givens = {name: field for name, field in genre.fields.items() if isinstance(field, Givens)}
    try:
        bare: dict[str, Any] = {
            name: [[each if each == HOLE else None for each in row] for row in values[name]]
            for name in givens
        }
        puzzle = genre(**values | bare)
        kept = {
            name: [[each if _allows(puzzle, field, each) else None for each in row] for row in values[name]]
            for name, field in givens.items()
        }
        return puzzle.with_fields(**kept) if kept else puzzle
    except InputError:
        return None


def _allows(puzzle: Genre, field: Givens, value: Any) -> bool:
    return field.is_lenient or value == HOLE or value in field.layer.values_in(puzzle)


def _has_many_misfits(puzzle: Genre, sightings: Mapping[Any, Sighting]) -> bool:
    """Whether so many clues are out of the genre's range that they are another puzzle's."""
    options = {at: puzzle.clue_options(at) for at, seen in sightings.items() if seen.value is not None}
    misfits = sum(bool(each) and sightings[at].value not in each for at, each in options.items())
    return misfits > 1 + len(options) / 5


def _areas(puzzle: Genre) -> set[frozenset[Any]]:
    return {frozenset(rule.cells) for rule in puzzle.rules() if isinstance(rule, Rule)}


def _other_layouts(puzzle: Genre, fields: Mapping[str, Seen]) -> Iterator[tuple[str, Puzzle]]:
    for name, seen in fields.items():
        for note, value in seen.other_values.items():
            try:
                yield note, puzzle.with_fields(**{name: value})
            except InputError:
                continue


def _marks(puzzle: Genre, view: GridView, sightings: Mapping[Any, Any]) -> CellAnswer | None:
    looks = {type(look) for layer in puzzle.layers.values() if not layer.is_helper for look in layer.looks}
    if Diagonals in looks:
        found = marks.diagonals(view)
    elif Shading in looks and not puzzle.board.line_layer:
        is_full = any(isinstance(field, Numbers) for field in puzzle.fields.values())
        found = marks.shading(view, set(puzzle.grid.cells) if is_full else sightings)
    else:
        return None
    return grid_of(view.rows, view.columns, found.get) if found else None
