"""A grid that is being filled cell by cell, and the colors that each open cell may still take."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import chain
from typing import cast

import numpy as np
from numpy.typing import NDArray

from gridwright.colors.model import Model
from gridwright.colors.ruleset import MOST_COLORS
from gridwright.colors.study.figures import Choices
from gridwright.colors.study.reach import Reach
from gridwright.constraints.families import Ban
from gridwright.model.answers import HOLE
from gridwright.model.geometry import Cell, cells
from gridwright.model.surface import Surface

_OPEN, _OUTSIDE = -1, -2
_HOLE = MOST_COLORS  # it counts as filled, with a color that no rule is about
_FILLED = np.iinfo(np.int64).max
# A cell's rank weighs its choices first, then how nearly full its groups are, then a number drawn by lot.
_PER_CHOICE, _PER_GROUP, _LOTS = 1 << 50, 1 << 44, 1 << 10


class Easel:
    """Starts with the pins. Cells are numbered in reading order on a grid with a margin, as `spots`."""

    def __init__(self, model: Model, seed: int) -> None:
        self._width, self._colors = model.rules.columns + 2, model.colors
        spots = _spots(model.surface)
        inner = np.array([self.spot(cell) for cell in model.surface.cells()])
        self._grid = [_OUTSIDE] * spots.size
        for cell in cells(model.rules.rows, model.rules.columns):
            self._grid[self.spot(cell)] = _OPEN if cell in model.surface else _HOLE
        self._around = np.stack(
            [np.roll(spots, (1 - down, 1 - across), (0, 1)).ravel() for down, across in cells(3, 3)], 1
        )
        self._verdict_on = cache(partial(_banned_in_window, model.bans, model.colors))
        # What the 2×2 window that starts at each spot bans in its cells.
        self._windows: list[tuple[int, ...]] = [(0, 0, 0, 0)] * spots.size
        self._banned = np.zeros(spots.size, np.int64)  # sets of colors are bit masks
        self._reach = Reach(model)
        self._barred = np.zeros(spots.size, np.int64)
        self._bars = np.zeros((spots.size, model.colors), np.int32)
        """By spot and color: how many filled cells bar it, by spacing, `apart` or symmetry."""

        self._members = [
            np.array([self.spot(cell) for cell in group])
            for family in model.quotas
            for group in family.groups
        ]
        self._room = [list(counts) for counts in chain(*[family.most for family in model.quotas])]
        self._lack = [list(counts) for counts in chain(*[family.least for family in model.quotas])]
        self._open = list(map(len, self._members))
        # One more entry, which bars and weighs nothing, is the group of the margin and the holes.
        self._spent = np.array([*map(self._spent_in, range(len(self._members))), 0])
        self._fullness = np.array([_PER_GROUP // len(members) for members in self._members] + [0])
        self._groups = np.full((len(model.quotas), spots.size), len(self._members))
        sets = [index for index, family in enumerate(model.quotas) for _ in family.groups]
        for group, members in enumerate(self._members):
            self._groups[sets[group], members] = group

        self._lots = np.random.default_rng(seed).integers(_LOTS, size=spots.size)
        self._is_open = np.isin(np.arange(spots.size), inner)
        self._ranks = np.full(spots.size, _FILLED)
        self._rank(inner)
        for cell, color in model.pins.items():
            self.place(self.spot(cell), color)

    def spot(self, cell: Cell) -> int:
        return (cell[0] + 1) * self._width + cell[1] + 1

    def cell(self, spot: int) -> Cell:
        return spot // self._width - 1, spot % self._width - 1

    def color_at(self, cell: Cell) -> int:
        color = self._grid[self.spot(cell)]
        return cast("int", HOLE) if color == _HOLE else color

    def most_constrained(self) -> int | None:
        """The open spot with the fewest choices, or None if the grid is full."""
        spot = int(self._ranks.argmin())
        return spot if self._is_open[spot] else None

    def options(self, spot: int) -> tuple[list[int], Choices]:
        """The colors that a spot may take now, and how many each kind of rule leaves."""
        banned = int(self._banned[spot] | self._barred[spot])
        spent = int(np.bitwise_or.reduce(self._spent[self._groups[:, spot]]))
        allowed = [color for color in range(self._colors) if not (banned | spent) >> color & 1]
        return allowed, Choices(
            self._colors - banned.bit_count(), self._colors - spent.bit_count(), len(allowed)
        )

    def place(self, spot: int, color: int) -> None:
        self._grid[spot], self._is_open[spot] = color, False
        self._update(spot, color, -1)

    def lift(self, spot: int) -> None:
        color, self._grid[spot], self._is_open[spot] = self._grid[spot], _OPEN, True
        self._update(spot, color, 1)

    def _update(self, spot: int, color: int, change: int) -> None:
        touched = [self._update_neighbors(spot)]
        for barred, colors in self._reach.of(self.cell(spot), color):
            touched.append(near := np.array([self.spot(cell) for cell in barred], np.int64))
            self._bars[near[:, None], colors] -= change
            self._barred[near] = (self._bars[near] > 0) @ (1 << np.arange(self._colors))
        for group in self._groups[:, spot].tolist():
            self._room[group][color] += change
            self._lack[group][color] += change
            self._open[group] += change
            self._spent[group] = self._spent_in(group)
            self._fullness[group] = _PER_GROUP // max(1, self._open[group])
            touched.append(self._members[group])
        self._rank(np.concatenate(touched))

    def _spent_in(self, group: int) -> int:
        """The colors that are at their most or, once the group has no cell to spare, at their least."""
        lack = self._lack[group]
        has_spare = self._open[group] > sum([count for count in lack if count > 0])
        return _mask([count <= 0 for count in (self._room[group] if has_spare else lack)])

    def _update_neighbors(self, spot: int) -> NDArray[np.int64]:
        grid, windows = self._grid, self._windows
        near: NDArray[np.int64] = self._around[spot]
        nine = near.tolist()
        for corner in (0, 1, 3, 4):  # the top left of each 2×2 window among the nine
            window = (
                grid[nine[corner]],
                grid[nine[corner + 1]],
                grid[nine[corner + 3]],
                grid[nine[corner + 4]],
            )
            windows[nine[corner]] = self._verdict_on(*window)
        for upper_left, above, _, left, at, *_ in self._around[near].tolist():
            if grid[at] == _OPEN:
                self._banned[at] = (
                    windows[at][0] | windows[left][1] | windows[above][2] | windows[upper_left][3]
                )
        return near

    def _rank(self, spots: NDArray[np.int64]) -> None:
        groups = self._groups.take(spots, axis=1)
        spent = np.bitwise_or.reduce(self._spent[groups], axis=0)
        lost = np.bitwise_count(spent | self._banned[spots] | self._barred[spots])
        ranks = self._lots[spots] - self._fullness[groups].sum(axis=0) - lost.astype(np.int64) * _PER_CHOICE
        self._ranks[spots] = np.where(self._is_open[spots], ranks, _FILLED)


def _spots(surface: Surface) -> NDArray[np.int64]:
    """Each spot's number, but along an edge that wraps, the margin has those of the opposite edge."""
    spots = np.arange((surface.rows + 2) * (surface.columns + 2)).reshape(surface.rows + 2, -1)
    if surface.wraps[0]:
        spots[[0, -1]] = spots[[-2, 1]]
    if surface.wraps[1]:
        spots[:, [0, -1]] = spots[:, [-2, 1]]
    return spots


def _banned_in_window(bans: Sequence[Ban], colors: int, *window: int) -> tuple[int, ...]:
    """For each cell of a 2×2 window, the colors with which it would complete a banned shape there."""
    banned = [0, 0, 0, 0]
    for ban in bans:
        shape = {2 * down + across: (down, across) in ban.same for down, across in (*ban.same, *ban.other)}
        missing = [at for at, same in shape.items() if window[at] < 0 or (window[at] == ban.index) != same]
        if len(missing) == 1 and window[at := missing[0]] == _OPEN:
            banned[at] |= _mask([(color == ban.index) == shape[at] for color in range(colors)])
    return tuple(banned)


def _mask(flags: Sequence[bool]) -> int:
    return sum(1 << bit for bit, flag in enumerate(flags) if flag)
