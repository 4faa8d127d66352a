"""A numbered path. A number is its value index, a square is a node, and a gap is a run of missing numbers."""

from typing import NamedTuple

from gridwright.reasoning.deduction.knowledge import NEVER, OPEN, Ints, Knowledge, conclude, portable, section
from gridwright.reasoning.deduction.tactics.graphs import around

VARIABLES = 3
"""The section with each square's variable. Section 0 has the literal of each square's lowest number."""

LONGEST_ROUTE = 8
_MOST_PLACES_SUPPOSED = 4


class Reach(NamedTuple):
    """Where each number stands, or -1; and the squares that each can reach through empty ones."""

    where: list[int]
    squares: list[int]
    start: list[int]
    stop: list[int]


@portable
def number_at(known: Knowledge, record: Ints, square: int) -> int:
    return known.value[record[record[VARIABLES] + square]]


@portable
def claim(record: Ints, square: int, number: int) -> int:
    return record[record[0] + square] + number


@portable
def positions(known: Knowledge, record: Ints) -> list[int]:
    where = [-1] * len(section(record, 0))
    for square in range(len(where)):
        number = number_at(known, record, square)
        if number >= 0:
            where[number] = square
    return where


@portable
def reach_of(known: Knowledge, record: Ints) -> Reach:
    """Walk forward from each gap's start, and then keep only the squares from which its end is in reach."""
    where = positions(known, record)
    count = len(where)
    start, stop, stamp = [0] * count, [0] * count, [-1] * count
    squares = [0][:0]
    for number in range(count):
        start[number] = len(squares)
        if where[number] >= 0:
            squares.append(where[number])
        elif number == 0:
            squares += [square for square in range(count) if known.truth[claim(record, square, 0)] == OPEN]
        else:
            for position in range(start[number - 1], stop[number - 1]):
                for square in around(record, squares[position]):
                    if stamp[square] != number and known.truth[claim(record, square, number)] == OPEN:
                        stamp[square] = number
                        squares.append(square)
        stop[number] = len(squares)
    reach = Reach(where, squares, start, stop)
    _keep_those_that_lead_on(record, reach)
    return reach


@portable
def _keep_those_that_lead_on(record: Ints, reach: Reach) -> None:
    where, squares, start, stop = reach
    stamp = [-1] * len(where)
    for number in range(len(where) - 2, -1, -1):
        if where[number] < 0:
            for position in range(start[number + 1], stop[number + 1]):
                for square in around(record, squares[position]):
                    stamp[square] = number
            kept = start[number]
            for position in range(start[number], stop[number]):
                if stamp[squares[position]] == number:
                    squares[kept] = squares[position]
                    kept += 1
            stop[number] = kept


@portable
def placed_beside(where: list[int], number: int) -> int:
    """How many of the numbers before and after a number are placed."""
    return int(number > 0 and where[number - 1] >= 0) + int(
        number + 1 < len(where) and where[number + 1] >= 0
    )


@portable
def _touches(record: Ints, square: int, other: int) -> bool:
    for near in around(record, square):  # noqa: SIM110 (Numba has no generators)
        if near == other:
            return True
    return False


@portable
def next_to(known: Knowledge, record: Ints, subject: int) -> None:
    """A missing number with `subject` placed numbers beside it. The witness is the number."""
    where = positions(known, record)
    for number in range(len(where)):
        before, after = (
            where[number - 1] if number else -1,
            where[number + 1] if number + 1 < len(where) else -1,
        )
        if where[number] >= 0:
            if after >= 0 and not _touches(record, where[number], after):
                conclude(known, NEVER, number)
        elif placed_beside(where, number) == subject:
            count = last = 0
            for square in around(record, max(before, after)):
                if number_at(known, record, square) < 0 and (
                    subject == 1 or _touches(record, square, min(before, after))
                ):
                    count, last = count + 1, square
            if count < 2:
                conclude(known, claim(record, last, number) if count else NEVER, number)
    for square in range(len(where)):
        number = number_at(known, record, square)
        if number >= 0 and where[number] != square:
            conclude(known, NEVER, number)


