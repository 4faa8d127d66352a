"""Random ways to cut cells into polyominoes or rectangles."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random
from typing import TypeAlias

from gridwright.algorithms.flood import distances
from gridwright.model.geometry import SIDES, Cell, Grid, grid_of, shifted

Piece: TypeAlias = tuple[Cell, ...]
Weights: TypeAlias = Mapping[int, float]
"""How likely each size is."""

RING = (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)
"""The cells around one, clockwise from above: by turns at a side and at a corner."""


def beside(cell: Cell) -> list[Cell]:
    return shifted(cell, SIDES)


def reached(start: Cell, cells: Collection[Cell]) -> set[Cell]:
    return set(distances([start], beside, cells))


def is_connected(cells: Collection[Cell]) -> bool:
    return len(distances(list(cells)[:1], beside, cells)) == len(cells)


def stays_connected(cells: Collection[Cell], cell: Cell) -> bool:
    """Whether connected cells are so without one of them. Mostly the ring around it tells."""
    ring = [near in cells for near in shifted(cell, RING)]
    arms = sum(ring[at] and not (ring[at - 1] and ring[at - 2]) for at in range(0, len(ring), 2))
    return arms <= 1 or is_connected({other for other in cells if other != cell})


def labels(pieces: Iterable[Iterable[Cell]], rows: int, columns: int) -> Grid[int]:
    """For each cell the number of its piece, counted in reading order so that it gives nothing away."""
    number_at = {cell: number for number, piece in enumerate(sorted(map(sorted, pieces))) for cell in piece}
    return grid_of(rows, columns, number_at.__getitem__)


def polyominoes(
    cells: Iterable[Cell],
    sizes: Weights,
    rng: Random,
    admits: Callable[[Sequence[Cell], Cell], bool] = lambda piece, cell: True,
) -> list[Piece]:
    """Pieces of about these sizes. A cell that is left over joins a neighbor that `admits` it."""
    order = sorted(cells)
    rng.shuffle(order)
    free, piece_at, pieces = set(order), dict[Cell, list[Cell]](), list[list[Cell]]()

    def room(cell: Cell) -> int:
        return len(free.intersection(beside(cell)))

    for start in order:
        while start in free:  # cells that are nearly closed in go first
            first = min([start, *[cell for cell in beside(start) if cell in free]], key=room)
            piece, (size,) = list[Cell](), rng.choices(list(sizes), list(sizes.values()))
            fringe = [first]
            while fringe and len(piece) < size:
                cell = min(fringe, key=lambda cell: room(cell) + 3 * rng.random())
                free.remove(cell)
                piece.append(cell)
                fringe = [c for c in (*fringe, *beside(cell)) if c in free and admits(piece, c)]
            hosts = [piece_at[cell] for cell in beside(first) if cell in piece_at]
            hosts = [host for host in hosts if len(host) < max(sizes) and admits(host, first)]
            if hosts and len(piece) == 1 < size:
                (piece := min(hosts, key=len)).append(first)
            else:
                pieces.append(piece)
            piece_at.update(dict.fromkeys(piece, piece))
    return [tuple(sorted(piece)) for piece in pieces]


def rectangles(
    cells: Iterable[Cell], weight: Callable[[int, int], float], longest: int, rng: Random
) -> list[Piece]:
    """Rectangles, chosen by the `weight` of their height and width, and so as to leave few single cells."""
    order = sorted(cells)
    free, pieces = set(order), list[Piece]()
    for top, left in order:
        offers, width = dict[tuple[int, int], float](), longest
        for high in range(1, longest + 1):
            width = next((wide for wide in range(width) if (top + high - 1, left + wide) not in free), width)
            for wide in range(1, width + 1):
                leaves_a_slit = (top, left + wide) in free and (top, left + wide + 1) not in free
                leaves_a_strip = (top + high, left) in free and (top + high + 1, left) not in free
                offers[high, wide] = (weight(high, wide) + 1e-6) / (1 + 3 * (leaves_a_slit + leaves_a_strip))
            if not width:
                break
        if offers:
            ((high, wide),) = rng.choices(list(offers), list(offers.values()))
            pieces.append(tuple((top + row, left + column) for row in range(high) for column in range(wide)))
            free.difference_update(pieces[-1])
    return pieces


def around(pieces: Iterable[Piece], spot: Cell, rng: Random) -> list[Piece]:
    """The piece at a spot, and one or two that touch it."""
    pieces = list(pieces)
    own = next(piece for piece in pieces if spot in piece)
    rim = {near for cell in own for near in beside(cell)}
    touching = [piece for piece in pieces if piece is not own and not rim.isdisjoint(piece)]
    return [own, *rng.sample(touching, min(len(touching), rng.randint(1, 2)))]


def recut(
    pieces: Sequence[Piece], spot: Cell, cut: Callable[[list[Cell]], list[Piece]], rng: Random
) -> list[Piece]:
    """The pieces around a spot are cut anew."""
    old = around(pieces, spot, rng)
    return [piece for piece in pieces if piece not in old] + cut([cell for piece in old for cell in piece])


def flooded(seeds: Iterable[Iterable[Cell]], cells: Collection[Cell], rng: Random) -> list[Piece]:
    """Each seed grows into the free cells, some faster than others, so that shapes and sizes vary."""
    pieces = [list(seed) for seed in seeds]
    free = set(cells).difference(*pieces)
    fringes = [[near for cell in piece for near in beside(cell) if near in free] for piece in pieces]
    speeds = [rng.uniform(0.4, 1) ** 2 for _ in pieces]
    while growing := [number for number, fringe in enumerate(fringes) if fringe]:
        for number in growing:
            fringe = fringes[number]
            if rng.random() < speeds[number] and (cell := fringe.pop(rng.randrange(len(fringe)))) in free:
                free.remove(cell)
                pieces[number].append(cell)
                fringe += [near for near in beside(cell) if near in free]
    return [tuple(sorted(piece)) for piece in pieces]


def handed_over(pieces: Sequence[Piece], cell: Cell, rng: Random, smallest: int = 1) -> list[Piece] | None:
    """A cell goes to a neighboring piece, if its own stays in one part."""
    own = next(piece for piece in pieces if cell in piece)
    rest, near = tuple(other for other in own if other != cell), set(beside(cell))
    takers = [piece for piece in pieces if piece is not own and not near.isdisjoint(piece)]
    if len(rest) < smallest or not takers or not stays_connected(own, cell):
        return None
    taker = rng.choice(takers)
    return [rest if piece is own else (*piece, cell) if piece is taker else piece for piece in pieces]
