"""Undoes a photo's tilt and perspective, by finding the two points at which its straight lines meet."""

from itertools import combinations

import cv2
import numpy as np

from gridwright.reading.vision.arrays import Array, resized
from gridwright.reading.vision.pyramid import Pyramid

_WORKING_SIDE = 1300
_STEEPEST = np.tan(np.radians(28))
_MOST_CONVERGENCE = 0.4
_UNNOTICED = 0.0008
"""A slope that moves a line by less than a pixel in a thousand."""


def levelings(gray: Pyramid) -> list[Array]:
    """Homographies from pixels to a level page. There are several where the lines disagree."""
    height, width = gray.shape
    reach = max(height, width) / 2
    centering = np.array([[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, reach]]) / reach
    scale = min(2, _WORKING_SIDE / max(height, width))
    # From afar, dashes join up.
    segments = np.concatenate([_segments(gray, scale), _segments(gray, scale / 4)])
    families = [_flat_lines(segments), _flat_lines(segments[..., ::-1])]
    found: list[Array] = []
    total, unexplained = _weight(families), 1.0
    while len(found) < 2 and unexplained > 0.15 and min(map(len, families)) >= 3:
        (across, on_across), (down, on_down) = map(_vanishing_point, families)
        families = [families[0][~on_across], families[1][~on_down]]
        if unexplained - _weight(families) / total < 0.15:
            break
        unexplained = _weight(families) / total
        tilt = np.array([[1, down[0], 0], [across[0], 1, 0], [across[1], down[1], 1]])
        is_level = np.abs(tilt - np.eye(3)).max() < _UNNOTICED
        found.append(np.eye(3) if is_level else np.linalg.inv(tilt @ centering) @ centering)
    # Dashed lines have no long edges, and then the arcs of circles may have voted for any tilt at all.
    if unexplained > 0.25 and not any(np.array_equal(leveling, np.eye(3)) for leveling in found):
        found.insert(0, np.eye(3))
    return found


def _weight(families: list[Array]) -> float:
    return sum(float(_votes(lines[:, 2]).sum()) for lines in families)


def _votes(lengths: Array) -> Array:
    """A long line counts for more than the short ones that would add up to it."""
    return np.asarray(lengths * np.minimum(lengths, 0.15))


def _segments(gray: Pyramid, scale: float) -> Array:
    """The ends of straight edges, from the middle of the image, in halves of its longer side."""
    height, width = gray.shape
    small = resized(gray.near(scale), max(8, width * scale), max(8, height * scale))
    ends = cv2.createLineSegmentDetector().detect(small)[0]
    if ends is None:
        return np.zeros((0, 2, 2))
    shares = ends.reshape(-1, 2, 2) / np.array(small.shape[::-1]) - 0.5
    return np.asarray(shares * [width, height] / (max(width, height) / 2))


def _flat_lines(segments: Array) -> Array:
    """The slope, intercept and length of each segment that is nearly horizontal, longest first."""
    run, rise = (segments[:, 1] - segments[:, 0]).T
    flat = (np.abs(rise) < _STEEPEST * np.abs(run)) & (np.abs(run) > 0.012)
    slope, (x, y) = rise[flat] / run[flat], segments[flat, 0].T
    lines = np.column_stack([slope, y - slope * x, np.abs(run[flat])])
    return lines[np.argsort(-lines[:, 2], kind="stable")[:3000]]


def _vanishing_point(lines: Array) -> tuple[Array, Array]:
    """The point (1, a, w) that most lines pass through, as (a, w), and which lines do.

    For those lines, slope = a - w × intercept. Pairs of long lines propose points, and all lines vote.
    """
    slope, intercept, length = lines.T
    terms = np.column_stack([np.ones(len(lines)), -intercept])
    slack = 0.003 + 0.0008 / length  # a short segment's slope is less sure
    votes = _votes(length)
    longest = range(0, min(len(lines), 120), 1 + min(len(lines), 120) // 41)
    proposals = [np.array([slope[one], 0]) for one in longest] + [
        np.linalg.solve(terms[[one, other]], slope[[one, other]])
        for one, other in combinations(longest, 2)
        if abs(slope[one] - slope[other]) < _MOST_CONVERGENCE * abs(intercept[one] - intercept[other])
    ]

    def agreement(point: Array) -> Array:
        return np.asarray(1 / (1 + np.square(np.square((terms @ point - slope) / slack))))

    point = max(proposals, key=lambda point: float(agreement(point) @ votes))
    for _ in range(5):
        weighted = terms.T * (agreement(point) * length / slack)
        normal = weighted @ terms
        normal[1, 1] += 1e-4 * normal[0, 0]  # lines that lie close together say little of perspective
        point = np.linalg.solve(normal, weighted @ slope)
    return np.clip(point, -0.6, 0.6), agreement(point) > 0.05
