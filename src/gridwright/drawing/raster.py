"""Draw a figure in pixels. Pillow does not smooth edges, so each band is drawn large and then reduced."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw, PngImagePlugin

from gridwright.drawing.figure import (
    XY,
    Box,
    Boxes,
    Circles,
    Figure,
    Inset,
    Labels,
    Paths,
    Polygons,
    Stroke,
    Tiles,
)
from gridwright.drawing.inks import rgb_of
from gridwright.drawing.sizes import Size
from gridwright.drawing.timing import TimedBuffer
from gridwright.drawing.type.masks import mask_of
from gridwright.drawing.type.shaping import glyphs_of
from gridwright.jobs.clock import checkpoint, in_time
from gridwright.model.errors import InputError
from gridwright.model.scene import Ink, Mosaic

MOST_PIXELS = 150_000_000
_BAND_PIXELS = 12_000_000
_BLANK = 255
_LONGEST_PACKED_DOCUMENT = 1_000_000  # Pillow refuses a whole image whose text unpacks to over a mebibyte
_LONGEST_DOCUMENT = 40_000_000  # a longer one would make the file too large to read back


def image_of(figure: Figure, size: Size) -> Image.Image:
    if size.width * size.height > MOST_PIXELS:
        raise InputError(
            f"{size.width:,}×{size.height:,} pixels is over the limit of {MOST_PIXELS:,}; "
            "lower the width or the dpi, or draw an SVG or a PDF"
        )
    image = Image.new("RGB", (size.width, size.height))
    is_sharp = all(isinstance(stroke, Tiles | Boxes) for stroke in figure.strokes)
    zoom = 1 if is_sharp else 4 if size.width * size.height < 4_000_000 else 2
    scale = zoom * size.width / figure.bounds.width
    rows = max(1, _BAND_PIXELS // (size.width * zoom * zoom))
    for top in range(0, size.height, rows):
        band = Image.new("RGB", (size.width * zoom, min(rows, size.height - top) * zoom), rgb_of("paper"))
        _Brush(band, zoom, 0, -top * zoom, 1).draw(figure.placed(0, 0, scale))
        image.paste(band.reduce(zoom), (0, top))
    return image


def encoded(image: Image.Image, dpi: float | None = None, document: str | None = None) -> bytes:
    """An image as a PNG file."""
    chunks, file = PngImagePlugin.PngInfo(), TimedBuffer()
    if document is not None and len(text := document.encode()) <= _LONGEST_DOCUMENT:
        chunks.add_itxt("gridwright", text, zip=len(text) <= _LONGEST_PACKED_DOCUMENT)
    image.save(file, "PNG", pnginfo=chunks, dpi=dpi and (dpi, dpi))
    return file.getvalue()


def pixels_of(mosaic: Mosaic) -> Image.Image:
    """A mosaic with a pixel for each cell."""
    indexes = b"".join(bytes([_BLANK if index is None else index for index in row]) for row in mosaic.indexes)
    image = Image.frombytes("P", (len(mosaic.indexes[0]), len(mosaic.indexes)), indexes)
    image.putpalette(b"".join(bytes(rgb_of(ink)) for ink in mosaic.palette).ljust(3 * 256, b"\xff"))
    if _BLANK in indexes:
        image.info["transparency"] = _BLANK
    return image


class _Brush(NamedTuple):
    """Draws on a band of the image, enlarged `zoom` times. It scales each point and then moves it."""

    band: Image.Image
    zoom: int
    x: float
    y: float
    scale: float

    def draw(self, stroke: Stroke) -> None:
        checkpoint()
        match stroke:
            case Boxes():
                self.boxes(stroke)
            case Paths():
                self.paths(stroke)
            case Polygons():
                self.polygons(stroke)
            case Circles():
                self.circles(stroke)
            case Labels():
                self.labels(stroke)
            case Tiles():
                self.tiles(stroke)
            case Inset(figure, x, y, scale):
                top = y + scale * figure.bounds.top
                if self.shows(top, top + scale * figure.bounds.height):
                    inner = _Brush(self.band, self.zoom, *self.at((x, y)), self.scale * scale)
                    for part in figure.strokes:
                        inner.draw(part)

    def at(self, point: XY) -> XY:
        return self.x + point[0] * self.scale, self.y + point[1] * self.scale

    def shows(self, top: float, bottom: float) -> bool:
        """Whether anything between two heights of the figure falls on this band."""
        return (
            self.y + bottom * self.scale >= -self.zoom
            and self.y + top * self.scale <= self.band.height + self.zoom
        )

    def snapped(self, position: float) -> int:
        """The nearest edge of a finished pixel."""
        return math.floor(position / self.zoom + 0.501) * self.zoom

    def corners(self, box: Box) -> tuple[int, int, int, int]:
        far = self.at((box.left + box.width, box.top + box.height))
        left, top, right, bottom = map(self.snapped, (*self.at((box.left, box.top)), *far))
        return left, top, right, bottom

    def boxes(self, stroke: Boxes) -> None:
        pen, color = ImageDraw.Draw(self.band, "RGBA"), (*rgb_of(stroke.ink), round(255 * stroke.opacity))
        for box in in_time(stroke.boxes):
            if self.shows(box.top, box.top + box.height):
                left, top, right, bottom = self.corners(box)
                if left < right and top < bottom:
                    pen.rectangle((left, top, right - 1, bottom - 1), color)

    def paths(self, stroke: Paths) -> None:
        pen, color, width = ImageDraw.Draw(self.band), rgb_of(stroke.ink), stroke.width * self.scale
        for path in in_time(stroke.paths):
            for start, end in _dashes(path, stroke.dash) if stroke.dashed else pairwise(path):
                if not self.shows(min(start[1], end[1]) - stroke.width, max(start[1], end[1]) + stroke.width):
                    continue
                ends = [self.at(start), self.at(end)]
                if stroke.square:
                    self.band.paste(color, self.ruled(ends, width))
                    continue
                pen.line([(round(x - 0.5), round(y - 0.5)) for x, y in ends], color, max(1, round(width)))
                for point in ends:
                    self.disc(pen, point, width / 2, stroke.ink)

    def polygons(self, stroke: Polygons) -> None:
        pen = ImageDraw.Draw(self.band)
        for outline in in_time(stroke.outlines):
            pen.polygon([(x - 0.5, y - 0.5) for x, y in map(self.at, outline)], rgb_of(stroke.ink))

    def ruled(self, ends: Sequence[XY], width: float) -> tuple[int, int, int, int]:
        """The box of a level or upright line, on whole pixels so that all such lines look alike."""
        thickness = self.snapped(width) or max(1, round(width))
        (left, top), (right, bottom) = sorted(
            tuple(self.snapped(v - thickness / 2) for v in end) for end in ends
        )
        return left, top, right + thickness, bottom + thickness

    def circles(self, stroke: Circles) -> None:
        centers, radius, fill, outline, width = stroke
        pen, reach = ImageDraw.Draw(self.band), radius + width / 2 if outline else radius
        for x, y in in_time(centers):
            if self.shows(y - reach, y + reach):
                self.disc(pen, self.at((x, y)), reach * self.scale, fill, outline, width * self.scale)

    @staticmethod
    def disc(
        pen: ImageDraw.ImageDraw,
        at: XY,
        radius: float,
        fill: Ink | None,
        outline: Ink | None = None,
        width: float = 0,
    ) -> None:
        left, top, across = round(at[0] - radius), round(at[1] - radius), max(0, round(2 * radius) - 1)
        colors = [rgb_of(ink) if ink else None for ink in (fill, outline)]
        pen.ellipse((left, top, left + across, top + across), colors[0], colors[1], max(1, round(width)))

    def labels(self, stroke: Labels) -> None:
        color, size = rgb_of(stroke.ink), stroke.size
        for x, y, text in in_time(stroke.labels):
            if not self.shows(y - size, y + size):
                continue
            glyphs, start = glyphs_of(stroke, text)
            for glyph in glyphs:
                if mask := mask_of(glyph.font, glyph.id, size * self.scale):
                    left, top = self.at((x + start + size * glyph.x, y - size * glyph.y))
                    self.band.paste(color, (round(left + mask.left), round(top + mask.top)), mask.image)

    def tiles(self, stroke: Tiles) -> None:
        left, top, right, bottom = self.corners(Box(0, 0, *stroke.size))
        first, last = max(top, 0), min(bottom, self.band.height)
        if first < last and left < right:
            cells = pixels_of(stroke.mosaic).convert("RGBA")
            start, end = (cells.height * (y - top) / (bottom - top) for y in (first, last))
            part = cells.resize(
                (right - left, last - first), Image.Resampling.NEAREST, (0, start, cells.width, end)
            )
            self.band.paste(part, (left, first), part)


def _dashes(path: Sequence[XY], dash: XY) -> Iterator[tuple[XY, XY]]:
    for start, end in pairwise(path):
        origin, course = complex(*start), complex(*end) - complex(*start)
        for count in range(math.ceil(abs(course) / sum(dash))):
            begins = count * sum(dash)
            a, b = (origin + course * min(1, along / abs(course)) for along in (begins, begins + dash[0]))
            yield (a.real, a.imag), (b.real, b.imag)
