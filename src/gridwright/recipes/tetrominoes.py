"""The recipe of LITS."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import chain

from gridwright.algorithms import partitions
from gridwright.algorithms.partitions import Piece, beside, is_connected
from gridwright.jobs.clock import in_time
from gridwright.model.answers import MARKED
from gridwright.model.geometry import Cell, entries, shifted
from gridwright.model.symmetry import SYMMETRIES
from gridwright.recipes.bordered import Bordered, Layout, nudged, open_ones, trimmed
from gridwright.recipes.recipe import Order

_TETROMINOES = "#./#./##", "#/#/#/#", "###/.#.", ".##/##."
_WIDTH_OF_THE_FRONT = 12
_COST_OF_A_RIVAL = 6
_LOOSENESS = {"easy": 2, "medium": 5}
_LOOSEST = 8
"""Tetrominoes that hug each other leave small regions, which are easy."""


class Tetrominoes(Bordered):
    """One in each region. They connect, fill no 2×2 block, and differ where they meet."""

    def plan(self, order: Order) -> Layout | None:
        return _completed(order, [], frozenset(), [order.rng.choice(order.grid.cells)])

    def reworked(self, order: Order, plan: Layout, spot: Cell, doubts: Collection[Cell]) -> Layout | None:
        """An open region sheds cells, or it and some beside it are laid anew."""
        rng, own = order.rng, next(region for region in plan.regions if spot in region)
        if not doubts and rng.random() < 0.7:
            return nudged(order, plan, spot, 4)
        if rng.random() < 0.5 and len(kept := trimmed(order, plan, own, doubts, 4)) < len(own):
            regions = [kept if region is own else region for region in plan.regions]
            changed: Layout | None = Layout(plan.marked, _grown(order, regions, plan.marked, shunned=kept))
        else:
            old = partitions.around(open_ones(plan.regions, doubts) or plan.regions, spot, rng)
            rest = [region for region in plan.regions if region not in old]
            marked = plan.marked.difference(*old)
            starts = [cell for region in old for cell in region if not marked.isdisjoint(beside(cell))]
            changed = _completed(order, rest, marked, rng.sample(starts, len(starts)) or [spot])
        return None if changed is None or set(changed.regions) == set(plan.regions) else changed


def _completed(order: Order, regions: list[Piece], marked: frozenset[Cell], front: list[Cell]) -> Layout | None:
    """Tetrominoes spread from the front through the cells that are in no region, and regions from them."""
    rng, kinds = order.rng, _kinds(regions, marked)
    free, seeds = set(order.grid.cells).difference(*regions), list[Piece]()
    looseness = _LOOSENESS.get(order.level, _LOOSEST)

    def room_beside(cells: Piece) -> int:
        return len(free.intersection(chain(*map(beside, cells))))

    while front:
        start = front.pop(rng.randrange(min(len(front), _WIDTH_OF_THE_FRONT)))
        if start in free and (offers := [way for way in _ways(start, free) if _fits(*way, kinds)]):
            cells, kind = min(offers, key=lambda way: room_beside(way[0]) + looseness * rng.random())
            seeds.append(cells)
            kinds |= dict.fromkeys(cells, kind)
            free.difference_update(cells)
            front += [near for cell in in_time(cells) for near in beside(cell) if near in free]
    if not kinds or not is_connected(kinds):
        return None
    return Layout(frozenset(kinds), _grown(order, regions + seeds, frozenset(kinds)))


def _grown(order: Order, regions: list[Piece], marked: frozenset[Cell], shunned: Piece = ()) -> list[Piece]:
    """Each cell that is left joins the region in which it makes room for the fewest other tetrominoes."""
    kinds, rng = _kinds(regions, marked), order.rng
    grown = [set(region) for region in regions]
    number_at = {cell: number for number, region in enumerate(regions) for cell in region}

    def cost(cell: Cell, number: int) -> float:
        own, ways = marked & grown[number], list(_ways(cell, grown[number] | {cell}))
        others = {at: kind for at, kind in kinds.items() if at not in own} if ways else {}
        rivals = sum(_fits(*way, others) and is_connected({*others, *way[0]}) for way in ways)
        is_shunned = regions[number] is shunned
        return len(ways) + _COST_OF_A_RIVAL * (rivals + is_shunned) + 3 * rng.random()

    waiting = [cell for cell in order.grid.cells if cell not in number_at]
    rng.shuffle(waiting)
    for cell in in_time(waiting):
        if hosts := sorted({number_at[near] for near in beside(cell) if near in number_at}):
            number_at[cell] = min(hosts, key=lambda number: cost(cell, number)) if hosts[1:] else hosts[0]
            grown[number_at[cell]].add(cell)
        else:
            waiting.append(cell)
    return [tuple(sorted(region)) for region in grown]


@cache
def _offsets() -> list[tuple[list[Cell], int]]:
    """Each tetromino in each position, as seen from each of its cells, with its kind."""
    return [
        ([(row - down, column - across) for row, column in cells], kind)
        for kind, rows in enumerate(_TETROMINOES)
        for shape in sorted({turn.grid(rows.split("/")) for turn in SYMMETRIES})
        for cells in [[cell for cell, sign in entries(shape) if sign == MARKED]]
        for down, across in cells
    ]


def _ways(cell: Cell, room: Collection[Cell]) -> Iterator[tuple[Piece, int]]:
    """The tetrominoes that cover a cell, with their kinds."""
    near = {(row - cell[0], column - cell[1]) for row, column in room}
    return ((tuple(shifted(cell, way)), kind) for way, kind in _offsets() if near.issuperset(way))


def _kinds(regions: Iterable[Piece], marked: frozenset[Cell]) -> dict[Cell, int]:
    pieces = (marked.intersection(region) for region in regions)
    return {cell: kind for piece in pieces for _, kind in _ways(min(piece), piece) for cell in piece}


def _fits(cells: Piece, kind: int, kinds: dict[Cell, int]) -> bool:
    if any(kinds.get(near) == kind for cell in cells for near in beside(cell)):
        return False
    blocks = (
        [(row + down, column), (row, column + across), (row + down, column + across)]
        for row, column in cells
        for down in (-1, 1)
        for across in (-1, 1)
    )
    return not any(all(cell in kinds or cell in cells for cell in block) for block in blocks)
