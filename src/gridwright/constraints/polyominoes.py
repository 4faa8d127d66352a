"""Numbers that are the sizes of their groups."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from gridwright.algorithms.flood import distances
from gridwright.jobs.clock import checkpoint
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Encoder
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell, describe
from gridwright.model.graphs import group_of
from gridwright.model.layer import Literal
from gridwright.model.words import counted


@dataclass(frozen=True, slots=True)
class Polyominoes(Constraint):
    """Each connected group of cells with one number has that many cells. The cells' values run from 1 up."""

    neighbors: Mapping[Cell, Sequence[Cell]]

    is_global = True
    leans_on_clues = True

    def scope(self, board: Board) -> Iterable[Literal]:
        sizes = board.layer_at((0, 0)).values
        return (board.has(cell, size) for cell in self.neighbors for size in sizes)

    def faults(self, filling: Filling) -> Iterator[Fault]:
        board, neighbors, seen = filling.board, self.neighbors, set[Cell]()
        indexes = {cell: filling.indexes[board.variable_at[cell]] for cell in neighbors}
        for cell, index in indexes.items():
            if index is None or index < 0 or cell in seen:
                continue
            sure = room = group_of(cell, neighbors, lambda other, index=index: indexes[other] == index)
            seen.update(sure)
            size, subject = index + 1, f"The group of the {index + 1} at {describe(cell)}"
            if len(sure) < size:
                room = group_of(cell, neighbors, lambda other, index=index: indexes[other] in (index, None))
            if len(sure) > size:
                nogood = board.each_has(sure[: size + 1], size)
            elif len(room) < size:
                fence = sorted({other for inner in room for other in neighbors[inner]}.difference(room))
                nogood = [board.has(cell, size), *[-literal for literal in board.each_has(fence, size)]]
            else:
                continue
            found = f"{subject} has {counted(len(sure), 'cell')}."
            if len(sure) < len(room):
                found = f"{subject} has room for {counted(len(room), 'cell')}."
            yield Fault(found, sorted(room), nogood, f"{subject} has exactly {counted(size, 'cell')}.")

    def encode(self, encoder: Encoder) -> None:
        board, neighbors = encoder.board, self.neighbors
        sizes = {c: {i + 1: b for i, b in encoder.choices[board.variable_at[c]].items()} for c in neighbors}
        same = {}
        for cell, others in neighbors.items():
            for other in others:
                if cell < other:
                    both = [
                        encoder.all_of([b, sizes[other][v]])
                        for v, b in sizes[cell].items()
                        if v in sizes[other]
                    ]
                    same[cell, other] = same[other, cell] = encoder.any_of(both)
        for root in neighbors:
            checkpoint()
            most = max(sizes[root], default=1)
            reach = distances([root], neighbors.__getitem__, neighbors, most - 1)
            member = {cell: encoder.fresh() if steps else encoder.true for cell, steps in reach.items()}
            for cell, inside in member.items():
                for other in neighbors[cell]:
                    also = member.get(other, -encoder.true)
                    encoder.clauses(
                        [[-inside, -same[cell, other], also], [-inside, -also, same[cell, other]]]
                    )
            encoder.connected(member, neighbors, [root])
            weights = [1] * len(member) + [most - size for size in sizes[root]]
            encoder.linear([*member.values(), *sizes[root].values()], most, most, weights)
