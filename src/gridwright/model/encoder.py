"""The small form to which every constraint lowers itself. Engines and exports meet nothing else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar

from gridwright.model.board import Board
from gridwright.model.errors import GenreError
from gridwright.model.geometry import Cell
from gridwright.model.layer import Literal

T = TypeVar("T")
Node = TypeVar("Node", bound=Hashable)

Boolean: TypeAlias = int
"""A variable of the lowered form, or with a minus sign its negation."""

Edge: TypeAlias = tuple[Literal, Cell, Cell]
"""A line between two points, drawn when its literal holds. In the lowered form that is a Boolean."""

Domains: TypeAlias = Sequence[Sequence[int]]
"""The value indexes that each variable can take."""

Cuts: TypeAlias = Callable[[Container[Boolean]], Iterable[Sequence[Boolean]]]
"""Given the Booleans that hold in a model, clauses that it breaks; none if it is right."""


class Network(NamedTuple):
    """Nodes, numbered from 0, each present while its Boolean holds.

    Through present nodes, each present node reaches a present root or, without roots, all the others.
    """

    present: Sequence[Boolean]
    neighbors: Sequence[Sequence[int]]
    roots: Sequence[int]


class Choices(Sequence[dict[int, Boolean]]):
    """Each variable's literals by value index, made when asked for."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def __len__(self) -> int:
        return len(self._board.tiles)

    def __getitem__(self, variable: Any) -> Any:
        if variable >= len(self):
            raise IndexError(variable)
        layer = self._board.layer_of(variable)
        return {index: layer.literal(variable, index) for index in range(len(layer.values))}


class Encoder(ABC):
    """Takes four things: clauses, linear constraints, forests and connected networks.

    A constraint says itself with those, over the board's Booleans and new ones. Each new one should be a
    function of the board's, so that a solver that counts models counts answers.
    """

    true: Boolean
    choices: Sequence[dict[int, Boolean]]
    """For each variable, the Boolean of each value index that it can take."""
    wants_hints = False
    """Whether the solver learns clauses, and so gains from ones that follow from the rest."""

    def __init__(self, board: Board, standing: Sequence[object]) -> None:
        self.board, self._standing = board, standing
        self._shared: dict[object, Any] = {}
        self._booleans: dict[Literal, Boolean] = {}
        self.is_direct = board.is_binary
        """Whether the board's literals are their own Booleans. They then come first."""

    # What a back end must give.

    @abstractmethod
    def fresh(self) -> Boolean:
        """A new Boolean."""

    @abstractmethod
    def clauses(self, clauses: Iterable[Sequence[Boolean]]) -> None:
        """In each clause, at least one Boolean holds."""

    @abstractmethod
    def forest(self, edges: Sequence[Edge]) -> None:
        """The edges whose Booleans hold form no loop."""

    @abstractmethod
    def _linear(self, terms: Mapping[Boolean, int], least: int, most: int | None) -> None:
        """Weights are positive, and no term is a constant."""

    @abstractmethod
    def _connected(self, network: Network) -> None: ...

    @property
    def switch(self) -> Boolean:
        """What the constraint that is being encoded holds under: `true`, unless it can be switched off."""
        return self.true

    def define(self, clauses: Iterable[Sequence[Boolean]]) -> None:
        """Clauses that only give a new Boolean its meaning, and so hold even where their rule does not."""
        self.clauses(clauses)

    # What a constraint may call, beside the above.

    def boolean(self, literal: Literal) -> Boolean:
        """A literal of the board in this encoder's terms."""
        if self.is_direct:
            return literal
        variable, index, claimed = self.board.meaning(literal)
        boolean = self.choices[variable].get(index, -self.true)
        return boolean if claimed else -boolean

    def booleans(self, literals: Sequence[Literal]) -> Sequence[Boolean]:
        if self.is_direct:
            return literals
        known = self._booleans
        try:
            return list(map(known.__getitem__, literals))
        except KeyError:
            return [known.get(each) or known.setdefault(each, self.boolean(each)) for each in literals]

    def linear(
        self, booleans: Sequence[Boolean], least: int, most: int | None, weights: Sequence[int] | None = None
    ) -> None:
        """The weights of the Booleans that hold, 1 unless given, add up to between `least` and `most`."""
        terms = merged_terms(booleans, weights)
        terms.pop(-self.true, None)
        certain = terms.pop(self.true, 0)
        self._linear(terms, least - certain, most if most is None else most - certain)

    def counts(self, rows: Iterable[Sequence[Boolean]], least: int, most: int | None) -> None:
        """`linear` for each of many rows, without weights."""
        for booleans in rows:
            self.linear(booleans, least, most)

    def exactly_one(self, booleans: Sequence[Boolean]) -> None:
        self.linear(booleans, 1, 1)

    def connected(
        self, present: Mapping[Node, Boolean], neighbors: Mapping[Node, Iterable[Node]], roots: Iterable[Node]
    ) -> None:
        """The nodes form a `Network`. `neighbors` is symmetric, and may name nodes that are never present."""
        number = {node: place for place, node in enumerate(present)}
        near = [[number[other] for other in neighbors[node] if other in number] for node in present]
        self._connected(Network(list(present.values()), near, [number[root] for root in roots]))

    def lazily(self, cuts: Cuts, whole: Callable[[], None]) -> None:
        """Say something that is large and seldom binds: by `cuts` where a solver can be asked again and
        again, and elsewhere by calling `whole`.
        """
        whole()

    def several(self, count: int) -> Sequence[Boolean]:
        """So many new Booleans."""
        return [self.fresh() for _ in range(count)]

    def all_of(self, booleans: Sequence[Boolean]) -> Boolean:
        """A new Boolean that holds just when all of these do."""
        whole = self.fresh()
        parts = [[-whole, boolean] for boolean in booleans]
        self.define([*parts, [whole, *[-boolean for boolean in booleans]]])
        return whole

    def any_of(self, booleans: Sequence[Boolean]) -> Boolean:
        return -self.all_of([-boolean for boolean in booleans])

    def standing(self, kind: type[T]) -> list[T]:
        """The constraints of a kind that hold whatever else is switched off. An encoding may lean on them."""
        return self.shared(kind, lambda: [each for each in self._standing if isinstance(each, kind)])

    def shared(self, key: object, make: Callable[[], T]) -> T:
        """What `make` returned the first time that any constraint asked with this key."""
        if key not in self._shared:
            self._shared[key] = make()
        made: T = self._shared[key]
        return made


def merged_terms(literals: Sequence[int], weights: Sequence[int] | None) -> dict[int, int]:
    """Each distinct literal with its whole weight, if that is not 0."""
    terms = dict.fromkeys(literals, 1)
    if weights is None and len(terms) == len(literals):
        return terms
    if weights is not None and (
        len(weights) != len(literals) or min(weights, default=0) < 0 or isinstance(sum(weights), float)
    ):
        raise GenreError("a count needs one weight for each of its literals: a whole number, 0 or more")
    terms.clear()
    for literal, weight in zip(literals, weights or [1] * len(literals), strict=True):
        if weight:
            terms[literal] = terms.get(literal, 0) + weight
    return terms
