"""A count of marks that exclude each other: where they can lie, and what they exclude wherever they do."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple, TypeAlias

from gridwright.jobs.clock import in_time
from gridwright.model.answers import Value
from gridwright.model.layer import Literal
from gridwright.reasoning.deduction.knowledge import (
    FALSE,
    NEVER,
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
from gridwright.reasoning.deduction.tactics.counts import Tally, tallies
from gridwright.reasoning.deduction.tactics.diagrams import paths, unrolled
from gridwright.reasoning.deduction.tactics.graphs import adjacency

_MOST_MOVES = 10_000
_MOST_OUTSIDERS = 60  # sets of them are bit masks
_OUTSIDERS, _STARTS, _EXCLUDED = 4, 5, 6

_Rivals: TypeAlias = Mapping[Literal, Mapping[Literal, Source]]
"""For each literal of a count, those that cannot hold with it, each with the other rule that says so."""


class _State(NamedTuple):
    position: int
    held: int
    barred: int
    """A mask of the literals from `position` on."""


def place(stock: Stock) -> Iterator[Propagator]:
    counts = (
        [each for each in tallies(stock) if set(each.terms.values()) == {1}]
        if stock.level > Level.EASY
        else []
    )
    exclusive = _exclusive_sets(counts)
    for count in in_time(counts if exclusive else ()):
        if 0 < count.least == count.most < len(count.terms):
            rivals = {
                literal: {
                    other: source
                    for others, source in exclusive.get(literal, ())
                    for other in others
                    if other != literal and source is not count.source
                }
                for literal in count.terms
            }
            yield from _packings(count, rivals)


def _exclusive_sets(counts: Sequence[Tally]) -> dict[Literal, list[tuple[Sequence[Literal], Source]]]:
    """For each literal, the sets that it is in of which at most one holds, whatever clues are shown."""
    sets: dict[Literal, list[tuple[Sequence[Literal], Source]]] = defaultdict(list)
    for terms, least, most, source in counts:
        if not source.switches and (most == 1 or (least == 1 and len(terms) == 2)):
            literals = [literal if most == 1 else -literal for literal in terms]
            for literal in literals:
                sets[literal].append((literals, source))
    return sets


def _packings(count: Tally, rivals: _Rivals) -> Iterator[Propagator]:
    position = {literal: number for number, literal in enumerate(rivals)}
    masks = [sum(1 << position[each] for each in others if each in position) for others in rivals.values()]
    times = Counter(each for others in rivals.values() for each in others if each not in position)
    outsiders = [literal for literal, number in times.most_common(_MOST_OUTSIDERS) if number > 1]
    tactics = [PACKING] * (count.most > 1 and any(masks)) + [CROWDING] * bool(outsiders)
    if not tactics or (diagram := _ways_to_pack(tuple(masks), count.most)) is None:
        return
    (_, *sections), nodes = diagram
    choices = [each for literal in rivals for each in (-literal, literal)]
    excluded = (
        [number for number, other in enumerate(outsiders) if other in rivals[literal]] if is_held else []
        for literal in rivals
        for is_held in (False, True)
    )
    record = packed(choices, *sections, outsiders, *adjacency(excluded))
    for tactic in tactics:
        yield Propagator(tactic, record, either_way(list(rivals)), [count.source], rivals, subject=nodes)


@lru_cache(maxsize=256)
def _ways_to_pack(masks: tuple[int, ...], total: int) -> tuple[list[list[int]], int] | None:
    """The diagram is the same wherever literals exclude each other alike, so it is made without any."""
    choices: list[dict[Value, Literal]] = [{0: NEVER, 1: NEVER}] * len(masks)
    step = partial(_step, masks, total)
    return unrolled(choices, _State(0, 0, 0), step, lambda state: state.held == total, _MOST_MOVES)


def _step(masks: Sequence[int], total: int, state: _State, takes: int) -> _State | None:
    position, held, barred = state
    if (takes and barred & 1) or not 0 <= total - held - takes < len(masks) - position:
        return None
    barred |= masks[position] >> position if takes else 0
    return _State(position + 1, held + takes, barred >> 1 if held + takes < total else 0)


@portable
def crowding(known: Knowledge, record: Ints, subject: int) -> None:
    """Each node gets the mask of the outsiders that some way there spares. It is 0 only if there is none."""
    literals, moves, outsiders = section(record, 0), section(record, 2), section(record, _OUTSIDERS)
    starts, excluded = section(record, _STARTS), section(record, _EXCLUDED)
    spares = [-1 if known.truth[literal] != FALSE else 0 for literal in literals]
    for position in range(len(literals)):
        for outsider in excluded[starts[position] : starts[position + 1]]:
            spares[position] &= ~(1 << outsider)
    spared = [0] * subject
    spared[0], in_the_end = -1, 0
    for move in range(0, len(moves), 3):
        spared[moves[move + 1]] |= spared[moves[move]] & spares[moves[move + 2]]
    for node in section(record, 3):
        in_the_end |= spared[node]
    if not in_the_end:
        conclude(known, NEVER, 0)
        return
    for outsider in range(len(outsiders)):
        if not in_the_end >> outsider & 1:
            conclude(known, -outsiders[outsider], 0)


def word_packing(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> Account:
    rivals: _Rivals = propagator.about
    source, left = propagator.sources[0], [each for each in rivals if narrator.truth[each] != FALSE]
    concerned = {*left, *[-fact for fact in facts]}
    rules = {id(why): why.rule for each in left for other, why in rivals[each].items() if other in concerned}
    if facts == CONTRADICTION:
        ending = "But there is no room to keep that many apart."
    elif propagator.tactic is PACKING:
        ending = f"In every way to keep them apart, {narrator.statement(facts, source)}."
    else:
        ending = f"However that is done, {narrator.statement(facts, source)}."
    because = [rule.reason() for rule in (source.rule, *rules.values())]
    return Account(f"{source.rule.text} {ending}", source.rule.cells, because)


PACKING = Tactic("packing", 7, paths, word_packing)
CROWDING = Tactic("crowding", 8, crowding, word_packing)
