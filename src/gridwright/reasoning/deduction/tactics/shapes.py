"""Placements: the shapes that still fit agree on some cells."""

from collections.abc import Iterator

from gridwright.constraints.placement import Placement
from gridwright.jobs.clock import in_time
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
from gridwright.reasoning.deduction.tactic import CONTRADICTION, Facts, Propagator, Tactic, either_way


def place(stock: Stock) -> Iterator[Propagator]:
    for rule, source in in_time(stock.take(Placement)):
        scope, position = rule.scope(stock.board), {cell: number for number, cell in enumerate(rule.cells)}
        starts, members = [0], []
        for cells, shape in rule.placements():
            members += sorted(position[cell] for cell in cells) + [len(position) + shape] * bool(rule.tags)
            starts.append(len(members))
        yield Propagator(SHAPES, packed(scope, starts, members), either_way(scope), [source])


@portable
def fitting(known: Knowledge, record: Ints) -> list[int]:
    """The placements that cover each literal which holds, and none that fails."""
    scope, starts, members = section(record, 0), section(record, 1), section(record, 2)
    held = len([literal for literal in scope if known.truth[literal] == TRUE])
    found = [0][:0]
    for placement in range(len(starts) - 1):
        covered = 0
        for member in members[starts[placement] : starts[placement + 1]]:
            truth = known.truth[scope[member]]
            covered += -len(scope) if truth == FALSE else truth
        if covered == held:
            found.append(placement)
    return found


@portable
def common_cells(known: Knowledge, record: Ints, subject: int) -> None:
    """The witness is 0 for what all placements cover, and 1 for what none does."""
    scope, starts, members = section(record, 0), section(record, 1), section(record, 2)
    placements, times = fitting(known, record), [0] * len(scope)
    if not placements:
        conclude(known, NEVER, 0)
        return
    for placement in placements:
        for member in members[starts[placement] : starts[placement + 1]]:
            times[member] += 1
    for member in range(len(scope)):
        if times[member] == len(placements):
            conclude(known, scope[member], 0)
    for member in range(len(scope)):
        if times[member] == 0:
            conclude(known, -scope[member], 1)


def word_shapes(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> str:
    source, ways = propagator.sources[0], len(fitting(narrator.known, list(propagator.record)))
    if facts == CONTRADICTION:
        return f"{source.rule.text} But no such shape fits."
    fits = (
        "Only one way fits, so"
        if ways == 1
        else f"In {'both' if ways == 2 else f'all {ways}'} ways that fit,"
    )
    return f"{source.rule.text} {fits} {narrator.statement(facts)}."


SHAPES = Tactic("shapes that fit", 2, common_cells, word_shapes)
