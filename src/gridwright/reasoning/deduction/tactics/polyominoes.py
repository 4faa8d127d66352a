"""Numbers that are the sizes of their groups: a last way out, room to grow, and the one number that fits."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gridwright.constraints.polyominoes import Polyominoes
from gridwright.model.graphs import Graph
from gridwright.model.sites import Site
from gridwright.model.words import counted
from gridwright.reasoning.deduction.knowledge import (
    FALSE,
    NEVER,
    OPEN,
    Ints,
    Knowledge,
    conclude,
    portable,
    section,
)
from gridwright.reasoning.deduction.narrator import Narrator
from gridwright.reasoning.deduction.stock import Stock
from gridwright.reasoning.deduction.tables import MOST_VALUES_WATCHED_APART
from gridwright.reasoning.deduction.tactic import (
    CONTRADICTION,
    SUGGESTION,
    Account,
    Facts,
    Propagator,
    Tactic,
    either_way,
)
from gridwright.reasoning.deduction.tactics.graphs import around, graph_record

_VARIABLES = 3
_NO_CELL = -1
_MOST_SIZES_SUPPOSED = 6


def place(stock: Stock) -> Iterator[Propagator]:
    """A cell's literal in the graph is that of its 1. The subject is the largest number."""
    board = stock.board
    for rule, source in stock.of(Polyominoes):
        if board.cell_layer and (largest := len(board.cell_layer.values)) > 2:
            stock.claim([source])
            variables = [board.variable_at[cell] for cell in rule.neighbors]
            ones = [board.literal(variable, 0) for variable in variables]
            graph = Graph(dict(zip(rule.neighbors, ones, strict=True)), rule.neighbors)
            record, is_wide = graph_record(graph, variables), largest > MOST_VALUES_WATCHED_APART
            watched = ones if is_wide else either_way(list(rule.scope(board)))
            for tactic in _TACTICS:
                if tactic.level <= stock.level:
                    yield Propagator(tactic, record, watched, [source], subject=largest)


class _Chart(NamedTuple):
    """The groups so far, and the pockets of empty cells. Each is named after its first cell."""

    number: list[int]
    """0 in an empty cell."""
    group: list[int]
    size: list[int]


@portable
def _claim(record: Ints, cell: int, number: int) -> int:
    return record[record[0] + cell] + number - 1


@portable
def _joined(record: Ints, numbers: list[int], cell: int, number: int) -> list[int]:
    """The group that a cell has, or would have, with a number."""
    cells = [cell]
    for member in cells:
        for other in around(record, member):
            if numbers[other] == number and other not in cells:
                cells.append(other)
    return cells


@portable
def _chart(known: Knowledge, record: Ints) -> _Chart:
    numbers = [known.value[variable] + 1 for variable in section(record, _VARIABLES)]
    group, size = [_NO_CELL] * len(numbers), [0] * len(numbers)
    for first in range(len(numbers)):
        if group[first] == _NO_CELL:
            group[first], cells = first, [first]
            for cell in cells:
                for other in around(record, cell):
                    if group[other] == _NO_CELL and numbers[other] == numbers[first]:
                        group[other] = first
                        cells.append(other)
            size[first] = len(cells)
    return _Chart(numbers, group, size)


@portable
def _admits(known: Knowledge, record: Ints, chart: _Chart, cell: int, number: int) -> bool:
    """Whether an empty cell can take a number without making its group too large."""
    is_open = known.truth[_claim(record, cell, number)] == OPEN
    return is_open and len(_joined(record, chart.number, cell, number)) <= number


@portable
def _room(known: Knowledge, record: Ints, chart: _Chart, cell: int, number: int, without: int) -> list[int]:
    """The nearest cells that a cell's group could take, until they are enough. None if it is too large.

    It keeps clear of another group of its number if the two, with the way between, would be too many.
    """
    cells, steps = _joined(record, chart.number, cell, number), [-1] * len(chart.number)
    spare, met = number - len(cells), [chart.group[member] for member in cells]
    for member in cells:
        steps[member] = 0
    for member in cells:
        for other in around(record, member):
            is_new = len(cells) < number and steps[other] < 0 and other != without
            if is_new and known.truth[_claim(record, other, number)] != FALSE:
                steps[other] = steps[member] + 1
                alike = [chart.group[each] for each in around(record, other) if chart.number[each] == number]
                if not [
                    each for each in alike if each not in met and steps[other] + chart.size[each] > spare
                ]:
                    met += alike
                    cells.append(other)
    return cells if spare >= 0 else cells[:0]


@portable
def _fitting(
    known: Knowledge, record: Ints, chart: _Chart, cell: int, largest: int, enough: int
) -> list[int]:
    """The smallest numbers whose group would have room at an empty cell."""
    numbers = [0][:0]
    bound = max(chart.size[chart.group[cell]], max(chart.number))  # a new number must fit in the pocket
    for number in range(1, min(largest, bound) + 1):
        is_open = known.truth[_claim(record, cell, number)] == OPEN
        if is_open and len(_room(known, record, chart, cell, number, _NO_CELL)) == number:
            numbers.append(number)
            if len(numbers) == enough:
                break
    return numbers


