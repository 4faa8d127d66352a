"""The recipe of LITS."""

import math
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
_NEAR = [(down, across) for down in range(-3, 4) for across in range(abs(down) - 3, 4 - abs(down))]
_WIDTH_OF_THE_FRONT = 12
_COST_OF_A_RIVAL = 6
_HUGGING = 3
_REPACKINGS = {"easy": 2.0, "medium": 0.5}
_FEWEST_REPACKINGS = 0.2
"""For each cell. Tetrominoes that lie close leave small regions, which are easy."""


class Tetrominoes(Bordered):
    """One in each region. They connect, fill no 2×2 block, and differ where they meet."""

    def plan(self, order: Order) -> Layout | None:
        grid, rng = order.grid, order.rng
        if not (pieces := _laid(order, {}, set(grid.cells), [rng.choice(grid.cells)])):
            return None
        for _ in in_time(range(int(len(grid.cells) * _REPACKINGS.get(order.level, _FEWEST_REPACKINGS)))):
            free = set(grid.cells).difference(*pieces)
            spot = max(rng.choices(grid.cells, k=8), key=lambda at: len(free.intersection(grid.touching(at))))
            old = sorted(pieces, key=lambda piece: math.dist(rng.choice(piece), spot))[: rng.randint(1, 3)]
            rest = {piece: kind for piece, kind in pieces.items() if piece not in old}
            near = [cell for cell in sorted(free.union(*old)) if math.dist(cell, spot) < 4]
            if len(repacked := _laid(order, rest, free.union(*old), near)) >= len(pieces):
                pieces = repacked
        marked = frozenset(chain(*pieces))
        return Layout(marked, _grown(order, list(pieces), marked))

    def reworked(self, order: Order, plan: Layout, spot: Cell, doubts: Collection[Cell]) -> Layout | None:
        """An open region sheds cells, or it and some beside it are laid anew."""
        rng, own = order.rng, next(region for region in plan.regions if spot in region)
        if not doubts and rng.random() < 0.7:
            return nudged(order, plan, spot, 4)
        marked, kept = plan.marked, trimmed(order, plan, own, doubts, 4)
        if len(kept) < len(own) and rng.random() < 0.6:
            regions = [kept if region is own else region for region in plan.regions]
        else:
            old = partitions.around(open_ones(plan.regions, doubts) or plan.regions, spot, rng)
            regions, free = [region for region in plan.regions if region not in old], set(chain(*old))
            rest = _pieces(regions, marked)
            may_lose_one = not doubts or rng.random() < 0.2
            pieces = _laid(order, rest, free, sorted(free))
            if len(pieces) < max(1, len(plan.regions) - may_lose_one):
                return None
            marked, regions = frozenset(chain(*pieces)), [*regions, *[p for p in pieces if p not in rest]]
        regions = _grown(order, regions, marked, shunned=kept)
        return None if set(regions) == set(plan.regions) else Layout(marked, regions)


def _laid(order: Order, pieces: dict[Piece, int], free: set[Cell], starts: list[Cell]) -> dict[Piece, int]:
    """The tetrominoes with their kinds, and more that spread from them. None at all if they fall apart."""
    rng, pieces, kinds = order.rng, dict(pieces), _kinds(pieces)
    front = [cell for cell in starts if not kinds.keys().isdisjoint(beside(cell))] or starts[:1]
    rng.shuffle(front)

    def room_beside(cells: Piece) -> int:
        return len(free.intersection(chain(*map(beside, cells))))

    while front:
        start = front.pop(rng.randrange(min(len(front), _WIDTH_OF_THE_FRONT)))
        if start in free and (offers := [way for way in _ways(start, free) if _fits(*way, kinds)]):
            cells, kind = min(offers, key=lambda way: room_beside(way[0]) + _HUGGING * rng.random())
            pieces[cells] = kind
            kinds |= dict.fromkeys(cells, kind)
            free.difference_update(cells)
            front += [near for cell in in_time(cells) for near in beside(cell) if near in free]
    return pieces if is_connected(kinds) else {}


def _grown(order: Order, regions: list[Piece], marked: frozenset[Cell], shunned: Piece = ()) -> list[Piece]:
    """Each cell that is left joins the region in which it makes room for the fewest other tetrominoes."""
    kinds, rng = _kinds(_pieces(regions, marked)), order.rng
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
    near = {step for step, at in zip(_NEAR, shifted(cell, _NEAR), strict=True) if at in room}
    return ((tuple(shifted(cell, way)), kind) for way, kind in _offsets() if near.issuperset(way))


def _pieces(regions: Iterable[Piece], marked: frozenset[Cell]) -> dict[Piece, int]:
    return dict(way for piece in map(marked.intersection, regions) for way in _ways(min(piece), piece))


def _kinds(pieces: dict[Piece, int]) -> dict[Cell, int]:
    return {cell: kind for piece, kind in pieces.items() for cell in piece}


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
