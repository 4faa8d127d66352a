"""How large a picture comes out, on a screen or in print."""

import math
import re
from numbers import Real
from typing import NamedTuple, TypeAlias

from gridwright.drawing.figure import UNIT, Figure, Tiles
from gridwright.model.errors import InputError, quoted

Width: TypeAlias = float | str | None
"""Pixels, or a length such as "800px", "120mm", "30cm" or "8in". None leaves the choice to the picture."""

SCREEN_DPI, PRINT_DPI = 96, 300
WIDEST = 1_000_000

_MOST_NATURAL_PIXELS = 40_000_000
_PER_INCH = {"mm": 25.4, "cm": 2.54, "in": 1}
_LENGTH = re.compile(r"(\d++\.?\d*+|\.\d+) *(px|mm|cm|in|%|)")


class Size(NamedTuple):
    width: int
    height: int
    dpi: float | None
    """None where no size in print was asked for."""

    def inches(self) -> tuple[float, float]:
        dpi = self.dpi or SCREEN_DPI
        return self.width / dpi, self.height / dpi

    def css(self) -> tuple[str, str]:
        if self.dpi is None:
            return str(self.width), str(self.height)
        width, height = (f"{round(inches * _PER_INCH['mm'], 1):g}mm" for inches in self.inches())
        return width, height


class Length(NamedTuple):
    amount: float
    unit: str

    @property
    def is_printed(self) -> bool:
        return self.unit in _PER_INCH

    @property
    def is_share(self) -> bool:
        return self.unit == "%"

    def pixels(self, dpi: float | None, cell: float) -> float:
        """`cell` is the pixels in a cell's shorter side."""
        if self.is_printed:
            return self.amount * (dpi or 0) / _PER_INCH[self.unit]
        return self.amount * cell / 100 if self.is_share else self.amount


def length_in(name: str, text: Width) -> Length:
    """A length of 0 or more: in pixels, in print, or as a share of a cell."""
    length = _parsed(text or 0)
    if length is None or length.amount > WIDEST:
        raise InputError(f"{name}: expected a length such as 4, 3mm, 0.25in or 8%, found {quoted(text)}")
    return length


def size_of(figure: Figure, width: Width = None, dpi: float | None = None) -> Size:
    across, dpi = pixels_across(width, dpi)
    across = across or figure.bounds.width * _natural_scale(figure)
    down = across * figure.bounds.height / figure.bounds.width
    return Size(max(1, round(across)), max(1, round(down)), dpi)


def pixels_across(width: Width, dpi: float | None) -> tuple[float | None, float | None]:
    """A width in pixels, and the dpi that goes with it."""
    if dpi is not None and not (isinstance(dpi, Real) and 1 <= dpi <= 10_000):
        raise InputError(f"dpi: expected 1 to 10,000, found {quoted(dpi)}")
    if width is None:
        return None, dpi
    length = _parsed(width)
    if length is None or not length.amount or length.is_share:
        raise InputError(f"width: expected a length such as 800, 120mm, 30cm or 8in, found {quoted(width)}")
    if length.is_printed:
        dpi = dpi or PRINT_DPI
    pixels = length.pixels(dpi, 0)
    if pixels > WIDEST:
        raise InputError(f"width: {quoted(width)} is over the limit of {WIDEST:,} pixels")
    return pixels, dpi


def _parsed(text: Width) -> Length | None:
    found = _LENGTH.fullmatch(str(text).strip().lower())
    return Length(float(found[1]), found[2]) if found else None


def _natural_scale(figure: Figure) -> float:
    """A whole number of pixels for each cell: fewer on a large grid, but enough to read any numbers."""
    longest = max(figure.bounds.width, figure.bounds.height) / UNIT
    fewest = 1 if any(isinstance(stroke, Tiles) for stroke in figure.strokes) else 20
    scale = max(fewest, min(48, math.floor(2400 / longest))) / UNIT
    return min(scale, math.sqrt(_MOST_NATURAL_PIXELS / (figure.bounds.width * figure.bounds.height)))
