"""The tactics of a numbered path in words, and in their places."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import groupby, pairwise, permutations
from typing import Any

from gridwright.algorithms.flood import distances
from gridwright.constraints.clause import Clause
from gridwright.constraints.conjunction import All
from gridwright.constraints.count import Count
from gridwright.constraints.path import Path
from gridwright.jobs.clock import in_time
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint
from gridwright.model.geometry import describe
from gridwright.model.rules import Reason
from gridwright.model.sites import Site
from gridwright.model.words import counted, listed
from gridwright.reasoning.deduction.knowledge import FALSE, packed, section
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tables import MOST_VALUES_WATCHED_APART
from gridwright.reasoning.deduction.tactic import (
    CONTRADICTION,
    SUGGESTION,
    Account,
    Facts,
    Propagator,
    Tactic,
    either_way,
)
from gridwright.reasoning.deduction.tactics import paths
from gridwright.reasoning.deduction.tactics.graphs import adjacency, around

_MOST_WORDS_OF_A_ROUTE = 16
_MOVES = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}
_MOVES |= {(down, across): f"{_MOVES[down, 0]}-{_MOVES[0, across]}" for down in (-1, 1) for across in (-1, 1)}


def place(stock: Stock) -> Iterator[Propagator]:
    board = stock.board
    for rule, source in stock.of(Path):
        if has_tactics(board, rule):
            stock.claim([source])
            record = record_of(board, rule)
            lowest = section(record, 0)
            is_wide = len(board.values) > MOST_VALUES_WATCHED_APART
            watched = lowest if is_wide else either_way(rule.scope(board))
            for tactic, subject in _TACTICS:
                if tactic.level <= stock.level:
                    yield Propagator(tactic, record, watched, [source], subject=subject)


def has_tactics(board: Board, rule: Path) -> bool:
    return len(rule.neighbors) == len(board.values) > 2


def record_of(board: Board, rule: Path) -> list[int]:
    square = {cell: number for number, cell in enumerate(rule.neighbors)}
    near = adjacency([square[other] for other in others] for others in rule.neighbors.values())
    return packed(
        board.each_has(square, board.values[0]), *near, [board.variable_at[cell] for cell in square]
    )


class _View:
    """A half-laid path, as sentences speak of it."""

    def __init__(self, narrator: Narrator, record: Sequence[int]) -> None:
        self.narrator, self.known, self.values = narrator, narrator.known, narrator.board.values
        self.record = list(record)
        self.where = paths.positions(self.known, self.record)
        self.last = len(self.where) - 1

    @cached_property
    def reach(self) -> paths.Reach:
        return paths.reach_of(self.known, self.record)

    def places(self, number: int) -> list[int]:
        return self.reach.squares[self.reach.start[number] : self.reach.stop[number]]

    def cells(self, squares: Iterable[int]) -> list[Any]:
        return [self.narrator.site(paths.claim(self.record, square, 0)) for square in squares]

    def at(self, square: int) -> str:
        return describe(self.cells([square])[0])

    def is_empty(self, square: int) -> bool:
        return paths.number_at(self.known, self.record, square) < 0

    def beside(self, number: int) -> list[int]:
        return [
            other for other in (number - 1, number + 1) if 0 <= other <= self.last and self.where[other] >= 0
        ]

    def gap(self, number: int) -> range:
        """The missing numbers around one."""
        first = stop = number
        while first > 0 and self.where[first - 1] < 0:
            first -= 1
        while stop <= self.last and self.where[stop] < 0:
            stop += 1
        return range(first, stop)

    def anchors(self, gap: range) -> list[int]:
        return [number for number in (gap.start - 1, gap.stop) if 0 <= number <= self.last]

    def span(self, gap: range) -> str:
        first, last = self.values[max(gap.start - 1, 0)], self.values[min(gap.stop, self.last)]
        return (
            f"from {last} down to {first}"
            if gap.start == 0 and gap.stop <= self.last
            else f"from {first} to {last}"
        )

    def unless(self, numbers: Iterable[int]) -> str:
        empty = list(filter(self.is_empty, range(self.last + 1)))
        claims = (paths.claim(self.record, square, number) for number in numbers for square in empty)
        return ", given what is ruled out" * any(self.known.truth[claim] == FALSE for claim in claims)

    def chain(self, first: int, last: int) -> Reason:
        """The rule for a stretch of numbers, on the squares of those that are placed."""
        first, last = max(first, 0), min(last, self.last)
        squares = [square for square in self.where[first : last + 1] if square >= 0] or range(self.last + 1)
        low, high = self.values[first], self.values[last]
        text = (
            f"{low} is next to {high}."
            if last - first == 1
            else f"The numbers from {low} to {high} form a chain of neighbors."
        )
        return Reason("chain", text, tuple(sorted(self.cells(squares))))

    def gap_chain(self, gap: range) -> Reason:
        return self.chain(gap.start - 1, gap.stop)

    def through(self, squares: Sequence[int]) -> Reason:
        """The rule for some squares, whatever numbers they hold."""
        cells = sorted(self.cells(squares))
        which = f"each of the {len(cells)} empty squares joined to " * (len(cells) > 1) + describe(cells[0])
        return Reason(
            "through", f"The number in {which} is next to the numbers before and after it.", tuple(cells)
        )

    def region(self, square: int) -> list[int]:
        """The empty squares that are joined to one."""
        empty = set(filter(self.is_empty, range(self.last + 1)))
        return list(distances([square], lambda node: around(self.record, node), empty))

    def no_route(self, gap: range) -> Account:
        return _account(
            f"No route {self.span(gap)} fits the empty squares{self.unless(gap)}.", self.gap_chain(gap)
        )


def _account(text: str, *because: Reason, focus: Sequence[Site] | None = None) -> Account:
    return Account(text, focus, because, uses=())


def word_next_to(narrator: Narrator, propagator: Propagator, number: int, facts: Facts) -> Account:
    view = _View(narrator, propagator.record)
    value, beside = view.values[number], view.beside(number)
    if view.where[number] >= 0:
        squares = [s for s in range(view.last + 1) if paths.number_at(view.known, view.record, s) == number]
        if squares[1:]:
            return _account(
                f"{value} would stand twice.",
                Reason("once", f"{value} appears once.", tuple(view.cells(squares))),
            )
        return _account(f"{value} is not next to {view.values[number + 1]}.", view.chain(number, number + 1))
    names = listed(view.values[other] for other in beside)
    if facts == CONTRADICTION:
        text = f"No empty square is next to {'both ' * (len(beside) > 1)}{names}, so {value} has no place."
    elif beside[1:]:
        text = f"Only one empty square is next to both {names}, so {narrator.statement(facts)}."
    else:
        text = f"The {names} has only one empty neighbor, so {narrator.statement(facts)}."
    return _account(text, view.chain(min(number, *beside), max(number, *beside)))


def word_route(narrator: Narrator, propagator: Propagator, first: int, facts: Facts) -> Account:
    view = _View(narrator, propagator.record)
    gap = view.gap(first)
    if facts == CONTRADICTION:
        return view.no_route(gap)
    route = paths.routes(view.record, view.reach, gap.start, gap.stop)
    anchors = [view.where[number] for number in view.anchors(gap)]
    cells = view.cells(anchors + route[::-1] if gap.start == 0 else anchors[:1] + route + anchors[1:])
    moves = [
        _MOVES.get((r - row, c - column), f"to {describe((r, c))}")
        for (row, column), (r, c) in pairwise(cells)
    ]
    start = "" if anchors else f"from {describe(cells[0])} "
    cause = f"Only one route {view.span(gap)} fits the empty squares{view.unless(gap)}"
    legs = [(move, len(list(run))) for move, run in groupby(moves)]
    course = start + ", ".join(f"{move} {length}" if length > 1 else move for move, length in legs)
    told = course if len(course.split()) <= _MOST_WORDS_OF_A_ROUTE else "the one shown"
    return _account(f"{cause}: {told}.", view.gap_chain(gap))


def word_only_place(narrator: Narrator, propagator: Propagator, number: int, facts: Facts) -> Account:
    view = _View(narrator, propagator.record)
    gap, values = view.gap(number), view.values
    if facts == CONTRADICTION:
        return view.no_route(gap)
    steps = {anchor: counted(abs(anchor - number), "step") for anchor in view.anchors(gap)}
    if beside := view.beside(number):
        far = [
            f"can reach {values[anchor]} in {count}" for anchor, count in steps.items() if anchor != beside[0]
        ]
        goal = far[0] if far else f"leaves a way on to {values[0 if number < beside[0] else -1]}"
        cause = f"Of the empty squares next to {values[beside[0]]}, only one {goal}"
    elif len(steps) == 2:
        away = listed(f"{count} from {values[anchor]}" for anchor, count in steps.items())
        cause = f"Through empty squares, only one is {away}"
    else:
        cause = f"Only one square can hold {values[number]} on a route {view.span(gap)}"
    return _account(f"{cause}{view.unless(gap)}, so {narrator.statement(facts)}.", view.gap_chain(gap))


def word_only_number(narrator: Narrator, propagator: Propagator, square: int, facts: Facts) -> Account:
    view = _View(narrator, propagator.record)
    missing = [number for number, at in enumerate(view.where) if at < 0]
    counting = f"Counting steps from the placed numbers{view.unless(missing)}"
    region = view.region(square)
    if facts == CONTRADICTION:
        return _account(
            f"{counting}, no number can reach {view.at(square)}.",
            view.through(region),
            focus=view.cells([square]),
        )
    number = narrator.board.meaning(facts[0])[1]
    text = f"{counting}, only {view.values[number]} can reach {view.at(square)}, so it goes there."
    return _account(text, view.through(region), focus=view.gap_chain(view.gap(number)).cells)


def word_dead_end(narrator: Narrator, propagator: Propagator, square: int, facts: Facts) -> Account:
    view = _View(narrator, propagator.record)
    ways = paths.ways_in(view.known, view.record, view.where, square)
    placed = sorted(paths.number_at(view.known, view.record, way) for way in ways if not view.is_empty(way))
    number = None if facts == CONTRADICTION else narrator.board.meaning(facts[0])[1]
    count = ("no way", "only one way", "just two ways")[len(ways)]
    if number is None:
        ending = "but no number that is left fits there" if ways else "at all"
    elif len(ways) == 2 and 0 < number < view.last:
        ending = f"and the path cannot end there. It must use both, so it is {view.values[number]}"
    else:
        ending = f"and no number can pass through it. So the path ends there, with {view.values[number]}"
    # Each number that the ways in allow is ruled out, if at all, by the reach of its gap.
    allowed = {0, view.last, *[other + step for other in placed for step in (-1, 1)]} - {number}
    gaps = dict.fromkeys(view.gap(n) for n in sorted(allowed) if 0 <= n <= view.last and view.where[n] < 0)
    text = f"The square at {view.at(square)} has {count} in or out, {ending}."
    return _account(
        text, view.through([square]), *map(view.gap_chain, gaps), focus=view.cells([square, *ways])
    )


def premises(narrator: Narrator, rule: Path) -> Iterator[tuple[Constraint, Any]]:
    """For a core: each gap and each empty square, on the places within reach alone, with its reason.

    That a number stands once is taken for granted, and has none.
    """
    view = _View(narrator, record_of(narrator.board, rule))
    record, missing = view.record, [number for number, at in enumerate(view.where) if at < 0]
    claims = {
        number: {square: paths.claim(record, square, number) for square in view.places(number)}
        for number in missing
    }
    for number in missing:
        yield Count(list(claims[number].values()), at_most=1), None
    for square in filter(view.is_empty, range(view.last + 1)):
        filled = Clause([claims[number][square] for number in missing if square in claims[number]])
        yield filled, lambda square=square: view.through(view.region(square))
    for gap in in_time(dict.fromkeys(map(view.gap, missing))):
        clauses = [Clause(list(claims[number].values())) for number in gap]
        for pair in pairwise(gap):
            for here, there in permutations(map(claims.__getitem__, pair)):
                clauses += [
                    Clause([-claim, *[there[other] for other in around(record, square) if other in there]])
                    for square, claim in here.items()
                ]
        yield All(clauses), partial(view.gap_chain, gap)


_TACTICS = (
    (Tactic("square between", 1, paths.next_to, word_next_to), 2),
    (Tactic("only neighbor", 2, paths.next_to, word_next_to), 1),
    (Tactic("only route", 4, paths.only_route, word_route), 0),
    (Tactic("only place", 4, paths.only_place, word_only_place), True),
    (Tactic("dead end", 5, paths.dead_end, word_dead_end), 0),
    (Tactic("reach", 8, paths.only_place, word_only_place), False),
    (Tactic("only number", 10, paths.only_number, word_only_number), 0),
    (Tactic("suggestion", SUGGESTION, paths.worth_supposing, word_only_place), 0),
)
