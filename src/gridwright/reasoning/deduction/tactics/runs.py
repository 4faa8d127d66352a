"""The number of runs in a line, alone or together with the line's count."""

from collections.abc import Iterator
from itertools import groupby

from gridwright.constraints.count import Linear
from gridwright.constraints.runs import Runs
from gridwright.model.words import capitalized, counted
from gridwright.reasoning.deduction.knowledge import (
    FALSE,
    NEVER,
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
from gridwright.reasoning.deduction.tactic import CONTRADICTION, Facts, Level, Propagator, Tactic, either_way


def place(stock: Stock) -> Iterator[Propagator]:
    lines = stock.take(Runs)
    counts = {
        tuple(count.literals): (count.bounds[0], source)
        for count, source in stock.of(Linear)  # type: ignore[type-abstract]
        if lines and count.weights is None and count.bounds[0] == count.bounds[1]
    }
    for rule, source in lines if stock.level > Level.EASY else ():
        pieces = [(literal, len(list(piece))) for literal, piece in groupby(rule.literals)]
        literals, sizes = [literal for literal, _ in pieces], [size for _, size in pieces]
        runs, watched = _within(rule.count, len(pieces)), either_way(literals)
        if counted_too := counts.get(tuple(rule.literals)):
            total, other = counted_too
            record = packed([runs, _within(total, len(rule.literals))], literals, sizes)
            yield Propagator(RUNS, record, watched, [source, other], (rule.count, total))
        yield Propagator(
            RUNS, packed([runs, 0], literals, [0] * len(pieces)), watched, [source], (rule.count, None)
        )


def _within(count: int, most: int) -> int:
    """Any count that cannot be met becomes the smallest such, so that the tables stay small."""
    return count if 0 <= count <= most else most + 1


@portable
def _after(state: int, size: int, runs: int, total: int) -> int:
    """The state after a piece is taken, or -1. A state is the weight, the runs, and whether one is open."""
    weight, begun = divmod(state >> 1, runs + 1)
    weight, begun = weight + size, begun + 1 - (state & 1)
    return (weight * (runs + 1) + begun) << 1 | 1 if weight <= total and begun <= runs else -1


@portable
def count_runs(known: Knowledge, record: Ints, subject: int) -> None:
    """The pieces on which all the ways to make so many runs, of so much weight, agree."""
    runs, total = section(record, 0)[0], section(record, 0)[1]
    literals, sizes = section(record, 1), section(record, 2)
    width = 2 * (runs + 1) * (total + 1)
    seen = [-1] * width
    states, starts = [0], [0, 1]
    for piece, literal in enumerate(literals):
        for state in states[starts[piece] :]:
            skipped = -1 if known.truth[literal] == TRUE else state & ~1
            taken = -1 if known.truth[literal] == FALSE else _after(state, sizes[piece], runs, total)
            for after in (skipped, taken):
                if after >= 0 and seen[after] != piece:
                    seen[after] = piece
                    states.append(after)
        starts.append(len(states))
    if width - 2 not in states[starts[-2] :] and width - 1 not in states[starts[-2] :]:
        conclude(known, NEVER, 0)
        return
    _conclude_backward(known, record, states, starts)


@portable
def _conclude_backward(known: Knowledge, record: Ints, states: list[int], starts: list[int]) -> None:
    runs, total = section(record, 0)[0], section(record, 0)[1]
    literals, sizes = section(record, 1), section(record, 2)
    arrives = [-1] * (2 * (runs + 1) * (total + 1))  # the earliest piece before which a state still can
    arrives[-1] = arrives[-2] = len(literals)
    for piece in range(len(literals) - 1, -1, -1):
        truth, can_skip, can_take = known.truth[literals[piece]], False, False
        arriving = [0][:0]
        for state in states[starts[piece] : starts[piece + 1]]:
            taken = _after(state, sizes[piece], runs, total)
            skips = truth != TRUE and arrives[state & ~1] == piece + 1
            takes = truth != FALSE and taken >= 0 and arrives[taken] == piece + 1
            can_skip, can_take = can_skip or skips, can_take or takes
            if skips or takes:
                arriving.append(state)
        for state in arriving:
            arrives[state] = piece
        if not (can_skip and can_take):
            conclude(known, literals[piece] if can_take else -literals[piece], 0)


def word_runs(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> str:
    runs, total = propagator.about
    cells = "" if total is None else f"its {counted(total, 'cell')} in "
    start = f"{capitalized(narrator.subject(propagator.sources[0]))} must have {cells}{counted(runs, 'run')}"
    if facts == CONTRADICTION:
        return f"{start}, but that can no longer be."
    return f"{start}. In every way to do that, {narrator.statement(facts, propagator.sources[0])}."


RUNS = Tactic("runs", 8, count_runs, word_runs)
