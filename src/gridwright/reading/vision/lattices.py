"""Finds grids in a level image: each starts as one boxed-in cell, and grows while its lines go on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from gridwright.jobs.clock import checkpoint
from gridwright.reading.vision.arrays import Array
from gridwright.reading.vision.bends import bends
from gridwright.reading.vision.strokes import Sides, Strokes

SMALLEST_CELL = 11
_MOST_ROUNDS = 1200
"""Of growth, for all seeds together. Text and noise have seeds without end."""
_MOST_FAILURES = 36
"""How many seeds in a row may give no lattice of `_PLAIN` merit."""
_PLAIN = 3
_STRIDE = 4
_STRAY = 0.22
"""How far a line may lie from where it is expected, in cells."""

_Lines: TypeAlias = list[list[float]]
"""The levels of the horizontal lines, then those of the vertical ones."""
_Strokes: TypeAlias = tuple[Strokes, Strokes]


@dataclass(frozen=True)
class Lattice:
    points: Array
    """The x and y of each corner of each cell."""
    enclosed: Array
    """For each cell, whether all four of its sides are drawn."""
    merit: float
    """Higher for more cells, and for fewer sides that are missing."""

    def cropped(self, top: int, left: int, bottom: int, right: int) -> "Lattice":
        points = self.points[top : bottom + 1, left : right + 1]
        return replace(self, points=points, enclosed=self.enclosed[top:bottom, left:right])

    def turned(self) -> "Lattice":
        """A quarter turn clockwise."""
        return replace(self, points=np.rot90(self.points, -1), enclosed=np.rot90(self.enclosed, -1))


def find_lattices(gray: Array) -> Iterator[Lattice]:
    strokes = Strokes(gray), Strokes(np.ascontiguousarray(gray.T))
    seeds, found = _seeds(strokes), list[_Lines]()
    rounds = iter(range(_MOST_ROUNDS))
    failures = 0
    while len(seeds) and failures < _MOST_FAILURES and next(rounds, None) is not None:
        failures += 1
        lines, seeds = _grown(strokes, seeds[0], found, rounds), seeds[1:]
        if lines is None:
            continue
        seeds = seeds[~_belong(seeds, lines)]
        if min(map(len, lines)) > 2 and (lattice := _measured(strokes, lines)).merit > 0:
            found.append(lines)
            failures *= lattice.merit < _PLAIN
            yield lattice


def _seeds(strokes: _Strokes) -> Array:
    """The insides of likely cells, by axis and end, those of the commonest size first."""
    (tops, bottoms), (lefts, rights) = (direction.nearest(_STRIDE) for direction in strokes)
    boxes = np.stack([tops, bottoms, lefts.T, rights.T], -1).reshape(-1, 2, 2)
    sizes = boxes[..., 1] - boxes[..., 0]
    boxes = boxes[(sizes.min(1) >= SMALLEST_CELL - 5) & (sizes.max(1) < 1.7 * sizes.min(1))]
    keys = np.ravel_multi_index(tuple(boxes.reshape(-1, 4).T), np.repeat(strokes[0].mask.shape, 2) + 1)
    boxes = boxes[np.unique(keys, return_index=True)[1]]
    for axis, direction in enumerate(strokes):
        for end in (0, 1):
            along = boxes[:, 1 - axis] @ np.array([[0.55, 0.5, 0.45], [0.45, 0.5, 0.55]])
            levels = boxes[:, axis, end, None].clip(1, len(direction.mask) - 2)
            near = [direction.mask[levels + offset, along.astype(int)] for offset in (-1, 0, 1)]
            boxes = boxes[np.any(near, 0).all(1)]
    areas = np.prod(boxes[..., 1] - boxes[..., 0], 1)
    classes = np.rint(4 * np.log2(areas)).astype(int)
    covered = np.bincount(classes, areas)[classes] * (np.bincount(classes)[classes] > 2)
    return np.asarray(boxes[np.argsort(-covered, kind="stable")])


def _belong(seeds: Array, lines: _Lines) -> Array:
    """Which seeds lie in a lattice's cells, and are too large to be cells of a finer one."""
    middles, sizes = seeds.mean(2), seeds[..., 1] - seeds[..., 0]
    first, last = np.array([[levels[0], levels[-1]] for levels in lines]).T
    shares = (sizes / [_pitch(levels) for levels in lines]).max(1)
    is_large = min(map(len, lines)) > 8
    inside = ((first < middles) & (middles < last)).all(1)
    # Where circles crowd, their rims make a lattice too, half a cell off the true one.
    straddles = (np.abs((middles - first) / [_pitch(levels) for levels in lines] % 1 - 0.5) > 0.3).all(1)
    return np.asarray(inside & ~(straddles & (shares < 1.1)) & (shares > 0.52) & (is_large | (shares < 1.1)))


