"""A Slant grid as flat tables, for deduction. Points are numbered in reading order."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from gridwright.genres.slant.geometry import BACKSLASH, SLASH, ends, touching
from gridwright.genres.slant.puzzle import Slant
from gridwright.jobs.clock import checkpoint
from gridwright.model.geometry import Cell, Grid, cells
from gridwright.model.layer import Literal


class Match(NamedTuple):
    """A pattern of the book, where it stands in a puzzle."""

    points: tuple[int, ...]
    depth: int
    forced: tuple[Literal, ...]


class Layout:
    """What all the puzzles of one size share."""

    def __init__(self, rows: int, columns: int) -> None:
        self.board, self.width = Slant.blank(rows, columns).board, columns + 1
        self.places = cells(rows + 1, columns + 1)
        self.ends = [(0, 0)] * (2 * self.board.booleans + 1)
        """For each literal, the two points that its slant joins."""
        self.touching: list[list[Literal]] = [[] for _ in self.places]
        """For each point, the literals of the slants that would touch it."""
        for cell in self.board.variable_at:
            checkpoint()
            for slant in (SLASH, BACKSLASH):
                literal, (start, end) = self.board.has(cell, slant), map(self.point, ends(cell, slant))
                self.ends[literal] = start, end
                self.touching[start].append(literal)
                self.touching[end].append(literal)

    def point(self, place: Cell) -> int:
        return place[0] * self.width + place[1]

    @cached_property
    def behind(self) -> list[dict[int, list[Literal]]]:
        """For each point and each step to a next point, the slants that would touch it from the other side.

        Steps along the border are left out: there the clue counts say all that there is to say.
        """
        return [dict(self._behind(place)) for place in self.places]

    def _behind(self, place: Cell) -> Iterator[tuple[int, list[Literal]]]:
        checkpoint()
        around = touching(place, self.board.rows, self.board.columns)
        slants = dict(zip(around, self.touching[self.point(place)], strict=True))
        for axis, step in enumerate((self.width, 1)):
            before = [slant for cell, slant in slants.items() if cell[axis] < place[axis]]
            after = [slant for cell, slant in slants.items() if cell[axis] == place[axis]]
            if len(after) == 2:
                yield step, before
            if len(before) == 2:
                yield -step, after

    def matches(self, clues: Grid[int | None]) -> dict[int, list[Match]]:
        """For each point, the patterns that its clue is part of."""
        from gridwright.genres.slant.book import matches

        has, width = self.board.has, self.width
        found = defaultdict(list)
        for placing, (row, column) in matches(clues):
            checkpoint()
            points = [(row + down) * width + column + across for (down, across), _ in placing.clues]
            forced = [has((row + down, column + across), slant) for (down, across), slant in placing.forced]
            match = Match(tuple(points), placing.pattern.depth, tuple(forced))
            for point in points:
                found[point].append(match)
        return found


layout_of = lru_cache(maxsize=2)(Layout)
