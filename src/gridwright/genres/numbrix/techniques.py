"""The techniques of Numbrix and Hidato. A number is its index on the board, and a square is a variable."""

from bisect import bisect
from collections.abc import Iterator
from operator import attrgetter

from gridwright.algorithms.reach import Reach, members
from gridwright.genres.numbrix import sentences
from gridwright.genres.numbrix.backtracker import MOST_STEPS, backtracker_steps
from gridwright.genres.numbrix.gaps import Gap
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.model.layer import Literal
from gridwright.model.words import counted
from gridwright.puzzle.base import Clue
from gridwright.reasoning.deduction.deducer import (
    CONTRADICTION,
    DEDUCERS,
    Deducer,
    Facts,
    Level,
    Measure,
    Technique,
    drained,
)
from gridwright.reasoning.deduction.premises import Theory

MOST_PLACES_SUPPOSED = 4
_START = attrgetter("start")


@DEDUCERS.register(Numbrix)
class NumbrixTechniques(Deducer):
    """Keeps the placed numbers, and what suppositions have ruled out. All else is worked out from those."""

    puzzle: Numbrix
    changing = ("where", "number_at", "banned", "flanked", "loose", "missing", "known_gaps")

    def __init__(self, puzzle: Numbrix) -> None:
        super().__init__(puzzle)
        self.reach = Reach(self.board, puzzle.neighbors)
        self.last = self.open - 1
        self.near = [self.reach.around(1 << square) for square in range(self.open)]
        self.empty = self.reach.everywhere
        self.passable = self.empty
        """The squares that the path can still step to or from."""
        self.narrow, self.squeezed = 0, self.empty
        """The squares seen to have at most two ways in or out, and those that lost one since."""
        self.where = [0] * self.open
        """Each number's square as a mask, or 0 while it is missing."""
        self.number_at: list[int | None] = [None] * self.open
        self.banned: dict[int, int] = {}
        self.flanked: dict[int, None] = {}
        """Numbers to look at that have both their neighbors placed."""
        self.loose: dict[int, None] = {}
        """Numbers to look at that have one."""
        self.missing = [range(self.open)]
        """The stretches of numbers that are not placed, in order."""
        self.known_gaps: dict[range, Gap] = {}
        self._gaps: list[Gap] | None = None

    def add_clue(self, clue: Clue) -> None:
        if clue.value in self.board.values:
            self.learn(self.board.has(clue.at, clue.value))  # type: ignore[arg-type]
        else:
            self.broken = True

    def learn(self, literal: Literal) -> None:
        square, number, claimed = self.board.meaning(literal)
        self._gaps = None
        if not claimed:
            self.banned[number] = self.banned.get(number, 0) | 1 << square
            self.known_gaps = {gap: known for gap, known in self.known_gaps.items() if number not in gap}
        elif self.where[number] or self.number_at[square] is not None:
            self.broken |= self.number_at[square] != number
        else:
            self._place(number, square)

    def _place(self, number: int, square: int) -> None:
        self.where[number], self.number_at[square] = 1 << square, number
        self.empty ^= 1 << square
        self.open -= 1
        self._split(number)
        self.flanked[number] = None
        for other in (square, *self.reach.neighbors[square]):
            if (placed := self.number_at[other]) is not None:
                self._enqueue(placed - 1)
                self._enqueue(placed + 1)

    def _split(self, number: int) -> None:
        """Take a number out of its stretch. The path is done with each square that then ends no stretch."""
        index = self._stretch_of(number)
        old = self.missing[index]
        self.missing[index : index + 1] = filter(
            None, [range(old.start, number), range(number + 1, old.stop)]
        )
        for other in (number, *self.beside(number)):
            if all(self.where[max(other - 1, 0) : other + 2]):
                self.passable &= ~self.where[other]
                self.squeezed |= self.near[self.square_of(other)]

    def _stretch_of(self, number: int) -> int:
        return bisect(self.missing, number, key=_START) - 1

    def _enqueue(self, number: int) -> None:
        if 0 <= number <= self.last and not self.where[number]:
            (self.flanked if len(self.beside(number)) == 2 else self.loose)[number] = None

    def beside(self, number: int) -> list[int]:
        """Those of the numbers before and after a number that are placed."""
        return [other for other in (number - 1, number + 1) if 0 <= other <= self.last and self.where[other]]

    def square_of(self, number: int) -> int:
        return self.where[number].bit_length() - 1

    def gaps(self) -> list[Gap]:
        if self._gaps is None:
            self._gaps = list(map(self._gap, self.missing))
            self.known_gaps = dict(zip(self.missing, self._gaps, strict=True))
        return self._gaps

    def _gap(self, numbers: range) -> Gap:
        known = self.known_gaps.get(numbers)
        if known and known.once & self.empty == known.once:
            return known
        return Gap(numbers, self.reach, self.where, self.empty, self.banned)

    def gap_of(self, number: int) -> Gap:
        return self.gaps()[self._stretch_of(number)]

    def numbers_for(self, square: int) -> list[int]:
        """The missing numbers that can reach a square."""
        reaching = [gap for gap in self.gaps() if gap.once >> square & 1]
        return [number for gap in reaching for number, places in gap.places.items() if places >> square & 1]

    def indexes(self) -> list[int | None]:
        return self.number_at

    def describe(self, literal: Literal) -> str:
        return sentences.place_of(self, literal)

    def suppositions(self) -> list[Literal]:
        """Each place of each number that has few. More than that is no longer a person's way."""
        few = sorted(
            (count, number, places)
            for gap in self.gaps()
            for number, places in gap.places.items()
            if (count := places.bit_count()) <= MOST_PLACES_SUPPOSED
        )
        return [self.board.literal(square, number) for _, number, places in few for square in members(places)]

    def theory(self) -> Theory:
        from gridwright.genres.numbrix.theory import theory_of

        return theory_of(self)

    def measures(self) -> list[Measure]:
        steps = backtracker_steps(self.puzzle)
        capped = steps >= MOST_STEPS
        text = f"A plain backtracker takes {'at least ' * capped}{counted(steps, 'step')}."
        return [Measure(text, (("backtracker_steps", steps), ("backtracker_capped", capped)))]

    def _placing(self, number: int, squares: int) -> Facts:
        """What follows if a number must stand on one of these squares."""
        if not squares:
            return CONTRADICTION
        return () if squares & squares - 1 else [self.board.literal(squares.bit_length() - 1, number)]

    def _filling(self, square: int, numbers: list[int]) -> Facts:
        """What follows if a square must hold one of these numbers."""
        if not numbers:
            return CONTRADICTION
        return () if len(numbers) > 1 else [self.board.literal(square, numbers[0])]

    def next_to(self, number: int) -> Facts:
        """A number stands next to those before and after it."""
        squares, beside = self.where[number] or self.empty, self.beside(number)
        for other in beside:
            squares &= self.near[self.square_of(other)]
        if not beside or (squares and self.where[number]):
            return ()
        return self._placing(number, squares)

    def settled_gaps(self) -> Iterator[int]:
        return (gap.numbers.start for gap in self.gaps() if gap.is_settled)

    def route(self, number: int) -> Facts:
        if self.where[number] or not (gap := self.gap_of(number)).is_settled:
            return ()
        return list(map(self.board.literal, gap.routes[0], gap.numbers)) if gap.routes else CONTRADICTION

    def certain(self, next_to_placed: bool) -> Iterator[int]:
        numbers = (number for gap in self.gaps() for number in gap.certain)
        return (number for number in numbers if bool(self.beside(number)) == next_to_placed)

    def only_place(self, number: int) -> Facts:
        return () if self.where[number] else self._placing(number, self.gap_of(number).places[number])

    def lonely_squares(self) -> Iterator[int]:
        """The squares that at most one number can reach."""
        once = twice = 0
        for gap in self.gaps():
            twice |= gap.twice | once & gap.once
            once |= gap.once
        yield from members(self.empty & ~once)
        yield from members(once & ~twice)

    def only_number(self, square: int) -> Facts:
        return self._filling(square, self.numbers_for(square)) if self.empty >> square & 1 else ()

    def narrow_squares(self) -> Iterator[int]:
        for square in members(self.squeezed & self.empty & ~self.narrow):
            if self.ways(square).bit_count() <= 2:
                self.narrow |= 1 << square
        self.squeezed = 0
        return members(self.narrow & self.empty)

    def ways(self, square: int) -> int:
        return self.near[square] & self.passable

    def numbers_in(self, squares: int) -> list[int]:
        return sorted(number for square in members(squares) if (number := self.number_at[square]) is not None)

    def dead_end(self, square: int) -> Facts:
        """The path ends in a square or passes through it, which takes both ways if it has just two."""
        ways = self.ways(square)
        count, taken = ways.bit_count(), ways & ~self.empty
        if self.number_at[square] is not None or count > 2 or (count == 2 and not taken):
            return ()
        placed = self.numbers_in(taken)
        fitting = [
            number
            for number in self.numbers_for(square)
            if number in (0, self.last) or (count == 2 and all(abs(number - other) == 1 for other in placed))
        ]
        return self._filling(square, fitting)

    techniques = (
        Technique(
            "square between", Level.EASY, 1, lambda self: drained(self.flanked), next_to, sentences.next_to
        ),
        Technique(
            "only neighbor", Level.EASY, 1, lambda self: drained(self.loose), next_to, sentences.next_to
        ),
        Technique("only route", Level.MEDIUM, 4, settled_gaps, route, sentences.route),
        Technique(
            "only place", Level.MEDIUM, 4, lambda self: self.certain(True), only_place, sentences.only_place
        ),
        Technique("dead end", Level.MEDIUM, 5, narrow_squares, dead_end, sentences.dead_end),
        Technique(
            "reach", Level.MEDIUM, 8, lambda self: self.certain(False), only_place, sentences.only_place
        ),
        Technique("only number", Level.MEDIUM, 10, lonely_squares, only_number, sentences.only_number),
    )
