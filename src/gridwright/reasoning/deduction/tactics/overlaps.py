"""Two counts that share literals: what one allows in the shared part bounds the rest of the other."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwright.constraints.loop import Loop
from gridwright.jobs.clock import in_time
from gridwright.model.geometry import Cell, describe
from gridwright.model.layer import Literal
from gridwright.model.sites import Segment
from gridwright.model.words import capitalized, counted
from gridwright.reasoning.deduction.knowledge import (
    FALSE,
    NEVER,
    OPEN,
    TRUE,
    Ints,
    Knowledge,
    conclude,
    packed,
    portable,
    section,
)
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tactic import (
    CONTRADICTION,
    Account,
    Facts,
    Level,
    Propagator,
    Source,
    Tactic,
    either_way,
)
from gridwright.reasoning.deduction.tactics.counts import tallies

_MOST_PAIRS_FOR_A_COUNT = 16


class _Count(NamedTuple):
    """From `least` to `most` of the literals hold, in steps of `step`: a loop has 0 or 2 lines at a point."""

    literals: Sequence[Literal]
    least: int
    most: int
    step: int
    source: Source
    point: Cell | None = None

    def denied(self) -> "_Count":
        """The same, counting the literals that fail."""
        size = len(self.literals)
        return self._replace(
            literals=[-each for each in self.literals], least=size - self.most, most=size - self.least
        )


def place(stock: Stock) -> Iterator[Propagator]:
    if stock.level is Level.EASY:
        return
    counts = [
        _Count(list(terms), least, most, 1, source)
        for terms, least, most, source in tallies(stock)
        if len(terms) > 1 and set(terms.values()) == {1} and most > 0 and least < len(terms)
    ]
    for loop, source in stock.of(Loop) if counts else ():
        counts += [_Count(literals, 0, 2, 2, source, point) for point, literals in loop.meeting().items()]
    sharing: dict[int, list[int]] = defaultdict(list)
    for number, count in enumerate(in_time(counts)):
        booleans = set(map(abs, count.literals))
        others = Counter([other for boolean in booleans for other in sharing[boolean]])
        for other, shared in others.most_common(_MOST_PAIRS_FOR_A_COUNT):
            if shared > 1 and (pair := _paired(counts[other], count)):
                yield pair
        for boolean in booleans:
            sharing[boolean].append(number)


def _paired(one: _Count, other: _Count) -> Propagator | None:
    ours = set(one.literals)
    if len(ours.intersection(other.literals)) < 2:
        other = other.denied()
    shared = [literal for literal in other.literals if literal in ours]
    squeezes = (one.least > 0 and other.most < len(other.literals)) or (
        other.least > 0 and one.most < len(ours)
    )
    if len(shared) < 2 or not (squeezes or one.step + other.step == 3):
        return None
    rests = [[literal for literal in count.literals if literal not in shared] for count in (one, other)]
    record = packed(one[1:4], rests[0], other[1:4], rests[1], shared)
    tactic = OVERLAP if one.step == other.step else CORNER
    return Propagator(
        tactic,
        record,
        either_way(shared + rests[0] + rests[1]),
        [one.source, other.source],
        (one, other, shared),
    )


@portable
def _span(known: Knowledge, literals: Ints) -> tuple[int, int]:
    """The fewest and the most of some literals that can hold."""
    fewest = most = 0
    for literal in literals:
        fewest += known.truth[literal] == TRUE
        most += known.truth[literal] != FALSE
    return fewest, most


@portable
def _rest_span(bounds: Ints, shared: int, rest: tuple[int, int]) -> tuple[int, int]:
    """What the rest of a count can add to so many in the shared part. The span is empty if nothing."""
    least, most, step = bounds[0], bounds[1], bounds[2]
    fewest, largest = max(rest[0], least - shared), min(rest[1], most - shared)
    return fewest + (least - shared - fewest) % step, largest - (largest + shared - least) % step


@portable
def _fill(
    known: Knowledge, literals: Ints, span: tuple[int, int], fewest: int, most: int, witness: int
) -> None:
    for literal in literals:
        if known.truth[literal] == OPEN and (most == span[0] or fewest == span[1]):
            conclude(known, -literal if most == span[0] else literal, witness)


@portable
def overlap(known: Knowledge, record: Ints, subject: int) -> None:
    """The witness is 0 or 1 for the rest of that count, and 2 for the shared part."""
    shared, one, other = section(record, 4), section(record, 1), section(record, 3)
    span = _span(known, shared)
    if span[0] == span[1]:
        return
    first, second = _span(known, one), _span(known, other)
    low = low_one = low_other = len(record)
    high = high_one = high_other = -1
    for held in range(span[0], span[1] + 1):
        ours, theirs = (
            _rest_span(section(record, 0), held, first),
            _rest_span(section(record, 2), held, second),
        )
        if ours[0] <= ours[1] and theirs[0] <= theirs[1]:
            low, high = min(low, held), held
            low_one, high_one = min(low_one, ours[0]), max(high_one, ours[1])
            low_other, high_other = min(low_other, theirs[0]), max(high_other, theirs[1])
    if high < 0:
        conclude(known, NEVER, 2)
        return
    _fill(known, one, first, low_one, high_one, 0)
    _fill(known, other, second, low_other, high_other, 1)
    _fill(known, shared, span, low, high, 2)


def word_overlap(narrator: Narrator, propagator: Propagator, witness: int, facts: Facts) -> str:
    *counts, shared = propagator.about
    taker, giver = counts[::-1] if witness == 1 else counts
    ours, theirs = (narrator.subject(count.source) for count in (taker, giver))
    both = counted(len(undecided := narrator.open(shared)), narrator.noun(shared))
    if facts == CONTRADICTION:
        return f"{capitalized(ours)} and {theirs} cannot agree on the {both} that they share."
    conclusion = narrator.statement(facts, taker.source)
    if witness == 2:
        start = f"{capitalized(ours)} and {theirs} share {both}"
        return f"{start}, and agree on them only if {narrator.statement(facts)}."
    rest = _span(narrator.known, section(list(propagator.record), 3 - 2 * witness))
    held = len(narrator.held(shared))
    is_most = facts[0] in taker.literals
    bound = min(giver.most - rest[0] - held, len(undecided)) if is_most else giver.least - rest[1] - held
    if taker.literals[0] not in taker.source.rule.constraint.scope(narrator.board):  # it was turned round
        is_most, bound = not is_most, len(undecided) - bound
    amount = f"at {'most' if is_most else 'least'} {bound}"
    return f"Because of {theirs}, {ours} gets {amount} from the {both} that they share, so {conclusion}."


def word_corner(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> Account:
    *counts, shared = propagator.about
    clue, corner = sorted(counts, key=lambda count: count.step)
    segment = narrator.site(shared[0])
    point = segment.describe_end(corner.point) if isinstance(segment, Segment) else describe(corner.point)
    start = f"The loop passes {point} with two lines or none"
    if facts == CONTRADICTION:
        text = f"{start}, and neither suits {narrator.subject(clue.source)}."
    else:
        conclusion = narrator.statement(facts, clue.source)
        text = f"{start}. That suits {narrator.subject(clue.source)} only if {conclusion}."
    return Account(text, narrator.sites([*corner.literals, *clue.literals]))


OVERLAP = Tactic("overlap", 6, overlap, word_overlap)
CORNER = Tactic("corner", 5, overlap, word_corner)
