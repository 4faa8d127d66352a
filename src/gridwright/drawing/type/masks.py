"""Text as pixels."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from gridwright.drawing.figure import Labels
from gridwright.drawing.type.fonts import font_at, letters_of, plain_face
from gridwright.drawing.type.shaping import glyphs_of

_LARGEST_SIZE = 2000
"""In pixels. HarfBuzz cuts a glyph off at 4,096, so larger type is drawn at this size and then enlarged."""


class Mask(NamedTuple):
    """The coverage of some type, and where its top left corner lies from its point on the baseline."""

    image: Image.Image
    left: float
    top: float


def masks_of(labels: Labels, text: str, scale: float) -> Iterator[Mask]:
    """One of some labels, at `scale` pixels to the unit. What the plain face has needs no shaping."""
    size, path = labels.size * scale, plain_face(labels.bold).path
    if letters_of(path).issuperset(text):
        yield _plain_mask(path, text, max(1, size), labels.align)
        return
    glyphs, start = glyphs_of(labels, text)
    for glyph in glyphs:
        if mask := _glyph_mask(glyph.font, glyph.id, size):
            yield Mask(mask.image, mask.left + start * scale + size * glyph.x, mask.top - size * glyph.y)


@lru_cache(maxsize=64)
def _plain_mask(path: str, text: str, size: float, align: str) -> Mask:
    font, anchor = _font(path, size), {"start": "ls", "middle": "ms", "end": "rs"}[align]
    left, top, right, bottom = font.getbbox(text, anchor=anchor)
    image = Image.new("L", (math.ceil(right - left), math.ceil(bottom - top)))
    ImageDraw.Draw(image).text((-left, -top), text, 255, font, anchor)
    return Mask(image, left, top)


@lru_cache(maxsize=8)
def _font(path: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=128)
def _glyph_mask(path: str, glyph: int, size: float) -> Mask | None:
    """None for a glyph without ink, such as a space."""
    font, rasterizer = font_at(path), uharfbuzz.RasterDraw()
    enlargement = max(1, size / _LARGEST_SIZE)
    scale = size / enlargement / font.face.upem
    rasterizer.transform = scale, 0, 0, -scale, 0, 0  # y counts downward
    rasterizer.draw_glyph(font, glyph)
    drawn = rasterizer.render()
    left, top, width, height, stride = drawn.extents
    if not (width and height):
        return None
    image = Image.frombytes("L", (width, height), drawn.buffer, "raw", "L", stride)
    enlarged = image.resize((round(width * enlargement), round(height * enlargement)))
    return Mask(enlarged, left * enlargement, top * enlargement)
