"""Numbers that are the sizes of their groups."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, count

from gridwright.algorithms.flood import components, distances
from gridwright.algorithms.polyomino_sizes import possible_sizes
from gridwright.constraints.islands import IslandSize
from gridwright.jobs.clock import checkpoint, in_time
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fact, Fault
from gridwright.model.encoder import Boolean, Encoder
from gridwright.model.errors import InputError
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell, describe
from gridwright.model.graphs import Graph, group_of
from gridwright.model.layer import Literal
from gridwright.model.words import counted

_MOST_BOOLEANS = 2_000_000
_LUMPED_FROM = (8, 30)
"""The sizes from which the first relaxation, and then the second, take all groups for one."""


@dataclass(frozen=True, slots=True)
class Polyominoes(Constraint):
    """Each connected group of cells with one number has that many cells. The cells' values run from 1 up."""

    neighbors: Mapping[Cell, Sequence[Cell]]

    is_global = True
    leans_on_clues = True

    @property
    def lumped(self) -> int | None:
        return None

    def scope(self, board: Board) -> Iterable[Literal]:
        return (board.has(cell, size) for cell in self.neighbors for size in board.layer_at(cell).values)

    def faults(self, filling: Filling) -> Iterator[Fault]:
        indexes = {cell: filling.indexes[filling.board.variable_at[cell]] for cell in self.neighbors}
        sizes = {cell: None if index is None else index + 1 for cell, index in indexes.items()}
        seen: set[Cell] = set()
        for cell, size in sizes.items():
            if size and cell not in seen:
                group = self._group(cell, sizes, [size])
                seen.update(group)
                room = self._group(cell, sizes, [size, None]) if len(group) < size else group
                if not len(group) <= size <= len(room):
                    yield self._fault(filling.board, size, group, room)

    def _group(
        self, cell: Cell, sizes: Mapping[Cell, int | None], among: Container[int | None]
    ) -> list[Cell]:
        return group_of(cell, self.neighbors, lambda other: sizes[other] in among)

    def _fault(self, board: Board, size: int, group: Sequence[Cell], room: Sequence[Cell]) -> Fault:
        if len(group) > size:
            nogood = board.each_has(group[: size + 1], size)
        else:
            fence = sorted({other for cell in room for other in self.neighbors[cell]}.difference(room))
            nogood = [board.has(group[0], size), *[-literal for literal in board.each_has(fence, size)]]
        subject = f"The group of the {size} at {describe(group[0])}"
        remark = f"{subject} has {'room for ' * (len(room) > len(group))}{counted(len(room), 'cell')}."
        return Fault(remark, sorted(room), nogood, f"{subject} has exactly {counted(size, 'cell')}.")

    def domains(self, board: Board, facts: Iterable[Fact]) -> Mapping[int, Sequence[int]] | None:
        if (sizes := possible_sizes(self.neighbors, _givens(board, facts), self.lumped)) is None:
            return None
        if sum(map(len, sizes.values())) > _MOST_BOOLEANS:
            gap = counted(max(map(len, sizes.values())), "cell")
            raise InputError(f"the givens leave room for a group of {gap}, which is too much to search")
        return {board.variable_at[cell]: [size - 1 for size in left] for cell, left in in_time(sizes.items())}

    def breadth(self, board: Board, facts: Iterable[Fact]) -> int:
        return sum(
            map(len, (possible_sizes(self.neighbors, _givens(board, facts), self.lumped) or {}).values())
        )

    def relaxations(self, board: Board, facts: Sequence[Fact]) -> Iterator[Constraint]:
        """A group without a given could fill a whole gap, which costs a Boolean for each cell and size."""
        givens = _givens(board, facts)
        gaps = components([cell for cell in self.neighbors if cell not in givens], self.neighbors.__getitem__)
        widest, taken = max(map(len, gaps), default=0), set(givens.values())
        for least in _LUMPED_FROM:
            if 2 * (size := next(size for size in count(least) if size not in taken)) <= widest:
                yield _Lumped(self.neighbors, size)

    def refutation(self, board: Board, facts: Iterable[Fact]) -> Sequence[Fault]:
        if possible_sizes(self.neighbors, givens := _givens(board, facts)) is not None:
            return ()
        sizes = {board.variable_at[cell]: size - 1 for cell, size in givens.items()}
        plain = list(self.faults(Filling.of(board, [sizes.get(at) for at in range(len(board.tiles))])))
        return plain or [Fault("The groups of these numbers cannot all grow to their sizes.", sorted(givens))]

    def encode(self, encoder: Encoder) -> None:
        _Encoding(encoder, self.neighbors, self.lumped).encode()


@dataclass(frozen=True, slots=True)
class _Lumped(Polyominoes):
    """One size, which no given has, stands for itself and for all larger groups that hold no given."""

    size: int

    @property
    def lumped(self) -> int:
        return self.size


def _givens(board: Board, facts: Iterable[Fact]) -> dict[Cell, int]:
    return {board.tiles[variable][0]: index + 1 for variable, index in facts}


