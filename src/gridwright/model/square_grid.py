"""The geometry that rules ask for neighbors, lines, regions and sides, so that none adds offsets."""

from collections import defaultdict
from collections.abc import Collection, Container, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, islice, pairwise, product
from math import isqrt

from gridwright.model.geometry import CORNERS, SIDES, Cell, Offset, cells, describe, entries, shifted
from gridwright.model.sites import HORIZONTAL, VERTICAL, Area, FarSide, Segment, Side, Site

COMPASS: dict[str, Offset] = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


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

    def touching(self, cell: Cell) -> list[Cell]:
        """The cells that share a side or a corner with `cell`."""
        return self._near(cell, SIDES + CORNERS)

    def around(self, corner: Cell) -> list[Cell]:
        """The cells that meet at a corner. Corner (r, c) is the top left one of cell (r, c)."""
        return self._near(corner, ((-1, -1), (-1, 0), (0, -1), (0, 0)))

    def ray(self, cell: Cell, direction: str) -> list[Cell]:
        """The cells from beside `cell` to the edge, blocked ones too: "up", "down", "left" or "right"."""
        return list(self._ray(cell, COMPASS[direction], self._all))

    def sight(self, cell: Cell, direction: str, most: int | None = None) -> list[Cell]:
        """The cells of `ray` before the first blocked one, or the nearest `most` of them."""
        return list(islice(self._ray(cell, COMPASS[direction], self._open), most))

    def rectangle_reach(self, cell: Cell, obstacles: Container[Cell]) -> list[Cell]:
        """The cells that share a rectangle with `cell` in which there is no other obstacle."""
        reach, (top, left), is_open = {cell}, cell, self._open
        for down, across in product((-1, 1), repeat=2):
            row, width = top, self.columns
            while width:
                for step in range(width):
                    other = row, left + step * across
                    if other != cell and (other not in is_open or other in obstacles):
                        width = step
                        break
                    reach.add(other)
                row += down
        return sorted(reach)

    def seen_from(self, cell: Cell) -> list[Cell]:
        """The cells in the row and the column of `cell`, as far as the first blocked one each way."""
        return [seen for step in SIDES for seen in self._ray(cell, step, self._open)]

    # Areas

    def row(self, index: int) -> Area:
        return Area([(index, column) for column in range(self.columns)], f"row {index + 1}")

    def column(self, index: int) -> Area:
        return Area([(row, index) for row in range(self.rows)], f"column {index + 1}")

    @cached_property
    def lines(self) -> list[Area]:
        """Each row, then each column."""
        return [*map(self.row, range(self.rows)), *map(self.column, range(self.columns))]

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
        return self._rectangles(rows, columns, (1, 1), f"{rows}×{columns} block")

    def boxes(self, rows: int, columns: int) -> list[Area]:
        """The rectangles of this size that tile the grid."""
        return self._rectangles(rows, columns, (rows, columns), "box")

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
        across = [self._side(*corner, HORIZONTAL) for corner in cells(self.rows + 1, self.columns)]
        return across + [self._side(*corner, VERTICAL) for corner in cells(self.rows, self.columns + 1)]

    def sides_of(self, cell: Cell) -> list[Segment]:
        """The top, left, right and bottom sides of a cell."""
        row, column = cell
        return [
            self._side(row, column, HORIZONTAL),
            self._side(row, column, VERTICAL),
            self._side(row, column + 1, VERTICAL),
            self._side(row + 1, column, HORIZONTAL),
        ]

    @cached_property
    def links(self) -> list[Segment]:
        """The ways between the centers of neighbors: the horizontal ones, then the vertical ones."""
        links = (Segment(*cell, direction) for direction in (HORIZONTAL, VERTICAL) for cell in self.cells)
        return [link for link in links if link.ends[1] in self._open]

    def links_of(self, cell: Cell) -> list[Segment]:
        """The links from a cell to each of its neighbors."""
        return [_link(cell, other) for other in self.neighbors(cell)] if cell in self._open else []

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
    def _all(self) -> frozenset[Cell]:
        return self._open | self.blocked

    def _near(self, cell: Cell, offsets: Iterable[Offset]) -> list[Cell]:
        is_open = self._open
        return [other for other in shifted(cell, offsets) if other in is_open]

    def _side(self, row: int, column: int, direction: str) -> Segment:
        return (FarSide if row == self.rows or column == self.columns else Side)(row, column, direction)

    def _rectangles(self, rows: int, columns: int, stride: Offset, noun: str) -> list[Area]:
        shape = cells(rows, columns)
        return [
            Area(shifted((top, left), shape), f"the {noun} at {describe((top, left))}")
            for top in range(0, self.rows - rows + 1, stride[0])
            for left in range(0, self.columns - columns + 1, stride[1])
        ]

    @staticmethod
    def _ray(cell: Cell, step: Offset, within: Collection[Cell]) -> Iterator[Cell]:
        while (cell := (cell[0] + step[0], cell[1] + step[1])) in within:
            yield cell


def _link(cell: Cell, neighbor: Cell) -> Segment:
    return Segment(*min(cell, neighbor), HORIZONTAL if cell[0] == neighbor[0] else VERTICAL)
