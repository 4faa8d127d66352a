"""All different: singles, pointing, pairs and triples, and fish. A house is the area of one such rule."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from typing import Any, NamedTuple

from gridwright.constraints.all_different import AllDifferent
from gridwright.jobs.clock import in_time
from gridwright.model.answers import Value
from gridwright.model.board import Board
from gridwright.model.layer import Literal, Variable
from gridwright.model.words import capitalized, listed
from gridwright.reasoning.deduction.knowledge import (
    FALSE,
    NEVER,
    Ints,
    Knowledge,
    conclude,
    portable,
)
from gridwright.reasoning.deduction.narrator import Narrator, short
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tactic import (
    CONTRADICTION,
    Account,
    Facts,
    Level,
    Propagator,
    Source,
    Tactic,
)
from gridwright.reasoning.deduction.tactics.counts import STRIKE, at_most, limit

_MOST_CANDIDATES = 30  # sets of them are bit masks


class _House(NamedTuple):
    cells: dict[int, Variable]
    """Each variable, by its first literal."""
    claims: Mapping[Value, Sequence[Literal]]
    source: Source

    @property
    def has_every_value(self) -> bool:
        return len(self.claims) == len(self.cells)


def place(stock: Stock) -> Iterator[Propagator]:
    houses = [
        _House({min(each.values()): each for each in rule.variables}, rule.claims(), source)
        for rule, source in stock.take(AllDifferent)
        if rule.variables
    ]
    for house in in_time(houses):
        yield from _singles(house, stock.board)
    if stock.level > Level.EASY:
        for house in in_time(houses):
            yield from _subsets(house)
            yield from (_pointing(house, other) for other in houses if _points_into(house, other))
        yield from _fish(houses)


def _singles(house: _House, board: Board) -> Iterator[Propagator]:
    rows, columns = zip(*[board.sites_of(first)[0][:2] for first in house.cells], strict=True)
    hidden = HIDDEN_IN_A_LINE if 1 in (len(set(rows)), len(set(columns))) else HIDDEN_IN_A_BOX
    is_routine = all(len(variable) > 2 for variable in house.cells.values())
    for value, literals in house.claims.items():
        yield limit(STRIKE if is_routine else REPEAT, dict(Counter(literals)), 1, house.source)
        if house.has_every_value:
            yield limit(
                hidden, {-literal: 1 for literal in literals}, len(set(literals)) - 1, house.source, value
            )


def _points_into(house: _House, other: _House) -> bool:
    return house.has_every_value and 1 < len(house.cells.keys() & other.cells.keys()) < len(other.cells)


def _pointing(house: _House, other: _House) -> Propagator:
    ours, theirs = (
        [variable for first, variable in one.cells.items() if first not in two.cells]
        for one, two in ((house, other), (other, house))
    )
    record, watched = [len(ours), len(ours) + len(theirs)], []
    for value in house.claims:
        record += [variable.get(value, NEVER) for variable in ours + theirs]
        watched += [-variable[value] for variable in ours if value in variable]
    return Propagator(POINTING, record, watched, [house.source, other.source], house)


def _subsets(house: _House) -> Iterator[Propagator]:
    by_cell = [[variable.get(value, NEVER) for value in house.claims] for variable in house.cells.values()]
    yield from _hall_sets(by_cell, (NAKED_PAIR, NAKED_TRIPLE), [house.source])
    if house.has_every_value:
        yield from _hall_sets(list(zip(*by_cell, strict=True)), (HIDDEN_PAIR, HIDDEN_TRIPLE), [house.source])


def _fish(houses: Sequence[_House]) -> Iterator[Propagator]:
    """For each value, the matrix of two families of houses that cross as rows and columns do."""
    families: dict[str, list[_House]] = defaultdict(list)
    for house in houses:
        if house.has_every_value and not house.source.switches:
            families[house.source.rule.name].append(house)
    for bases, covers in permutations(families.values(), 2):
        crossings = [[base.cells.keys() & cover.cells.keys() for cover in covers] for base in bases]
        cells = [first for row in crossings for shared in row if len(shared) == 1 for first in shared]
        if len(set(cells)) == len(bases) * len(covers) == sum(len(base.cells) for base in bases):
            for value in bases[0].claims:
                matrix = [
                    [base.cells[min(shared)].get(value, NEVER) for shared in row]
                    for base, row in zip(bases, crossings, strict=True)
                ]
                yield from _hall_sets(matrix, (X_WING, SWORDFISH), [], (bases, covers))


def _hall_sets(
    matrix: Sequence[Sequence[Literal]],
    tactics: Sequence[Tactic],
    sources: Sequence[Source],
    about: Any = None,
) -> Iterator[Propagator]:
    if max(len(matrix), len(matrix[0])) <= _MOST_CANDIDATES:
        record = [len(matrix[0]), *[literal for row in matrix for literal in row]]
        watched = [-literal for literal in record[1:] if literal]
        for size, tactic in enumerate(tactics, 2):
            if len(matrix) > size:
                yield Propagator(tactic, record, watched, sources, about, subject=size)


@portable
def pointing(known: Knowledge, record: Ints, subject: int) -> None:
    """For each value, the record has its literals in the rest of one house and then in that of the other."""
    split, stride = record[0], record[1]
    for start in range(2, len(record), stride):
        position = start
        while position < start + split and known.truth[record[position]] == FALSE:
            position += 1
        if position == start + split:
            for literal in record[position : start + stride]:
                if known.truth[literal] != FALSE:
                    conclude(known, -literal, start)


@portable
def _size(mask: int) -> int:
    count = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count


@portable
def _confine(known: Knowledge, record: Ints, rows: int, columns: int) -> None:
    """Some rows have their candidates in as many columns, which the other rows then lose."""
    if _size(columns) < _size(rows):
        conclude(known, NEVER, rows)
    elif _size(columns) == _size(rows):
        for position in range(len(record) - 1):
            row, column = divmod(position, record[0])
            if columns >> column & 1 and not rows >> row & 1 and known.truth[record[position + 1]] != FALSE:
                conclude(known, -record[position + 1], rows)


@portable
def hall_sets(known: Knowledge, record: Ints, subject: int) -> None:
    """In a matrix, each row needs a literal and each column has at most one. Looks at sets of 2 or 3 rows."""
    width = record[0]
    few = [(0, 0)][:0]  # each row with few candidates, and those, as masks
    for row in range((len(record) - 1) // width):
        candidates = 0
        for column in range(width):
            if known.truth[record[1 + row * width + column]] != FALSE:
                candidates |= 1 << column
        if 2 <= _size(candidates) <= subject:
            few.append((1 << row, candidates))
    for second in range(len(few)):
        for first in range(second):
            rows, columns = few[first][0] | few[second][0], few[first][1] | few[second][1]
            if subject == 2:
                _confine(known, record, rows, columns)
            for third in range(first if subject == 3 else 0):
                _confine(known, record, rows | few[third][0], columns | few[third][1])


def word_hidden(narrator: Narrator, propagator: Propagator, _: int, facts: Facts) -> str:
    house, value = narrator.subject(propagator.sources[0]), propagator.about
    if facts == CONTRADICTION:
        return f"{capitalized(house)} has no place left for {value}."
    return f"{capitalized(house)} has one place left for {value}, so {narrator.statement(facts)}."


def word_pointing(narrator: Narrator, propagator: Propagator, start: int, facts: Facts) -> Account:
    ours, theirs = map(narrator.subject, propagator.sources)
    value, outside = narrator.value(facts[0]), propagator.record[start : start + propagator.record[0]]
    text = f"In {ours}, {value} fits only where it meets {theirs}, so {narrator.statement(facts)}."
    places = [literal for literal in propagator.about.claims[value] if narrator.truth[literal] != FALSE]
    return Account(text, narrator.sites(places), uses=[-literal for literal in outside])


def _chosen(narrator: Narrator, propagator: Propagator, rows: int) -> tuple[list[Literal], list[Literal]]:
    """The literals of some rows of a matrix: those that are left, and the denials of the rest."""
    width, *matrix = propagator.record
    literals = [
        literal for position, literal in enumerate(matrix) if literal and rows >> position // width & 1
    ]
    return [literal for literal in literals if narrator.truth[literal] != FALSE], [-each for each in literals]


def word_subset(narrator: Narrator, propagator: Propagator, rows: int, facts: Facts) -> Account:
    left, uses = _chosen(narrator, propagator, rows)
    house, cells = narrator.subject(propagator.sources[0]), narrator.sites(left)
    values = list(dict.fromkeys(sorted(map(narrator.value, left), key=str)))
    where = listed(map(short, sorted(cells))) if cells else "no cell"
    if propagator.tactic.name.startswith("naked"):
        start = f"In {house}, {where} can hold only {listed(values, 'or')}"
        conclusion = "so no other cell there holds any of those"
    else:
        start = f"In {house}, {listed(values)} fit only in {where}"
        conclusion = "so those cells hold nothing else"
    ending = "which is too few" if facts == CONTRADICTION else conclusion
    return Account(f"{start}, {ending}.", cells, uses=uses)


def word_fish(narrator: Narrator, propagator: Propagator, rows: int, facts: Facts) -> Account:
    left, uses = _chosen(narrator, propagator, rows)
    value, families = narrator.value(left[0]), []
    for family in propagator.about:
        families.append([house.source for house in family if not set(left).isdisjoint(house.claims[value])])
    bases, covers = (listed(map(narrator.subject, family)) for family in families)
    ending = (
        "which is too few"
        if facts == CONTRADICTION
        else f"which uses it up there, so {narrator.statement(facts)}"
    )
    because = [source.rule.reason() for family in families for source in family]
    return Account(
        f"In {bases}, {value} fits only in {covers}, {ending}.", narrator.sites(left), because, uses=uses
    )


REPEAT = STRIKE._replace(name="no repeat", effort=1)
HIDDEN_IN_A_BOX = Tactic("hidden single", 1, at_most, word_hidden)
HIDDEN_IN_A_LINE = HIDDEN_IN_A_BOX._replace(effort=2)
POINTING = Tactic("pointing", 5, pointing, word_pointing)
NAKED_PAIR = Tactic("naked pair", 6, hall_sets, word_subset)
HIDDEN_PAIR = Tactic("hidden pair", 7, hall_sets, word_subset)
NAKED_TRIPLE = Tactic("naked triple", 9, hall_sets, word_subset)
HIDDEN_TRIPLE = Tactic("hidden triple", 10, hall_sets, word_subset)
X_WING = Tactic("X-wing", 12, hall_sets, word_fish)
SWORDFISH = Tactic("swordfish", 14, hall_sets, word_fish)