def _pitch(levels: list[float]) -> float:
    return (levels[-1] - levels[0]) / (len(levels) - 1)


def _grown(strokes: _Strokes, seed: Array, found: list[_Lines], rounds: Iterator[int]) -> _Lines | None:
    """The lattice around a seed, unless that turns out to be uneven or already found."""
    lines: _Lines = [[first - 1.5, last + 1.5] for first, last in seed.tolist()]
    for _ in rounds:
        checkpoint()
        if min(map(len, lines)) < 4:  # the seed gave the inside of a cell, which is less than the pitch
            lines = _snapped(strokes, lines)
        if not _is_even(lines) or any(_is_part(lines, whole) for whole in found):
            return None
        if not sum(_extend(strokes, lines, axis, end) for axis in (0, 1) for end in (0, -1)):
            return _evened(strokes, _trimmed(strokes, _snapped(strokes, lines)))
    return None


def _is_even(lines: _Lines) -> bool:
    short, long = sorted(map(_pitch, lines))
    return SMALLEST_CELL <= short > long / 1.6 and all(np.diff(levels).std() < 0.1 * long for levels in lines)


def _is_part(lines: _Lines, whole: _Lines) -> bool:
    return all(
        abs(_pitch(inner) / _pitch(outer) - 1) < 0.1
        and np.abs(np.subtract.outer([inner[0], inner[-1]], outer)).min(1).max() < 0.2 * _pitch(outer)
        for inner, outer in zip(lines, whole, strict=True)
    )


def _snapped(strokes: _Strokes, lines: _Lines) -> _Lines:
    return [
        direction.snapped(
            np.array(levels), np.array(others[:-1]), _pitch(others), _STRAY * _pitch(levels)
        ).tolist()
        for direction, levels, others in zip(strokes, lines, lines[::-1], strict=True)
    ]


def _trimmed(strokes: _Strokes, lines: _Lines) -> _Lines:
    """Drop outer strips whose rungs are far fainter than the other lines, being noise or JPEG's blocks."""
    for axis, levels in enumerate(lines):
        rungs = _sides(strokes, lines)[1 - axis]
        if len(levels) < 4 or not rungs.seen.any():
            continue
        shares = rungs.seen.mean(0)
        usual = rungs.contrast[rungs.seen & (shares >= 0.85 * shares.max())]
        strong = rungs.contrast >= 0.3 * np.percentile(usual, 35)
        # A few strong rungs are a strip with holes if they are whole, and otherwise specks.
        clear = np.flatnonzero((strong.mean(0) > 0.4) | ((strong & rungs.whole).mean(0) > 0.08))
        if len(clear):
            levels[:] = levels[clear[0] : clear[-1] + 2]
    return lines


def _evened(strokes: _Strokes, lines: _Lines) -> _Lines:
    """A frame just outside a faint border draws it aside. Put it back in step, if a line is there too."""
    for direction, levels, others in zip(strokes, lines, lines[::-1], strict=True):
        if len(levels) < 4:
            continue
        pitch, starts, width = _pitch(levels[1:-1]), np.array(others[:-1]), _pitch(others)
        for end, in_step in (0, levels[1] - pitch), (-1, levels[-2] + pitch):
            is_off = abs(levels[end] - in_step) > 0.07 * pitch
            if is_off and direction.sides(np.array(in_step), starts, width, pitch / 3).seen.mean() > 0.25:
                levels[end] = in_step
    return lines


def _extend(strokes: _Strokes, lines: _Lines, axis: int, end: int) -> bool:
    """Add a line at one end, if a strip of cells lies there."""
    levels, others = lines[axis], np.array(lines[1 - axis])
    pitch, width = _pitch(levels), _pitch(lines[1 - axis])
    expected = levels[end] + (pitch if end else -pitch)
    if not -0.2 * pitch < expected < len(strokes[axis].mask) + 0.2 * pitch:
        return False
    level = strokes[axis].snapped(np.array([expected]), others[:-1], width, _STRAY * pitch).item()
    far = strokes[axis].sides(np.array(level), others[:-1], width, pitch)
    rungs = strokes[1 - axis].sides(others, np.array(min(level, levels[end])), pitch, width)
    if not _is_strip(far, rungs):
        return False
    levels.insert(len(levels) if end else 0, level)
    return True


