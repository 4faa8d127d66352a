"""A grid as a book prints it: in black and gray, in the book's type, and with lines of a steady weight."""

import pickle
import zlib
from dataclasses import replace
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple, Self, TypeGuard

from gridwright.drawing import layout
from gridwright.drawing.book.design import Design
from gridwright.drawing.figure import UNIT, Box, Boxes, Circles, Figure, Inset, Labels, Paths, Stroke
from gridwright.drawing.inks import blended
from gridwright.drawing.picture import Picture
from gridwright.drawing.type.fonts import Face, font_at, font_with
from gridwright.model.scene import Text

_GRAYS = {
    "ink": "#000000",
    "answer": "#222222",
    "shade": "#444444",
    "faint": "#8c8c8c",
    "ruler": "#555555",
    "trail": "#dcdcdc",
    "wash": "#eeeeee",
    "wall": "#000000",
    "lamp": "#ffffff",
    "glow": "#eeeeee",
    "leaf": "#777777",
    "reason": "#666666",
    "result": "#000000",
    "conflict": "#555555",
    "difference": "#555555",
}
_THINNEST = 0.3
"""In points. A press may lose a finer line."""
_DIGIT_WIDTH = 0.6
"""What a scene allows for a digit, as a share of its text's size."""


class Plate(NamedTuple):
    """It is kept packed, so that a thousand of them take little memory."""

    bounds: Box
    shape: tuple[int, int]
    """The grid's rows and columns."""
    finest: float
    """The size of its smallest type, or infinite if it has none."""
    packed: bytes

    @classmethod
    def of(cls, picture: Picture) -> Self:
        figure = layout.figure_of(picture.scene, picture.marks, picture.notes)
        # A mark's tint goes under the grid, since some printers take no transparency.
        tints = [each for each in figure.strokes if _is_tint(each)]
        under = [Boxes(tint.boxes, blended("paper", _GRAYS[tint.ink], 0.1)) for tint in tints]
        strokes = [*under, *(_grayed(each) for each in figure.strokes if not _is_tint(each))]
        shape = picture.scene.rows, picture.scene.columns
        finest = min((each.size for each in strokes if isinstance(each, Labels) and each.labels), default=inf)
        return cls(figure.bounds, shape, finest, zlib.compress(pickle.dumps(strokes, protocol=5)))

    @classmethod
    def of_key(cls, picture: Picture, *, is_picture: bool = False) -> Self:
        """An answer does without its numbers if it shows a picture, or if they all stand outside the grid."""
        scene, shapes = picture.scene, picture.scene.plain_shapes()
        points = [shape.at for shape in shapes if isinstance(shape, Text)]
        if not is_picture and any(
            0 <= row <= scene.rows and 0 <= column <= scene.columns for row, column in points
        ):
            return cls.of(picture)
        bare = [shape for shape in shapes if not isinstance(shape, Text)]
        return cls.of(replace(picture, scene=replace(scene, shapes=bare, places={})))

    @property
    def has_numbers(self) -> bool:
        return self.finest < inf

    def scale_within(self, width: float, height: float) -> float:
        return min(width / self.bounds.width, height / self.bounds.height)

    def placed(self, left: float, top: float, scale: float, design: Design, pen: float) -> Inset:
        """Whatever the scale, the grid's lines are as heavy as they would be with cells of `pen` points."""
        pen = min(pen * (1.4 if design.is_large_print else 1), 1.4 * scale * UNIT)
        strokes = pickle.loads(zlib.decompress(self.packed))
        inked = [_inked(stroke, scale, pen / (scale * UNIT), design) for stroke in strokes]
        return Figure(self.bounds, inked).placed(left, top, scale)


def _is_tint(stroke: Stroke) -> TypeGuard[Boxes]:
    return isinstance(stroke, Boxes) and stroke.opacity < 1 and stroke.ink in ("reason", "result")


def _grayed(stroke: Any) -> Any:
    inks = {name: getattr(stroke, name) for name in ("ink", "fill", "outline") if hasattr(stroke, name)}
    if isinstance(stroke, Labels) and stroke.ink == "ruler":
        stroke = stroke._replace(size=1.35 * stroke.size)  # a step is printed small
    return stroke._replace(**{name: _GRAYS.get(ink, ink) for name, ink in inks.items()})


def _inked(stroke: Stroke, scale: float, weight: float, design: Design) -> Stroke:
    if isinstance(stroke, Labels):
        return _in_face(stroke, design.face("Sans", "Semibold" if stroke.bold else "Regular"))
    if isinstance(stroke, Paths | Circles):
        is_ruled = isinstance(stroke, Paths) and stroke.square
        return stroke._replace(width=max(_THINNEST / scale, stroke.width * (weight if is_ruled else 1)))
    return stroke


def _in_face(labels: Labels, face: Face) -> Labels:
    """In another face, whose digits take up the same room about the same middle."""
    width, height = _digit_of(face)
    size = labels.size * min(layout.CAP_HEIGHT / height, _DIGIT_WIDTH / width)
    drop = (size * height - labels.size * layout.CAP_HEIGHT) / 2
    return labels._replace(labels=[(x, y + drop, text) for x, y, text in labels.labels], size=size, face=face)


@lru_cache(maxsize=16)
def _digit_of(face: Face) -> tuple[float, float]:
    """The width and the height of an 8, as shares of the type's size."""
    font = font_at(font_with("8", face) or face.path)
    glyph, em = font.get_nominal_glyph(ord("8")), font.face.upem
    return font.get_glyph_h_advance(glyph) / em or 1, font.get_glyph_extents(glyph).y_bearing / em or 1
