"""The geometry that rules ask for neighbors, lines, regions and sides, so that none adds offsets."""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import compress, groupby, pairwise, takewhile
from math import isqrt

from gridwright.model.geometry import CORNERS, SIDES, Cell, Offset, cells, describe, entries, shifted
from gridwright.model.sites import HORIZONTAL, VERTICAL, Area, FarSide, Segment, Side, Site

COMPASS: dict[str, Offset] = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_SIZES_KEPT = 16


class SquareGrid:
    """A rectangle of square cells. Blocked cells are walls or holes: they are no cell's neighbor."""

    def __init__(self, rows: int, columns: int, blocked: Iterable[Cell] = ()) -> None:
        self.rows, self.columns, self.blocked = rows, columns, frozenset(blocked)

    # Cells

    @cached_property
    def cells(self) -> list[Cell]:
        """Those that are not blocked, in reading order."""
        every = cells(self.rows, self.columns)
        return [cell for cell in every if cell not in self.blocked] if self.blocked else every

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells that share a side with `cell`."""
        return self._near(cell, SIDES)

    @cached_property
    def graph(self) -> dict[Cell, list[Cell]]:
        """Each cell with its neighbors."""
        near, is_open = _shape(self.rows, self.columns).neighbors, self._open
        if not self.blocked:
            return {cell: list(others) for cell, others in near.items()}
        return {cell: [other for other in near[cell] if other in is_open] for cell in self.cells}

    def touching(self, cell: Cell) -> list[Cell]:
        """The cells that share a side or a corner with `cell`."""
        return self._near(cell, SIDES + CORNERS)

    def around(self, corner: Cell) -> list[Cell]:
        """The cells that meet at a corner. Corner (r, c) is the top left one of cell (r, c)."""
        return self._near(corner, ((-1, -1), (-1, 0), (0, -1), (0, 0)))

    def ray(self, cell: Cell, direction: str) -> list[Cell]:
        """The cells from beside `cell` to the edge, blocked ones too: "up", "down", "left" or "right"."""
        return list(self._ray(cell, direction))

    def sight(self, cell: Cell, direction: str, most: int | None = None) -> list[Cell]:
        """The cells of `ray` before the first blocked one, or the nearest `most` of them."""
        return list(takewhile(self._open.__contains__, self._ray(cell, direction)[:most]))

    def rectangle_reach(self, cell: Cell, obstacles: Container[Cell]) -> list[Cell]:
        """The cells that share a rectangle with `cell` in which there is no other obstacle."""
        (top, left), rows, is_open = cell, _shape(self.rows, self.columns).lines, self._open
        reach: list[Cell] = []
        for levels in (range(top, -1, -1), range(top, self.rows)):
            first, last = 0, self.columns - 1
            for line in map(rows.__getitem__, levels):
                if line[left] != cell and (line[left] in obstacles or line[left] not in is_open):
                    break
                start = end = left
                while start > first and line[start - 1] in is_open and line[start - 1] not in obstacles:
                    start -= 1
                while end < last and line[end + 1] in is_open and line[end + 1] not in obstacles:
                    end += 1
                first, last = start, end
                reach += line[first : last + 1]
        return sorted(set(reach))

    def seen_from(self, cell: Cell) -> list[Cell]:
        """The cells in the row and the column of `cell`, as far as the first blocked one each way."""
        return [seen for direction in ("up", "left", "right", "down") for seen in self.sight(cell, direction)]

    # Areas

    def row(self, index: int) -> Area:
        return Area([(index, column) for column in range(self.columns)], f"row {index + 1}")

    def column(self, index: int) -> Area:
        return Area([(row, index) for row in range(self.rows)], f"column {index + 1}")

    @cached_property
    def lines(self) -> list[Area]:
        """Each row, then each column."""
        return list(_shape(self.rows, self.columns).lines)

    @cached_property
    def runs(self) -> list[Area]:
        """The stretches of each line between blocked cells."""
        return [
            Area(cells := list(run), self._run_name(line, cells[0], index < self.rows))
            for index, line in enumerate(self.lines)
            for is_open, run in groupby(line, self._open.__contains__)
            if is_open
        ]

    def _run_name(self, line: Area, first: Cell, is_row: bool) -> str:
        start = f"column {first[1] + 1}" if is_row else f"row {first[0] + 1}"
        return f"{line} from {start} on" if self.blocked else f"{line}"

    def blocks(self, rows: int, columns: int) -> list[Area]:
        """Every rectangle of this size, wherever it fits."""
        return list(
            _rectangles((self.rows, self.columns), (rows, columns), (1, 1), f"{rows}×{columns} block")
        )

    def boxes(self, rows: int, columns: int) -> list[Area]:
        """The rectangles of this size that tile the grid."""
        return list(_rectangles((self.rows, self.columns), (rows, columns), (rows, columns), "box"))

    @property
    def box_shape(self) -> Offset:
        """The usual boxes of a square: as near to square as its size allows, and wide. 2×3 in a 6×6."""
        high = max(rows for rows in range(1, isqrt(self.rows) + 1) if self.rows % rows == 0)
        return high, self.rows // high

    def regions(self, labels: Sequence[Sequence[Hashable]]) -> list[Area]:
        """The cells of each label, in the order in which the labels first appear."""
        members: dict[Hashable, list[Cell]] = defaultdict(list)
        for cell, label in entries(labels):
            members[label].append(cell)
        return [Area(region, f"the region at {describe(region[0])}") for region in members.values()]

    # Segments

    @cached_property
    def sides(self) -> list[Segment]:
        """The sides of all cells: the horizontal ones, then the vertical ones."""
        return list(_shape(self.rows, self.columns).sides)

    def sides_of(self, cell: Cell) -> list[Segment]:
        """The top, left, right and bottom sides of a cell."""
        return list(_shape(self.rows, self.columns).sides_of[cell])

    @cached_property
    def links(self) -> list[Segment]:
        """The ways between the centers of neighbors: the horizontal ones, then the vertical ones."""
        links = _shape(self.rows, self.columns).links
        lost = {link for cell in self.blocked for link in self._links_at[cell]}
        return [link for link in links if link not in lost] if lost else list(links)

    def links_of(self, cell: Cell) -> list[Segment]:
        """The links from a cell to each of its neighbors."""
        if cell not in self._open:
            return []
        links, near = self._links_at[cell], _shape(self.rows, self.columns).neighbors[cell]
        return list(compress(links, map(self._open.__contains__, near)) if self.blocked else links)

    def links_along(self, path: Sequence[Cell]) -> list[Segment]:
        """The links from each of some cells to the next, which is its neighbor."""
        return [_link(cell, other) for cell, other in pairwise(path)]

    def adjacent(self, site: Site) -> Sequence[Site]:
        """The neighbors of a cell, or the places for segments that meet a segment at either end."""
        if not isinstance(site, Segment):
            return self.neighbors(site)
        meeting = (
            Segment(*start, direction)
            for row, column in site.ends
            for direction, before in ((HORIZONTAL, (row, column - 1)), (VERTICAL, (row - 1, column)))
            for start in (before, (row, column))
        )
        return [other for other in meeting if other != site]

    @cached_property
    def _open(self) -> frozenset[Cell]:
        return frozenset(self.cells)

    @cached_property
    def _links_at(self) -> Mapping[Cell, Sequence[Segment]]:
        return _shape(self.rows, self.columns).links_at

    def _near(self, cell: Cell, offsets: Iterable[Offset]) -> list[Cell]:
        (row, column), is_open = cell, self._open
        return [other for down, across in offsets if (other := (row + down, column + across)) in is_open]

    def _ray(self, cell: Cell, direction: str) -> Sequence[Cell]:
        (row, column), (down, across) = cell, COMPASS[direction]
        if not (0 <= row + down < self.rows and 0 <= column + across < self.columns):
            return ()
        line, place = (self.lines[self.rows + column], row) if down else (self.lines[row], column)
        return line[place + down + across :: down + across]


class _Shape:
    """What all grids of one size share. It is immutable, so a batch or a generator works it out once."""

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns

    @cached_property
    def lines(self) -> tuple[Area, ...]:
        grid = SquareGrid(self.rows, self.columns)
        return *map(grid.row, range(self.rows)), *map(grid.column, range(self.columns))

    @cached_property
    def neighbors(self) -> Mapping[Cell, tuple[Cell, ...]]:
        grid = SquareGrid(self.rows, self.columns)
        return {cell: tuple(grid.neighbors(cell)) for cell in grid.cells}

    @cached_property
    def sides(self) -> tuple[Segment, ...]:
        rows, columns = self.rows, self.columns
        across = [(FarSide if r == rows else Side)(r, c, HORIZONTAL) for r, c in cells(rows + 1, columns)]
        down = [(FarSide if c == columns else Side)(r, c, VERTICAL) for r, c in cells(rows, columns + 1)]
        return *across, *down

    @cached_property
    def sides_of(self) -> Mapping[Cell, tuple[Segment, ...]]:
        columns, across, down = self.columns, self.sides, self.sides[(self.rows + 1) * self.columns :]
        return {
            (row, column): (across[top], down[top + row], down[top + row + 1], across[top + columns])
            for top, (row, column) in enumerate(cells(self.rows, columns))
        }

    @cached_property
    def links(self) -> tuple[Segment, ...]:
        across = [Segment(*cell, HORIZONTAL) for cell in cells(self.rows, self.columns - 1)]
        return *across, *[Segment(*cell, VERTICAL) for cell in cells(self.rows - 1, self.columns)]

    @cached_property
    def links_at(self) -> Mapping[Cell, tuple[Segment, ...]]:
        """In the order of `neighbors`."""
        between = {ends: link for link in self.links for ends in (link.ends, link.ends[::-1])}
        return {
            cell: tuple([between[cell, other] for other in near]) for cell, near in self.neighbors.items()
        }


_shape = lru_cache(maxsize=_SIZES_KEPT)(_Shape)


@lru_cache(maxsize=_SIZES_KEPT)
def _rectangles(grid: Offset, size: Offset, stride: Offset, noun: str) -> tuple[Area, ...]:
    shape = cells(*size)
    return tuple(
        Area(shifted((top, left), shape), f"the {noun} at {describe((top, left))}")
        for top in range(0, grid[0] - size[0] + 1, stride[0])
        for left in range(0, grid[1] - size[1] + 1, stride[1])
    )


def _link(cell: Cell, neighbor: Cell) -> Segment:
    row, column = cell if cell < neighbor else neighbor
    return Segment(row, column, HORIZONTAL if cell[0] == neighbor[0] else VERTICAL)
