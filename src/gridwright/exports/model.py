"""What every export starts from: a board, its rules, and the words for them."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from gridwright.constraints.path import Path
from gridwright.encoding.domains import domains_of
from gridwright.jobs.clock import checkpoint
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, facts_in
from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell
from gridwright.model.rules import Family, Rule, expand

MOST_BOOLEANS = 3_000_000
_LONGEST_COMMENT = 200  # some readers of LP files have a line buffer


@dataclass(frozen=True)
class Model:
    board: Board
    rules: Sequence[Rule | Family]
    title: str = ""

    def __post_init__(self) -> None:
        if self.board.booleans > MOST_BOOLEANS:
            raise InputError(
                f"{self.board.booleans:,} pairs of cell and value are past the limit of "
                f"{MOST_BOOLEANS:,} for an exported model"
            )

    def each_rule(self) -> Iterator[Rule]:
        for rule in expand(self.board, self.rules):
            checkpoint()
            yield rule

    def cell(self, variable: int) -> Cell:
        """The cell that stands for a variable, counted from 1: the first of its tile."""
        return from_one(self.board.tiles[variable][0])

    def number(self, index: int) -> int:
        """A value as a number: itself where the values count up, and otherwise its index."""
        return index + self._first_number

    def preface(self) -> Iterator[str]:
        """The first lines of comment."""
        yield f"Gridwright model of {self.title or 'a grid'}"
        yield "Rows and columns count from 1."
        if len(self.board.tiles) < len(self.board.variable_at):
            yield "The first cell of each tile, in reading order, stands for the tile."
        if self.narrowing:
            yield "A cell lacks the values that a path could not bring there, by distance and parity."

    def legend(self) -> str:
        if self.has_plain_numbers:
            return f"Values run from {self.number(0)} to {self.number(len(self.board.values) - 1)}."
        signs = (f'{index} is "{value}"' for index, value in enumerate(self.board.values))
        return f"Values: {', '.join(signs)}."

    @cached_property
    def has_plain_numbers(self) -> bool:
        values = self.board.values
        first = values[0]
        return isinstance(first, int) and first >= 0 and list(values) == [*range(first, first + len(values))]

    @cached_property
    def _first_number(self) -> int:
        return int(self.board.values[0]) if self.has_plain_numbers else 0

    @cached_property
    def narrowing(self) -> list[Constraint]:
        """The paths and givens by which to leave out values that are too far from their neighbors.

        Where the givens contradict each other, only the first few count, and the solver finds the rest.
        """
        constraints = [rule.constraint for rule in self.rules if isinstance(rule, Rule)]
        paths: list[Constraint] = [each for each in constraints if isinstance(each, Path)]
        givens = [each for each in constraints if paths and any(facts_in(self.board, [each]))]

        def is_refuted(count: int) -> bool:
            return domains_of(self.board, paths + givens[:count]) is None

        if not is_refuted(len(givens)):
            return paths + givens
        return paths + givens[: max(bisect_left(range(len(givens)), True, key=is_refuted) - 1, 0)]

    @cached_property
    def open_indexes(self) -> list[Sequence[int]]:
        """The value indexes left to each variable: none at all, where the board has no room for a path."""
        return domains_of(self.board, self.narrowing) or [()] * len(self.board.tiles)

    def narrowed(self) -> Iterator[tuple[Cell, list[int]]]:
        """Each cell that cannot take every value, counted from 1, with the values that it can."""
        for variable, indexes in enumerate(self.open_indexes):
            checkpoint()
            if len(indexes) < len(self.board.values):
                yield self.cell(variable), [self.number(index) for index in indexes]


def from_one(cell: Cell) -> Cell:
    return cell[0] + 1, cell[1] + 1


def comment(sign: str, text: str) -> str:
    """One line of plain ASCII, so that a user's words cannot leave the comment."""
    if not (text.isascii() and text.isprintable()):
        text = "".join(c if " " <= c <= "~" else ascii(c)[1:-1] for c in text.replace("×", "x"))
    return f"{sign} {text if len(text) <= _LONGEST_COMMENT else text[:_LONGEST_COMMENT] + '...'}"


def caption(sign: str, rule: Rule) -> str:
    return comment(sign, f"{rule.name}: {rule.text}")


def wrapped(start: str, parts: Sequence[str], joint: str, end: str, each: int = 8) -> str:
    """`parts` between `start` and `end`, with `each` to a line."""
    lines = (joint.join(parts[first : first + each]) for first in range(0, len(parts), each))
    return start + f"{joint.rstrip()}\n    ".join(lines) + end
