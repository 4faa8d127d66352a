"""Glyphs as pixels."""

from functools import lru_cache
from typing import NamedTuple

import uharfbuzz  # type: ignore[import-untyped]
from PIL import Image

from gridwright.drawing.type.fonts import font_at

_LARGEST_SIZE = 2000
"""In pixels. HarfBuzz cuts a glyph off at 4,096, so larger type is drawn at this size and then enlarged."""


class Mask(NamedTuple):
    """A glyph's coverage, and where its top left corner lies from its point on the baseline."""

    image: Image.Image
    left: float
    top: float


@lru_cache(maxsize=128)
def mask_of(path: str, glyph: int, size: float) -> Mask | None:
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
