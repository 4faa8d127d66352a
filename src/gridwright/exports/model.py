"""What every export starts from: a board, its rules, and the values that are left to each variable."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from gridwright.encoding.domains import domains_of
from gridwright.exports.arrays import Array, arrays_of, direction_of, from_one
from gridwright.jobs.clock import checkpoint
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint
from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell
from gridwright.model.layer import Literal
from gridwright.model.rules import Family, Rule, expand

MOST_BOOLEANS = 3_000_000


@dataclass(frozen=True)
class Model:
    board: Board
    rules: Sequence[Rule | Family]
    title: str = ""

    def __post_init__(self) -> None:
        if self.board.booleans > MOST_BOOLEANS:
            raise InputError(
                f"{self.board.booleans:,} pairs of {self.board.site_noun} and value are past the limit of "
                f"{MOST_BOOLEANS:,} for an exported model"
            )

    def each_rule(self) -> Iterator[Rule]:
        for rule in expand(self.board, self.rules):
            checkpoint()
            yield rule

    @cached_property
    def arrays(self) -> list[Array]:
        return list(arrays_of(self.board))

    def locate(self, variable: int, position: int = 0) -> tuple[Array, Cell]:
        """The array and the place, from 1, of a site in a variable's tile. The first stands for them all."""
        site = self.board.tiles[variable][position]
        for array in self.arrays:
            if variable in array.layer.variables and array.direction == direction_of(site):
                return array, from_one(site)
        raise LookupError(f"no array holds the variable at {site}")

    def shared_tiles(self) -> Iterator[list[tuple[Array, Cell]]]:
        """The sites of each tile that has several."""
        for variable, tile in enumerate(self.board.tiles):
            if len(tile) > 1:
                checkpoint()
                yield [self.locate(variable, position) for position in range(len(tile))]

    def preface(self) -> Iterator[str]:
        """The first lines of comment."""
        yield f"Gridwright model of {self.title or 'a grid'}"
        yield "Rows and columns count from 1."
        if any(len(layer.tiles) < len(layer.variable_at) for layer in self.board.layers):
            yield f"The first {self.board.site_noun} of each tile, in reading order, stands for the tile."
        if any(array.direction for array in self.arrays):
            yield "A segment leads right or down from the point at its row and column."
        if self.board.has_helpers:
            yield "A helper layer is no part of the answer."
        if self.narrowed:
            yield "A cell lacks the values that are plainly ruled out, as by distance on a path."

    @cached_property
    def standing(self) -> list[Constraint]:
        """The constraints on which encodings may lean, and by which values are left out.

        Where the givens contradict each other, only the first few count, and the solver finds the rest.
        """
        constraints = [rule.constraint for rule in self.rules if isinstance(rule, Rule)]
        givens = [each for each in constraints if each.stated()]
        others = [each for each in constraints if not each.stated()]

        def is_refuted(count: int) -> bool:
            return domains_of(self.board, others + givens[:count]) is None

        if not is_refuted(len(givens)):
            return constraints
        return others + givens[: max(bisect_left(range(len(givens)), True, key=is_refuted) - 1, 0)]

    @cached_property
    def narrowed(self) -> dict[int, Sequence[int]]:
        """The value indexes left to each variable that cannot take all, if its layer has more than two."""
        board, domains = self.board, domains_of(self.board, self.standing)
        if domains is None:
            domains = dict.fromkeys(range(len(board.tiles)), ())
        return {
            variable: domains[variable]
            for layer in board.layers
            if not layer.is_binary
            for variable in layer.variables
            if len(domains.get(variable, layer.values)) < len(layer.values)
        }

    def choice(self, variable: int) -> dict[int, Literal]:
        """The literal of each value index that is left to a variable."""
        checkpoint()
        layer = self.board.layer_of(variable)
        indexes = self.narrowed.get(variable, range(len(layer.values)))
        return {index: layer.literal(variable, index) for index in indexes}

    def indexes_where(self, holds: Callable[[Literal], bool]) -> list[int | None]:
        """Each variable's value index, given a solver's word on each positive literal."""
        return [
            next(
                (index for index, each in self.choice(variable).items() if holds(abs(each)) == (each > 0)),
                None,
            )
            for variable in range(len(self.board.tiles))
        ]
