"""Shares out what stands in a grid's margins among a genre's fields of line clues."""

from typing import Any, cast

import numpy as np

from gridwright.reading.vision.findings import Seen, Sighting, merit_of
from gridwright.reading.vision.framing import boxed_numbers
from gridwright.reading.vision.lists import read_lists
from gridwright.reading.vision.margins import Band, Side, read_margin
from gridwright.reading.vision.views import GridView
from gridwright.schema.clue_types import NumberList
from gridwright.schema.genre import Genre
from gridwright.schema.line_clues import LineClues

_OPPOSITE: dict[Side, Side] = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}


def line_fields(genre: type[Genre]) -> list[LineClues[Any]]:
    return [field for field in genre.fields.values() if isinstance(field, LineClues)]


def read_line_clues(genre: type[Genre], field: LineClues[Any], view: GridView) -> Seen | None:
    """Prints differ in the side that they use, unless the genre has clues on both. Then one may be bare."""
    own = cast(Side, field.edge)
    sharing = [each for each in line_fields(genre) if each.edge == own]
    has_both = any(each.edge == _OPPOSITE[own] for each in line_fields(genre))
    are_lists = isinstance(field.kind, NumberList)
    found = (
        _lists(view, side) if are_lists else _bands(view, side, len(sharing))
        for side in ([own] if has_both else [own, _OPPOSITE[own]])
    )
    bands = next(filter(None, found), [])
    band = bands[rank] if (rank := sharing.index(field)) < len(bands) else {}
    if not band and (field.is_optional or not has_both):
        return None
    seen = {(field.name, line): _parsed(field, sighting) for line, sighting in band.items()}
    # Some prints leave an empty list blank. Where it is a 0, a blank is no clue.
    blank = () if are_lists and all(each.value != () for each in seen.values()) else None
    lines = range(view.rows if field.is_for_rows else view.columns)
    return Seen([seen[at].value if (at := (field.name, line)) in seen else blank for line in lines], seen)


def _parsed(field: LineClues[Any], sighting: Sighting) -> Sighting:
    clues = ((field.kind.parsed(value), chance) for value, chance in sighting.chances.items())
    return Sighting({clue: chance for clue, chance in clues if clue is not None}, sighting.box)


def _lists(view: GridView, side: Side) -> list[Band]:
    band, lines = read_lists(view, side), view.rows if side in ("left", "right") else view.columns
    return [band] if merit_of(band) > 0.3 * lines and len(band) > lines / 2 else []


def _bands(view: GridView, side: Side, most: int) -> list[Band]:
    """Of several, the one with the larger numbers comes first, or else the first in reading order."""
    bands = [band for band in read_margin(view, side) if not _is_numbering(band)][:most]
    if not bands or (len(bands) == 1 and any(each.confidence <= 0.99 for each in bands[0].values())):
        boxed = boxed_numbers(view, side)
        if merit_of(boxed) > max([0.6 * len(boxed), *map(merit_of, bands)]) and not _is_numbering(boxed):
            return [boxed]
    bands = bands[::-1] if side in ("left", "top") else bands
    return sorted(bands, key=lambda band: -np.median([sighting.value or 0 for sighting in band.values()]))


def _is_numbering(band: Band) -> bool:
    return len(band) > 5 and all(sighting.value == line + 1 for line, sighting in band.items())
