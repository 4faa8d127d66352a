"""Sets a word, or a few, in black and white cells."""

import textwrap
import unicodedata
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from gridwright.drawing.type.fonts import font_with, plain_face
from gridwright.model.errors import InputError, quoted
from gridwright.reasoning.generation.bitmaps import Bitmap, centered

MOST_LETTERS = 100
_SMALLEST_FONT, _USUAL_FONT = 7, 14
_SMALLEST_LOWER_CASE, _SMALLEST_BOLD_FONT = 9, 11  # below these, the letters fill in


def cells_of_text(text: str, rows: int | None, columns: int | None, limit: int) -> Bitmap:
    """The text as large as fits, on as many lines as suit, with a white margin where there is room."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if not 0 < len(text) <= MOST_LETTERS:
        raise InputError(f"text: expected 1 to {MOST_LETTERS} characters, found {len(text)}")
    for letter in text:
        if not letter.isprintable() or font_with(letter, plain_face(bold=True)) is None:
            raise InputError(f"text: no installed font has {quoted(letter)}")
    room = rows or limit, columns or limit
    wrappings = dict.fromkeys(
        tuple(textwrap.wrap(text, width, break_long_words=False)) for width in range(len(text), 0, -1)
    )
    for margin in (2, 0):
        fitting = None
        for size in range(_SMALLEST_FONT, 2 * min(room) if rows or columns else _USUAL_FONT + 1):
            blocks = (_block(lines, size) for lines in wrappings)
            block = next((b for b in blocks if np.all(np.add(b.shape, margin) <= room)), None)
            if block is None:
                break
            fitting = block
        if fitting is not None:
            return centered(fitting, rows or fitting.shape[0] + margin, columns or fitting.shape[1] + margin)
    height, width = _block((text,), _SMALLEST_FONT).shape
    raise InputError(
        f"text: {quoted(text)} does not fit; on one line it needs {height} rows and {width} columns"
    )


def _block(lines: tuple[str, ...], size: int) -> Bitmap:
    """Letters are set one by one, so that a white gap always keeps them apart."""
    gap = max(1, size // 12)
    lines = tuple(map(str.upper, lines)) if size < _SMALLEST_LOWER_CASE else lines
    drawn = [
        _trimmed(_joined([_letter(letter, size) for letter in line], gap, axis=1), axis=0) for line in lines
    ]
    width = max(line.shape[1] for line in drawn)
    return _joined([centered(line, len(line), width) for line in drawn], 2 * gap, axis=0)


@lru_cache(maxsize=MOST_LETTERS)
def _letter(letter: str, size: int) -> Bitmap:
    face = plain_face(bold=size >= _SMALLEST_BOLD_FONT)
    font = ImageFont.truetype(font_with(letter, face) or face.path, size)
    image = Image.new("1", (3 * size, 2 * size))
    ImageDraw.Draw(image).text((size // 2, size * 3 // 2), letter, fill=1, font=font, anchor="ls")
    black = np.asarray(image)
    return _trimmed(black, axis=1) if black.any() else black[:, : size // 4]


def _trimmed(black: Bitmap, axis: int) -> Bitmap:
    inked = np.flatnonzero(black.any(axis=1 - axis))
    return black.take(range(inked[0], inked[-1] + 1), axis) if inked.size else black


def _joined(parts: list[Bitmap], gap: int, axis: int) -> Bitmap:
    padding = [(0, gap if side == axis else 0) for side in (0, 1)]
    return np.concatenate([*[np.pad(part, padding) for part in parts[:-1]], parts[-1]], axis)
