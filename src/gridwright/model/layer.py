"""A layer: variables that take the same values, and the literals that speak of them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from gridwright.model.answers import HOLE, Value
from gridwright.model.errors import GenreError, quoted
from gridwright.model.sites import Site, describe_site

Literal: TypeAlias = int
"""The claim that a variable has a value. Its negative is the opposite claim, as in DIMACS."""

Variable: TypeAlias = Mapping[Value, Literal]
"""One variable, as the literal for each of its values."""


class Layer:
    """One variable for each tile, which is a site or several that share their value.

    Variables and literals are numbered on from those of the layer `after` which this one comes. That is
    done by arithmetic, so a layer costs no more than its sites. With two values a variable is a single
    Boolean: "has the first value" is the negative of "has the second".
    """

    def __init__(
        self,
        values: Sequence[Value],
        tiles: Iterable[Sequence[Site]],
        *,
        name: str = "",
        outside: Value = HOLE,
        is_helper: bool = False,
        after: "Layer | None" = None,
    ) -> None:
        self.name, self.values = name, values
        self.outside = outside
        """What an answer holds at a site that has no variable."""
        self.is_helper = is_helper
        """A helper layer is no part of the answer, so it does not count toward uniqueness."""
        self.tiles: list[Sequence[Any]] = list(tiles)
        self.is_binary = len(values) == 2
        self.index_of: dict[Value | None, int] = {value: index for index, value in enumerate(values)}
        first: int = after.variables.stop if after else 0
        self.variables: range = range(first, first + len(self.tiles))
        self.variable_at: dict[Any, int] = {
            site: variable for variable, tile in enumerate(self.tiles, first) for site in tile
        }
        self._stride = 1 if self.is_binary else len(values)
        self._offset: int = (after.last_boolean if after else 0) + 1 - first * self._stride
        self.last_boolean: int = self._offset + self.variables.stop * self._stride - 1

    def has(self, site: Site, value: Value) -> Literal:
        """The literal for "`site` has `value`"."""
        try:
            variable, index = self.variable_at[site], self.index_of[value]
        except KeyError:
            raise self._lacking([site], value) from None
        if self.is_binary:
            return variable + self._offset if index else -variable - self._offset
        return variable * self._stride + index + self._offset

    def each_has(self, sites: Iterable[Site], value: Value) -> list[Literal]:
        """The literal of `has` for each of `sites`."""
        try:
            at, first = self.variable_at, self.literal(0, index := self.index_of[value])
            stride = self.literal(1, index) - first
            return [first + stride * at[site] for site in sites]
        except KeyError as error:
            raise self._lacking(error.args, value) from None

    def literal(self, variable: int, index: int) -> Literal:
        """The literal for "`variable` has `values[index]`"."""
        if self.is_binary:
            return variable + self._offset if index else -variable - self._offset
        return variable * self._stride + index + self._offset

    def meaning(self, literal: Literal) -> tuple[int, int, bool]:
        """A literal's variable, the index of its value, and whether it claims or denies that value."""
        if self.is_binary:
            return abs(literal) - self._offset, int(literal > 0), True
        variable, index = divmod(abs(literal) - self._offset, self._stride)
        return variable, index, literal > 0

    def _lacking(self, sites: Sequence[Any], value: Value) -> GenreError:
        layer = f"the layer {self.name!r}" if self.name else "the board"
        if value not in self.index_of:
            return GenreError(f"a rule speaks of the value {quoted(value)}, which {layer} does not have")
        site = describe_site(sites[0]) if isinstance(sites[0], tuple) else quoted(sites[0])
        return GenreError(f"a rule speaks of {site}, where {layer} has no variable")
