"""No loop: an edge whose ends are already joined. The groups of points are kept up as the trail grows."""

from collections.abc import Iterator

from gridwright.constraints.no_loop import NoLoop
from gridwright.model.geometry import Cell
from gridwright.model.graphs import loops
from gridwright.reasoning.deduction.knowledge import (
    FALSE,
    NEVER,
    TRAIL,
    TRUE,
    Ints,
    Knowledge,
    conclude,
    packed,
    portable,
    remember,
    section,
)
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tactic import CONTRADICTION, Account, Facts, Propagator, Tactic
from gridwright.reasoning.deduction.tactics.graphs import adjacency, around

# The sections of the record, after the graph's three: points, with the edges that touch them.
_ENDS, _BY_BOOLEAN, _EDGES, _PARENT, _SIZE, _RING, _CLOSING, _MARKS = range(3, 11)
_SEEN, _FIRST, _LAST = range(3)

_MOST_AT_ONCE = 64


def place(stock: Stock) -> Iterator[Propagator]:
    for rule, source in stock.take(NoLoop):
        number: dict[Cell, int] = {}
        ends = [number.setdefault(point, len(number)) for _, *points in rule.edges for point in points]
        literals, points = rule.scope(stock.board), len(number)
        touching: list[list[int]] = [[] for _ in range(points)]
        by_boolean: list[list[int]] = [[] for _ in range(max(map(abs, literals), default=0) + 1)]
        for edge, literal in enumerate(literals):
            touching[ends[2 * edge]].append(edge)
            touching[ends[2 * edge + 1]].append(edge)
            by_boolean[abs(literal)].append(edge)
        closing = [edge for edge in range(len(literals)) if ends[2 * edge] == ends[2 * edge + 1]]
        groups = range(points), [1] * points, range(points)
        record = packed(
            literals,
            *adjacency(touching),
            ends,
            *adjacency(by_boolean),
            *groups,
            closing + [0] * len(literals),
            [0, 0, len(closing)],
        )
        memory = 4 * points + 5 * len(literals) + 2 * stock.board.booleans + 8
        yield Propagator(LOOP, record, literals, [source], rule, memory=memory)


@portable
def _root(record: Ints, point: int) -> int:
    while record[record[_PARENT] + point] != point:
        point = record[record[_PARENT] + point]
    return point


@portable
def _note_closing(known: Knowledge, record: Ints, edge: int) -> None:
    last = record[_MARKS] + _LAST
    record[record[_CLOSING] + record[last]] = edge
    remember(known, record, last, record[last] + 1)


@portable
def _join(known: Knowledge, record: Ints, drawn: int) -> None:
    """Union by size, without compression, so that it can be undone. It scans the smaller group's edges."""
    ends, size, ring = section(record, _ENDS), record[_SIZE], record[_RING]
    small, large = _root(record, ends[2 * drawn]), _root(record, ends[2 * drawn + 1])
    if small == large:
        return
    if record[size + small] > record[size + large]:
        small, large = large, small
    point = small
    for _ in range(record[size + small]):
        for edge in around(record, point):
            other = ends[2 * edge] + ends[2 * edge + 1] - point
            if (
                edge != drawn
                and known.truth[section(record, 0)[edge]] != FALSE
                and _root(record, other) == large
            ):
                _note_closing(known, record, edge)
        point = record[ring + point]
    after_small, after_large = record[ring + small], record[ring + large]
    remember(known, record, ring + small, after_large)
    remember(known, record, ring + large, after_small)
    remember(known, record, size + large, record[size + large] + record[size + small])
    remember(known, record, record[_PARENT] + small, large)


@portable
def closing_edges(known: Knowledge, record: Ints, subject: int) -> None:
    """The witness is the edge."""
    literals, starts, edges = section(record, 0), section(record, _BY_BOOLEAN), section(record, _EDGES)
    marks, closing = record[_MARKS], section(record, _CLOSING)
    seen, is_news = record[marks + _SEEN], False
    for position in range(seen, known.tally[TRAIL]):
        boolean = abs(known.trail[position])
        if boolean < len(starts) - 1:
            for edge in edges[starts[boolean] : starts[boolean + 1]]:
                if literals[edge] == known.trail[position]:
                    _join(known, record, edge)
                    is_news = True
    if is_news:
        remember(known, record, marks + _SEEN, known.tally[TRAIL])
    first = record[marks + _FIRST]
    while first < record[marks + _LAST] and known.truth[literals[closing[first]]] == FALSE:
        first += 1
    if first > record[marks + _FIRST]:
        remember(known, record, marks + _FIRST, first)
    for edge in closing[first : min(record[marks + _LAST], first + _MOST_AT_ONCE)]:
        conclude(known, NEVER if known.truth[literals[edge]] == TRUE else -literals[edge], edge)


def word_loop(narrator: Narrator, propagator: Propagator, edge: int, facts: Facts) -> Account:
    rule: NoLoop = propagator.about
    record, literal = propagator.record, rule.edges[edge][0]
    start, end = (record[record[_ENDS] + 2 * edge + side] for side in (0, 1))
    # Lines are followed only as far as the loop needs, as a group may fill most of a large grid.
    points, drawn = {start: None}, dict[int, None]()
    for point in (queue := [start]):
        for other in around(record, point) if end not in points else ():  # type: ignore[arg-type]
            beyond = record[record[_ENDS] + 2 * other] + record[record[_ENDS] + 2 * other + 1] - point
            if other != edge and narrator.truth[rule.edges[other][0]] == TRUE and beyond not in points:
                points[beyond] = drawn[other] = None
                queue.append(beyond)
    (loop,) = loops(rule.edges[each] for each in [*drawn, edge])
    sites, size = sorted(narrator.sites(loop)), f"a loop of {len(loop)} lines"
    if facts == CONTRADICTION:
        return Account(f"That closes {size}, through {narrator.at(literal)}.", sites)
    cause = f"If {narrator.at(literal)} were {narrator.adjective(literal)}, it would close {size}"
    return Account(f"{cause}, so {narrator.statement(facts)}.", sites)


LOOP = Tactic("loop", 2, closing_edges, word_loop)
