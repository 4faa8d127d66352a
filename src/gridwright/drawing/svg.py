"""Write a figure as SVG. Inks are plain attributes that any viewer knows, plus classes for a page's CSS.

The classes are an ink's role, as `f-ink` for a fill and `s-ink` for a stroke. The origin is the grid's top
left corner and the root's `data-cell` holds a cell's width and height, so a page can find a clicked cell.
"""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise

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
from gridwright.drawing.inks import ROLES, hex_of
from gridwright.drawing.sizes import Size
from gridwright.jobs.clock import in_time
from gridwright.model.scene import Ink

_MOST_TILES = 20_000
"""Beyond this a browser labors over a shape for each cell, and a pixel for each serves better."""


def svg_of(figure: Figure, size: Size, *, inline: bool = False) -> str:
    """A whole file, or with `inline` the leaner form for a web page: no background and no document."""
    width, height = size.css()
    data = "".join(f' data-{name}="{escape(value)}"' for name, value in figure.data.items())
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{_numbers(*figure.bounds)}" width="{width}" '
        f'height="{height}"{data} font-family="Helvetica,Arial,sans-serif" stroke-linecap="round" '
        'stroke-linejoin="round">'
    )
    if inline:
        return f"{head}{_elements(figure.strokes, inline)}</svg>"
    if figure.document is not None:
        head += f'<metadata id="gridwright">{escape(figure.document, quote=False)}</metadata>'
    return f"{head}{_elements([Boxes([figure.bounds], 'paper'), *figure.strokes], inline)}</svg>\n"


def _elements(strokes: Iterable[Stroke], inline: bool) -> str:
    return "".join(_element(stroke, inline) for stroke in in_time(strokes))


def _element(stroke: Stroke, inline: bool) -> str:
    match stroke:
        case Boxes():
            return _boxes(stroke)
        case Paths():
            return _paths(stroke)
        case Polygons(outlines, ink):
            return f'<path {_inked(ink, None)} d="{"z".join(map(_course, in_time(outlines)))}z"/>'
        case Circles():
            return _circles(stroke)
        case Labels():
            return _labels(stroke, inline)
        case Tiles():
            return _bitmap(stroke) if stroke.cells > _MOST_TILES else _elements(stroke.as_boxes(), inline)
        case Inset(figure, x, y, scale):
            moved = f"translate({_numbers(x, y)}) scale({scale:.5g})"
            return f'<g transform="{moved}">{_elements(figure.strokes, inline)}</g>'


def _boxes(stroke: Boxes) -> str:
    outline = "".join(
        f"M{_numbers(x, y)}h{_number(width)}v{_number(height)}h{_number(-width)}z"
        for x, y, width, height in in_time(stroke.boxes)
    )
    opacity = f' opacity="{stroke.opacity:g}"' if stroke.opacity < 1 else ""
    # Smoothed edges would let the paper show as seams between colors.
    return f'<path {_inked(stroke.ink, None)}{opacity} shape-rendering="crispEdges" d="{outline}"/>'


def _paths(stroke: Paths) -> str:
    style = (
        f' stroke-dasharray="{_numbers(*stroke.dash)}"' * stroke.dashed
        + ' stroke-linecap="square"' * stroke.square
    )
    course = "".join(map(_course, in_time(stroke.paths)))
    return f'<path {_inked(None, stroke.ink)} stroke-width="{_number(stroke.width)}"{style} d="{course}"/>'


def _course(points: Sequence[XY]) -> str:
    steps = (_step(x - last_x, y - last_y) for (last_x, last_y), (x, y) in pairwise(points))
    return f"M{_numbers(*points[0])}{''.join(steps) or 'h0'}"


def _step(across: float, down: float) -> str:
    if across and down:
        return f"l{_numbers(across, down)}"
    return f"v{_number(down)}" if down else f"h{_number(across)}"


def _circles(stroke: Circles) -> str:
    centers, radius, fill, outline, width = stroke
    if fill is None:
        rings = "".join(
            f'<circle cx="{_number(x)}" cy="{_number(y)}" r="{_number(radius)}"/>' for x, y in centers
        )
        return f'<g {_inked(None, outline)} stroke-width="{_number(width)}">{rings}</g>'
    # The shortest way to write a disc is as the round end of a line that goes nowhere.
    dots = [[center] for center in centers]
    if outline is None:
        return _paths(Paths(dots, fill, 2 * radius))
    return _paths(Paths(dots, outline, 2 * radius + width)) + _paths(Paths(dots, fill, 2 * radius - width))


def _labels(stroke: Labels, inline: bool) -> str:
    labels = [(_number(x), _number(y), text) for x, y, text in in_time(stroke.labels)]
    if inline and all(len(text) == 1 and text.isascii() and text != " " for _, _, text in labels):
        # Browsers, unlike some editors, can place each character of one element.
        xs, ys, letters = zip(*labels, strict=True)
        labels = [(" ".join(xs), " ".join(ys), "".join(letters))]
    texts = "".join(f'<text x="{x}" y="{y}">{escape(text, quote=False)}</text>' for x, y, text in labels)
    style = (
        f'font-size="{_number(stroke.size)}" text-anchor="{stroke.align}"'
        + ' font-weight="bold"' * stroke.bold
    )
    return f"<g {_inked(stroke.ink, None)} {style}>{texts}</g>"


def _bitmap(tiles: Tiles) -> str:
    from gridwright.drawing.raster import encoded, pixels_of

    width, height = map(_number, tiles.size)
    png = b64encode(encoded(pixels_of(tiles.mosaic))).decode()
    return (
        f'<image width="{width}" height="{height}" preserveAspectRatio="none" '
        'image-rendering="optimizeSpeed" style="image-rendering:pixelated" '
        f'href="data:image/png;base64,{png}"/>'
    )


def _inked(fill: Ink | None, stroke: Ink | None) -> str:
    classes = " ".join(f"{kind}-{ink}" for kind, ink in (("f", fill), ("s", stroke)) if ink in ROLES)
    colors = f'fill="{hex_of(fill) if fill else "none"}"' + (f' stroke="{hex_of(stroke)}"' if stroke else "")
    return f'class="{classes}" {colors}' if classes else colors


def _numbers(*values: float) -> str:
    return " ".join(map(_number, values))


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")
