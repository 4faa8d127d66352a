"""Reads Slant from a picture: numbers in circles on the points, and any diagonals that a player drew."""

import cv2
import numpy as np

from gridwright.genres.slant.geometry import BACKSLASH, SLASH
from gridwright.genres.slant.puzzle import Slant
from gridwright.jobs.clock import checkpoint
from gridwright.model.answers import CellAnswer
from gridwright.model.geometry import Cell, grid_of
from gridwright.reading.vision.arrays import Array
from gridwright.reading.vision.findings import READERS, Finding, ScreenshotReader
from gridwright.reading.vision.grids import GridView
from gridwright.reading.vision.numbers import from_middle, illegible_at, read_squares

_RADII = np.arange(0.14, 0.5, 0.01)
_ANGLES = np.linspace(0, 2 * np.pi, 40, endpoint=False)
_SMALLEST_RADIUS = 0.165
"""Letters and the crossings of thick lines look round closer in than this."""
_FAINTEST_CIRCLE = 3
_FAINTEST_LINE = 25


@READERS.register(Slant)
class SlantReader(ScreenshotReader):
    def read(self, genre: type[Slant], view: GridView) -> Finding | None:
        points, radius = _circled_points(view)
        if radius < _SMALLEST_RADIUS or view.lattice.enclosed.mean() < 0.6:
            return None
        room = np.hypot(*from_middle(view.cell)) < radius
        seen = read_squares(view, {(row, column): (row - 0.5, column - 0.5) for row, column in points}, room)
        if not seen:
            return None
        if len(seen) > 0.8 * len(points):  # empty circles are not this print's style, so they are blots
            seen = {point: seen.get(point) or illegible_at(view, *point) for point in points}
        seen = {point: sighting.within(range(5)) for point, sighting in seen.items()}
        clues = grid_of(view.rows + 1, view.columns + 1, {at: seen[at].value for at in seen}.get)
        return Finding(genre(clues), seen, view, _diagonals(view))


def _circled_points(view: GridView) -> tuple[list[Cell], float]:
    """The points that have circles, and the radius that is clear inside them."""
    # The page is mirrored at the border, since a tight crop may have cut the circles there.
    grid = np.pad(view.patch(0, 0, view.rows, view.columns), view.cell // 2, "symmetric")
    squares = grid.reshape(view.rows + 1, view.cell, view.columns + 1, view.cell).swapaxes(1, 2)
    changes = np.array([[_radial_changes(square) for square in row] for row in squares])
    roundness = np.array([[_roundness(point, slack=1) for point in row] for row in changes])
    overall = np.square(roundness).sum((0, 1))
    strongest = int(overall.argmax())
    strength = roundness[..., max(0, strongest - 2) : strongest + 3].max(-1)
    usual = float(np.percentile(strength, 99))
    askew = np.array([[_roundness(point, slack=12)[strongest] for point in row] for row in changes])
    circled = (strength > max(_FAINTEST_CIRCLE, 0.22 * usual)) | (askew > max(_FAINTEST_CIRCLE, 0.7 * usual))
    # An outline has two rims. The clear inside ends before the inner one, which may be the weaker.
    inner = next(
        at for at in range(max(0, strongest - 9), strongest + 1) if overall[at] >= 0.3 * overall[strongest]
    )
    return [(row, column) for row, column in np.argwhere(circled).tolist()], float(_RADII[inner])


def _radial_changes(square: Array) -> Array:
    """How fast the tone changes on the way out from the middle, by radius and angle."""
    checkpoint()
    side = len(square)
    xs, ys = ((side - 1) / 2 + side * np.outer(_RADII, wave(_ANGLES)) for wave in (np.cos, np.sin))
    polar = cv2.remap(
        square.astype(np.float32),
        xs.astype(np.float32),
        ys.astype(np.float32),
        cv2.INTER_LINEAR,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return np.asarray(np.abs(np.gradient(polar, axis=0)))


def _roundness(changes: Array, slack: int) -> Array:
    """For each radius, the change that is found most of the way round, give or take `slack` radii."""
    nearby = cv2.dilate(changes, np.ones((2 * slack + 1, 1), np.uint8))
    return np.sort(nearby)[:, len(_ANGLES) // 4]


def _diagonals(view: GridView) -> CellAnswer | None:
    squares = view.squares(0, 0, view.rows, view.columns)
    backslashes, slashes = _line_strength(squares), _line_strength(squares[..., ::-1])
    least = max(_FAINTEST_LINE, 0.25 * max(backslashes.max(), slashes.max()))

    def mark(cell: Cell) -> str | None:
        weaker, stronger = sorted([backslashes[cell], slashes[cell]])
        if stronger < least or weaker > stronger / 2:
            return None
        return SLASH if slashes[cell] == stronger else BACKSLASH

    marks = grid_of(view.rows, view.columns, mark)
    return marks if any(map(any, marks)) else None


def _line_strength(squares: Array) -> Array:
    """How far each falling diagonal stands out from both its sides, between the circles and the middle."""
    side = squares.shape[-1]
    along = np.rint(side * np.array([0.32, 0.35, 0.38, 0.41, 0.59, 0.62, 0.65, 0.68]) - 0.5).astype(int)

    def tones(aside: float) -> Array:
        shift = round(aside * side)
        return squares[..., along + shift // 2, along - (shift + 1) // 2].astype(float)

    middle = np.median(np.concatenate([tones(-0.26)[..., 2:6], tones(0.26)[..., 2:6]], -1), -1, keepdims=True)
    standing = np.max([np.abs(tones(aside) - middle) for aside in np.arange(-0.06, 0.07, 0.02)], 0)
    return np.asarray(np.percentile(standing, 25, axis=-1))
