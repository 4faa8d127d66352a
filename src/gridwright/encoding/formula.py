"""A board and its constraints as one formula."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from gridwright.encoding.cnf import Cnf
from gridwright.encoding.domains import domains_of
from gridwright.encoding.sums import add_bounds, add_sum
from gridwright.jobs.clock import checkpoint
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint
from gridwright.model.encoder import Boolean, Choices, Cuts, Domains, Edge, Encoder, Network, merged_terms

_LARGEST_BOUND = 2**30  # the solver holds one in 32 bits
_FEW_VALUES = 16
_LONG_ROW = 8


class Formula(Encoder):
    """The board's variables as Booleans, ready for `add`. Values that `standing` rules out get none.

    Forests, networks and cuts are only collected, each with its switch, for a back end to handle in its way.
    `shortcuts` save time in encoding: literals serve as their own Booleans, and counts go in unexamined.
    """

    wants_hints = True

    def __init__(
        self,
        board: Board,
        standing: Sequence[Constraint],
        native_counts: bool,
        domains: Domains | None = None,
        shortcuts: bool = True,
    ) -> None:
        super().__init__(board, standing)
        narrowed = dict(enumerate(domains)) if domains else domains_of(board, standing)
        self.is_direct = board.is_binary or (shortcuts and narrowed == {})
        self.cnf = Cnf(board.booleans if self.is_direct else 0, native_counts, shortcuts)
        self.true = self._switch = self.cnf.true
        self.forests: list[tuple[Boolean, Sequence[Edge]]] = []
        self.networks: list[tuple[Boolean, Network]] = []
        self.lazy: list[tuple[Boolean, Cuts]] = []
        self.postponed: list[tuple[Boolean, Callable[[], None]]] = []
        self.equations: list[tuple[Boolean, Mapping[Boolean, int], int]] = []
        self.favorites: list[Boolean] = []
        """Those of long rows that hold at most one. To deny them in turn leads to pigeonhole problems."""
        self._exact_counts: list[tuple[Sequence[Sequence[Boolean]], int]] = []
        if self.is_direct:
            self._choose_directly()
        else:
            self._choose_among(narrowed)

    def _choose_directly(self) -> None:
        self.choices = Choices(self.board)
        for layer in self.board.layers:
            for variable in () if layer.is_binary else layer.variables:
                first = layer.literal(variable, 0)
                self.cnf.exactly_one(range(first, first + len(layer.values)))

    def _choose_among(self, narrowed: Mapping[int, Sequence[int]] | None) -> None:
        self.choices = choices = []
        known, true = self._booleans, self.true
        for layer in self.board.layers:
            everything = range(len(layer.values))
            for variable in layer.variables:
                indexes = () if narrowed is None else narrowed.get(variable, everything)
                if len(indexes) == 1:
                    choice = {indexes[0]: true}
                elif len(indexes) == 2:
                    choice = {indexes[0]: -(boolean := self.fresh()), indexes[1]: boolean}
                else:
                    checkpoint()
                    self.cnf.exactly_one(booleans := self.several(len(indexes)))
                    choice = dict(zip(indexes, booleans, strict=True))
                choices.append(choice)
                if len(indexes) <= _FEW_VALUES and not layer.is_binary:  # rules will ask for most of these
                    first = layer.literal(variable, 0)
                    for index, boolean in choice.items():
                        known[first + index] = boolean

    def add(self, constraint: Constraint, switch: Boolean | None = None) -> None:
        """Encode a constraint: for good, or only while the Boolean `switch` holds."""
        self._switch = switch or self.true
        constraint.encode(self)

    def indexes_in(self, model: Sequence[int]) -> list[int]:
        """Each variable's value index, in a solver's model: the signed Booleans in order."""
        if not self.is_direct:
            return [
                next(index for index, boolean in choice.items() if model[abs(boolean) - 1] == boolean)
                for choice in self.choices
            ]
        indexes, start = [], 0
        for layer in self.board.layers:
            signed, size = model[start : layer.last_boolean], len(layer.values)
            if layer.is_binary:
                indexes += [1 if boolean > 0 else 0 for boolean in signed]
            else:
                indexes += [(boolean - start - 1) % size for boolean in signed if boolean > 0]
            start = layer.last_boolean
        return indexes

    def claims(self, indexes: Sequence[int]) -> list[Boolean]:
        """That the first variables have these value indexes."""
        if self.board.is_binary:
            return [boolean if index else -boolean for boolean, index in enumerate(indexes, 1)]
        if self.is_direct:
            return list(map(self.board.literal, range(len(indexes)), indexes))
        return [choice[index] for choice, index in zip(self.choices, indexes, strict=False)]

    @property
    def switch(self) -> Boolean:
        return self._switch

    def fresh(self) -> Boolean:
        return self.cnf.fresh()

    def several(self, count: int) -> range:
        self.cnf.top += count
        return range(self.cnf.top - count + 1, self.cnf.top + 1)

    def clauses(self, clauses: Iterable[Sequence[Boolean]]) -> None:
        switch = self._switch
        self.cnf.clauses += clauses if switch == self.true else [[-switch, *clause] for clause in clauses]

    def linear(
        self, booleans: Sequence[Boolean], least: int, most: int | None, weights: Sequence[int] | None = None
    ) -> None:
        # Repeats are weights, which have a parity.
        if weights is None and len(set(booleans)) == len(booleans):
            self.counts((booleans,), least, most)
        else:
            super().linear(booleans, least, most, weights)

    def counts(self, rows: Iterable[Sequence[Boolean]], least: int, most: int | None) -> None:
        """Without a switch, rows go to the solver as they are."""
        if self.cnf.shortcuts and self._switch == self.true and max(least, abs(most or 0)) < _LARGEST_BOUND:
            self.cnf.counts(rows := list(rows), least, most)
            if least == most:
                self._exact_counts.append((rows, least))
            elif most == 1:
                self.favorites += [boolean for row in rows if len(row) >= _LONG_ROW for boolean in row]
        else:
            for booleans in rows:
                super().linear(booleans, least, most)

    def sums(self) -> Iterator[tuple[Boolean, Mapping[Boolean, int], int]]:
        """Each exact sum: its switch, its terms and its total."""
        for rows, total in self._exact_counts:
            for row in rows:
                terms = merged_terms(row, None)
                terms.pop(-self.true, None)
                yield self.true, terms, total - terms.pop(self.true, 0)
        yield from self.equations

    def exactly_one(self, booleans: Sequence[Boolean]) -> None:
        if self._switch == self.true:
            self.cnf.exactly_one(booleans)
        else:
            super().exactly_one(booleans)

    def forest(self, edges: Sequence[Edge]) -> None:
        self.forests.append((self._switch, edges))

    def lazily(self, cuts: Cuts, whole: Callable[[], None]) -> None:
        self.lazy.append((self._switch, cuts))

    def _linear(self, terms: Mapping[Boolean, int], least: int, most: int | None) -> None:
        if least == most:
            add_sum(self.cnf, terms, least, self._switch)
            self.equations.append((self._switch, terms, least))
        else:
            add_bounds(self.cnf, terms, least, sum(terms.values()) if most is None else most, self._switch)

    def _connected(self, network: Network) -> None:
        self.networks.append((self._switch, network))
        self.postponed.append((self._switch, partial(self._rule_out_lone_nodes, network)))

    def add_postponed(self) -> None:
        """Add the hints that pay only once a first try has failed."""
        for switch, hint in self.postponed:
            self._switch = switch
            hint()
        self.postponed.clear()

    def _rule_out_lone_nodes(self, network: Network) -> None:
        """A node on its own is by far the most common stray group."""
        present, neighbors, roots = network.present, network.neighbors, set(network.roots)
        is_only_one = -self.true if roots else self.fresh()
        if not roots:
            self.cnf.at_most.append(([*present, *[is_only_one] * len(present)], len(present) + 1))
        self.clauses(
            [-present[node], is_only_one, *[present[other] for other in near]]
            for node, near in enumerate(neighbors)
            if node not in roots
        )

    def define(self, clauses: Iterable[Sequence[Boolean]]) -> None:
        self.cnf.clauses += clauses
