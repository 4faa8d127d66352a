"""A single loop: the lines at a point, a loop that would close early, and parity."""

from collections.abc import Iterator, Sequence, Set

from gridwright.constraints.loop import Loop
from gridwright.model.geometry import Cell, describe
from gridwright.model.layer import Literal
from gridwright.model.sites import Segment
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
    Account,
    Facts,
    Level,
    Propagator,
    Tactic,
    either_way,
)
from gridwright.reasoning.deduction.tactics.counts import NEEDED, Tally, limit, tallies
from gridwright.reasoning.deduction.tactics.graphs import adjacency, around, separations

_GRAPH_SECTIONS = 3


def place(stock: Stock) -> Iterator[Propagator]:
    for loop, source in stock.take(Loop):
        meeting, literals = loop.meeting(), loop.scope(stock.board)
        for point, lines in meeting.items():
            yield Propagator(FOLLOW, lines, either_way(lines), [source], point)
        some = Tally(dict.fromkeys(literals, 1), 1, len(literals), source)
        yield limit(
            NEEDED._replace(effort=3), {-each: 1 for each in some.terms}, len(some.terms) - 1, source, some
        )
        quotas = _quotas(stock, set(literals))
        record = _record(loop, list(meeting), quotas)
        switches = [switch for quota in quotas for switch in quota.source.switches]
        yield Propagator(EARLY_LOOP, record, [*literals, *switches], [source], quotas, len(literals))
        if stock.level > Level.EASY:
            yield Propagator(PARITY, record, either_way(literals), [source], subject=len(literals))


def _quotas(stock: Stock, lines: Set[Literal]) -> list[Tally]:
    """The counts that ask for some of the loop's lines."""
    return [
        tally
        for tally in tallies(stock)
        if tally.least and len(tally.source.switches) <= 1
        if tally.terms.keys() <= lines and set(tally.terms.values()) == {1}
    ]


def _record(loop: Loop, points: Sequence[Cell], quotas: Sequence[Tally]) -> list[int]:
    """A graph whose nodes are first the edges, each beside its two ends, and then the points.

    After it comes a section for each quota: its switch or 0, its least, and its literals.
    """
    number = {point: position for position, point in enumerate(points, len(loop.edges))}
    near = [[number[start], number[end]] for _, start, end in loop.edges] + [[] for _ in points]
    for edge in range(len(loop.edges)):
        for point in near[edge]:
            near[point].append(edge)
    asked = [[sum(quota.source.switches), quota.least, *quota.terms] for quota in quotas]
    return packed([literal for literal, _, _ in loop.edges], *adjacency(near), *asked)


@portable
def degree(known: Knowledge, record: Ints, subject: int) -> None:
    """A point has two lines or none. The witness is how many it has."""
    drawn = undecided = 0
    for literal in record:
        drawn += known.truth[literal] == TRUE
        undecided += known.truth[literal] == OPEN
    if drawn > 2 or (drawn == 1 and not undecided):
        conclude(known, NEVER, drawn)
    elif drawn == 2 or undecided == 1:
        for literal in record:
            if known.truth[literal] == OPEN:
                conclude(known, literal if drawn == 1 else -literal, drawn)


@portable
def _pieces(known: Knowledge, record: Ints, edges: int) -> tuple[list[int], int, int]:
    """Each node's piece of line, named after its first edge; how many there are; and one that is closed."""
    literals = section(record, 0)
    piece, count, closed = [-1] * (len(section(record, 1)) - 1), 0, -1
    for first in range(edges):
        if known.truth[literals[first]] == TRUE and piece[first] < 0:
            piece[first], members, points = first, [first], 0
            for node in members:
                for other in around(record, node):
                    if piece[other] < 0 and (other >= edges or known.truth[literals[other]] == TRUE):
                        piece[other], points = first, points + (other >= edges)
                        members.append(other)
            count, closed = count + 1, first if 2 * points <= len(members) else closed
    return piece, count, closed


@portable
def _unmet_quota(known: Knowledge, record: Ints, last: int) -> int:
    """The number of a quota that would be short if the line `last` were the last one drawn, or else -1."""
    for number in range(record[0] - 1 - _GRAPH_SECTIONS):
        quota = section(record, _GRAPH_SECTIONS + number)
        if not quota[0] or known.truth[quota[0]] == TRUE:
            drawn = 0
            for literal in quota[2:]:
                drawn += literal == last or known.truth[literal] == TRUE
            if drawn < quota[1]:
                return number
    return -1


