"""Dead ends. Every group of lines reaches the border, since only a loop could shut one in."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from gridwright.constraints.no_loop import NoLoop
from gridwright.genres.slant.puzzle import Slant
from gridwright.jobs.clock import in_time
from gridwright.model.geometry import Cell
from gridwright.model.rules import Reason
from gridwright.puzzle.base import Place
from gridwright.reasoning.deduction.knowledge import NEVER, OPEN, TRUE, Ints, Knowledge, conclude, portable
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tactic import Account, Facts, Propagator, Source, Tactic, either_way

_WIDTH = 10
"""A point's entry: its clue, the clue's switch, and four pairs of a slant and the point that it leads to."""


def place(puzzle: Slant, stock: Stock, clues: Mapping[Place, Source]) -> Iterator[Propagator]:
    ((rule, source),), columns = stock.of(NoLoop)[:1], puzzle.grid.columns + 1
    ways: dict[Cell, list[int]] = defaultdict(list)
    for literal, start, end in rule.edges:
        ways[start] += literal, (end[0] * columns + end[1]) * _WIDTH
        ways[end] += literal, (start[0] * columns + start[1]) * _WIDTH
    record: list[int] = []
    for point in in_time(sorted(ways)):
        switches = clues[point].switches if point in clues else ()
        is_inside = len(ways[point]) == _WIDTH - 2
        entry = [puzzle.clues[point[0]][point[1]] or 0, *(switches or [NEVER]), *ways[point]]
        if is_inside:
            watched = [*either_way(ways[point][::2]), *switches]
            yield Propagator(DEAD_END, record, watched, [source], (columns, clues), subject=len(record))
        record += entry if is_inside else [-1] * _WIDTH


@portable
def dead_end_at(known: Knowledge, record: Ints, start: int) -> list[int]:
    """The points that lines join to one, if together they can get exactly one more line; otherwise none."""
    points, exits = [start], 0
    for point in points:
        if record[point] < 0:
            return points[:0]
        drawn = undecided = 0
        for way in range(point + 2, point + _WIDTH, 2):
            drawn += known.truth[record[way]] == TRUE
            undecided += known.truth[record[way]] == OPEN
            if known.truth[record[way]] == TRUE and record[way + 1] not in points:
                points.append(record[way + 1])
        exits += record[point] - drawn if known.truth[record[point + 1]] == TRUE else undecided
        if exits > 1:
            return points[:0]
    return points if exits == 1 else points[:0]


@portable
def dead_ends(known: Knowledge, record: Ints, subject: int) -> None:
    """The witness is the position of the slant in the record."""
    points = dead_end_at(known, record, subject)
    for point in points:
        for way in range(point + 2, point + _WIDTH, 2):
            beyond = int(record[way + 1])
            if (
                known.truth[record[way]] == OPEN
                and beyond not in points
                and dead_end_at(known, record, beyond)
            ):
                conclude(known, -record[way], way)


def word_dead_end(narrator: Narrator, propagator: Propagator, way: int, facts: Facts) -> Account:
    (columns, clues), record, rule = propagator.about, propagator.record, propagator.sources[0].rule
    ends = way - way % _WIDTH, record[way + 1]
    points = [point for end in ends for point in dead_end_at(narrator.known, list(record), end)]
    slants = [slant for point in points for slant in record[point + 2 : point + _WIDTH : 2]]
    places = [at for point in points if (at := divmod(point // _WIDTH, columns)) in clues]
    because = [clues[at].rule.reason() for at in places] + [
        Reason.at(rule.name, rule.text, sorted(narrator.sites(slants)))
    ]
    text = (
        f"A {narrator.adjective(record[way])} at {narrator.at(record[way])} would join two dead ends "
        f"and cut them off from the border, which takes a loop. So it gets {narrator.adjective(facts[0])}."
    )
    return Account(text, narrator.sites([record[way], *narrator.held(slants)]), because, places)


DEAD_END = Tactic("dead end", 8, dead_ends, word_dead_end)