def _is_strip(far: Sides, rungs: Sides) -> bool:
    is_plain = far.seen.mean() >= 0.5 and rungs.seen.mean() >= 0.6
    is_long = len(rungs.whole) > 3
    lacks_border = is_long and rungs.whole.mean() > 0.8
    is_filled = is_long and rungs.whole[[0, -1]].all() and (rungs.whole | rungs.buried).mean() > 0.9
    boxes = (far.whole & rungs.whole[:-1] & rungs.whole[1:]).sum()
    is_ragged = boxes > sum((sides.seen & ~sides.whole).sum() for sides in (far, rungs)) / 2
    return bool(is_plain or lacks_border or is_filled or is_ragged)


def _sides(strokes: _Strokes, lines: _Lines) -> list[Sides]:
    """The horizontal sides, then the vertical ones, each by line and by cell along it."""
    return [
        direction.sides(np.array(levels)[:, None], np.array(others[:-1]), _pitch(others), _pitch(levels))
        for direction, levels, others in zip(strokes, lines, lines[::-1], strict=True)
    ]


def _measured(strokes: _Strokes, lines: _Lines) -> Lattice:
    ys, xs = map(np.array, lines)
    curves = ys[:, None] + bends(strokes[0], ys, xs), xs[:, None] + bends(strokes[1], xs, ys)
    found = [
        direction.sides((curve[:, :-1] + curve[:, 1:]) / 2, other.T[:, :-1], _pitch(others), _pitch(levels))
        for direction, curve, other, levels, others in zip(
            strokes, curves, curves[::-1], lines, lines[::-1], strict=True
        )
    ]
    in_cells, across_lines = _halfway(strokes, lines)
    if (kept := list(map(_without_text, lines, found, found[::-1], in_cells[::-1]))) != lines:
        return _measured(strokes, _snapped(strokes, kept))
    flat, upright = (sides.seen | sides.buried for sides in found)
    enclosed = flat[:-1] & flat[1:] & (upright[:-1] & upright[1:]).T
    share = (flat.sum() + upright.sum()) / (flat.size + upright.size)
    # Digits give some sides in the cells, and circles some across the lines, so the cleaner counts.
    clutter = min(sum(sides.seen.mean() for sides in pair) / 2 for pair in (in_cells, across_lines))
    margin = share - max(0.4, 1.3 * clutter)
    return Lattice(np.dstack([curves[1].T, curves[0]]), enclosed, float(enclosed.sum() * max(0, margin) ** 2))


def _without_text(levels: list[float], rails: Sides, rungs: Sides, halfway: Sides) -> list[float]:
    """A plain grid may have grown into the print beside it, where rungs are broken and box nothing in."""
    whole = (rungs.whole | (rungs.buried & ~rungs.seen)).T
    shares = whole.mean(1)
    if min(whole.shape) < 5 or np.median(shares) < 0.75:
        return levels
    boxes = (rails.whole[:-1] & rails.whole[1:] & whole[:, :-1] & whole[:, 1:]).sum(1)
    is_sparse, is_dense = (shares < 0.65) & (rungs.seen.mean(0) < 0.95), halfway.seen.mean(0) > 0.6
    is_text = (is_sparse | is_dense) & (boxes <= (rungs.seen.T & ~whole).sum(1))
    kept = np.flatnonzero(~is_text)
    return levels[kept[0] : kept[-1] + 2] if len(kept) > len(is_text) / 2 else levels


def _halfway(strokes: _Strokes, lines: _Lines) -> tuple[list[Sides], list[Sides]]:
    """Sides halfway between the lines, in cells and across them. Few show in a grid, most in noise."""
    ys, xs = lines
    mid_ys, mid_xs = ([level + _pitch(levels) / 2 for level in levels[:-1]] for levels in lines)
    in_cells = [_sides(strokes, [mid_ys, xs])[0], _sides(strokes, [ys, mid_xs])[1]]
    return in_cells, _sides(strokes, [mid_ys, mid_xs])