class _Encoding:
    """A Boolean for each pair of neighbors says that they are alike. Groups that hold a known cell are
    encoded as islands. The others could lie anywhere and have any size, so they are cut lazily.
    """

    def __init__(
        self, encoder: Encoder, neighbors: Mapping[Cell, Sequence[Cell]], lumped: int | None
    ) -> None:
        self.encoder, self.neighbors, self.lumped = encoder, neighbors, lumped
        choices = {cell: encoder.choices[encoder.board.variable_at[cell]] for cell in neighbors}
        self.sizes = {cell: {index + 1: b for index, b in choice.items()} for cell, choice in choices.items()}
        self.known = {cell: min(sizes) for cell, sizes in self.sizes.items() if len(sizes) == 1}
        self.open = [cell for cell in neighbors if cell not in self.known]
        self.alike: dict[Cell, dict[Cell, Boolean]] = {cell: {} for cell in neighbors}

    def encode(self) -> None:
        if not all(self.sizes.values()):
            return
        for cell, others in in_time(self.neighbors.items()):
            for other in others:
                if cell < other and (alike := self._alike(self.sizes[cell], self.sizes[other])):
                    self.alike[cell][other] = self.alike[other][cell] = alike
        known = self.known
        for group in components(
            known, lambda at: [o for o in self.neighbors[at] if known.get(o) == known[at]]
        ):
            self._encode_known(group)
        if self.encoder.wants_hints:
            for cell in self.open:
                self._hint(cell)
        self.encoder.lazily(self._cuts, self._encode_open)

    def _alike(self, one: Mapping[int, Boolean], other: Mapping[int, Boolean]) -> Boolean | None:
        """None for two cells that share no size."""
        encoder = self.encoder
        if one.keys().isdisjoint(other):
            return None
        if len(one) == 1 or len(other) == 1:
            return other[min(one)] if len(one) == 1 else one[min(other)]
        alike = encoder.fresh()
        for here, there in ((one, other), (other, one)):
            encoder.define(
                [-alike, -b, there[size]] if size in there else [-alike, -b] for size, b in here.items()
            )
        encoder.define([alike, -b, -other[size]] for size, b in one.items() if size in other)
        return alike

    def _encode_known(self, group: Sequence[Cell]) -> None:
        """The group, shrunk to one cell, is the root of an island among the cells that may have its size."""
        encoder, root, size = self.encoder, group[0], self.known[group[0]]
        if (missing := size - len(group)) < 0:
            encoder.clauses([[]])
            return

        def steps_from(cell: Cell) -> list[Cell]:
            return [other for other in self.neighbors[cell] if size in self.sizes[other]]

        reach = distances(group, steps_from, self.neighbors, missing + 1)
        if len(reach) == len(group) and not missing:
            return
        neighbors: dict[Cell, list[Cell]] = {root: []} | {cell: [] for cell, steps in reach.items() if steps}
        for cell in list(neighbors)[1:]:
            neighbors[cell] = list(
                dict.fromkeys(o if reach[o] else root for o in steps_from(cell) if o in reach)
            )
            if root in neighbors[cell]:
                neighbors[root].append(cell)
        graph = Graph({cell: encoder.board.has(cell, size) for cell in neighbors}, neighbors)
        # An island knows its graph by identity, so that must live on.
        encoder.shared(id(graph), lambda: graph)
        IslandSize(graph, root, missing + 1).encode(encoder)

    def _hint(self, cell: Cell) -> None:
        """How many neighbors are alike tells much of the smallest groups."""
        sizes, alike, never = self.sizes[cell], list(self.alike[cell].values()), -self.encoder.true
        clauses = [[sizes.get(1, never), *alike]]
        for size in range(1, len(alike) + 1):
            if size in sizes:
                clauses += [[-sizes[size], *[-b for b in some]] for some in combinations(alike, size)]
        for other, link in self.alike[cell].items():
            if cell < other:
                outward = [
                    (o, b)
                    for at, to in ((cell, other), (other, cell))
                    for o, b in self.alike[at].items()
                    if o != to
                ]
                clauses.append([-link, sizes.get(2, never), *[b for _, b in outward]])
                if 3 in sizes:
                    pairs = combinations(outward, 2)
                    clauses += [[-link, -sizes[3], -a, -b] for (o, a), (p, b) in pairs if o != p]
        self.encoder.clauses(clauses)

    def _cuts(self, holds: Container[Boolean]) -> Iterator[list[Boolean]]:
        """A fence around some cells bounds their size from above, and links between them from below."""
        alike = self.alike

        def joined(cell: Cell) -> list[Cell]:
            return [other for other, boolean in alike[cell].items() if boolean in holds]

        seen: set[Cell] = set()
        for first in self.open:
            if first in seen:
                continue
            group = distances([first], joined, alike)
            seen.update(group)
            if self.sizes[first].get(len(group)) in holds:
                continue
            size = next(size for size, boolean in self.sizes[first].items() if boolean in holds)
            if size > len(group):
                fence = [b for cell in group for other, b in alike[cell].items() if other not in group]
                yield [*fence, *[b for each, b in self.sizes[first].items() if each <= len(group)]]
            elif size != self.lumped:
                tree = [
                    next(-alike[cell][other] for other in joined(cell) if group[other] < group[cell])
                    for cell in list(group)[1 : size + 1]
                ]
                yield [
                    *tree,
                    *[b for each, b in self.sizes[first].items() if each > size or each == self.lumped],
                ]

    def _encode_open(self) -> None:
        """For each open cell, a Boolean for each cell within reach: that they are in one group."""
        encoder, alike = self.encoder, self.alike
        for root in self.open:
            checkpoint()
            sizes, most = self.sizes[root], max(self.sizes[root])
            reach = distances([root], alike.__getitem__, alike, most - 1)
            member = {cell: encoder.fresh() if steps else encoder.true for cell, steps in reach.items()}
            for cell, inside in member.items():
                for other, link in alike[cell].items():
                    encoder.clauses([[-inside, -link, member.get(other, -encoder.true)]])
                encoder.clauses(
                    [-inside, -member[o], alike[cell].get(o, -encoder.true)]
                    for o in self.neighbors[cell]
                    if cell < o and o in member
                )
            encoder.connected(member, self.neighbors, [root])
            weights = [1] * len(member) + [most - size for size in sizes]
            encoder.linear([*member.values(), *sizes.values()], most, most, weights)
