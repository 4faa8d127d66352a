"""One connected group: a last way out, a cell that is shut in, and a cut cell."""

from collections.abc import Iterator, Sequence

from gridwright.algorithms.flood import distances
from gridwright.constraints.connected import Connected
from gridwright.model.sites import Site, describe_site
from gridwright.reasoning.deduction.knowledge import (
    FALSE,
    NEVER,
    OPEN,
    TRUE,
    Ints,
    Knowledge,
    conclude,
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
    Tactic,
    either_way,
)
from gridwright.reasoning.deduction.tactics.graphs import (
    around,
    graph_record,
    held_groups,
    separations,
    truths,
)


def place(stock: Stock) -> Iterator[Propagator]:
    for rule, source in stock.take(Connected):
        record, watched = graph_record(rule.graph), either_way(list(rule.graph.literals.values()))
        yield Propagator(WAY_OUT, record, watched, [source])
        if stock.level > Level.EASY:
            yield Propagator(ENCLOSURE, record, watched, [source], subject=False)
            yield Propagator(CUT_CELL, record, watched, [source], subject=True)


@portable
def way_out(known: Knowledge, record: Ints, subject: int) -> None:
    """The witness is a node of the group that needs the way."""
    _, size, exits = held_groups(record, truths(known, record))
    groups = [first for first in range(len(size)) if size[first]]
    for first in groups if len(groups) > 1 else groups[:0]:
        if exits[first] != -2:
            conclude(known, NEVER if exits[first] < 0 else section(record, 0)[exits[first]], first)


@portable
def cuts(known: Knowledge, record: Ints, subject: int) -> None:
    """Nodes that the group cannot reach or, if `subject`, nodes without which it would fall apart."""
    literals, truth = section(record, 0), truths(known, record)
    if TRUE in truth:
        seen, weight = [0] * len(truth), [int(each == TRUE) for each in truth]
        found = separations(record, [each != FALSE for each in truth], truth.index(TRUE), weight, seen)
        for node, beyond, held in found:
            if subject and held:
                conclude(known, literals[node], beyond)
        for node in range(len(truth)):
            if not subject and not seen[node]:
                conclude(
                    known,
                    NEVER if truth[node] == TRUE else -literals[node],
                    node if truth[node] == TRUE else -1,
                )


def reached(
    narrator: Narrator, record: Sequence[int], start: int, admitted: Sequence[int], but: Facts = ()
) -> list[Site]:
    """The sites that a node reaches through nodes whose truth is `admitted`."""
    literals, numbers = section(list(record), 0), list(record)
    within = {
        node for node, each in enumerate(literals) if narrator.truth[each] in admitted and each not in but
    }
    return sorted(
        narrator.sites(literals[node] for node in distances([start], lambda n: around(numbers, n), within))
    )


def word_way_out(narrator: Narrator, propagator: Propagator, first: int, facts: Facts) -> Account:
    group, rule = reached(narrator, propagator.record, first, [TRUE]), propagator.sources[0].rule.text
    if facts == CONTRADICTION:
        return Account(f"{rule} But the group at {describe_site(group[0])} is cut off.", group)
    return Account(
        f"{rule} The group at {describe_site(group[0])} has one way out, so {narrator.statement(facts)}.",
        group,
    )


def word_enclosure(narrator: Narrator, propagator: Propagator, node: int, facts: Facts) -> Account:
    rule = propagator.sources[0].rule.text
    if facts == CONTRADICTION:
        pocket = reached(narrator, propagator.record, node, [TRUE, OPEN])
        return Account(f"{rule} But the group at {describe_site(pocket[0])} is cut off.", pocket)
    return Account(
        f"{rule} They cannot reach what is walled off, so {narrator.statement(facts)}.", narrator.sites(facts)
    )


def word_cut_cell(narrator: Narrator, propagator: Propagator, beyond: int, facts: Facts) -> Account:
    pocket = reached(narrator, propagator.record, beyond, [TRUE, OPEN], but=facts)
    cause = f"The part at {describe_site(pocket[0])} can join the rest in only one place"
    return Account(f"{propagator.sources[0].rule.text} {cause}, so {narrator.statement(facts)}.", pocket)


WAY_OUT = Tactic("way out", 3, way_out, word_way_out)
ENCLOSURE = Tactic("enclosure", 6, cuts, word_enclosure)
CUT_CELL = Tactic("cut cell", 8, cuts, word_cut_cell)
