"""Slant's techniques: clue counts, loops, patterns, linked cells and dead ends."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import TypeVar

from gridwright.genres.slant import sentences
from gridwright.genres.slant.layout import Match, layout_of
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.layer import Literal
from gridwright.puzzle.base import Clue
from gridwright.reasoning.deduction.deducer import (
    CONTRADICTION,
    DEDUCERS,
    Facts,
    Level,
    Technique,
    TruthDeducer,
)

T = TypeVar("T")

_BORDER_EXITS = 1 << 20  # a group on the border needs no way out, as if it had no end of them


@DEDUCERS.register(Slant)
class SlantTechniques(TruthDeducer):
    """Keeps the slants, what each clue still needs, and the groups of points that lines have joined."""

    changing = (
        *("truth", "clue", "wanted", "spare", "group", "next_in_group", "size", "exits", "closing"),
        *("ripe", "looping", "moved", "cornered", "unmatched", "pairs", "patterns"),
    )

    def __init__(self, puzzle: Slant) -> None:
        super().__init__(puzzle)
        self.layout = layout_of(self.board.rows, self.board.columns)
        self.matches = cache(partial(self.layout.matches, puzzle.clues))
        """Looked up when first needed, and shared by all copies."""
        self.ends, self.touching = self.layout.ends, self.layout.touching
        points = range(len(self.touching))
        self.clue: list[int | None] = [None for _ in points]
        self.wanted = [0 for _ in points]
        """How many more lines must touch each clue."""
        self.spare = [0 for _ in points]
        """How many more cells must avoid each clue."""
        self.group, self.next_in_group, self.size = list(points), list(points), [1 for _ in points]
        self.exits = [4 if len(slants) == 4 else _BORDER_EXITS for slants in self.touching]
        """For each group, how many more lines can touch it."""
        self.closing: set[Literal] = set()
        """The lines that closed a loop."""
        # What each technique has yet to look at.
        self.ripe: deque[int] = deque()
        self.looping: deque[Literal] = deque()
        self.moved: dict[int, None] = {}
        self.cornered: deque[int] = deque()
        self.unmatched: list[int] = []
        self.pairs: deque[Match] = deque()
        self.patterns: deque[Match] = deque()

    def add_clue(self, clue: Clue) -> None:
        point = self.layout.point(clue.at)  # type: ignore[arg-type]
        truths = [self.truth[literal] for literal in self.touching[point]]
        undecided = truths.count(None)
        self.clue[point] = clue.value
        wanted = self.wanted[point] = clue.value - truths.count(True)
        spare = self.spare[point] = undecided - wanted
        if (wanted or spare) and (wanted <= 0 or spare <= 0):
            self.ripe.append(point)
        self.unmatched.append(point)
        if undecided:
            self.moved[point] = None
            self._lose_exits(point, spare)

    def learn(self, literal: Literal) -> None:
        clue, wanted, spare = self.clue, self.wanted, self.spare
        self.truth[literal], self.truth[-literal] = True, False
        self.open -= 1
        for point in self.ends[literal]:
            if clue[point] is not None:
                wanted[point] -= 1
                self.moved[point] = None
                if wanted[point] < 0 or (not wanted[point] and spare[point]):
                    self.ripe.append(point)
        for point in self.ends[-literal]:
            if clue[point] is None:
                self._lose_exits(point, 1)
            else:
                spare[point] -= 1
                self.moved[point] = None
                if spare[point] < 0 or (not spare[point] and wanted[point]):
                    self.ripe.append(point)
        self._join(literal)

    def _lose_exits(self, point: int, count: int) -> None:
        group = self.group[point]
        self.exits[group] -= count
        if self.exits[group] == 1:
            self.cornered.append(point)

    def _join(self, literal: Literal) -> None:
        group, ends, truth, ring = self.group, self.ends, self.truth, self.next_in_group
        small, large = group[ends[literal][0]], group[ends[literal][1]]
        if small == large:
            self.closing.add(literal)
            self.looping.append(literal)
            return
        if self.size[small] > self.size[large]:
            small, large = large, small
        point = small
        for _ in range(self.size[small]):
            group[point] = large
            for other in self.touching[point]:
                if truth[other] is None and group[ends[other][0]] == group[ends[other][1]]:
                    self.looping.append(other)
            point = ring[point]
        ring[small], ring[large] = ring[large], ring[small]
        self.size[large] += self.size[small]
        self._lose_exits(large, 2 - self.exits[small])

    def describe(self, literal: Literal) -> str:
        return sentences.slant_of(self, literal)

    def members(self, point: int) -> Iterator[int]:
        """The points that lines join to a point, itself first."""
        for _ in range(self.size[self.group[point]]):
            yield point
            point = self.next_in_group[point]

    def count(self, point: int) -> Facts:
        return self._filling(self.touching[point], self.wanted[point], self.spare[point])

    def _filling(self, slants: Sequence[Literal], wanted: int, spare: int) -> Facts:
        """What follows if `wanted` more of these slants must be drawn, and `spare` more must not."""
        if wanted < 0 or spare < 0:
            return CONTRADICTION
        if wanted and spare:
            return ()
        return [slant if wanted else -slant for slant in slants if self.truth[slant] is None]

    def loop(self, literal: Literal) -> Facts:
        if literal in self.closing:
            return CONTRADICTION
        start, end = self.ends[literal]
        return [-literal] if self.truth[literal] is None and self.group[start] == self.group[end] else ()

    def matched(self, agenda: deque[Match]) -> Iterator[Match]:
        """The patterns on an agenda, once those that new clues complete have been put on theirs."""
        if self.unmatched and self.open:
            clue, matches = self.clue.__getitem__, self.matches()
            near = {match for point in self.unmatched for match in matches.get(point, ())}
            self.unmatched.clear()
            whole = [match for match in near if None not in map(clue, match.points) and self.pattern(match)]
            for match in sorted(whole, key=lambda match: (match.depth, len(match.points), match)):
                (self.pairs if len(match.points) <= 2 else self.patterns).append(match)
        return _drained(agenda)

    def pattern(self, match: Match) -> Facts:
        truths = [self.truth[literal] for literal in match.forced]
        if False in truths:
            return CONTRADICTION
        return [literal for literal in match.forced if not self.truth[literal]] if None in truths else ()

    def lines(self) -> Iterator[range]:
        """The straight lines of clues, with only 2s inside, that pass through a clue that has changed."""
        while self.moved and self.open:
            point, _ = self.moved.popitem()
            if self.wanted[point] and self.spare[point]:
                self.moved[point] = None  # in case one of its lines is used before all were seen
                yield from self._lines_through(point, 1)
                yield from self._lines_through(point, self.layout.width)
                self.moved.popitem()

    def _lines_through(self, point: int, step: int) -> Iterator[range]:
        before, after = self._onward(point, -step), self._onward(point, step)
        yield from (range(first, point + 1, step) for first in before)
        yield from (range(point, last + 1, step) for last in after)
        if self.clue[point] == 2:
            yield from (range(first, last + 1, step) for first in before for last in after)

    def _onward(self, point: int, step: int) -> list[int]:
        """The unfinished clues that follow a point without a gap, up to the first that is no 2."""
        found, behind = [], self.layout.behind
        while step in behind[point] and self.wanted[point := point + step] and self.spare[point]:
            found.append(point)
            if self.clue[point] != 2:
                break
        return found

    def outer(self, line: range) -> tuple[list[Literal], int]:
        """The slants that would touch a line's two ends from outside, and how many of them must.

        Each cell between two clues touches exactly one of them, so those cells give two lines a pair.
        """
        behind, first, last = self.layout.behind, line[0], line[-1]
        total = (self.clue[first] or 0) + (self.clue[last] or 0) - 2
        return behind[first][line.step] + behind[last][-line.step], total

    def linked(self, line: range) -> Facts:
        slants, total = self.outer(line)
        truths = [self.truth[slant] for slant in slants]
        wanted = total - truths.count(True)
        return self._filling(slants, wanted, truths.count(None) - wanted)

    def last_exits(self) -> Iterator[Literal]:
        """The open slants that touch a group with one way out."""
        while self.cornered:
            if self.exits[self.group[point := self.cornered[0]]] == 1:
                for member in self.members(point):
                    yield from (slant for slant in self.touching[member] if self.truth[slant] is None)
            self.cornered.popleft()

    def dead_end(self, literal: Literal) -> Facts:
        first, second = self.group[self.ends[literal][0]], self.group[self.ends[literal][1]]
        shut_in = first != second and self.exits[first] == self.exits[second] == 1
        return [-literal] if shut_in and self.truth[literal] is None else ()

    techniques = (
        Technique("clue count", Level.EASY, 1, lambda self: _drained(self.ripe), count, sentences.count),
        Technique("loop", Level.EASY, 2, lambda self: _drained(self.looping), loop, sentences.loop),
        Technique(
            "pattern", Level.MEDIUM, 4, lambda self: self.matched(self.pairs), pattern, sentences.pattern
        ),
        Technique("linked cells", Level.MEDIUM, 6, lines, linked, sentences.linked),
        Technique("dead end", Level.MEDIUM, 8, last_exits, dead_end, sentences.dead_end),
        Technique(
            "pattern", Level.MEDIUM, 15, lambda self: self.matched(self.patterns), pattern, sentences.pattern
        ),
    )


def _drained(agenda: deque[T]) -> Iterator[T]:
    while agenda:
        yield agenda.popleft()
