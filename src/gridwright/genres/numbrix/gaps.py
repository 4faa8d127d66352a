"""The gaps between placed numbers, and where each missing number can stand. Sets of squares are bit masks.

Here a number is its index on the board, counting from 0.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice

from gridwright.algorithms.reach import Reach, members

_LONGEST_ROUTE = 8
"""The most missing numbers in a gap whose routes are traced one by one."""


class Gap:
    """A stretch of missing numbers, each with the squares that it can reach through empty ones."""

    def __init__(
        self, numbers: range, reach: Reach, where: Sequence[int], empty: int, banned: Mapping[int, int]
    ) -> None:
        self.numbers, self.reach = numbers, reach
        self.anchors = [number for number in (numbers.start - 1, numbers.stop) if 0 <= number < len(where)]
        """The placed numbers at its two ends. A gap at an end of the path has fewer."""
        places = [empty & ~banned[number] if number in banned else empty for number in numbers]
        if numbers.start > 0:
            places[0] &= reach.around(where[numbers.start - 1])
        if numbers.stop < len(where):
            places[-1] &= reach.around(where[numbers.stop])
        for index in range(1, len(places)):
            places[index] &= reach.around(places[index - 1])
        once, twice = places[-1], 0
        for index in reversed(range(len(places) - 1)):
            squares = places[index] = places[index] & reach.around(places[index + 1])
            twice |= once & squares
            once |= squares
        self.places = dict(zip(numbers, places, strict=True))
        self.once, self.twice = once, twice
        """The squares that at least one, and at least two, of the numbers can reach."""
        self.certain = [number for number, squares in self.places.items() if not squares & squares - 1]
        """The numbers with at most one square."""

    @cached_property
    def is_settled(self) -> bool:
        """Whether it is short, and has one route or none."""
        return len(self.numbers) <= _LONGEST_ROUTE and len(self.routes) < 2

    @cached_property
    def routes(self) -> list[tuple[int, ...]]:
        """Up to two ways to lay the whole gap, each as a square for each number."""
        return list(islice(self._routes(self.numbers.start, self.reach.everywhere, 0), 2))

    def _routes(self, number: int, near: int, used: int) -> Iterator[tuple[int, ...]]:
        if number == self.numbers.stop:
            yield ()
            return
        for square in members(self.places[number] & near & ~used):
            onward = self._routes(number + 1, self.reach.around(1 << square), used | 1 << square)
            yield from ((square, *rest) for rest in onward)
