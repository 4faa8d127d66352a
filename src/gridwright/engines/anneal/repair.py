"""The inner loop: pick a fault at random, raise its price, and make the cheapest move that mends it."""

from typing import NamedTuple

from gridwright.engines.anneal.canvas import (
    UNIT,
    Canvas,
    clashes,
    crowding,
    excess,
    is_clashing,
    leeway,
    neighbor,
    orbit_size,
    paint,
    roll,
)
from gridwright.engines.anneal.compiling import byte, compiled, inlined, signed, unsigned
from gridwright.engines.anneal.layout import Array, Layout
from gridwright.engines.anneal.schedule import Temper

MOST_CANDIDATES = 128
"""Of a larger group, a step looks at only so many cells."""

DETOUR_ODDS = 16
"""One step in so many aims at a random color, or else colors that meet their quotas could never move."""

RECENT_MOVES = 8
REGRET = UNIT // 6
"""The price of painting a cell that one of the recent moves painted."""

MOST_GRUDGE = 100 * UNIT


class Move(NamedTuple):
    """Cell 0 is on the border, and stands for no move."""

    price: int
    cell: int
    color: int


@compiled
def repair(
    layout: Layout, canvas: Canvas, temper: Temper, candidates: Array, step: int, stop: int, goal: int
) -> int:
    """Take steps, counting on from `step`, until `stop` or until faults fall to `goal`. Return the count.

    `candidates` is scratch space for `MOST_CANDIDATES` cells.
    """
    cells, tally = len(canvas.grid), canvas.tally
    bias_life, grudge_life = temper.memory * len(canvas.prices) + 1, cells * 3 // 8
    while step < stop and tally.faults > goal:
        place = roll(canvas, tally.suspects)
        culprit = canvas.suspects[place]
        group = unsigned(culprit - cells)
        if culprit >= cells and _is_off_quota(layout, canvas, group):
            move = _mend_group(layout, canvas, temper, candidates, group)
        elif culprit < cells and is_clashing(layout, canvas, culprit):
            move = _mend_clash(layout, canvas, temper, culprit)
        else:
            tally.suspects -= 1
            canvas.suspects[place] = canvas.suspects[tally.suspects]
            canvas.suspected[culprit] = False
            continue
        if move.cell:
            tally.moves += 1
            paint(layout, canvas, unsigned(move.cell), byte(move.color))
        step += 1
        if step % bias_life == 0:
            _halve_biases(canvas)
        if step % grudge_life == 0:
            _fade_grudges(canvas)
    return step


@inlined
def _is_off_quota(layout: Layout, canvas: Canvas, group: int) -> bool:
    off = 0
    for color in range(layout.colors):
        off |= excess(layout, group, color, signed(canvas.surplus[group, color]))
    return off != 0


@inlined
def _mend_group(layout: Layout, canvas: Canvas, temper: Temper, candidates: Array, group: int) -> Move:
    """The cheapest way to turn a cell of the group's most plentiful color into its scarcest."""
    old, new = _extremes(layout, canvas, group)
    canvas.prices[group, old] += temper.bias * (canvas.surplus[group, old] > leeway(layout, group, old))
    canvas.prices[group, new] -= temper.bias * (canvas.surplus[group, new] < 0)
    if roll(canvas, DETOUR_ODDS) == 0:
        new = byte((old + 1 + roll(canvas, layout.colors - 1)) % layout.colors)

    first, end = layout.starts[group], layout.starts[group + 1]
    place = first + roll(canvas, end - first)
    found = 0
    for _ in range(min(end - first, MOST_CANDIDATES)):
        cell = layout.members[unsigned(place)]
        candidates[unsigned(found)] = cell
        found += canvas.grid[cell] == old
        place = place + 1 if place + 1 < end else first

    best = Move(temper.budget, 0, 0)
    for index in range(found):
        best = _cheaper(layout, canvas, temper, best, candidates[index], new)
    return best


@inlined
def _extremes(layout: Layout, canvas: Canvas, group: int) -> tuple[int, int]:
    """The color that the group can best spare, and the one that it most needs. Ties are broken at random."""
    highest, lowest = -(1 << 62), 1 << 62
    for color in range(layout.colors):
        surplus, lot = signed(canvas.surplus[group, color]), roll(canvas, 256) << 8 | color
        highest = max(highest, _slope(layout, group, color, surplus - 1) << 16 | lot)
        lowest = min(lowest, _slope(layout, group, color, surplus) << 16 | lot)
    return byte(highest), byte(lowest)


