"""A grid in the making, with running totals that make a move cheap to judge and to make."""

from typing import Any, NamedTuple

import numpy as np

from gridwright.engines.anneal.compiling import inlined, signed, unsigned
from gridwright.engines.anneal.layout import AROUND, Array, Layout

UNIT = 256
"""The price of one cell too many. Prices are integers, so that a seed gives the same grid on any machine."""

OPPOSITE = 3
"""A side, with these bits flipped, is the one across from it."""

TALLY = np.dtype([("dice", np.uint64), ("faults", np.int64), ("suspects", np.int64), ("moves", np.int64)])


class Canvas(NamedTuple):
    grid: Array
    """By cell: its color."""
    patterns: Array
    """By cell and color: which neighbors have that color."""
    crowding: Array
    """By cell and color: the cells that would be too near under spacing or separation."""
    surplus: Array
    """By group and color: the cells over its least, or under if negative."""
    prices: Array
    """By group and color: the price of the surplus, plus a learned bias."""
    grudges: Array
    """By cell and color: a learned addition to the price of a clash there."""
    moved: Array
    """By cell: the move that last painted it."""
    suspects: Array
    """Cells, and groups numbered on from the cells. Every fault has one among the first `tally.suspects`."""
    suspected: Array
    """By cell or group: whether it is on that list."""
    tally: Any
    """A record of `TALLY`. Its faults are the clashes plus the cells over or under a quota."""


def blank_canvas(layout: Layout, dice: int) -> Canvas:
    cells, groups = len(layout.movable), len(layout.quotas)
    blanks = np.diff(layout.starts) + np.bincount(layout.groups[layout.pins[:, 0]].ravel(), minlength=groups)
    surplus = np.column_stack([-layout.quotas, blanks]).astype(np.int32)
    return Canvas(
        grid=np.full(cells, layout.colors, np.uint8),
        patterns=np.zeros((cells, layout.colors + 1), np.uint8),
        crowding=np.zeros((len(layout.around), layout.colors + 1), np.int16),
        surplus=surplus,
        prices=UNIT * surplus.astype(np.int64),
        grudges=np.zeros((cells, layout.colors), np.int16),
        moved=np.zeros(cells, np.int64),
        suspects=np.zeros(cells + groups + 1, np.uint32),
        suspected=np.zeros(cells + groups, bool),
        tally=np.rec.array([(dice, np.abs(surplus).sum(), 0, 0)], TALLY)[0],
    )


@inlined
def roll(canvas: Canvas, sides: int) -> int:
    """A random number below `sides`, from the top half of Knuth's 64-bit congruential generator."""
    canvas.tally.dice = canvas.tally.dice * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return signed(canvas.tally.dice >> np.uint64(32)) * sides >> 32


@inlined
def neighbor(layout: Layout, cell: int, side: int, sign: int) -> int:
    """The cell on one side of `cell` or, with a `sign` of -1, the cell that has `cell` on that side."""
    if layout.general is not None:
        return unsigned(layout.around[cell, side if sign > 0 else side ^ OPPOSITE])
    down, across = AROUND[side]
    return unsigned(cell + sign * (down * layout.width + across))


@inlined
def leeway(layout: Layout, group: int, color: int) -> int:
    return 0 if layout.general is None else signed(layout.leeway[group, color])


@inlined
def excess(layout: Layout, group: int, color: int, surplus: int) -> int:
    """With such a surplus, the cells over the group's most or, if negative, under its least."""
    if layout.general is None:
        return surplus
    return min(surplus, 0) + max(surplus - leeway(layout, group, color), 0)


@inlined
def crowding(layout: Layout, canvas: Canvas, cell: int, color: int) -> int:
    return 0 if layout.general is None else signed(canvas.crowding[cell, color])


@inlined
def clashes(layout: Layout, canvas: Canvas, cell: int, color: int) -> int:
    """How many more banned shapes and crowded pairs there are if `cell` has `color` than if it is blank."""
    return signed(layout.clashes[color, canvas.patterns[cell, color]]) + crowding(layout, canvas, cell, color)


@inlined
def is_clashing(layout: Layout, canvas: Canvas, cell: int) -> bool:
    color = canvas.grid[cell]
    return bool(layout.forms[color, canvas.patterns[cell, color]] | crowding(layout, canvas, cell, color))


