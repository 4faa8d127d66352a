"""Placements: the shapes that still fit agree on some cells."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridwright.constraints.clause import Clause
from gridwright.constraints.conjunction import All
from gridwright.constraints.count import Count
from gridwright.constraints.placement import Placement
from gridwright.jobs.clock import in_time
from gridwright.model.layer import Literal
from gridwright.model.words import listed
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
from gridwright.reasoning.deduction.tactics import counts

_FEW_WAYS, _ANY_WAYS = 3, 1 << 30
_LARGEST_LIMIT = 6
_BOUNDS, _LIMITS = 3, 4


class _Limit(NamedTuple):
    """Not all of these literals hold."""

    literals: Sequence[Literal]
    source: Source


def place(stock: Stock) -> Iterator[Propagator]:
    placements = stock.take(Placement)
    limits = _limits(stock) if placements and stock.level > Level.EASY else {}
    for rule, source in in_time(placements):
        scope, position = rule.scope(stock.board), {cell: number for number, cell in enumerate(rule.cells)}
        starts, members = [0], []
        for cells, shape in rule.placements():
            members += sorted(position[cell] for cell in cells) + [len(position) + shape] * bool(rule.tags)
            starts.append(len(members))
        yield from _out_of_reach(stock, scope, members, source)
        record, watched = packed(scope, starts, members, (), ()), either_way(scope)
        yield Propagator(
            SHAPES, record, watched, [source], subject=_ANY_WAYS if stock.holds_lemmas else _FEW_WAYS
        )
        if stock.level > Level.EASY and len(starts) - 1 > _FEW_WAYS:
            yield Propagator(MANY_SHAPES, record, watched, [source], subject=_ANY_WAYS)
        near = {id(limit): limit for literal in scope for limit in limits.get(literal, ())}.values()
        if clashes := _clashes(near, scope):
            bounds, rows = [0], list[int]()
            for limit in clashes:
                inner = [scope.index(literal) for literal in limit.literals if literal in scope]
                rows += len(inner), *inner, *[literal for literal in limit.literals if literal not in scope]
                bounds.append(len(rows))
            outer = [literal for limit in clashes for literal in limit.literals]
            record = packed(scope, starts, members, bounds, rows)
            yield Propagator(CLASHING_SHAPES, record, watched + outer, [source], clashes, _ANY_WAYS)


def _out_of_reach(
    stock: Stock, scope: Sequence[Literal], members: Iterable[int], source: Source
) -> Iterator[Propagator]:
    """That no shape could ever cover a cell goes without saying, where it only strikes one value of many."""
    covered = set(members)
    beyond = [
        each
        for at, each in enumerate(scope)
        if at not in covered and counts.is_one_of_many(stock.board, each)
    ]
    if beyond and not stock.holds_lemmas:
        yield counts.limit(counts.STRIKE, dict.fromkeys(beyond, 1), 0, source)


def _limits(stock: Stock) -> dict[Literal, list[_Limit]]:
    """For each literal, the small sets that it is in which cannot all hold, whatever clues are shown."""
    found = [_Limit(count.literals, source) for count, source in stock.of(Count) if _bars_all(count)]
    for kind, source in (*stock.of(Clause), *stock.of(All)):
        clauses = kind.constraints if isinstance(kind, All) else [kind]
        found += [_Limit([-each for each in c.literals], source) for c in clauses if isinstance(c, Clause)]
    limits = defaultdict[Literal, list[_Limit]](list)
    for limit in found:
        for literal in limit.literals if len(limit.literals) <= _LARGEST_LIMIT else ():
            limits[literal] += [limit] * (not limit.source.switches)
    return limits


def _bars_all(count: Count) -> bool:
    return count.bounds[1] == sum(count.terms().values()) - 1


def _clashes(limits: Iterable[_Limit], scope: Sequence[Literal]) -> list[_Limit]:
    """Those that a shape could break as a whole. With one literal in it, a simpler tactic sees that."""
    own = set(scope)
    return [limit for limit in limits if len(own.intersection(limit.literals)) > 1]


@portable
def broken_limit(known: Knowledge, record: Ints, members: Ints) -> int:
    """The first limit that a placement would break, or -1."""
    bounds, limits = section(record, _BOUNDS), section(record, _LIMITS)
    for number in range(len(bounds) - 1):
        limit, breaks = limits[bounds[number] : bounds[number + 1]], True
        for literal in limit[1 + limit[0] :]:
            breaks = breaks and known.truth[literal] == TRUE
        for member in limit[1 : 1 + limit[0]]:
            breaks = breaks and member in members
        if breaks:
            return number
    return -1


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
def suiting(known: Knowledge, record: Ints) -> list[int]:
    """Those of them that break no limit."""
    starts, members = section(record, 1), section(record, 2)
    return [
        placement
        for placement in fitting(known, record)
        if broken_limit(known, record, members[starts[placement] : starts[placement + 1]]) < 0
    ]


@portable
def common_cells(known: Knowledge, record: Ints, subject: int) -> None:
    """The witness is 0 for what all placements cover, and 1 for what none does.

    `subject` is the most ways to go through.
    """
    scope, starts, members = section(record, 0), section(record, 1), section(record, 2)
    placements, times = suiting(known, record), [0] * len(scope)
    if len(placements) > subject:
        return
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


def word_clashes(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> Account:
    source, record = propagator.sources[0], list(propagator.record)
    starts, members = section(record, 1), section(record, 2)
    ways = [members[starts[each] : starts[each + 1]] for each in fitting(narrator.known, record)]
    broken = [number for way in ways if (number := broken_limit(narrator.known, record, way)) >= 0]
    rules = list({id(rule := propagator.about[number].source.rule): rule for number in broken}.values())
    if not broken:  # a chain may have dropped the steps that left nothing else to see
        return Account(word_shapes(narrator, propagator, 0, facts))
    names = listed(sorted({f'"{rule.name}"' for rule in rules}), "or")
    clash = f"would break the {names} rule"
    if facts == CONTRADICTION:
        ending = f"But all ways that fit {clash}."
    else:
        ending = f"Of the {len(ways)} ways that fit, {len(broken)} {clash}, so {narrator.statement(facts)}."
    because = [rule.reason() for rule in (source.rule, *rules)]
    return Account(f"{source.rule.text} {ending}", source.rule.cells, because)


SHAPES = Tactic("shapes that fit", 2, common_cells, word_shapes)
MANY_SHAPES = Tactic("common cells", 5, common_cells, word_shapes)
CLASHING_SHAPES = Tactic("shapes that clash", 7, common_cells, word_clashes)
