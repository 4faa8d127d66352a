"""Write figures as the vector pages of a PDF."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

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
from gridwright.drawing.inks import hex_of, rgb_of
from gridwright.drawing.raster import pixels_of
from gridwright.drawing.type.embedding import Fonts, packed_stream
from gridwright.drawing.type.fonts import plain_face
from gridwright.drawing.type.shaping import glyphs_of
from gridwright.jobs.clock import checkpoint, in_time
from gridwright.model.scene import Ink, Mosaic

POINTS_PER_INCH = 72
_ROUND, _SQUARE = 1, 2
_MOST_TILES = 100_000
"""A larger mosaic is an image with a pixel for each cell."""


class Bookmark(NamedTuple):
    title: str
    page: int
    """From 1."""
    depth: int = 0


def pdf_of(
    pages: Iterable[Figure],
    scale: float = 1,
    title: str = "",
    author: str = "",
    bookmarks: Sequence[Bookmark] = (),
) -> bytes:
    """A page for each figure, with `scale` points to its unit. The same pages give the same bytes."""
    file = BytesIO()
    canvas = _Canvas(file)
    canvas.setTitle(title)
    canvas.setAuthor(author)
    canvas.setSubject("")
    canvas.setCreator("Gridwright")
    keys_on = defaultdict[int, list[str]](list)
    for index, mark in enumerate(bookmarks):
        keys_on[mark.page].append(str(index))
        canvas.addOutlineEntry(mark.title, str(index), mark.depth, closed=True)
    for number, page in enumerate(pages, 1):
        width, height = page.bounds.width * scale, page.bounds.height * scale
        canvas.setPageSize((width, height))
        if page.trim:
            left, top = (page.trim.left - page.bounds.left) * scale, (page.trim.top - page.bounds.top) * scale
            canvas.setBleedBox((0, 0, width, height))
            canvas.setTrimBox((left, top, left + page.trim.width * scale, height - top))
        for key in keys_on[number]:
            canvas.bookmarkPage(key)
        canvas.transform(1, 0, 0, -1, 0, height)  # PDF counts y upward
        canvas.setLineJoin(_ROUND)
        _draw(canvas, page.placed(0, 0, scale))
        canvas.showPage()
    canvas.fonts.embed()
    canvas.save()
    return file.getvalue()


class _Canvas(Canvas):
    _doc: Any

    def __init__(self, file: BytesIO) -> None:
        super().__init__(file, invariant=True, pageCompression=True, initialFontName=_unused_font())
        self.fonts = Fonts(self._doc)

    def showPage(self) -> None:  # noqa: N802
        """Pack the page at once. ReportLab would keep every page as text until the end."""
        super().showPage()
        page = self._doc.Pages[-1]
        page.Contents, page.stream = packed_stream(page.stream.encode()), None

    def ink(self, fill: Ink | None = None, stroke: Ink | None = None) -> None:
        """A gray is written as one, so that a press prints it with black ink alone."""
        for ink, as_gray, as_color in (
            (fill, self.setFillGray, self.setFillColor),
            (stroke, self.setStrokeGray, self.setStrokeColor),
        ):
            if ink and len(set(rgb_of(ink))) == 1:
                as_gray(rgb_of(ink)[0] / 255)
            elif ink:
                as_color(hex_of(ink))


def _draw(canvas: _Canvas, stroke: Stroke) -> None:
    checkpoint()
    canvas.saveState()
    match stroke:
        case Boxes():
            _boxes(canvas, stroke)
        case Paths():
            _paths(canvas, stroke)
        case Polygons(outlines, ink):
            canvas.ink(fill=ink)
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


def _boxes(canvas: _Canvas, stroke: Boxes) -> None:
    canvas.ink(fill=stroke.ink)
    if stroke.opacity < 1:
        canvas.setFillAlpha(stroke.opacity)
    outline = canvas.beginPath()
    for box in in_time(stroke.boxes):
        outline.rect(*box)
    canvas.drawPath(outline, stroke=0, fill=1, fillMode=1)


def _paths(canvas: _Canvas, stroke: Paths) -> None:
    canvas.ink(stroke=stroke.ink)
    canvas.setLineWidth(stroke.width)
    canvas.setLineCap(_SQUARE if stroke.square else _ROUND)
    canvas.setDash(list(stroke.dash) if stroke.dashed else [])
    canvas.drawPath(_course(canvas, stroke.paths))


def _course(canvas: _Canvas, paths: Sequence[Sequence[XY]]) -> Any:
    course = canvas.beginPath()
    for first, *rest in in_time(paths):
        course.moveTo(*first)
        for point in rest:
            course.lineTo(*point)
    return course


def _circles(canvas: _Canvas, stroke: Circles) -> None:
    centers, radius, fill, outline, width = stroke
    canvas.ink(fill, outline)
    canvas.setLineWidth(width)
    for x, y in in_time(centers):
        canvas.circle(x, y, radius, stroke=bool(outline), fill=bool(fill))


def _labels(canvas: _Canvas, stroke: Labels) -> None:
    """All in one text object, which is several times quicker than an object for each."""
    operators: list[str] = []
    for x, y, text in in_time(stroke.labels):
        glyphs, start = glyphs_of(stroke, text)
        operators += canvas.fonts.showing(glyphs, x + start, y, stroke.size)
    canvas.ink(fill=stroke.ink)
    canvas.addLiteral("\n".join(["BT", *operators, "ET"]))


def _tiles(canvas: _Canvas, stroke: Tiles) -> None:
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
def _unused_font() -> Any:
    """To begin in. Otherwise ReportLab lists Helvetica, which it does not embed."""
    registerFont(TTFont("Gridwright", plain_face(False).path))
    return "Gridwright"
