"""A board and its constraints as one formula."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from gridwright.encoding.cnf import Cnf
from gridwright.encoding.domains import domains_of
from gridwright.encoding.sums import add_bounds, add_sum
from gridwright.jobs.clock import checkpoint
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint
from gridwright.model.encoder import Boolean, Cuts, Domains, Edge, Encoder, Network


class Formula(Encoder):
    """The board's variables as Booleans, ready for `add`. Values that `standing` rules out get none.

    Forests, networks and cuts are only collected, each with its switch, for a back end to handle in its way.
    """

    wants_hints = True

    def __init__(
        self,
        board: Board,
        standing: Sequence[Constraint],
        native_counts: bool,
        domains: Domains | None = None,
    ) -> None:
        super().__init__(board, standing)
        self.cnf = Cnf(board.booleans if board.is_binary else 0, native_counts)
        self.true = self._switch = self.cnf.true
        self.forests: list[tuple[Boolean, Sequence[Edge]]] = []
        self.networks: list[tuple[Boolean, Network]] = []
        self.lazy: list[tuple[Boolean, Cuts]] = []
        self.equations: list[tuple[Boolean, tuple[Mapping[Boolean, int], int]]] = []
        self.choices = []
        if board.is_binary:
            self.choices = [{0: -boolean, 1: boolean} for boolean in range(1, board.booleans + 1)]
            return
        for indexes in domains or domains_of(board, standing) or [()] * len(board.tiles):
            checkpoint()
            choice = {index: self.cnf.fresh() if len(indexes) > 1 else self.true for index in indexes}
            self.choices.append(choice)
            if len(choice) != 1:
                self.cnf.exactly_one(list(choice.values()))

    def add(self, constraint: Constraint, switch: Boolean | None = None) -> None:
        """Encode a constraint: for good, or only while the Boolean `switch` holds."""
        self._switch = switch or self.true
        constraint.encode(self)

    def indexes_in(self, model: Sequence[int]) -> list[int]:
        """Each variable's value index, in a solver's model: the signed Booleans in order."""
        if self.board.is_binary:
            return [int(boolean > 0) for boolean in model[: self.board.booleans]]
        return [
            next(index for index, boolean in choice.items() if model[boolean - 1] > 0)
            for choice in self.choices
        ]

    @property
    def switch(self) -> Boolean:
        return self._switch

    def fresh(self) -> Boolean:
        return self.cnf.fresh()

    def clauses(self, clauses: Iterable[Sequence[Boolean]]) -> None:
        switch = self._switch
        self.cnf.clauses += clauses if switch == self.true else [[-switch, *clause] for clause in clauses]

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
            self.equations.append((self._switch, (terms, least)))
        else:
            add_bounds(self.cnf, terms, least, sum(terms.values()) if most is None else most, self._switch)

    def _connected(self, network: Network) -> None:
        self.networks.append((self._switch, network))

    def define(self, clauses: Iterable[Sequence[Boolean]]) -> None:
        self.cnf.clauses += clauses
