"""What makes a picture ready for the printer: grout between its tiles, a margin, and bleed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gridwright.drawing.edges import sides_of
from gridwright.drawing.figure import UNIT, Box, Figure, Inset, Paths, Stroke, Tiles
from gridwright.drawing.sizes import SCREEN_DPI, WIDEST, Length, Size, Width, length_in, size_of
from gridwright.model.errors import InputError, quoted
from gridwright.model.scene import Ink

GROUT = "#d9d6cf"
_WIDEST_GROUT = 0.5


class _Lengths(NamedTuple):
    grout: Length
    margin: Length
    bleed: Length


@dataclass(frozen=True)
class Finish:
    """Each length is like a `width`, or a share of a cell such as "8%".

    The margin counts toward the picture's width. The bleed lies outside it, since it is trimmed off.
    """

    grout: Width = None
    grout_color: Ink = GROUT
    margin: Width = None
    bleed: Width = None

    def __post_init__(self) -> None:
        self._lengths()

    @property
    def is_framed(self) -> bool:
        _, margin, bleed = self._lengths()
        return bool(margin.amount or bleed.amount)

    def applied(self, figure: Figure, width: Width, dpi: float | None) -> tuple[Figure, Size]:
        """A figure with this finish, and the size of its file."""
        size, lengths = size_of(figure, width, dpi), self._lengths()
        if not any(length.amount for length in lengths):
            return figure, size
        dpi = size.dpi or (SCREEN_DPI if any(length.is_printed for length in lengths) else None)
        _, margin, bleed = lengths
        scale = size.width / figure.bounds.width
        if width is not None:
            pixels, units = (0, margin.pixels(dpi, UNIT)) if margin.is_share else (margin.pixels(dpi, 0), 0)
            scale = (size.width - 2 * pixels) / (figure.bounds.width + 2 * units)
        if scale * figure.bounds.width < 1:
            raise InputError(f"margin: {quoted(self.margin)} on each side leaves nothing of the width")
        border, spare = (length.pixels(dpi, UNIT * scale) / scale for length in (margin, bleed))
        trim = figure.bounds.grown(border)
        bounds = trim.grown(spare)
        if bounds.width * scale > WIDEST:
            raise InputError(f"with its margin and bleed, the picture is over the limit of {WIDEST:,} pixels")
        if spare and not border:
            figure = _run_on(figure, spare)
        figure = self.grouted(figure, scale, dpi)._replace(bounds=bounds, trim=trim if spare else None)
        return figure, Size(round(bounds.width * scale), max(1, round(bounds.height * scale)), dpi)

    def grouted(self, figure: Figure, scale: float, dpi: float | None) -> Figure:
        """A figure of `scale` pixels to its unit, with grout on every mosaic in it."""
        if not self._lengths().grout.amount:
            return figure
        strokes: list[Stroke] = []
        for stroke in figure.strokes:
            if isinstance(stroke, Inset):
                stroke = stroke._replace(figure=self.grouted(stroke.figure, scale * stroke.scale, dpi))
            strokes.append(stroke)
            if isinstance(stroke, Tiles):
                strokes.append(self._joints(stroke, scale, dpi))
        return figure._replace(strokes=strokes)

    def _joints(self, tiles: Tiles, scale: float, dpi: float | None) -> Paths:
        """Half of each outer joint is off the picture, so that copies side by side have even joints."""
        width = self._lengths().grout.pixels(dpi, UNIT * scale) / scale
        if width > _WIDEST_GROUT * UNIT:
            raise InputError(
                f"grout: {quoted(self.grout)} is {width / UNIT:.0%} of a cell, and may be at most half; "
                "make it thinner, or the picture wider"
            )
        present = [[index is not None for index in row] for row in tiles.mosaic.indexes]
        sides = [[*map(tiles.xy, side)] for side in sides_of(present)]
        return Paths(sides, self.grout_color, width, square=True)

    def _lengths(self) -> _Lengths:
        return _Lengths(*(length_in(name, getattr(self, name)) for name in _Lengths._fields))


BARE = Finish()


def _run_on(figure: Figure, reach: float) -> Figure:
    """Tiles that touch the picture's edge are repeated past it, so that no cut can leave a white sliver."""
    strokes = [
        _padded(stroke, reach)
        if isinstance(stroke, Tiles) and figure.bounds == Box(0, 0, *map(round, stroke.size))
        else stroke
        for stroke in figure.strokes
    ]
    return figure._replace(strokes=strokes)


def _padded(tiles: Tiles, reach: float) -> Inset:
    mosaic, width, height = tiles
    across, down = math.ceil(reach / width), math.ceil(reach / height)
    if (len(mosaic.indexes) + 2 * down) * (len(mosaic.indexes[0]) + 2 * across) > 4 * tiles.cells + 10_000:
        raise InputError("bleed: it is larger than the picture itself; printers ask for about 3mm")
    rows: list[Sequence[int | None]] = [
        [row[0]] * across + [*row] + [row[-1]] * across for row in mosaic.indexes
    ]
    larger = tiles._replace(mosaic=mosaic._replace(indexes=rows[:1] * down + rows + rows[-1:] * down))
    return Inset(Figure(Box(0, 0, *larger.size), [larger]), -across * width, -down * height, 1)