@portable
def early_loop(known: Knowledge, record: Ints, subject: int) -> None:
    """`subject` counts the edges. The witness is the first edge of the piece that would close, or has."""
    literals = section(record, 0)
    piece, count, closed = _pieces(known, record, subject)
    if closed >= 0 and count > 1:
        conclude(known, NEVER, closed)
        return
    for edge in range(subject):
        if known.truth[literals[edge]] == OPEN:
            ends = around(record, edge)
            if closed >= 0:
                conclude(known, -literals[edge], closed)
            elif piece[ends[0]] == piece[ends[1]] >= 0 and (
                count > 1 or _unmet_quota(known, record, literals[edge]) >= 0
            ):
                conclude(known, -literals[edge], piece[ends[0]])


@portable
def parity(known: Knowledge, record: Ints, subject: int) -> None:
    """The loop crosses any border an even number of times. The witness is a point inside the border."""
    literals, nodes = section(record, 0), len(section(record, 1)) - 1
    passable = [node >= subject or known.truth[literals[node]] == OPEN for node in range(nodes)]
    ends, seen = [0] * nodes, [0] * nodes
    for edge in range(subject):
        for point in around(record, edge):
            ends[point] += known.truth[literals[edge]] == TRUE
    for root in range(subject, nodes):
        if not seen[root]:
            for node, inside, loose in separations(record, passable, root, ends, seen):
                if node < subject:
                    conclude(known, literals[node] if loose % 2 else -literals[node], inside)
            if ends[root] % 2:
                conclude(known, NEVER, root)


def word_degree(narrator: Narrator, propagator: Propagator, drawn: int, facts: Facts) -> Account:
    sites = narrator.sites(propagator.record)
    first, point = sites[0], propagator.about
    name = first.describe_end(point) if isinstance(first, Segment) else describe(point)
    if facts == CONTRADICTION:
        return Account(f"The line would {'end' if drawn == 1 else 'branch'} at {name}.", sites)
    spot = dict(zip(first.ends, first.points, strict=True)).get(point) if isinstance(first, Segment) else None
    causes = "A line to {} could not go on", "The line at {} has one way on", "The loop already passes {}"
    return Account(f"{causes[drawn].format(name)}, so {narrator.statement(facts, around=spot)}.", sites)


def word_early_loop(narrator: Narrator, propagator: Propagator, first: int, facts: Facts) -> Account:
    record = list(propagator.record)
    piece, count, closed = _pieces(narrator.known, record, propagator.subject)
    lines = [literal for edge, literal in enumerate(section(record, 0)) if piece[edge] == first]
    if facts == CONTRADICTION:
        text = f"The line through {narrator.at(lines[0])} closes a loop that leaves others out."
    elif closed >= 0:
        text = f"The loop is closed, so {narrator.statement(facts)}."
    elif count == 1:
        short = [propagator.about[_unmet_quota(narrator.known, record, -fact)].source for fact in facts]
        cause = (
            f"Joining the ends of the line would close the loop and leave {narrator.subject(short[0])} short"
        )
        because = [source.rule.reason() for source in (*propagator.sources, *short)]
        text = f"{cause}, so {narrator.statement(facts)}."
        return Account(text, narrator.sites(lines), list(dict.fromkeys(because)), short[0].places)
    else:
        cause = "Joining the ends of the line shown would close a loop that leaves others out"
        text = f"{cause}, so {narrator.statement(facts)}."
    return Account(text, narrator.sites(lines))


def word_parity(narrator: Narrator, propagator: Propagator, inside: int, facts: Facts) -> Account:
    record, edges = list(propagator.record), propagator.subject
    literals = section(record, 0)
    area = [inside]
    for node in area:
        for other in around(record, node):
            is_open = other >= edges or (
                narrator.truth[literals[other]] == OPEN and abs(literals[other]) != abs(facts[0])
            )
            area += [other] * (is_open and other not in area)
    lines = [literals[edge] for point in area if point >= edges for edge in around(record, point)]
    ends = sum(
        len(narrator.held(literals[edge] for edge in around(record, point))) % 2
        for point in area
        if point >= edges
    )
    start = f"Loose ends must pair up. The area shown has {ends or 'none'}"
    text = (
        f"{start} and no way out."
        if facts == CONTRADICTION
        else f"{start} and one way out, so {narrator.statement(facts)}."
    )
    return Account(text, narrator.sites(line for line in lines if narrator.truth[line] != FALSE))


FOLLOW = Tactic("follow the line", 1, degree, word_degree)
EARLY_LOOP = Tactic("early loop", 3, early_loop, word_early_loop)
PARITY = Tactic("parity", 9, parity, word_parity)
