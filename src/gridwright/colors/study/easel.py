"""A grid that is being filled cell by cell, and the colors that each open cell may still take."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from gridwright.colors.model import Model
from gridwright.colors.study.figures import Choices
from gridwright.constraints.families import Ban
from gridwright.model.geometry import Cell

_OPEN, _OUTSIDE = -1, -2
_FILLED = np.iinfo(np.int64).max
# A cell's rank weighs its choices first, then how nearly full its groups are, then a number drawn by lot.
_PER_CHOICE, _PER_GROUP, _LOTS = 1 << 50, 1 << 44, 1 << 10


class Easel:
    """Starts with the pins. Cells are numbered in reading order on a grid with a margin, as `spots`."""

    def __init__(self, model: Model, seed: int) -> None:
        rows, columns = model.rules.rows, model.rules.columns
        self._width, self._colors = columns + 2, model.colors
        spots = np.arange((rows + 2) * self._width).reshape(rows + 2, -1)
        inner = spots[1:-1, 1:-1].ravel()
        self._grid: list[int] = (
            np.pad(np.full((rows, columns), _OPEN), 1, constant_values=_OUTSIDE).ravel().tolist()
        )
        self._around = (spots[:3, :3] - spots[1, 1]).ravel()
        self._verdict_on = cache(partial(_banned_in_window, model.bans, model.colors))
        # What the 2×2 window that starts at each spot bans in its cells.
        self._windows: list[tuple[int, ...]] = [(0, 0, 0, 0)] * spots.size
        self._banned = np.zeros(spots.size, np.int64)  # sets of colors are bit masks

        self._members = [
            np.array([self.spot(cell) for cell in group]) for f in model.quotas for group in f.groups
        ]
        self._left = [list(counts) for counts in chain(*[family.counts for family in model.quotas])]
        self._spent = np.array([_mask([count <= 0 for count in left]) for left in self._left] + [0])
        self._fullness = np.array([_PER_GROUP // len(members) for members in self._members] + [0])
        self._groups = np.full((len(model.quotas), spots.size), len(self._members))
        sets = [index for index, family in enumerate(model.quotas) for _ in family.groups]
        for group, members in enumerate(self._members):
            self._groups[sets[group], members] = group

        self._lots = np.random.default_rng(seed).integers(_LOTS, size=spots.size)
        self._is_open = np.isin(spots.ravel(), inner)
        self._ranks = np.full(spots.size, _FILLED)
        self._rank(inner)
        for cell, color in model.pins.items():
            self.place(self.spot(cell), color)

    def spot(self, cell: Cell) -> int:
        return (cell[0] + 1) * self._width + cell[1] + 1

    def cell(self, spot: int) -> Cell:
        return spot // self._width - 1, spot % self._width - 1

    def color_at(self, cell: Cell) -> int:
        return self._grid[self.spot(cell)]

    def most_constrained(self) -> int | None:
        """The open spot with the fewest choices, or None if the grid is full."""
        spot = int(self._ranks.argmin())
        return spot if self._is_open[spot] else None

    def options(self, spot: int) -> tuple[list[int], Choices]:
        """The colors that a spot may take now, and how many each kind of rule leaves."""
        banned, spent = int(self._banned[spot]), int(np.bitwise_or.reduce(self._spent[self._groups[:, spot]]))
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
        for group in self._groups[:, spot].tolist():
            left = self._left[group]
            left[color] += change
            self._spent[group] = _mask([count <= 0 for count in left])
            self._fullness[group] = _PER_GROUP // max(1, sum(left))
            touched.append(self._members[group])
        self._rank(np.concatenate(touched))

    def _update_neighbors(self, spot: int) -> NDArray[np.int64]:
        grid, windows, width = self._grid, self._windows, self._width
        for at in (spot - width - 1, spot - width, spot - 1, spot):
            windows[at] = self._verdict_on(grid[at], grid[at + 1], grid[at + width], grid[at + width + 1])
        near: NDArray[np.int64] = spot + self._around
        for at in near.tolist():
            if grid[at] == _OPEN:
                above = windows[at - width][2] | windows[at - width - 1][3]
                self._banned[at] = windows[at][0] | windows[at - 1][1] | above
        return near

    def _rank(self, spots: NDArray[np.int64]) -> None:
        groups = self._groups.take(spots, axis=1)
        lost = np.bitwise_count(np.bitwise_or.reduce(self._spent[groups], axis=0) | self._banned[spots])
        ranks = self._lots[spots] - self._fullness[groups].sum(axis=0) - lost.astype(np.int64) * _PER_CHOICE
        self._ranks[spots] = np.where(self._is_open[spots], ranks, _FILLED)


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
