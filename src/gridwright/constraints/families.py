"""The two families of rules that the annealer compiles without expanding them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Sum
from gridwright.model.answers import cells_in
from gridwright.model.board import Board
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell, Offset, cells, describe, shifted
from gridwright.model.rules import Family, Rule
from gridwright.model.words import counted


@dataclass(frozen=True)
class Quotas(Family):
    """The grid is split into groups, and group `g` has exactly `counts[g][k]` cells of value index `k`."""

    name: str
    groups: Sequence[Sequence[Cell]]
    counts: Sequence[Sequence[int]]
    group_names: Sequence[str]
    value_names: Sequence[str]

    def rule(self, board: Board, group: int, index: int) -> Rule:
        members, count = self.groups[group], self.counts[group][index]
        return Rule(
            self.name,
            Sum(board.each_has(members, board.values[index]), count),
            members,
            lambda: f"{self.group_names[group]} has {counted(count, f'{self.value_names[index]} cell')}.",
        )

    def rules(self, board: Board) -> Iterator[Rule]:
        for group, counts in enumerate(self.counts):
            for index in range(len(counts)):
                yield self.rule(board, group, index)

    def suspects(self, filling: Filling) -> Iterator[Rule]:
        board, answer = filling.board, cells_in(filling.answer)
        for group, members in enumerate(self.groups):
            found = Counter([answer[row][column] for row, column in members])
            for index, count in enumerate(self.counts[group]):
                if found[board.values[index]] != count:
                    yield self.rule(board, group, index)


@dataclass(frozen=True)
class Ban(Family):
    """A shape that value `index` forms nowhere: on all cells of `same` and on none of `other`.

    Offsets are from the top left of the shape's bounding box, which is at most 2×2.
    """

    name: str
    index: int
    same: Sequence[Offset]
    other: Sequence[Offset]
    sentence: str
    """With `{place}` where the first cell of `same` is named."""

    def anchors(self, rows: int, columns: int) -> list[Cell]:
        """Where the top left of the shape can lie."""
        downs, acrosses = zip(*self.same, *self.other, strict=True)
        return cells(rows - max(downs), columns - max(acrosses))

    def rule(self, board: Board, anchor: Cell) -> Rule:
        same, other, value = shifted(anchor, self.same), shifted(anchor, self.other), board.values[self.index]
        return Rule(
            self.name,
            Clause([-board.has(cell, value) for cell in same] + [board.has(cell, value) for cell in other]),
            same + other,
            lambda: self.sentence.replace("{place}", describe(same[0])),
        )

    def rules(self, board: Board) -> Iterator[Rule]:
        return (self.rule(board, anchor) for anchor in self.anchors(board.rows, board.columns))

    def suspects(self, filling: Filling) -> Iterator[Rule]:
        import numpy as np

        painted = filling.array == self.index
        height, width = np.array(painted.shape) - np.max([*self.same, *self.other], axis=0)
        found = np.ones((height, width), dtype=bool)
        for offsets, wanted in ((self.same, True), (self.other, False)):
            for down, across in offsets:
                found &= painted[down : down + height, across : across + width] == wanted
        return (self.rule(filling.board, (row, column)) for row, column in np.argwhere(found).tolist())
