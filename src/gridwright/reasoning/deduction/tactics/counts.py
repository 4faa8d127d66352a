"""Counts and clauses: one that is full, one that needs all that is left, and the sums of weights."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Linear
from gridwright.constraints.one_of import OneOf
from gridwright.jobs.clock import in_time
from gridwright.model.board import Board
from gridwright.model.layer import Literal
from gridwright.model.words import capitalized, listed
from gridwright.reasoning.deduction.knowledge import NEVER, OPEN, TRUE, Ints, Knowledge, conclude, portable
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tactic import (
    CONTRADICTION,
    ROUTINE,
    Facts,
    Level,
    Propagator,
    Source,
    Tactic,
    either_way,
)

_HEAVIEST = 2**30  # records hold numbers of 32 bits
_MOST_PARTIAL_SUMS = 100_000


class Tally(NamedTuple):
    """A count or a clause in one form."""

    terms: Mapping[Literal, int]
    least: int
    most: int
    source: Source


def tallies(stock: Stock) -> Iterator[Tally]:
    for count, source in stock.of(Linear):  # type: ignore[type-abstract]
        terms, (least, most) = count.terms(), count.bounds
        weight = sum(terms.values())
        yield Tally(terms, max(least, 0), weight if most is None else min(most, weight), source)
    for clause, source in stock.of(Clause):
        terms = dict.fromkeys(clause.literals, 1)
        yield Tally(terms, 1, len(terms), source)


def place(stock: Stock) -> Iterator[Propagator]:
    board = stock.board
    yield from _strikes(stock)
    stock.take(Linear), stock.take(Clause)  # type: ignore[type-abstract]
    for tally in in_time(tallies(stock)):
        terms, least, most, source = tally
        weight = sum(terms.values())
        if most < weight:
            is_routine = (
                most == 1 and not board.is_binary and all(is_one_of_many(board, each) for each in terms)
            )
            yield limit(STRIKE if is_routine else FULL, terms, most, source, tally)
        if least > 0:
            yield limit(
                NEEDED, {-literal: size for literal, size in terms.items()}, weight - least, source, tally
            )
        if (
            stock.level > Level.EASY
            and least == most
            and len(terms) < weight < _HEAVIEST
            and 0 < len(terms) * least <= _MOST_PARTIAL_SUMS
        ):
            yield Propagator(SUMS, _record(least, terms), either_way(list(terms)), [source], tally)


def _strikes(stock: Stock) -> list[Propagator]:
    """A variable of many values that is held to some loses the rest. Its last value then says the same."""
    board, strikes = stock.board, []
    for choice, source in stock.of(OneOf):
        for variable, left in (choice.domains(board, ()) or {}).items():
            if not (layer := board.layer_of(variable)).is_binary:
                struck = sorted(set(range(len(layer.values))).difference(left))
                others = (layer.literal(variable, index) for index in struck)
                strikes.append(limit(STRIKE, dict.fromkeys(others, 1), 0, source))
    stock.remove(strike.sources[0] for strike in strikes)
    return strikes


def limit(
    tactic: Tactic, terms: Mapping[Literal, int], most: int, source: Source, about: Any = None
) -> Propagator:
    if (scale := sum(terms.values()) // _HEAVIEST + 1) > 1:  # rounding down keeps the limit true
        terms, most = {literal: weight // scale for literal, weight in terms.items()}, most // scale
    return Propagator(tactic, _record(max(most, -1), terms), list(terms), [source], about)


def _record(bound: int, terms: Mapping[Literal, int]) -> list[int]:
    record = [bound]
    for term in terms.items():
        record += term
    return record


def is_one_of_many(board: Board, literal: Literal) -> bool:
    return literal > 0 and not board.layer_of(board.meaning(literal)[0]).is_binary


@portable
def at_most(known: Knowledge, record: Ints, subject: int) -> None:
    """The record is a bound, and then pairs of a literal and its weight. "At least" is this, on denials."""
    room = record[0]
    for position in range(1, len(record), 2):
        if known.truth[record[position]] == TRUE:
            room -= record[position + 1]
    if room < 0:
        conclude(known, NEVER, 0)
        return
    for position in range(1, len(record), 2):
        if record[position + 1] > room and known.truth[record[position]] == OPEN:
            conclude(known, -record[position], 0)


@portable
def subset_sums(known: Knowledge, record: Ints, subject: int) -> None:
    """The literals on which all the ways to make the total agree, by dynamic programming both ways."""
    total = record[0]
    for position in range(1, len(record), 2):
        total -= record[position + 1] * (known.truth[record[position]] == TRUE)
    positions = [position for position in range(1, len(record), 2) if known.truth[record[position]] == OPEN]
    width = max(total, 0) + 1
    makes = [False] * (width * (len(positions) + 1))  # whether the first so many can make each sum
    makes[0] = total >= 0
    for count, position in enumerate(positions):
        weight, row = record[position + 1], count * width
        for made in range(width):
            makes[row + width + made] = makes[row + made] or (made >= weight and makes[row + made - weight])
    if not makes[-1]:
        conclude(known, NEVER, 0)
        return
    wanted = [False] * total + [True]
    for count in range(len(positions) - 1, -1, -1):
        literal, weight, row = record[positions[count]], record[positions[count] + 1], count * width
        can_skip = can_take = False
        for made in range(width):
            takes = made + weight < width and wanted[made + weight]
            can_skip |= makes[row + made] and wanted[made]
            can_take |= makes[row + made] and takes
            wanted[made] |= takes
        if not (can_skip and can_take):
            conclude(known, literal if can_take else -literal, 0)


def _progress(narrator: Narrator, tally: Tally) -> tuple[int, list[Literal]]:
    """What the count has so far, and its open literals."""
    return sum(tally.terms[literal] for literal in narrator.held(tally.terms)), narrator.open(tally.terms)


def word_full(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> str:
    source, most = propagator.sources[0], propagator.record[0]
    terms = dict(zip(propagator.record[1::2], propagator.record[2::2], strict=True))
    held = narrator.held(terms)
    weight = sum(terms[literal] for literal in held)
    if facts == CONTRADICTION:
        return f"{source.rule.text} But there would be {weight}."
    conclusion = narrator.statement(facts, source)
    if weight < most:
        room = f"{most - weight}{' more' * bool(weight)}"
        return f"{source.rule.text} There is room for only {room}, so {conclusion}."
    if not held:
        return f"{source.rule.text} So {conclusion}."
    if most > 1 or source.places:
        return f"{source.rule.text} It has {weight} already, so {conclusion}."
    return f"{source.rule.text} That one is at {narrator.at(held[0])}, so {conclusion}."


def word_needed(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> str:
    tally: Tally = propagator.about
    source, (held, undecided) = tally.source, _progress(narrator, tally)
    room, noun = sum(tally.terms[literal] for literal in undecided), narrator.noun(list(tally.terms))
    if facts == CONTRADICTION:
        return f"{source.rule.text} But " + (
            f"at most {held + room} could be." if held + room else "nothing is left for that."
        )
    conclusion, wanted = narrator.statement(facts, source), tally.least - held
    if room > wanted:
        spare = f"Of the {room} that are open, it can spare only {room - wanted}"
        return f"{source.rule.text} {spare}, so {conclusion}."
    if len(tally.terms) == 1 or (tally.least == len(tally.terms) and not source.places):
        return f"{source.rule.text} So {conclusion}."
    if len(tally.terms) == 2 and tally.least == 1 and len(undecided) == 1 and not source.places:
        other = narrator.statement([-literal for literal in tally.terms if literal not in undecided])
        return f"{source.rule.text} Since {other}, {conclusion}."
    left = f"Only one {noun} is" if len(undecided) == 1 else f"Only {len(undecided)} {noun}s are"
    where = "left" if len(undecided) < len(tally.terms) else "there"
    return f"{source.rule.text} {left} {where} for that, so {conclusion}."


def word_sums(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> str:
    tally: Tally = propagator.about
    held, undecided = _progress(narrator, tally)
    sizes = sorted(tally.terms[literal] for literal in undecided)
    parts = f"{narrator.noun(undecided)}s" + (f" of {listed(sizes)}" if 0 < len(sizes) <= 6 else "")
    wanted = f"{tally.least - held}{' more' * bool(held)}"
    start = f"{capitalized(narrator.subject(tally.source))} needs {wanted} from open {parts}"
    if facts == CONTRADICTION:
        return f"{start}, but no choice of them makes that."
    return f"{start}. In every way to make that, {narrator.statement(facts, tally.source)}."


STRIKE = Tactic("strike", ROUTINE, at_most, word_full)
FULL = Tactic("full", 1, at_most, word_full)
NEEDED = Tactic("needed", 1, at_most, word_needed)
SUMS = Tactic("sums", 5, subset_sums, word_sums)
