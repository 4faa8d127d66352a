"""Tells the thick borders between regions from the thin lines inside them, in a picture."""

from typing import NamedTuple

import cv2
import numpy as np

from gridwright.model.geometry import Cell
from gridwright.reading.vision.arrays import Array, two_means
from gridwright.reading.vision.marks import shaded_cells
from gridwright.reading.vision.views import GridView, measured

_VISIBLE = 28
"""The least difference in gray at which a line shows against a cell."""
_REACH = 0.25
_UNCLEAR = 0.25
_MOST_RUNNERS_UP = 6
_MEASURABLE = 4
"""Beside shading, a wall of fewer pixels than this cannot be told from the shading's own edge."""


class Tiling(NamedTuple):
    regions: Array
    inner: list[tuple[Cell, Cell]]
    """The borders that end inside a region, each as the cells that it parts."""
    changes: int
    """How often a thick line gives way to a thin one. That never happens in a plain grid or one of boxes."""
    hidden: bool
    """Whether the shading covers the walls between shaded cells."""
    unclear: list[Cell]
    """The cells with a line, to the right or below, that is neither plainly thick nor plainly thin."""
    runners_up: dict[Cell, Array]
    """For the least clear of those cells, the regions if that line is a wall after all."""


@measured
def read_tiling(view: GridView) -> Tiling:
    boldness, hidden = _boldness(view, shaded_cells(view))
    places = np.indices((view.rows, view.columns)).transpose(1, 2, 0)
    before, after = (
        [(row, column) for row, column in _joined(places[part], places.swapaxes(0, 1)[part]).tolist()]
        for part in (slice(-1), slice(1, None))
    )
    walls, lines = boldness > 0, np.arange(len(boldness))
    walls |= not walls.any()  # no puzzle is one region, so lines that are all alike are all borders
    regions = _regions(view, walls)
    inner = [(before[line], after[line]) for line in lines[walls]]
    unclear = sorted(lines[np.abs(boldness) < _UNCLEAR], key=lambda line: abs(boldness[line]))
    # Only a missed wall can take away a puzzle's answer.
    missed = [line for line in unclear if not walls[line]][:_MOST_RUNNERS_UP]
    return Tiling(
        regions,
        sorted((one, other) for one, other in inner if regions[one] == regions[other]),
        sum(int(np.diff(direction).sum()) for direction in _by_line(view, walls)),
        hidden,
        sorted({before[line] for line in unclear}),
        {before[line]: _regions(view, walls | (lines == line)) for line in missed},
    )


def _boldness(view: GridView, shaded: Array) -> tuple[Array, bool]:
    """For each inner line, about 1 if it is a wall and -1 if not; and whether shading hides any."""
    tones = view.tones
    flat, upright = _profiles(view)
    border = np.concatenate([flat[0], flat[-1, :, ::-1], upright[0], upright[-1, :, ::-1]])
    profiles = _joined(flat[1:-1], upright[1:-1])
    before, after = _joined(tones[:-1], tones.T[:-1]), _joined(tones[1:], tones.T[1:])
    shaded_sides = _joined(*(cells[:-1].astype(int) + cells[1:] for cells in (shaded, shaded.T)))
    paper = float(np.median(tones[~shaded])) if not shaded.all() else float(np.median(border[:, 0]))
    bare = profiles[shaded_sides == 0]
    ink = _line_tone(bare if len(bare) > 8 else border, paper)
    boldness = np.ones(len(profiles))
    plain, mixed, between = (shaded_sides == count for count in range(3))
    weights = _weights(profiles[plain], before[plain], after[plain])
    thin, thick = _thin_and_thick(weights, float(np.median(_weights(border, border[:, 0], border[:, -1]))))
    boldness[plain] = _scaled(weights, thin, thick)
    if not shaded.any():
        return boldness, False
    contrast = max(abs(ink - paper), 1)
    shading = _Shading(paper, ink, float(np.median(tones[shaded])), thin / contrast, thick / contrast)
    shaded_last = np.abs(before - paper) < np.abs(after - paper)
    from_paper = np.where(shaded_last[:, None], profiles, profiles[:, ::-1])[mixed]
    boldness[mixed] = np.where(shading.is_wall_beside(from_paper), 1, -1)
    boldness[between] = shading.boldness_within(profiles[between])
    hidden = between.any() and shading.covers(from_paper) and not shading.shows_lines(profiles[between])
    return boldness, bool(hidden)


def _profiles(view: GridView) -> tuple[Array, Array]:
    """The tones across each horizontal line, by line and cell; then across each vertical one."""
    across = slice(round((0.5 - _REACH) * view.cell), round((0.5 + _REACH) * view.cell))
    along = slice(round(0.3 * view.cell), round(0.7 * view.cell))
    flat = view.squares(-0.5, 0, view.rows + 1, view.columns)
    upright = view.squares(0, -0.5, view.rows, view.columns + 1).transpose(1, 0, 3, 2)
    return flat[..., across, along].mean(-1), upright[..., across, along].mean(-1)


def _joined(flat: Array, upright: Array) -> Array:
    return np.concatenate([lines.reshape(-1, *lines.shape[2:]) for lines in (flat, upright)])


