"""Where each value of a path can stand, judged by distance and parity. Sets of cells are bit masks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from gridwright.jobs.clock import checkpoint
from gridwright.model.board import Board
from gridwright.model.geometry import Cell


def members(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Reach:
    """A path's graph, with bit `v` standing for the cell of variable `v`."""

    def __init__(self, board: Board, neighbors: Mapping[Cell, Sequence[Cell]]) -> None:
        at = board.variable_at
        self.length = len(board.values)
        self.neighbors = {at[cell]: [at[other] for other in near] for cell, near in neighbors.items()}
        self.everywhere = sum(1 << variable for variable in self.neighbors)
        # A grid has few distinct jumps between neighbors, so a whole set moves in a few shifts.
        jumps: dict[int, int] = defaultdict(int)
        for variable, near in self.neighbors.items():
            for other in near:
                if other > variable:
                    jumps[other - variable] |= 1 << variable
        self._jumps = list(jumps.items())

    def around(self, cells: int) -> int:
        """The neighbors of any of `cells`."""
        near = 0
        for jump, sources in self._jumps:
            near |= (cells & sources) << jump | cells >> jump & sources
        return near

    def places(self, facts: Iterable[tuple[int, int]]) -> list[int] | None:
        """The cells left for each value once `facts` (variable, index) hold, or None if no path fits."""
        places = self._by_parity()
        for variable, index in facts:
            if variable in self.neighbors:
                places[index] &= 1 << variable
        before: list[int] = []
        while places != before:
            checkpoint()
            before = places.copy()
            self._keep_within_reach(places)
            if not self._share_out(places):
                return None
        return places

    def _by_parity(self) -> list[int]:
        """A path alternates colors on a checkered board, so it must start on the more common one."""
        sides = [self.everywhere & -self.everywhere, 0]
        while (grown := [sides[0] | self.around(sides[1]), sides[1] | self.around(sides[0])]) != sides:
            sides = grown
        if sides[0] | sides[1] != self.everywhere or len(self.neighbors) != self.length:
            return [0] * self.length
        sides.sort(key=int.bit_count, reverse=True)
        match sides[0].bit_count() - sides[1].bit_count():
            case 0:
                return [self.everywhere] * self.length
            case 1:
                return [sides[index % 2] for index in range(self.length)]
        return [0] * self.length

    def _keep_within_reach(self, places: list[int]) -> None:
        for step, indexes in ((1, range(1, self.length)), (-1, range(self.length - 2, -1, -1))):
            for index in indexes:
                places[index] &= self.around(places[index - step])

    def _share_out(self, places: list[int]) -> bool:
        """Give each cell one value and each value one cell, as far as is forced. False if that fails."""
        once = twice = taken = 0
        for cells in places:
            twice |= once & cells
            once |= cells
            if cells.bit_count() == 1:
                if taken & cells:
                    return False
                taken |= cells
        for index, cells in enumerate(places):
            if cells.bit_count() > 1:
                needing = cells & ~twice
                if needing.bit_count() > 1:
                    return False
                places[index] = needing or cells & ~taken
        return once == self.everywhere and all(places)