@portable
def routes(record: Ints, reach: Reach, first: int, stop: int) -> list[int]:
    """The squares of up to two ways to lay a gap, one after the other. The search is depth first."""
    found, route = [0][:0], [0] * (stop - first)
    positions, depth = [reach.start[first]] * len(route), 0
    while depth >= 0 and len(found) < 2 * len(route):
        if positions[depth] == reach.stop[first + depth]:
            depth -= 1
            continue
        square = route[depth] = reach.squares[positions[depth]]
        positions[depth] += 1
        if depth == 0 or (_touches(record, route[depth - 1], square) and route.index(square) == depth):
            if depth == len(route) - 1:
                found += route
            else:
                depth += 1
                positions[depth] = reach.start[first + depth]
    return found


@portable
def only_route(known: Knowledge, record: Ints, subject: int) -> None:
    """The witness is the gap's first number."""
    reach, first = reach_of(known, record), 0
    for stop in range(len(reach.where) + 1):
        if stop == len(reach.where) or reach.where[stop] >= 0:
            if 0 < stop - first <= LONGEST_ROUTE:
                found = routes(record, reach, first, stop)
                if not found:
                    conclude(known, NEVER, first)
                for step in range(len(found) if len(found) == stop - first else 0):
                    conclude(known, claim(record, found[step], first + step), first)
            first = stop + 1


@portable
def only_place(known: Knowledge, record: Ints, subject: int) -> None:
    """A number with one square in reach: one beside a placed number if `subject`, or else one in between."""
    where, squares, start, stop = reach_of(known, record)
    for number in range(len(where)):
        if (
            where[number] < 0
            and stop[number] - start[number] < 2
            and (placed_beside(where, number) > 0) == subject
        ):
            conclude(
                known,
                claim(record, squares[start[number]], number) if stop[number] > start[number] else NEVER,
                number,
            )


@portable
def only_number(known: Knowledge, record: Ints, subject: int) -> None:
    """The witness is the square."""
    where, squares, start, stop = reach_of(known, record)
    count, last = [0] * len(where), [0] * len(where)
    for number in range(len(where)):
        for square in squares[start[number] : stop[number]]:
            count[square], last[square] = count[square] + 1, number
    for square in range(len(where)):
        if count[square] < 2 and number_at(known, record, square) < 0:
            conclude(known, claim(record, square, last[square]) if count[square] else NEVER, square)


@portable
def ways_in(known: Knowledge, record: Ints, where: list[int], square: int) -> list[int]:
    """The neighbors from which the path can still step to a square."""
    ways = [0][:0]
    for other in around(record, square):
        number = number_at(known, record, other)
        if number < 0 or placed_beside(where, number) < (number > 0) + int(number < len(where) - 1):
            ways.append(other)
    return ways


@portable
def dead_end(known: Knowledge, record: Ints, subject: int) -> None:
    """The path ends in a square or passes through it, which takes both ways if it has just two."""
    where, squares, start, stop = reach_of(known, record)
    for square in range(len(where)):
        if number_at(known, record, square) < 0:
            ways = ways_in(known, record, where, square)
            placed = [number_at(known, record, way) for way in ways if number_at(known, record, way) >= 0]
            if len(ways) < 2 or (len(ways) == 2 and placed):
                numbers = [0, len(where) - 1]
                for number in [placed[0] - 1, placed[0] + 1] if len(ways) == 2 else numbers[:0]:
                    if 0 < number < len(where) - 1 and abs(number - placed[-1]) == 1:
                        numbers.append(number)
                fitting = [n for n in numbers if where[n] < 0 and square in squares[start[n] : stop[n]]]
                if len(fitting) < 2:
                    conclude(known, claim(record, square, fitting[0]) if fitting else NEVER, square)


@portable
def worth_supposing(known: Knowledge, record: Ints, subject: int) -> None:
    """Each place of each number that has few, the fewest first. More is no longer a person's way."""
    where, squares, start, stop = reach_of(known, record)
    for count in range(1, _MOST_PLACES_SUPPOSED + 1):
        for number in range(len(where)):
            if where[number] < 0 and stop[number] - start[number] == count:
                for square in squares[start[number] : stop[number]]:
                    conclude(known, claim(record, square, number), 0)
