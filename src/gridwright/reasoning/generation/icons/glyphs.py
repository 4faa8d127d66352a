"""The outlines of the icons, drawn large."""

import json
from functools import cache
from importlib.resources import files
from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from gridwright.reasoning.generation.bitmaps import Bitmap

_PIXELS = 512
"""The set is designed on a grid of this size."""


def glyph_of(name: str) -> Bitmap:
    """Cut down to its ink."""
    font, letter = _font(), _letters()[name]
    image = Image.new("L", (2 * _PIXELS, 3 * _PIXELS // 2))
    ImageDraw.Draw(image).text((_PIXELS // 4, _PIXELS // 4), letter, 255, font)
    return np.asarray(image.crop(image.getbbox())) > 127


@cache
def _font() -> ImageFont.FreeTypeFont:
    """The solid style. Logos are in a font of their own, which is never opened."""
    data = BytesIO(_read("webfonts/fa-solid-900.ttf"))
    return ImageFont.truetype(data, _PIXELS, layout_engine=ImageFont.Layout.BASIC)


@cache
def _letters() -> dict[str, str]:
    described = json.loads(_read("metadata/icons.json"))
    return {name: chr(int(icon["unicode"], 16)) for name, icon in described.items()}


def _read(name: str) -> bytes:
    return files("fontawesomefree").joinpath(f"static/fontawesomefree/{name}").read_bytes()
