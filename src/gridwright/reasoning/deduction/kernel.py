"""Propagation with a trail: a queue of propagators for each rank, emptied lowest rank first.

A propagator is one tactic at one place. It wakes when a literal that it watches comes to hold.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gridwright.reasoning.deduction.knowledge import (
    FALSE,
    FOUND,
    NEVER,
    OPEN,
    RECORD,
    TRAIL,
    TRUE,
    UNDO,
    UNFILLED,
    Ints,
    Knowledge,
    portable,
)

NOBODY = -1
"""The end of a queue, and the cause of a literal that no propagator gave."""
IDLE = -2
"""What follows a propagator that is in no queue."""

# How a run ends. Anything below 0 is a contradiction.
SETTLED, BROKEN, SPENT = 0, -1, 1 << 30

PLAIN = 3600

ENTRY_POINTS = {"assign": 2, "retract": 3, "examine": 1, "find": 1, "settle": 2, "wave": 2, "probe": 3}
"""The functions that are called from outside, each with how many numbers it takes."""


class Agenda(NamedTuple):
    """The propagators and their queues. Lists of lists are flat, beside a list of where each starts."""

    variable_of: Ints
    first_boolean: Ints
    is_visible: Ints
    key: Ints
    """For each literal, its list of watchers. The values of a variable with very many share one."""
    watch_start: Ints
    watchers: Ints
    tactic: Sequence[Any]
    """The function of each propagator or, once compiled, its address."""
    rank: Ints
    subject: Ints
    record_start: Ints
    record_stop: Ints
    records: Ints
    guard_start: Ints
    guards: Ints
    """The switches of the clues that a propagator rests on. It sleeps until all are on."""
    following: Ints
    head: Ints
    tail: Ints
    cause: Ints
    """The propagator that gave each literal of the trail."""
    harmless: Ints
    """For each literal, the last search in which supposing it led nowhere. At `NEVER` is the current one."""


def call(tactic: Any, known: Knowledge, record: Ints, subject: int) -> None:
    """Compiled, this is a call through a pointer, so the kernel need not know any tactic."""
    tactic(known, record, subject)


@portable
def enqueue(agenda: Agenda, propagator: int) -> None:
    if agenda.following[propagator] == IDLE:
        rank = agenda.rank[propagator]
        agenda.following[propagator] = NOBODY
        if agenda.head[rank] == NOBODY:
            agenda.head[rank] = propagator
        else:
            agenda.following[agenda.tail[rank]] = propagator
        agenda.tail[rank] = propagator


@portable
def dequeue(agenda: Agenda, rank: int) -> None:
    propagator = agenda.head[rank]
    agenda.head[rank] = agenda.following[propagator]
    agenda.following[propagator] = IDLE


@portable
def note(known: Knowledge, agenda: Agenda, literal: int, cause: int, woken: int) -> None:
    """Put a literal on the trail, and wake its watchers unless they are those of the key `woken`."""
    end = known.tally[TRAIL]
    known.truth[literal], known.truth[-literal] = TRUE, FALSE
    known.trail[end], agenda.cause[end] = literal, cause
    known.tally[TRAIL] = end + 1
    key = agenda.key[literal]
    if key != woken:
        for position in range(agenda.watch_start[key], agenda.watch_start[key + 1]):
            enqueue(agenda, agenda.watchers[position])


@portable
def assign(known: Knowledge, agenda: Agenda, literal: int, cause: int) -> int:
    """Learn a literal. A variable that gets its value loses the others."""
    if known.truth[literal] != OPEN:
        return SETTLED if known.truth[literal] == TRUE else BROKEN
    note(known, agenda, literal, cause, NOBODY)
    variable = agenda.variable_of[abs(literal)]
    first, stop = agenda.first_boolean[variable], agenda.first_boolean[variable + 1]
    if literal > 0 or stop - first == 1:
        known.value[variable] = literal - first if stop - first > 1 else int(literal > 0)
        known.tally[UNFILLED] -= agenda.is_visible[variable]
        for other in range(first, stop):
            if known.truth[other] == OPEN:
                note(known, agenda, -other, NOBODY, agenda.key[literal])
    return SETTLED


@portable
def retract(known: Knowledge, agenda: Agenda, trail: int, undo: int, ranks: int) -> None:
    """Go back to where the trail and the undo log were so long, and the lowest `ranks` had nothing to say."""
    for position in range(trail, known.tally[TRAIL]):
        literal = known.trail[position]
        known.truth[literal] = known.truth[-literal] = OPEN
        variable = agenda.variable_of[abs(literal)]
        if literal > 0 or agenda.first_boolean[variable + 1] - agenda.first_boolean[variable] == 1:
            known.value[variable] = -1
            known.tally[UNFILLED] += agenda.is_visible[variable]
    for position in range(known.tally[UNDO] - 2, undo - 2, -2):
        agenda.records[known.undo[position]] = known.undo[position + 1]
    known.tally[TRAIL], known.tally[UNDO] = trail, undo
    for rank in range(ranks):
        while agenda.head[rank] != NOBODY:
            dequeue(agenda, rank)


@portable
def examine(known: Knowledge, agenda: Agenda, propagator: int) -> int:
    """Have a propagator add its conclusions to `found`, and say how long that now is."""
    for position in range(agenda.guard_start[propagator], agenda.guard_start[propagator + 1]):
        if known.truth[agenda.guards[position]] != TRUE:
            return known.tally[FOUND]
    start = known.tally[RECORD] = agenda.record_start[propagator]
    record = agenda.records[start : agenda.record_stop[propagator]]
    call(agenda.tactic[propagator], known, record, agenda.subject[propagator])
    return known.tally[FOUND]


@portable
def find(known: Knowledge, agenda: Agenda, ranks: int) -> int:
    """The simplest propagator of the lowest `ranks` that has something to say. It stays in its queue."""
    known.tally[FOUND] = 0
    for rank in range(ranks):
        while agenda.head[rank] != NOBODY:
            if examine(known, agenda, agenda.head[rank]):
                return agenda.head[rank]
            dequeue(agenda, rank)
    return NOBODY


@portable
def apply(known: Knowledge, agenda: Agenda, cause: int) -> int:
    for position in range(0, known.tally[FOUND], 2):
        if assign(known, agenda, known.found[position], cause) == BROKEN:
            return BROKEN
    return SETTLED


@portable
def settle(known: Knowledge, agenda: Agenda, ranks: int, fuel: int) -> int:
    """Apply all that the lowest `ranks` show, and return the rounds that it took, or `SPENT` past `fuel`.

    Routine, which is rank 0, takes no round. A contradiction makes the result negative.
    """
    rounds = 0
    while True:
        propagator = find(known, agenda, ranks)
        if propagator == NOBODY:
            return rounds
        if rounds >= fuel:
            return SPENT
        rounds += agenda.rank[propagator] > 0
        if apply(known, agenda, propagator) == BROKEN:
            return BROKEN - rounds


@portable
def probe(known: Knowledge, agenda: Agenda, literal: int, ranks: int, fuel: int) -> int:
    """Suppose a literal where the lowest `ranks` are settled: the rounds to a contradiction, or else 0.

    Whatever follows from a harmless supposition is harmless too, and is marked so.
    """
    trail, undo = known.tally[TRAIL], known.tally[UNDO]
    assign(known, agenda, literal, NOBODY)
    outcome = settle(known, agenda, ranks, fuel)
    if SETTLED <= outcome < SPENT:
        for position in range(trail, known.tally[TRAIL]):
            agenda.harmless[known.trail[position]] = agenda.harmless[NEVER]
    retract(known, agenda, trail, undo, ranks)
    return max(-outcome, 0)


@portable
def wave(known: Knowledge, agenda: Agenda, lowest: int, ranks: int) -> int:
    """Apply at once all that some ranks show now, and say how conspicuous that was.

    Each propagator that has something to say adds `PLAIN` over the square of its effort.
    """
    known.tally[FOUND] = conspicuous = 0
    for rank in range(lowest, ranks):
        while agenda.head[rank] != NOBODY and 2 * known.tally[FOUND] < len(known.found):
            before = known.tally[FOUND]
            conspicuous += PLAIN // rank**2 * (examine(known, agenda, agenda.head[rank]) > before)
            if known.tally[FOUND] < len(known.found):
                dequeue(agenda, rank)
    return BROKEN if apply(known, agenda, NOBODY) == BROKEN else conspicuous
