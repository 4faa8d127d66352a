"""Turns an image or a word into black and white cells."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gridwright.model.errors import InputError
from gridwright.reading.vision.loading import decoded

Bitmap: TypeAlias = NDArray[np.bool_]

_USUAL_SIDE = 30
_LARGEST_PIXEL_ART = 50
_FAINTEST_CONTRAST = 8
_LEAST_INK_IN_A_CUTOUT = 0.25


def cells_of_image(
    data: bytes, rows: int | None, columns: int | None, threshold: int | None, limit: int
) -> Bitmap:
    """Dark is black. The image keeps its proportions, which also settle a side that is not given."""
    gray, opacity = _layers(data)
    size = _fitted(gray.height, gray.width, rows, columns, limit)
    levels, cover = (np.asarray(layer.resize(size[::-1], Image.Resampling.BOX)) for layer in (gray, opacity))
    if threshold is not None:
        black = levels < threshold
    else:
        black, shape = _darker_part(levels), cover > 127
        # A pale figure on a clear background would vanish, so its outline is drawn, less its dark details.
        if not shape.all() and black.sum() < _LEAST_INK_IN_A_CUTOUT * shape.sum():
            black = shape & ~black
    if black.all() or not black.any():
        shade = "black" if black.any() else "white"
        raise InputError(f"at {size[0]}×{size[1]} the picture is all {shade}; try another size or threshold")
    return centered(black, rows or size[0], columns or size[1])


def centered(black: Bitmap, rows: int, columns: int) -> Bitmap:
    spare = rows - black.shape[0], columns - black.shape[1]
    return np.pad(black, [(cells // 2, cells - cells // 2) for cells in spare])


def _layers(data: bytes) -> tuple[Image.Image, Image.Image]:
    """The image's grays on white paper, and how opaque it is."""
    image = decoded(data).convert("RGBA")
    on_paper = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    return on_paper.convert("L"), image.getchannel("A")


def _fitted(height: int, width: int, rows: int | None, columns: int | None, limit: int) -> tuple[int, int]:
    longest = max(height, width)
    if rows or columns:
        scale = min((rows or limit) / height, (columns or limit) / width)
    else:
        scale = 1 if longest <= _LARGEST_PIXEL_ART else _USUAL_SIDE / longest
    return max(1, round(height * scale)), max(1, round(width * scale))


def _darker_part(levels: NDArray[np.uint8]) -> Bitmap:
    """Otsu's method: split the grays where the two parts differ most, weighed by their sizes."""
    ordered = np.sort(levels, axis=None).astype(float)
    if ordered[-1] - ordered[0] < _FAINTEST_CONTRAST:
        return levels < 128
    darker = np.arange(1, ordered.size)
    separation = np.cumsum(ordered - ordered.mean())[:-1] ** 2 / (darker * (ordered.size - darker))
    split: Bitmap = levels <= ordered[np.argmax(separation)]
    return split
