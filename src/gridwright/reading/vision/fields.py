"""Reads one field of a genre from a grid. What to look for follows from the field's type and its looks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from gridwright.model.answers import HOLE
from gridwright.model.geometry import Cell, describe, grid_of
from gridwright.model.scene import Disc
from gridwright.model.words import counted, listed
from gridwright.reading.vision import blocks
from gridwright.reading.vision.arrays import cells_where
from gridwright.reading.vision.borders import Tiling, read_tiling
from gridwright.reading.vision.circles import corner_numbers, pearls
from gridwright.reading.vision.findings import Seen, Sighting, merit_of
from gridwright.reading.vision.line_clues import read_line_clues
from gridwright.reading.vision.numbers import cell_numbers, illegible_at
from gridwright.reading.vision.views import GridView
from gridwright.schema.clue_types import Flag, Number, NumberList, Word
from gridwright.schema.fields import Field, Numbers, Regions, Setting, Walls
from gridwright.schema.genre import Genre
from gridwright.schema.grid_clues import CellClues, CornerClues
from gridwright.schema.inner_borders import InnerBorders
from gridwright.schema.line_clues import LineClues
from gridwright.schema.looks import Numerals, Symbols
from gridwright.schema.looks.symbols import SYMBOLS

FieldReader: TypeAlias = Callable[[GridView], Seen | None]
"""Gives None if the grid does not show the field."""

_THICKENED = "The unclear border at {} was changed from thin to thick, to fit the rules."
_MOST_OTHER_VALUES = 6


def reader_for(genre: type[Genre], field: Field[Any]) -> FieldReader | None:
    """None for a field that cannot be read from a picture."""
    match field:
        case CornerClues(kind=Number()):
            return partial(_corner_clues, field)
        case CellClues(kind=Number()):
            return partial(_cell_clues, field)
        case CellClues(kind=Word()) if _pearl_shades(field):
            return partial(_pearls, field)
        case LineClues(kind=Number() | NumberList()):
            return partial(read_line_clues, genre, field)
        case Setting(kind=Number() | Flag()):
            return partial(_setting, field)
    plain = {Numbers: _numbers, Regions: _regions, InnerBorders: _inner_borders, Walls: _walls}
    return next((reader for kind, reader in plain.items() if isinstance(field, kind)), None)


def _corner_clues(field: CornerClues[Any], view: GridView) -> Seen | None:
    if view.lattice.enclosed.mean() < 0.6:
        return None
    seen = _expressible(field, corner_numbers(view))
    return Seen(grid_of(view.rows + 1, view.columns + 1, _values(seen).get), seen)


def _cell_clues(field: CellClues[Any], view: GridView) -> Seen:
    in_corner = any(isinstance(look, Numerals) and look.in_corner for look in field.looks)
    seen = _expressible(field, cell_numbers(view, is_centered=not in_corner))
    signs: dict[Cell, Any] = {}
    if field.has_holes:
        holes = blocks.holes(view, _values(seen))
        blots = holes & blocks.blots(view)
        signs = dict.fromkeys(cells_where(holes & ~blots), HOLE)
        seen = {cell: sighting for cell, sighting in seen.items() if cell not in signs}
        seen |= {
            (row, column): illegible_at(view, row + 0.5, column + 0.5) for row, column in cells_where(blots)
        }
    elif field.bare == HOLE:
        signs = dict.fromkeys(cells_where(blocks.walls(view, _values(seen))), HOLE)
        seen = {cell: sighting for cell, sighting in seen.items() if cell in signs}
    elif field.bare:
        signs = dict.fromkeys(seen, field.bare)
    structure = len(signs) / 4 if field.bare == HOLE else 0
    return Seen(grid_of(view.rows, view.columns, (signs | _values(seen)).get), seen, structure)


def _numbers(view: GridView) -> Seen | None:
    """A number can neither be left out nor changed as a clue can, so the doubtful ones give other values."""
    seen = cell_numbers(view, is_centered=True)
    if len(values := _values(seen)) < 0.9 * view.rows * view.columns:
        return None

    def grid(changes: Mapping[Cell, int]) -> Any:
        return grid_of(view.rows, view.columns, lambda cell: changes.get(cell, values.get(cell, 0)))

    unsure = [
        cell for cell in np.ndindex(view.rows, view.columns) if cell not in seen or seen[cell].is_doubtful
    ]
    notes = [f"The number is doubtful at {_places(unsure)}."] if unsure else []
    runners_up = sorted(
        (-chance, cell, value)
        for cell, sighting in seen.items()
        for value, chance in sighting.chances.items()
        if value != sighting.value and chance > 0.01
    )
    others = {
        f"The number at {describe(cell)} was changed to {value}, to fit the rules.": grid({cell: value})
        for _, cell, value in runners_up[:_MOST_OTHER_VALUES]
    }
    return Seen(grid({}), {}, merit_of(seen), tuple(notes), others)


def _pearls(field: CellClues[Any], view: GridView) -> Seen:
    shades, seen = _pearl_shades(field), {}
    for (row, column), shade in pearls(view).items():
        odds = {word: np.exp(-16 * abs(shade - own)) for word, own in shades.items()}
        chances = {word: float(odd / sum(odds.values())) for word, odd in odds.items()}
        seen[row, column] = Sighting(chances, view.box(row + 0.2, column + 0.2, row + 0.8, column + 0.8))
    return Seen(grid_of(view.rows, view.columns, _values(seen).get), seen)


def _pearl_shades(field: Field[Any]) -> dict[Any, float]:
    """If each word is drawn as a disc of a fixed gray, those grays from 0 to 1."""
    names = next((look.names for look in field.looks if isinstance(look, Symbols)), {})
    shades = {}
    for word, name in names.items():
        match SYMBOLS[name].parts:
            case [Disc(fill=str(fill))] if fill.startswith("#"):
                shades[word] = sum(bytes.fromhex(fill[1:])) / (3 * 255)
    return shades if len(shades) == len(names) else {}


def _walls(view: GridView) -> Seen:
    walls = blocks.pictured(view)
    return Seen(np.where(walls, "#", ".").tolist(), structure=float(walls.sum()) / 2)


def _regions(view: GridView) -> Seen | None:
    if view.lattice.enclosed.mean() < 0.75:
        return None
    tiling = read_tiling(view)
    if len(tiling.unclear) > view.rows * view.columns / 3:
        return None
    others = {_THICKENED.format(describe(cell)): each.tolist() for cell, each in tiling.runners_up.items()}
    structure = max(0, tiling.changes - 4 * len(tiling.inner)) / 4
    return Seen(tiling.regions.tolist(), {}, structure, tuple(_tiling_notes(tiling)), others)


def _inner_borders(view: GridView) -> Seen:
    return Seen(read_tiling(view).inner or None)


def _setting(field: Setting[Any], view: GridView) -> Seen:
    """Prints show a setting in too many ways, if at all. So it is left to the rules."""
    if field.is_size:
        return Seen(view.rows)
    usual = field.blank(view.rows, view.columns)
    options = [each for each in field.kind.options(view.rows) if each != usual and each is not False]
    name = field.name.replace("_", " ").capitalize()
    others = {
        f"{name}: {field.kind.spelled(each)} was chosen, since that gives one answer.": each
        for each in options[:_MOST_OTHER_VALUES]
    }
    return Seen(usual, other_values=others)


def _tiling_notes(tiling: Tiling) -> Iterator[str]:
    if tiling.hidden:
        yield "Borders do not show between shaded cells, so those that touch were read as one tile."
    if tiling.unclear:
        yield f"A border is neither clearly thick nor thin at {_places(tiling.unclear)}; check the tiles."


def _places(cells: Sequence[Any]) -> str:
    more = [counted(len(cells) - 5, "more cell")] if len(cells) > 5 else []
    return listed([*(f"({describe(cell)})" for cell in cells[:5]), *more])


def _expressible(
    field: CellClues[Any] | CornerClues[Any], seen: Mapping[Cell, Sighting]
) -> dict[Cell, Sighting]:
    return {
        at: sighting.within(lambda value: field.kind.parsed(value) is not None)
        for at, sighting in seen.items()
    }


def _values(seen: Mapping[Cell, Sighting]) -> dict[Cell, Any]:
    return {at: sighting.value for at, sighting in seen.items() if sighting.value is not None}
