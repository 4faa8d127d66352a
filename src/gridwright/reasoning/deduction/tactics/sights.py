"""Lines of sight: a ray must go on where the others show too few, and end where they show enough."""

from collections.abc import Iterator
from itertools import accumulate, chain

from gridwright.constraints.sight import Sight
from gridwright.jobs.clock import in_time
from gridwright.model.layer import Literal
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
    Facts,
    Level,
    Propagator,
    Source,
    Tactic,
    either_way,
)
from gridwright.reasoning.deduction.tactics.diagrams import MANY_CASES, of_literals

_TOO_FAR, _TOO_SHORT = 0, 1


def place(stock: Stock) -> Iterator[Propagator]:
    for sight, source in in_time(stock.take(Sight)):
        rays = sight.within_reach()
        literals, starts = list(chain(*rays)), list(accumulate(map(len, rays), initial=0))
        record = packed(literals, starts)
        yield Propagator(LINE_OF_SIGHT, record, either_way(literals), [source], subject=sight.total)
        if stock.level > Level.EASY:
            yield from _combinations(literals, set(starts), sight.total, source)


def _combinations(
    literals: list[Literal], starts: set[int], total: int, source: Source
) -> Iterator[Propagator]:
    """A state is how many are seen, and whether the ray goes on."""

    def step(state: tuple[int, bool], position: int, holds: bool) -> tuple[int, bool] | None:
        is_seen = holds and (state[1] or position in starts)
        return (state[0] + is_seen, is_seen) if state[0] + is_seen <= total else None

    return of_literals(MANY_CASES, [source], literals, (0, True), step, lambda end: end[0] == total)


@portable
def _reach(known: Knowledge, ray: Ints, start: int, least_truth: int) -> int:
    """The position, from `start` on, of the first literal that is less true than this."""
    while start < len(ray) and known.truth[ray[start]] >= least_truth:
        start += 1
    return start


@portable
def line_of_sight(known: Knowledge, record: Ints, subject: int) -> None:
    """`subject` is the total."""
    literals, bounds = section(record, 0), section(record, 1)
    fewest = most = 0
    for number in range(len(bounds) - 1):
        ray = literals[bounds[number] : bounds[number + 1]]
        fewest, most = fewest + _reach(known, ray, 0, TRUE), most + _reach(known, ray, 0, OPEN)
    if not fewest <= subject <= most:
        conclude(known, NEVER, _TOO_FAR if fewest > subject else _TOO_SHORT)
        return
    for number in range(len(bounds) - 1):
        ray = literals[bounds[number] : bounds[number + 1]]
        seen = _reach(known, ray, 0, TRUE)
        for position in range(seen, _reach(known, ray, 0, OPEN) - (most - subject)):
            if known.truth[ray[position]] == OPEN:
                conclude(known, ray[position], _TOO_SHORT)
        can_go_on = seen < len(ray) and known.truth[ray[seen]] != FALSE
        if can_go_on and fewest - seen + _reach(known, ray, seen + 1, TRUE) > subject:
            conclude(known, -ray[seen], _TOO_FAR)


def word_sight(narrator: Narrator, propagator: Propagator, witness: int, facts: Facts) -> str:
    source = propagator.sources[0]
    if facts == CONTRADICTION:
        trouble = "would see too many" if witness == _TOO_FAR else "could not see so many"
        return f"{source.rule.text} But it {trouble}."
    trouble = "too many" if witness == _TOO_FAR else "too few"
    return f"{source.rule.text} So {narrator.statement(facts, source)}, or it would see {trouble}."


LINE_OF_SIGHT = Tactic("line of sight", 2, line_of_sight, word_sight)
