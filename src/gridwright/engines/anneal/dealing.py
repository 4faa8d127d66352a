"""The random start: each group of the first set gets its colors in a shuffled order.

Under exact quotas every solution is equally likely to be dealt, so dealing until one turns up is an exactly
uniform choice.
"""

from gridwright.engines.anneal.canvas import Canvas, clashes, leeway, paint, recolor, roll
from gridwright.engines.anneal.compiling import byte, compiled, inlined
from gridwright.engines.anneal.layout import Array, Layout


@compiled
def deal(layout: Layout, canvas: Canvas, redeals: int, clashes_are_final: bool) -> None:
    """Fill a blank canvas, starting again at the first fault up to `redeals` times.

    With `clashes_are_final`, painting more cells cannot mend a clash, so one is reason to start again.
    """
    for index in range(len(layout.pins)):
        recolor(layout, canvas, layout.pins[index, 0], byte(layout.pins[index, 1]))
    dealt = 0
    while dealt < len(layout.free):
        cell = layout.free[dealt]
        color = byte(_draw(layout, canvas, cell))
        paint(layout, canvas, cell, color)
        dealt += 1
        failed = (
            _is_over_quota(layout, canvas, cell, color)
            or (clashes_are_final and clashes(layout, canvas, cell, color) > 0)
            or (dealt == len(layout.free) and canvas.tally.faults > 0)
        )
        if failed and redeals > 0:
            redeals -= 1
            while dealt > 0:
                dealt -= 1
                paint(layout, canvas, layout.free[dealt], byte(layout.colors))


@compiled
def copy_onto(layout: Layout, canvas: Canvas, grid: Array) -> None:
    """Give the free cells of a full canvas their colors in `grid`."""
    for cell in layout.free:
        if canvas.grid[cell] != grid[cell]:
            paint(layout, canvas, cell, grid[cell])


@inlined
def _draw(layout: Layout, canvas: Canvas, cell: int) -> int:
    """A color that the cell's first group still lacks or, for a cell to spare, one that it has room for."""
    if layout.groups.shape[1] == 0:
        return roll(canvas, layout.colors)
    group = layout.groups[cell, 0]
    ticket = roll(canvas, canvas.surplus[group, layout.colors])
    for color in range(layout.colors):
        ticket += min(0, canvas.surplus[group, color])
        if ticket < 0:
            return color
    chosen, room = layout.colors - 1, 0
    for color in range(layout.colors):
        more = max(0, leeway(layout, group, color) - max(0, canvas.surplus[group, color]))
        room += more
        if more > 0 and roll(canvas, room) < more:
            chosen = color
    return chosen


@inlined
def _is_over_quota(layout: Layout, canvas: Canvas, cell: int, color: int) -> bool:
    over = False
    for index in range(layout.groups.shape[1]):
        group = layout.groups[cell, index]
        over |= canvas.surplus[group, color] > leeway(layout, group, color)
    return over