@inlined
def _slope(layout: Layout, group: int, color: int, surplus: int) -> int:
    """How much the squared excess grows with one more cell."""
    return excess(layout, group, color, surplus) + excess(layout, group, color, surplus + 1)


@inlined
def _mend_clash(layout: Layout, canvas: Canvas, temper: Temper, cell: int) -> Move:
    """The cheapest way to recolor the cell, or to spoil its shape by spreading its color to a neighbor."""
    old = canvas.grid[cell]
    grudge, twin = min(canvas.grudges[cell, old] + temper.grudge, MOST_GRUDGE), unsigned(cell)
    for _ in range(orbit_size(layout, cell)):
        canvas.grudges[twin, old] = grudge
        twin = layout.twins[twin]
    best = Move(temper.budget, 0, 0)
    for color in range(layout.colors):
        if color != old and layout.movable[cell]:
            best = _cheaper(layout, canvas, temper, best, cell, byte(color))
    for side in range(8):
        near = neighbor(layout, cell, side, 1)
        if clashes(layout, canvas, near, old) < 0 and canvas.grid[near] != old and layout.movable[near]:
            best = _cheaper(layout, canvas, temper, best, near, old)
    return best


@inlined
def _cheaper(layout: Layout, canvas: Canvas, temper: Temper, best: Move, cell: int, new: int) -> Move:
    """The cheaper of `best` and painting `cell` in `new`."""
    price = _price(layout.general, layout, canvas, temper, cell, new)
    price += REGRET * (canvas.tally.moves - canvas.moved[cell] < RECENT_MOVES)
    price -= roll(canvas, temper.noise)
    return Move(price, signed(cell), signed(new)) if price < best.price else best


@inlined
def _price(general: bool | None, layout: Layout, canvas: Canvas, temper: Temper, cell: int, new: int) -> int:
    if general is not None:
        return _orbit_price(layout, canvas, temper, cell, new)
    old = canvas.grid[cell]
    price = (temper.clash + canvas.grudges[cell, new]) * clashes(layout, canvas, cell, new)
    price -= (temper.clash + canvas.grudges[cell, old]) * clashes(layout, canvas, cell, old)
    for index in range(layout.groups.shape[1]):
        group = layout.groups[cell, index]
        price += UNIT + canvas.prices[group, new] - canvas.prices[group, old]
    return signed(price)


@inlined
def _orbit_price(layout: Layout, canvas: Canvas, temper: Temper, cell: int, new: int) -> int:
    """The mean price for the cells of an orbit, each of which knows that the others change with it."""
    old, twin, price, size = canvas.grid[cell], unsigned(cell), 0, orbit_size(layout, cell)
    for _ in range(size):
        formed = layout.clashes[new, canvas.patterns[twin, new] | layout.kin[twin]]
        formed += crowding(layout, canvas, twin, new) + (layout.nearest_kin[twin] < layout.spacings[new])
        price += (temper.clash + canvas.grudges[twin, new]) * formed
        price -= (temper.clash + canvas.grudges[twin, old]) * clashes(layout, canvas, twin, old)
        for index in range(layout.groups.shape[1]):
            group, lump = layout.groups[twin, index], signed(layout.lumps[twin, index])
            price += _count_price(layout, canvas, group, new, lump)
            price += _count_price(layout, canvas, group, old, -lump)
        twin = layout.twins[twin]
    return signed(price) if size == 1 else signed(price // size)


@inlined
def _count_price(layout: Layout, canvas: Canvas, group: int, color: int, change: int) -> int:
    """The price of a change to one count. The excess is measured in lumps of the size of the change."""
    surplus = signed(canvas.surplus[group, color])
    before, after = excess(layout, group, color, surplus), excess(layout, group, color, surplus + change)
    price, bias = UNIT // 2 * (after * after - before * before), canvas.prices[group, color] - UNIT * surplus
    return signed(
        (price if abs(change) == 1 else price // (change * change)) + (bias if change > 0 else -bias)
    )


@inlined
def _halve_biases(canvas: Canvas) -> None:
    for group in range(len(canvas.prices)):
        for color in range(canvas.prices.shape[1]):
            bias = canvas.prices[group, color] - UNIT * canvas.surplus[group, color]
            canvas.prices[group, color] -= bias - (bias >> 1)


@inlined
def _fade_grudges(canvas: Canvas) -> None:
    for cell in range(len(canvas.grudges)):
        for color in range(canvas.grudges.shape[1]):
            canvas.grudges[cell, color] -= canvas.grudges[cell, color] >> 3