@inlined
def suspect(canvas: Canvas, culprit: int) -> None:
    # Writing in any case is faster than a branch that cannot be predicted.
    canvas.suspects[canvas.tally.suspects] = culprit
    canvas.tally.suspects += not canvas.suspected[culprit]
    canvas.suspected[culprit] = True


@inlined
def orbit_size(layout: Layout, cell: int) -> int:
    return 1 if layout.general is None else signed(layout.orbit_sizes[cell])


@inlined
def paint(layout: Layout, canvas: Canvas, cell: int, new: int) -> None:
    """Recolor a cell and the rest of its orbit."""
    twin = unsigned(cell)
    for _ in range(orbit_size(layout, cell)):
        recolor(layout, canvas, twin, new)
        canvas.moved[twin] = canvas.tally.moves
        twin = layout.twins[twin]


@inlined
def recolor(layout: Layout, canvas: Canvas, cell: int, new: int) -> None:
    old = canvas.grid[cell]
    canvas.grid[cell] = new
    faults = clashes(layout, canvas, cell, new) - clashes(layout, canvas, cell, old)
    for index in range(layout.groups.shape[1]):
        group = layout.groups[cell, index]
        canvas.surplus[group, old] -= 1
        faults += _change(
            canvas.surplus[group, old] < 0, canvas.surplus[group, old] >= leeway(layout, group, old)
        )
        canvas.surplus[group, new] += 1
        faults += _change(
            canvas.surplus[group, new] > leeway(layout, group, new), canvas.surplus[group, new] <= 0
        )
        canvas.prices[group, old] -= UNIT
        canvas.prices[group, new] += UNIT
        suspect(canvas, unsigned(len(canvas.grid) + group))
    canvas.tally.faults += faults

    for side in range(8):
        seer = neighbor(layout, cell, side, -1)
        canvas.patterns[seer, old] ^= 1 << side
        canvas.patterns[seer, new] ^= 1 << side
    _recrowd(layout.general, layout, canvas, cell, old)

    pattern = canvas.patterns[cell, old]
    spoiled_a_shape = layout.clashes[old, pattern] < layout.forms[old, pattern]
    if spoiled_a_shape or is_clashing(layout, canvas, cell):
        suspect(canvas, unsigned(cell))
        for side in range(8):
            if is_clashing(layout, canvas, neighbor(layout, cell, side, 1)):
                suspect(canvas, neighbor(layout, cell, side, 1))


@inlined
def _change(is_worse: bool, is_better: bool) -> int:
    return signed(is_worse) - signed(is_better)


@inlined
def _recrowd(general: bool | None, layout: Layout, canvas: Canvas, cell: int, old: int) -> None:
    if general is not None:
        _crowd(layout, canvas, cell, old, signed(-1))
        _crowd(layout, canvas, cell, canvas.grid[cell], signed(1))


@inlined
def _crowd(layout: Layout, canvas: Canvas, cell: int, color: int, change: int) -> None:
    """Tell the cells near `cell` that it has come to have `color`, or with a `change` of -1 has lost it."""
    for side in range(4 * layout.has_rivals):
        for rival in range(layout.colors):
            canvas.crowding[layout.around[cell, side], rival] += change * layout.rivals[color, rival]
    spacing = layout.spacings[color]
    if spacing == 1:
        return
    rows, columns = len(canvas.grid) // layout.width - 2, layout.width - 2
    top, height = _stretch(cell // layout.width, spacing, rows, layout.wraps[0])
    left, width = _stretch(cell % layout.width, spacing, columns, layout.wraps[1])
    for row in range(top, top + height):
        for column in range(left, left + width):
            near = unsigned(
                (row - rows * (row > rows)) * layout.width + column - columns * (column > columns)
            )
            canvas.crowding[near, color] += change * (near != cell)
            if change > 0 and canvas.grid[near] == color and near != cell:
                suspect(canvas, near)


@inlined
def _stretch(line: int, spacing: int, lines: int, wraps: bool) -> tuple[int, int]:
    """The first of the lines that are less than `spacing` from `line`, and how many they are."""
    if wraps:
        return (line - spacing) % lines + 1, min(2 * spacing - 1, lines)
    first = max(1, line - spacing + 1)
    return first, min(lines, line + spacing - 1) - first + 1
