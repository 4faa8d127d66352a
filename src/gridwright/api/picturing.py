"""The options of `generate` that make the answer a picture: an image, a text or an icon."""

import logging
import os
from dataclasses import replace
from pathlib import Path
from typing import Final, TypeAlias

from gridwright.model.errors import InputError, located, quoted
from gridwright.model.geometry import Grid
from gridwright.puzzle.base import Puzzle
from gridwright.reading.sources import load
from gridwright.reasoning.generation.cookbook import recipe_of
from gridwright.reasoning.generation.icons.catalog import GOOD_SIDE, SMALLEST_SIDE, icon_named, icons
from gridwright.reasoning.generation.picturing import inverted
from gridwright.reasoning.generation.request import Chance, Request


class PictureName(str):
    """A name that is never taken for a file's, whatever lies in the current folder."""


RANDOM: Final = PictureName("random")
AUTO: Final = PictureName("auto")

Sides: TypeAlias = tuple[int | None, int | None]
"""The rows and the columns as the user gave them."""


def with_picture(
    request: Request,
    picture: str | os.PathLike[str] | bytes | None,
    text: str | None,
    sides: Sides,
    threshold: int | None,
    invert: bool,
) -> Request:
    """Where no side was given, the picture settles the size."""
    if not isinstance(picture, str | os.PathLike | bytes | None):
        raise InputError(f"picture: expected a name, a path or an image's bytes, found {quoted(picture)}")
    name = picture.strip().lower() if isinstance(picture, str) and _is_name(picture) else None
    takes_pictures = recipe_of(request.genre).takes_pictures
    if name == AUTO and (text is not None or not takes_pictures):
        picture = name = None
    if (picture is not None or text is not None) and not takes_pictures:
        raise InputError(f"the answer of a {request.genre.title} puzzle cannot be a picture or a text")
    if picture is not None and text is not None:
        raise InputError("give a picture or a text, not both")
    if threshold is not None and (picture is None or name is not None or threshold > 255):
        raise InputError("threshold: it goes with a picture from a file, and runs from 1 to 255")
    if name in (RANDOM, AUTO):
        return _by_chance(request, "auto" if name == AUTO else "random", any(sides), bool(invert))
    if name is not None:
        return _named(request, name, any(sides), bool(invert))
    if (cells := _cells(picture, text, sides, threshold, request.genre.size_limit)) is not None:
        return replace(request, rows=len(cells), columns=len(cells[0]), picture=inverted(cells, bool(invert)))
    if invert:
        raise InputError("invert: it goes with a picture or a text")
    return request


def picture_names(rows: int | None = None, columns: int | None = None) -> list[str]:
    """All of them or, given a size, those that read well in it."""
    if not (side := rows or columns):
        return [icon.name for icon in icons()]
    from gridwright.reasoning.generation.icons.choosing import reads_well

    return [icon.name for icon in icons() if reads_well(icon, rows or side, columns or side)]


def picture_side(genre: type[Puzzle]) -> int:
    """The usual side of a puzzle with a random picture."""
    return max(GOOD_SIDE, recipe_of(genre).side)


def looks_like_a_path(typed: str) -> bool:
    return typed == "-" or any(sign in typed for sign in "./\\")


def _is_name(typed: str) -> bool:
    """A file of that name comes first, and so does whatever looks like a path."""
    if isinstance(typed, PictureName):
        return True
    if looks_like_a_path(typed):
        return False
    try:
        return Path(typed).is_dir() or not Path(typed).exists()
    except OSError:
        return True


def _by_chance(request: Request, chance: Chance, is_sized: bool, invert: bool) -> Request:
    if not is_sized:
        side = picture_side(request.genre)
        request = replace(request, rows=side, columns=side)
    if min(request.rows, request.columns) >= SMALLEST_SIDE:
        return replace(request, chance=chance, invert=invert)
    if chance == AUTO:
        return request
    raise InputError(
        f"picture: none reads well at {request.rows}×{request.columns}; each side needs {SMALLEST_SIDE} cells"
    )


def _named(request: Request, name: str, is_sized: bool, invert: bool) -> Request:
    with located("picture"):
        icon = icon_named(name)
    from gridwright.reasoning.generation.icons.choosing import reads_well, side_for
    from gridwright.reasoning.generation.icons.fitting import fits_of

    rows, columns = (request.rows, request.columns) if is_sized else [side_for(icon, GOOD_SIDE)] * 2
    fits = fits_of(icon.glyph, rows, columns)
    if not reads_well(icon, rows, columns):
        side = side_for(icon, max(SMALLEST_SIDE, min(rows, columns)))
        problem = f"{icon.name!r} is hard to make out at {rows}×{columns}; it reads well at {side}×{side}"
        if not fits:
            raise InputError(f"picture: {problem}")
        logging.getLogger("gridwright").warning(problem)
    cells = inverted(fits[0].cells, invert)
    return replace(request, rows=rows, columns=columns, picture=cells, picture_name=icon.name, invert=invert)


def _cells(
    picture: str | os.PathLike[str] | bytes | None,
    text: str | None,
    sides: Sides,
    threshold: int | None,
    limit: int,
) -> Grid[bool] | None:
    if picture is not None:
        from gridwright.reasoning.generation.bitmaps import cells_of_image

        with located("picture" if isinstance(picture, bytes) else os.fspath(picture)):
            data = picture if isinstance(picture, bytes) else load(picture)
            black = cells_of_image(data, *sides, threshold, limit)
    elif text is not None:
        from gridwright.reasoning.generation.lettering import cells_of_text

        black = cells_of_text(text, *sides, limit)
    else:
        return None
    return tuple(map(tuple, black.tolist()))
