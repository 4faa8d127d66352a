"""Line solving: where the runs of a Nonogram's line can still lie."""

from collections.abc import Iterator

from gridwright.constraints.run_lengths import RunLengths
from gridwright.jobs.clock import in_time
from gridwright.model.words import capitalized, listed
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

_EXTREMES, _ALL_WAYS = 0, 1


def place(stock: Stock) -> Iterator[Propagator]:
    for rule, source in in_time(stock.take(RunLengths)):
        record, watched = (
            packed(rule.literals, [min(each, 1 << 20) for each in rule.lengths]),
            either_way(rule.literals),
        )
        yield Propagator(OVERLAP, record, watched, [source], subject=_EXTREMES)
        if stock.level > Level.EASY and rule.lengths:
            yield Propagator(LINE_SOLVING, record, watched, [source], subject=_ALL_WAYS)


@portable
def starts_of(known: Knowledge, line: Ints, lengths: Ints) -> list[tuple[int, int]]:
    """Each run with each cell at which it starts in some way to lay them all, the last first."""
    size, count = len(line), len(lengths)
    width = size + 2
    room = [0] * (size + 1)  # how many cells from each on could hold
    for cell in range(size - 1, -1, -1):
        room[cell] = 0 if known.truth[line[cell]] == FALSE else room[cell + 1] + 1
    # A state is so many runs laid, and the first cell that is free for the next.
    reached, arrives = [False] * ((count + 1) * width), [False] * ((count + 1) * width)
    reached[0] = True
    moves = [(0, 0, False)][:0]
    for state in range(len(reached)):
        if reached[state] and state % width < size:
            run, cell = divmod(state, width)
            if known.truth[line[cell]] != TRUE:
                reached[state + 1] = True
                moves.append((state, state + 1, False))
            end = cell + lengths[run] if run < count else width
            if end - cell <= room[cell] and (end == size or known.truth[line[end]] != TRUE):
                reached[(run + 1) * width + end + 1] = True
                moves.append((state, (run + 1) * width + end + 1, True))
    arrives[-1] = arrives[-2] = True
    starts = [(0, 0)][:0]
    for state, after, lays in moves[::-1]:
        if arrives[after]:
            arrives[state] = True
            if lays:
                starts.append(divmod(state, width))
    return starts


@portable
def extremes(starts: list[tuple[int, int]], count: int) -> tuple[list[int], list[int]]:
    """The earliest and the latest start of each run."""
    earliest, latest = [0] * count, [-1] * count
    for run, cell in starts:
        earliest[run], latest[run] = cell, max(latest[run], cell)
    return earliest, latest


@portable
def solve_line(known: Knowledge, record: Ints, subject: int) -> None:
    """The witness is 0 for cells that hold, and 1 for cells that fail."""
    line, lengths = section(record, 0), section(record, 1)
    starts = starts_of(known, line, lengths)
    if len(lengths) and not starts:
        conclude(known, NEVER, 0)
        return
    earliest, latest = extremes(starts, len(lengths))
    can_hold, can_fail = [False] * len(line), [subject == _EXTREMES] * len(line)
    if subject == _EXTREMES:
        for run in range(len(lengths)):
            for cell in range(earliest[run], latest[run] + lengths[run]):
                can_hold[cell] = True
                can_fail[cell] &= not latest[run] <= cell < earliest[run] + lengths[run]
    else:
        _mark_all_ways(known, record, starts, can_hold, can_fail)
    for cell in range(len(line)):
        if not can_fail[cell]:
            conclude(known, line[cell], 0)
    for cell in range(len(line)):
        if not can_hold[cell]:
            conclude(known, -line[cell], 1)


@portable
def _mark_all_ways(
    known: Knowledge, record: Ints, starts: list[tuple[int, int]], can_hold: list[bool], can_fail: list[bool]
) -> None:
    """A gap runs from any end of one run to any start of the next, as long as nothing in it holds."""
    line, lengths = section(record, 0), section(record, 1)
    width = len(line) + 1
    ends, begins = [False] * (width * (len(lengths) + 1)), [False] * (width * (len(lengths) + 1))
    ends[0] = begins[-1] = True
    for run, start in starts:
        begins[run * width + start] = ends[(run + 1) * width + start + lengths[run]] = True
        for cell in range(start, start + lengths[run]):
            can_hold[cell] = True
    for gap in range(0, len(ends), width):
        opened = -1
        for cell in range(len(line)):
            opened = (
                -1 if known.truth[line[cell]] == TRUE else cell if opened < 0 and ends[gap + cell] else opened
            )
            if opened >= 0 and begins[gap + cell + 1]:
                for between in range(opened, cell + 1):
                    can_fail[between] = True
                opened = cell


def word_line(narrator: Narrator, propagator: Propagator, witness: int, facts: Facts) -> str:
    record = list(propagator.record)
    line, lengths, name = section(record, 0), section(record, 1), narrator.subject(propagator.sources[0])
    runs = f"runs of {name}" if lengths[1:] else f"run of {name}"
    if lengths and (facts == CONTRADICTION or narrator.truth[facts[0]] == FALSE):
        return f"The {runs} would not fit."
    conclusion = narrator.statement(facts)
    if not lengths:
        return f"{capitalized(name)} has no run, so {conclusion}."
    earliest, latest = extremes(starts_of(narrator.known, line, lengths), len(lengths))
    if len(narrator.held(line)) == sum(lengths):
        return f"{capitalized(name)} has all its runs, so {conclusion}."
    if earliest == latest:
        return f"The {runs} fit{'s' * (not lengths[1:])} in only one way, so {conclusion}."
    if propagator.subject == _ALL_WAYS:
        return f"In every way that the {runs} can still lie, {conclusion}."
    if witness:
        return f"No run of {name} can reach that far, so {conclusion}."
    cells = [position for position, literal in enumerate(line) if literal in facts]
    sure = [
        size
        for size, first, last in zip(lengths, earliest, latest, strict=True)
        if any(last <= c < first + size for c in cells)
    ]
    which = f"the {listed(sure)} of {name}" if len(sure) <= 3 else f"the {runs}"
    covers = f"still cover{'s' * (len(sure) == 1)} some of the same cells"
    return f"Pushed as far as possible either way, {which} {covers}, so {conclusion}."


OVERLAP = Tactic("overlap", 2, solve_line, word_line)
LINE_SOLVING = Tactic("line solving", 5, solve_line, word_line)