def _weights(profiles: Array, before: Array, after: Array) -> Array:
    """The ink in each line: its width times its contrast, which blurring leaves as it was."""
    return np.asarray(np.abs((profiles - ((before + after) / 2)[:, None]).sum(1)))


def _line_tone(profiles: Array, ground: float) -> float:
    """The tone in the middle of a thick line."""
    middle = profiles.shape[1] // 2
    return max(two_means(profiles[:, middle - 1 : middle + 1].mean(1)), key=lambda tone: abs(tone - ground))


def _thin_and_thick(weights: Array, border: float) -> tuple[float, float]:
    thin, thick = two_means(weights) if weights.size else (border, border)
    if thick > 1.5 * thin:
        return thin, thick
    # The lines are all of one kind, and the grid's border tells which.
    return (thin, border) if thick < 0.45 * border else (0.3 * thick, thick)


def _scaled(measures: Array, thin: float, thick: float) -> Array:
    return np.asarray((2 * measures - thin - thick) / max(thick - thin, 1e-6))


class _Shading(NamedTuple):
    """Lines beside shaded cells. There a pale thin line can outweigh a dark thick one, so width counts."""

    paper: float
    ink: float
    fill: float
    thin: float
    thick: float
    """The widths of the two kinds of line on bare paper."""

    @property
    def shows_ink(self) -> bool:
        return abs(self.ink - self.fill) > _VISIBLE

    def is_wall_beside(self, profiles: Array) -> Array:
        """For lines from a blank cell to a shaded one. Shading nearly always ends at a wall."""
        deeper = (self.ink - self.fill) * np.sign(self.fill - self.paper)
        if deeper > _VISIBLE / 2:  # then only a wall is further from the paper than the shading is
            shown = ((profiles - self.fill) * np.sign(self.fill - self.paper)).max(1) > deeper / 3
            if shown.size and shown.mean() > 0.9:
                return np.asarray(shown)
        on_paper, on_fill = np.split(self._near(profiles), 2, axis=1)
        is_beyond = (self.fill - self.ink) * (self.ink - self.paper) > 0 and self.shows_ink
        widths = _likeness(on_paper, self.ink, [self.paper, self.fill] if is_beyond else [self.paper])
        widths += (
            1.5 * widths if self.covers(profiles) else _likeness(on_fill, self.ink, [self.paper, self.fill])
        )
        boldness = _scaled(widths, self.thin, self.thick)
        shades_by_cell = (boldness < -0.2).sum() > 0.1 * len(boldness)
        return np.asarray((boldness > (-0.2 if shades_by_cell else -0.7)) | (self.thick < _MEASURABLE))

    def boldness_within(self, profiles: Array) -> Array:
        """For lines between two shaded cells."""
        if not self.shows_lines(profiles):
            return np.full(len(profiles), -1)
        # Translucent shading darkens the lines too.
        ink = self.ink if self.shows_ink else _line_tone(profiles, self.fill)
        widths = _likeness(self._near(profiles), ink, [self.paper, self.fill])
        thin, thick = two_means(widths)
        if thick > 1.4 * thin and thick - thin > 0.25 * self.thick and thick > 0.45 * self.thick:
            return _scaled(widths, thin, thick)
        return _scaled(widths, max(self.thin, 0.4 * self.thick), self.thick)  # one kind of line only

    def covers(self, profiles: Array) -> bool:
        """Whether walls, seen from a blank cell to a shaded one, have lost their shaded half."""
        if not (self.shows_ink and profiles.size):
            return True
        halves = _likeness(np.split(self._near(profiles), 2, axis=1)[1], self.ink, [self.paper, self.fill])
        return bool(np.percentile(halves, 60) < 0.22 * self.thick)

    def shows_lines(self, profiles: Array) -> bool:
        peaks = np.abs(profiles - self.fill).max(1)
        return bool(peaks.size and (np.percentile(peaks, 90) > _VISIBLE / 2 or peaks.max() > _VISIBLE))

    def _near(self, profiles: Array) -> Array:
        """Only as much of each profile as a wall would cover, since shading may stop short of the lines."""
        middle = profiles.shape[1] // 2
        reach = min(middle, round(self.thick / 2 + 1))
        return profiles[:, middle - reach : middle + reach]


def _likeness(profiles: Array, ink: float, others: list[float]) -> Array:
    """How many pixels of each profile have the ink's tone, counting in part those on the way to another."""
    tones = sorted([ink, *others])
    return np.asarray(np.interp(profiles, tones, np.equal(tones, ink)).sum(1))


def _by_line(view: GridView, walls: Array) -> tuple[Array, Array]:
    """The horizontal walls, by line and cell along it; then the vertical ones."""
    below, right = np.split(walls, [(view.rows - 1) * view.columns])
    return below.reshape(-1, view.columns), right.reshape(-1, view.rows)


def _regions(view: GridView, walls: Array) -> Array:
    """Labels from 1, in reading order, for the groups of cells that no wall parts."""
    rows, columns = view.rows, view.columns
    below, right = _by_line(view, walls)
    plan = np.zeros((2 * rows - 1, 2 * columns - 1), np.uint8)
    plan[::2, ::2], plan[1::2, ::2], plan[::2, 1::2] = 1, ~below, ~right.T
    return cv2.connectedComponents(plan, connectivity=4)[1][::2, ::2]
