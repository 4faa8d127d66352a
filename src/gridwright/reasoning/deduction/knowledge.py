"""What a tactic sees and does: the truth of each literal, and two ways to write.

Functions marked `@portable` are written once, in the part of Python that Numba compiles. They run as they
are until the work is worth a compiler.
"""

from collections.abc import Callable, MutableSequence
from typing import Any, NamedTuple, TypeAlias, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

Ints: TypeAlias = MutableSequence[int]

OPEN, TRUE, FALSE = 0, 1, -1
NEVER = 0
"""The literal that is always false. To conclude it is to find a contradiction."""

# What `Knowledge.tally` counts.
TRAIL, FOUND, UNDO, RECORD, UNFILLED = range(5)

PORTABLE: list[Callable[..., Any]] = []


def portable(function: F) -> F:
    PORTABLE.append(function)
    return function


class Knowledge(NamedTuple):
    truth: Ints
    """`TRUE`, `FALSE` or `OPEN` for each literal. The negative ones count from the end."""
    value: Ints
    """Each variable's value index, or -1 while it is open."""
    trail: Ints
    """The literals that hold, in the order in which they were learned."""
    found: Ints
    """What the tactic at work has concluded: pairs of a literal and a witness."""
    undo: Ints
    """Pairs of a position in the records and what it held before."""
    tally: Ints


@portable
def conclude(known: Knowledge, literal: int, witness: int) -> None:
    """Report that a literal follows. Those with the same witness make one step, which is worded from it."""
    end = known.tally[FOUND]
    if known.truth[literal] != TRUE and end < len(known.found):
        known.found[end], known.found[end + 1] = literal, witness
        known.tally[FOUND] = end + 2


@portable
def remember(known: Knowledge, record: Ints, position: int, number: int) -> None:
    """Write to a tactic's own record, in a way that is taken back along with the trail."""
    end = known.tally[UNDO]
    known.undo[end], known.undo[end + 1] = known.tally[RECORD] + position, record[position]
    known.tally[UNDO] = end + 2
    record[position] = number


@portable
def section(record: Ints, number: int) -> Ints:
    """One of the lists that `packed` made the record of."""
    return record[record[number] : record[number + 1]]


def packed(*lists: Any) -> list[int]:
    """Lists of numbers as one record: where each starts and the last ends, and then all of them."""
    record = [len(lists) + 1]
    for numbers in lists:
        record.append(record[-1] + len(numbers))
    for numbers in lists:
        record += numbers
    return record
