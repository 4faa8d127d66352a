"""Puzzles that are read or generated."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from pydantic import Base64Bytes

from gridwright.api import generating
from gridwright.api.explaining import players_marks
from gridwright.api.picturing import AUTO, PictureName
from gridwright.api.reading import stream_content
from gridwright.api.screenshots import Reading, read_screenshot
from gridwright.colors.puzzle import ColorGrid
from gridwright.model.errors import InputError
from gridwright.puzzle.documents import Entry
from gridwright.puzzle.registry import genre_named
from gridwright.reading.images import text_in
from gridwright.web.tasks.documents import Document
from gridwright.web.tasks.pictures import data_url
from gridwright.web.tasks.sheets import sheet_of
from gridwright.web.wording import for_the_page

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PUZZLES = 50
_LONGEST_CROP = 1400
_OWN_LINK = re.compile(r"\s*(?:https?://)?[^\s/]+/puzzles#(\S+)\s*")


def read(text: str = "", file: Base64Bytes | None = None, genre: str | None = None) -> Document:
    """The puzzles in a text or a file, and remarks on those that were left out."""
    if file is not None and text_in(file) is None:
        return {"sheets": list(_sheets_in_screenshot(file, genre)), "remarks": []}
    if link := _OWN_LINK.fullmatch(text):
        text = unquote(link[1])
    items = list(islice(stream_content(text if file is None else file, genre), MOST_PUZZLES + 1))
    found = [item for item in items[:MOST_PUZZLES] if isinstance(item, Entry)]
    remarks = [for_the_page(str(item)) for item in items if isinstance(item, InputError)]
    if not found:
        raise InputError(remarks[0])
    if any(isinstance(entry.puzzle, ColorGrid) for entry in found):
        raise InputError("this is a color grid; open it in the color studio")
    if len(items) > MOST_PUZZLES:
        remarks.insert(0, f"only the first {MOST_PUZZLES} puzzles were opened")
    sheets = [sheet_of(replace(entry, answer=players_marks(entry))) for entry in found]
    return {"sheets": sheets, "remarks": remarks}


def generate(
    genre: str,
    rows: int | None = None,
    columns: int | None = None,
    level: str | None = None,
    seed: int | None = None,
    symmetry: str | None = None,
    text: str | None = None,
    picture: Base64Bytes | None = None,
    score: str | None = None,
    needs: str | None = None,
    picture_name: str | None = AUTO,
    **own: bool | int | str | None,
) -> Document:
    """`own` are the options that the genre declares. An image or a text takes the place of `picture_name`."""
    named = PictureName(picture_name) if picture_name and picture is None and text is None else None
    own = generating.own_options_of(genre_named(genre), own)
    options: Any = dict(
        own, level=level, symmetry=symmetry, text=text, picture=named or picture, score=score, needs=needs
    )
    made = generating.generate(genre, rows, columns, seed=seed, **options)
    return sheet_of(Entry(made.puzzle, level=made.level, picture=made.picture_name))


def _sheets_in_screenshot(file: bytes, genre: str | None) -> Iterator[Document]:
    screenshot = read_screenshot(file, genre)
    from gridwright.reading.vision.pages import pages_of

    readings = screenshot.readings[:MOST_PUZZLES]
    pages = sorted({reading.page for reading in readings})
    images = dict(zip(pages, pages_of(file, pages), strict=True))
    for reading in readings:
        yield sheet_of(reading.entry) | {"screenshot": _cropped(images[reading.page], reading)}


def _cropped(page: "Image", reading: Reading) -> Document:
    """The part of a page that a puzzle was read from, with a margin, and the clues that were read there."""
    left, top, right, bottom = reading.box
    margin = max(right - left, bottom - top) // 40
    box = (
        max(0, left - margin),
        max(0, top - margin),
        min(page.width, right + margin),
        min(page.height, bottom + margin),
    )
    crop, jpeg = page.crop(box), io.BytesIO()
    crop.thumbnail((_LONGEST_CROP, _LONGEST_CROP))
    crop.save(jpeg, "JPEG", quality=88)
    clues = [clue.to_json() for clue in reading.clues]
    return {"image": data_url(jpeg.getvalue(), "image/jpeg"), "box": box, "clues": clues}
