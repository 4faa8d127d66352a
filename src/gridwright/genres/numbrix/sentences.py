"""The deductions of Numbrix and Hidato in words. Numbers come as indexes, so each is shown plus one."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from gridwright.algorithms.reach import members
from gridwright.genres.numbrix.gaps import Gap
from gridwright.model.geometry import Cell, describe
from gridwright.model.layer import Literal
from gridwright.model.rules import Reason
from gridwright.model.words import counted, listed
from gridwright.reasoning.deduction.deducer import CONTRADICTION, Account, Facts

if TYPE_CHECKING:
    from gridwright.genres.numbrix.techniques import NumbrixTechniques as State


def place_of(state: "State", literal: Literal) -> str:
    square, number, claimed = state.board.meaning(literal)
    return f"{number + 1} is {'' if claimed else 'not '}at {_at(state, square)}"


def next_to(state: "State", number: int, facts: Facts) -> Account:
    beside = state.beside(number)
    if state.where[number]:
        beside = [other for other in beside if not state.near[state.square_of(other)] & state.where[number]]
        text = f"{number + 1} is not next to {listed((other + 1 for other in beside), 'or')}."
    elif len(beside) == 2:
        both = f"next to both {number} and {number + 2}"
        if facts is CONTRADICTION:
            text = f"No empty square is {both}, so {number + 1} has no place."
        else:
            text = f"Only one empty square is {both}, so {place_of(state, facts[0])}."
    elif facts is CONTRADICTION:
        text = f"The {beside[0] + 1} has no empty neighbor left for {number + 1}."
    else:
        text = f"The {beside[0] + 1} has only one empty neighbor, so {place_of(state, facts[0])}."
    return Account(text, [chain(state, min(number, *beside), max(number, *beside))])


def route(state: "State", number: int, facts: Facts) -> Account:
    gap = state.gap_of(number)
    if facts is CONTRADICTION:
        return Account(f"{_no_route(state, gap)}.", [gap_chain(state, gap)])
    first, last = gap.numbers[0], gap.numbers[-1]
    squares = [_at(state, square) for square in gap.routes[0]]
    if first == last:
        ending = place_of(state, facts[0])
    else:
        span = f"{first + 1} {'and' if len(squares) == 2 else 'to'} {last + 1}"
        ending = f"{span} run from {squares[0]} to {squares[-1]}"
    text = f"Only one route {_span(state, gap)} fits the empty squares{_unless(state, [gap])}, so {ending}."
    return Account(text, [gap_chain(state, gap)])


def only_place(state: "State", number: int, facts: Facts) -> Account:
    gap = state.gap_of(number)
    if facts is CONTRADICTION:
        return Account(f"{_no_route(state, gap)}.", [gap_chain(state, gap)])
    cause = _one_neighbor(state, gap, number) if state.beside(number) else _one_in_reach(state, gap, number)
    return Account(f"{cause}, so {place_of(state, facts[0])}.", [gap_chain(state, gap)])


def _one_neighbor(state: "State", gap: Gap, number: int) -> str:
    neighbor = state.beside(number)[0]
    others = state.near[state.square_of(neighbor)] & state.empty & ~gap.places[number]
    far = [anchor for anchor in gap.anchors if anchor != neighbor]
    banned = others & state.banned.get(number, 0)
    if others == banned:
        return f"The other empty squares next to {neighbor + 1} are ruled out for {number + 1}"
    if far:
        cause = f"can reach {far[0] + 1} in {counted(abs(far[0] - number), 'step')}"
    else:
        cause = f"leaves a way on to {1 if number < neighbor else state.last + 1}"
    if banned:
        return f"Of the squares next to {neighbor + 1} not ruled out for {number + 1}, only one {cause}"
    return f"Of the empty squares next to {neighbor + 1}, only one {cause}{_unless(state, [gap])}"


def _one_in_reach(state: "State", gap: Gap, number: int) -> str:
    steps = [f"{counted(abs(anchor - number), 'step')} from {anchor + 1}" for anchor in gap.anchors]
    where = f"be {listed(steps)}" if len(steps) == 2 else f"hold {number + 1} on a route {_span(state, gap)}"
    return f"Going through empty squares, only one square can {where}{_unless(state, [gap])}"


def only_number(state: "State", square: int, facts: Facts) -> Account:
    region = region_of(state, square)
    bordering = [gap for gap in state.gaps() if gap.once & region]
    counting = f"Counting steps from the placed numbers{_parity(state)}{_unless(state, bordering)}"
    if facts is CONTRADICTION:
        text, gaps = f"{counting}, no number can reach {_at(state, square)}.", []
    else:
        number = state.board.meaning(facts[0])[1]
        text = f"{counting}, only {number + 1} can reach {_at(state, square)}, so it goes there."
        gaps = [state.gap_of(number)]
    focus = [cell for gap in gaps for cell in gap_chain(state, gap).cells] or _cells(state, 1 << square)
    return Account(text, [through(state, region)], focus=focus)


def dead_end(state: "State", square: int, facts: Facts) -> Account:
    ways = state.ways(square)
    placed = state.numbers_in(ways)
    number = None if facts is CONTRADICTION else state.board.meaning(facts[0])[1]
    text = f"The square at {_at(state, square)} {_way_through(ways.bit_count(), placed, number)}."
    # Each number that the ways in allow is ruled out, if at all, by the reach of its gap.
    allowed = {0, state.last, *[other + step for other in placed for step in (-1, 1)]} - {number}
    gaps = [gap for gap in state.gaps() if any(other in gap.numbers for other in allowed)]
    reasons = [through(state, 1 << square), *[gap_chain(state, gap) for gap in gaps]]
    return Account(text, reasons, focus=_cells(state, ways | 1 << square))


def _way_through(ways: int, placed: Sequence[int], number: int | None) -> str:
    ends = "the path cannot end there" if number is None else f"the path ends there, with {number + 1}"
    if ways < 2:
        return f"has only one way in, {'but' if number is None else 'so'} {ends}" if ways else "has no way in"
    numbers = listed(other + 1 for other in placed)
    role = f"between {numbers}" if placed[1:] else f"right before or after {numbers}"
    start = f"has just two ways in or out, so it comes {role} unless the path ends there"
    if number is not None and all(abs(number - other) == 1 for other in placed):
        return f"{start}; only {number + 1} fits"
    return f"{start}; no such number fits, {'and' if number is None else 'so'} {ends}"


def chain(state: "State", first: int, last: int) -> Reason:
    """The rule for a stretch of numbers, on the squares of those that are placed."""
    cells = _cells(state, sum(state.where[first : last + 1])) or _cells(state, state.empty)
    if last - first == 1:
        return Reason("chain", f"{first + 1} is next to {last + 1}.", tuple(cells))
    return Reason(
        "chain", f"The numbers from {first + 1} to {last + 1} form a chain of neighbors.", tuple(cells)
    )


def gap_chain(state: "State", gap: Gap) -> Reason:
    return chain(state, max(gap.numbers.start - 1, 0), min(gap.numbers.stop, state.last))


def through(state: "State", squares: int) -> Reason:
    """The rule for some squares, whatever numbers they hold."""
    cells = _cells(state, squares)
    which = describe(cells[0])
    if len(cells) > 1:
        which = f"each of the {len(cells)} empty squares joined to {which}"
    return Reason(
        "through", f"The number in {which} is next to the numbers before and after it.", tuple(cells)
    )


def region_of(state: "State", square: int) -> int:
    """The empty squares that are joined to one."""
    region = 1 << square
    while more := state.reach.around(region) & state.empty & ~region:
        region |= more
    return region


def _span(state: "State", gap: Gap) -> str:
    if gap.numbers.start == 0 and gap.anchors:
        return f"from {gap.numbers.stop + 1} down to 1"
    return f"from {max(gap.numbers.start, 1)} to {min(gap.numbers.stop, state.last) + 1}"


def _no_route(state: "State", gap: Gap) -> str:
    return f"No route {_span(state, gap)} fits the empty squares{_unless(state, [gap])}"


def _unless(state: "State", gaps: Iterable[Gap]) -> str:
    relevant = any(state.banned.get(number, 0) & state.empty for gap in gaps for number in gap.numbers)
    return ", given what is ruled out" if relevant else ""


def _parity(state: "State") -> str:
    checkered = not any(state.reach.around(near) & near for near in state.near)
    return ", with odd and even alternating" if checkered else ""


def _at(state: "State", square: int) -> str:
    return describe(state.board.tiles[square][0])


def _cells(state: "State", squares: int) -> list[Cell]:
    return [state.board.tiles[square][0] for square in members(squares)]
