"""Write figures as the vector pages of a PDF."""

from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from gridwright.drawing.figure import (
    XY,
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
from gridwright.drawing.fonts import typeset, width_of
from gridwright.drawing.inks import hex_of, rgb_of
from gridwright.drawing.raster import pixels_of
from gridwright.jobs.clock import checkpoint, in_time
from gridwright.model.scene import Mosaic

POINTS_PER_INCH = 72
_ROUND, _SQUARE = 1, 2
_MOST_TILES = 100_000
"""A larger mosaic is an image with a pixel for each cell."""


def pdf_of(pages: Iterable[Figure], scale: float = 1, title: str = "") -> bytes:
    """A page for each figure, with `scale` points to its unit. The same pages give the same bytes."""
    file = BytesIO()
    font: Any = _font(typeset("", False)[0])  # or else ReportLab lists Helvetica, which it does not embed
    canvas = Canvas(file, invariant=True, pageCompression=True, initialFontName=font)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Gridwright")
    for page in pages:
        canvas.setPageSize((page.bounds.width * scale, page.bounds.height * scale))
        if page.trim:
            spare, (_, _, width, height) = (page.trim.left - page.bounds.left) * scale, page.bounds
            canvas.setBleedBox((0, 0, width * scale, height * scale))
            canvas.setTrimBox((spare, spare, width * scale - spare, height * scale - spare))
        canvas.transform(1, 0, 0, -1, 0, page.bounds.height * scale)  # PDF counts y upward
        canvas.setLineJoin(_ROUND)
        _draw(canvas, page.placed(0, 0, scale))
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw(canvas: Canvas, stroke: Stroke) -> None:
    checkpoint()
    canvas.saveState()
    match stroke:
        case Boxes():
            _boxes(canvas, stroke)
        case Paths():
            _paths(canvas, stroke)
        case Polygons(outlines, ink):
            canvas.setFillColor(hex_of(ink))
            canvas.drawPath(_course(canvas, outlines), stroke=0, fill=1, fillMode=1)
        case Circles():
            _circles(canvas, stroke)
        case Labels():
            _labels(canvas, stroke)
        case Tiles():
            _tiles(canvas, stroke)
        case Inset(figure, x, y, scale):
            canvas.transform(scale, 0, 0, scale, x, y)
            for part in figure.strokes:
                _draw(canvas, part)
    canvas.restoreState()


def _boxes(canvas: Canvas, stroke: Boxes) -> None:
    canvas.setFillColor(hex_of(stroke.ink), stroke.opacity)
    outline = canvas.beginPath()
    for box in in_time(stroke.boxes):
        outline.rect(*box)
    canvas.drawPath(outline, stroke=0, fill=1, fillMode=1)


def _paths(canvas: Canvas, stroke: Paths) -> None:
    canvas.setStrokeColor(hex_of(stroke.ink))
    canvas.setLineWidth(stroke.width)
    canvas.setLineCap(_SQUARE if stroke.square else _ROUND)
    canvas.setDash(list(stroke.dash) if stroke.dashed else [])
    canvas.drawPath(_course(canvas, stroke.paths))


def _course(canvas: Canvas, paths: Sequence[Sequence[XY]]) -> Any:
    course = canvas.beginPath()
    for first, *rest in in_time(paths):
        course.moveTo(*first)
        for point in rest:
            course.lineTo(*point)
    return course


def _circles(canvas: Canvas, stroke: Circles) -> None:
    centers, radius, fill, outline, width = stroke
    canvas.setFillColor(hex_of(fill or "paper"))
    canvas.setStrokeColor(hex_of(outline or "paper"))
    canvas.setLineWidth(width)
    for x, y in in_time(centers):
        canvas.circle(x, y, radius, stroke=bool(outline), fill=bool(fill))


def _labels(canvas: Canvas, stroke: Labels) -> None:
    """All in one text object, which is several times quicker than an object for each."""
    before = {"start": 0, "middle": 0.5, "end": 1}[stroke.align]
    canvas.setFillColor(hex_of(stroke.ink))
    canvas.scale(1, -1)
    writer, current = canvas.beginText(), None
    for x, y, text in in_time(stroke.labels):
        font, shown = typeset(text, stroke.bold)
        if font != current:
            writer.setFont(_font(current := font), stroke.size)
        writer.setTextOrigin(x - before * width_of(text, stroke.size, bold=stroke.bold), -y)
        writer.textOut(shown)
    canvas.drawText(writer)


def _tiles(canvas: Canvas, stroke: Tiles) -> None:
    if stroke.cells <= _MOST_TILES:
        for boxes in (*_underlay(stroke).as_boxes(), *stroke.as_boxes()):
            _boxes(canvas, boxes)
        return
    width, height = stroke.size
    canvas.scale(1, -1)
    canvas.drawImage(ImageReader(pixels_of(stroke.mosaic).convert("RGBA")), 0, -height, width, height, "auto")


def _underlay(tiles: Tiles) -> Tiles:
    """The same cells in their palette's mean color, or else a viewer shows white seams between colors."""
    indexes, palette, _ = tiles.mosaic
    mean = bytes(sum(parts) // len(palette) for parts in zip(*map(rgb_of, palette), strict=True))
    covered = [[None if index is None else 0 for index in row] for row in indexes]
    return tiles._replace(mosaic=Mosaic(covered, [f"#{mean.hex()}"]))


@cache
def _font(path: str) -> str:
    """The name by which ReportLab knows a font's file."""
    name = f"Gridwright-{Path(path).stem}"
    registerFont(TTFont(name, path))
    return name
