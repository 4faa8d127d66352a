"""Finds circles: around the numbers on a grid's points, and pearls in its cells."""

import cv2
import numpy as np

from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import Cell
from gridwright.reading.vision.arrays import Array, cells_where, from_middle
from gridwright.reading.vision.findings import Sighting
from gridwright.reading.vision.numbers import illegible_at, read_squares, room_in_circle
from gridwright.reading.vision.views import GridView, measured

_RADII = np.arange(0.14, 0.5, 0.01)
_ANGLES = np.linspace(0, 2 * np.pi, 40, endpoint=False)
_SMALLEST_RADIUS = 0.165
"""Letters and the crossings of thick lines look round closer in than this."""
_FAINTEST_CIRCLE = 3


@measured
def corner_numbers(view: GridView) -> dict[Cell, Sighting]:
    # The page is mirrored at the border, since a tight crop may have cut the circles there.
    grid = np.pad(view.patch(0, 0, view.rows, view.columns), view.cell // 2, "symmetric")
    points, radius = _circled(grid.reshape(view.rows + 1, view.cell, -1, view.cell).swapaxes(1, 2))
    corners = {(row, column): (row - 0.5, column - 0.5) for row, column in points}
    seen = read_squares(view, corners, room_in_circle(view.cell, radius))
    if len(seen) > 0.8 * len(points):  # empty circles are not this print's style, so they are blots
        return {point: seen.get(point) or illegible_at(view, *point) for point in points}
    return seen


@measured
def pearls(view: GridView) -> dict[Cell, float]:
    """The cells with an empty circle, each with the gray inside it from 0 for black to 1 for white."""
    squares = view.squares(0, 0, view.rows, view.columns)
    found, radius = _circled(squares)
    inside = np.hypot(*from_middle(view.cell)) < 0.7 * radius
    darkest, lightest = np.percentile(squares[:, :, ::2, ::2], [0.2, 99.8])
    shades = {cell: (squares[cell][inside] - darkest) / max(1, lightest - darkest) for cell in found}
    return {cell: float(shade.mean()) for cell, shade in shades.items() if shade.std() < 0.15}


def _circled(squares: Array) -> tuple[list[Cell], float]:
    """The squares that have a circle in the middle, and the radius that is clear inside those."""
    changes = np.array([_radial_changes(row) for row in squares])
    roundness = _roundness(changes, slack=1)
    overall = np.square(roundness).sum((0, 1))
    strongest = int(overall.argmax())
    strength = roundness[..., max(0, strongest - 2) : strongest + 3].max(-1)
    usual = float(np.percentile(strength, 99))
    # An outline has two rims. The clear inside ends before the inner one, which may be the weaker.
    inner = next(
        at for at in range(max(0, strongest - 9), strongest + 1) if overall[at] >= 0.3 * overall[strongest]
    )
    if _RADII[inner] < _SMALLEST_RADIUS:
        return [], _SMALLEST_RADIUS
    askew = _roundness(changes[..., max(0, strongest - 12) : strongest + 13, :].max(-2, keepdims=True), 0)
    circled = (strength > max(_FAINTEST_CIRCLE, 0.22 * usual)) | (
        askew[..., 0] > max(_FAINTEST_CIRCLE, 0.7 * usual)
    )
    return cells_where(circled), float(_RADII[inner])


def _radial_changes(squares: Array) -> Array:
    """How fast the tone changes on the way out from the middle, by square, radius and angle."""
    checkpoint()
    count, side = squares.shape[:2]
    xs, ys = (
        ((side - 1) / 2 + side * np.outer(_RADII, wave(_ANGLES))).clip(0, side - 1)
        for wave in (np.cos, np.sin)
    )
    places = np.broadcast_arrays(xs, ys + side * np.arange(count)[:, None, None])
    across, down = (each.reshape(count, -1).astype(np.float32) for each in places)
    column = squares.reshape(-1, side).astype(np.float32)
    polar = cv2.remap(column, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(np.abs(np.gradient(polar.reshape(count, *xs.shape), axis=1)))


def _roundness(changes: Array, slack: int) -> Array:
    """For each radius, the change that is found most of the way round, give or take `slack` radii."""
    nearby = changes.copy()
    for shift in range(1, slack + 1):
        np.maximum(nearby[..., shift:, :], changes[..., :-shift, :], out=nearby[..., shift:, :])
        np.maximum(nearby[..., :-shift, :], changes[..., shift:, :], out=nearby[..., :-shift, :])
    return np.sort(nearby)[..., len(_ANGLES) // 4]