@portable
def way_out(known: Knowledge, record: Ints, subject: int) -> None:
    """The witness is the group."""
    chart = _chart(known, record)
    for first, number in enumerate(chart.number):
        if 0 < number < chart.size[first]:
            conclude(known, NEVER, first)
        elif 0 < chart.size[first] < number:
            ways = [0][:0]
            for member in _joined(record, chart.number, first, number):
                for other in around(record, member):
                    if len(ways) < 2 and other not in ways and _admits(known, record, chart, other, number):
                        ways.append(other)
            if len(ways) < 2:
                conclude(known, _claim(record, ways[0], number) if ways else NEVER, first)


@portable
def lone_cell(known: Knowledge, record: Ints, subject: int) -> None:
    """An empty cell among filled ones is a 1, or joins a neighbor. It is the witness."""
    chart = _chart(known, record)
    for cell in range(len(chart.number)):
        beside = [chart.number[other] for other in around(record, cell)]
        if not chart.number[cell] and 0 not in beside:
            beside.append(1)
            numbers = [number for number in beside if _admits(known, record, chart, cell, number)]
            if not numbers or min(numbers) == max(numbers):
                conclude(known, _claim(record, cell, numbers[0]) if numbers else NEVER, cell)


@portable
def needs_room(known: Knowledge, record: Ints, subject: int) -> None:
    """The cells without which a group could not reach its size. The witness is the group."""
    chart = _chart(known, record)
    for first, number in enumerate(chart.number):
        if 0 < chart.size[first] < number:
            room = _room(known, record, chart, first, number, _NO_CELL)
            if len(room) < number:
                conclude(known, NEVER, first)
                return
            for cell in room:
                if not chart.number[cell] and len(_room(known, record, chart, first, number, cell)) < number:
                    conclude(known, _claim(record, cell, number), first)


@portable
def only_number(known: Knowledge, record: Ints, subject: int) -> None:
    """The witness is the cell."""
    chart = _chart(known, record)
    for cell in range(len(chart.number)):
        if not chart.number[cell]:
            numbers = _fitting(known, record, chart, cell, subject, 2)
            if len(numbers) < 2:
                conclude(known, _claim(record, cell, numbers[0]) if numbers else NEVER, cell)


@portable
def worth_supposing(known: Knowledge, record: Ints, subject: int) -> None:
    """Each way for a group to grow, and then each number of a cell that has few."""
    chart = _chart(known, record)
    empty = [cell for cell in range(len(chart.number)) if not chart.number[cell]]
    for cell in empty:
        for other in around(record, cell):
            if chart.number[other] and _admits(known, record, chart, cell, chart.number[other]):
                conclude(known, _claim(record, cell, chart.number[other]), 0)
    for cell in empty:
        numbers = _fitting(known, record, chart, cell, subject, _MOST_SIZES_SUPPOSED + 1)
        if len(numbers) <= _MOST_SIZES_SUPPOSED:
            for number in numbers:
                conclude(known, _claim(record, cell, number), 0)


def _sites(narrator: Narrator, record: Ints, cells: Iterable[int]) -> list[Site]:
    return narrator.sites(_claim(record, cell, 1) for cell in cells)


def _group(narrator: Narrator, propagator: Propagator, first: int) -> tuple[str, int, list[Site]]:
    """A group in words, how many cells it lacks, and those that it has."""
    record = list(propagator.record)
    numbers = _chart(narrator.known, record).number
    cells = _sites(narrator, record, _joined(record, numbers, first, number := numbers[first]))
    return f"The group of the {number} at {narrator.at(_claim(record, first, 1))}", number - len(cells), cells


def word_way_out(narrator: Narrator, propagator: Propagator, first: int, facts: Facts) -> Account:
    name, lacking, cells = _group(narrator, propagator, first)
    if lacking < 0:
        ending = f"would have {len(cells)} cells"
    elif facts == CONTRADICTION:
        ending = "must grow but is shut in"
    else:
        ending = f"must grow and has one way out, so {narrator.statement(facts)}"
    return Account(f"{name} {ending}.", cells)


def word_room(narrator: Narrator, propagator: Propagator, first: int, facts: Facts) -> Account:
    name, lacking, cells = _group(narrator, propagator, first)
    ending = (
        "but has no room" if facts == CONTRADICTION else f"and has room only if {narrator.statement(facts)}"
    )
    return Account(f"{name} needs {counted(lacking, 'more cell')}, {ending}.", cells)


def word_only_number(narrator: Narrator, propagator: Propagator, cell: int, facts: Facts) -> Account:
    record = list(propagator.record)
    cells = _sites(narrator, record, [cell, *around(record, cell)])
    if facts == CONTRADICTION:
        text = f"Any number at {narrator.at(_claim(record, cell, 1))} would be in a group of the wrong size."
    else:
        text = (
            f"Any other number there would be in a group of the wrong size, so {narrator.statement(facts)}."
        )
    return Account(text, cells)


_TACTICS = (
    Tactic("way out", 1, way_out, word_way_out),
    Tactic("lone cell", 2, lone_cell, word_only_number),
    Tactic("room to grow", 4, needs_room, word_room),
    Tactic("only number", 7, only_number, word_only_number),
    Tactic("suggestion", SUGGESTION, worth_supposing, word_only_number),
)
