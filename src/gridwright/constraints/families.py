"""The families of rules that the annealer compiles without expanding them."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Count, Sum
from gridwright.model.answers import cells_in
from gridwright.model.board import Board
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell, Offset, cells, describe
from gridwright.model.rules import Family, Rule
from gridwright.model.surface import Surface
from gridwright.model.words import counted

if TYPE_CHECKING:
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Quotas(Family):
    """The grid is split into groups. Group `g` has from `least[g][k]` to `most[g][k]` cells of value `k`."""

    name: str
    groups: Sequence[Sequence[Cell]]
    least: Sequence[Sequence[int]]
    most: Sequence[Sequence[int]]
    group_names: Sequence[str]
    value_names: Sequence[str]

    @cached_property
    def is_exact(self) -> bool:
        return self.least == self.most

    def binds(self, group: int, index: int) -> bool:
        """Whether any count is ruled out."""
        return self.least[group][index] > 0 or self.most[group][index] < len(self.groups[group])

    def amount(self, group: int, index: int, noun: str = "") -> str:
        """`4 red cells`, `1 to 2 red cells` or `at most 12 red cells`."""
        least, most = self.least[group][index], self.most[group][index]
        start = "" if least == most else f"{least:,} to " if least else "at most "
        return start + counted(most, noun or f"{self.value_names[index]} cell")

    def rule(self, board: Board, group: int, index: int) -> Rule:
        members, least, most = self.groups[group], self.least[group][index], self.most[group][index]
        literals = board.each_has(members, board.values[index])
        return Rule(
            self.name,
            Sum(literals, least) if least == most else Count(literals, at_least=least, at_most=most),
            members,
            lambda: f"{self.group_names[group]} has {self.amount(group, index)}.",
        )

    def rules(self, board: Board) -> Iterator[Rule]:
        for group, counts in enumerate(self.least):
            for index in range(len(counts)):
                if self.is_exact or self.binds(group, index):
                    yield self.rule(board, group, index)

    def suspects(self, filling: Filling) -> Iterator[Rule]:
        board, answer = filling.board, cells_in(filling.answer)
        for group, members in enumerate(self.groups):
            found = Counter([answer[row][column] for row, column in members])
            for index, (least, most) in enumerate(zip(self.least[group], self.most[group], strict=True)):
                if not least <= found[board.values[index]] <= most:
                    yield self.rule(board, group, index)


@dataclass(frozen=True)
class Stencil(Family):
    """A rule on value `index` and a few cells, which holds wherever a box can lie on the surface.

    An *anchor* is the box's top left.
    """

    name: str
    surface: Surface
    index: int

    @property
    @abstractmethod
    def box(self) -> tuple[int, int]:
        """Its rows and columns."""

    @abstractmethod
    def cells_at(self, anchor: Cell) -> list[Cell]:
        """The cells of the rule at an anchor; none where it cannot be broken."""

    @abstractmethod
    def rule(self, board: Board, anchor: Cell) -> Rule: ...

    def anchors(self) -> list[Cell]:
        return cells(*self.surface.reach(*self.box))

    def rules(self, board: Board) -> Iterator[Rule]:
        return (self.rule(board, anchor) for anchor in self.anchors() if self.cells_at(anchor))

    def _has(self, filling: Filling, index: int, offset: Offset) -> "NDArray[Any]":
        """By anchor: whether the cell at `offset` has the value at `index`."""
        (height, width), (down, across) = self.surface.reach(*self.box), offset
        painted = self.surface.unrolled(filling.array == index, *self.box)
        return painted[down : down + height, across : across + width]

    def _rules_where(self, filling: Filling, found: "NDArray[Any]") -> Iterator[Rule]:
        return (self.rule(filling.board, anchor) for anchor in _places_of(found) if self.cells_at(anchor))


@dataclass(frozen=True)
class Ban(Stencil):
    """A shape of at most 2×2 that the value forms nowhere: on all cells of `same` and on none of `other`."""

    same: Sequence[Offset]
    other: Sequence[Offset]
    sentence: str
    """With `{place}` where the first cell of `same` is named."""

    @property
    def box(self) -> tuple[int, int]:
        downs, acrosses = zip(*self.same, *self.other, strict=True)
        return max(downs) + 1, max(acrosses) + 1

    def cells_at(self, anchor: Cell) -> list[Cell]:
        same, other = self._places(anchor)
        return same + other if self.surface.holes.isdisjoint(same) and set(same).isdisjoint(other) else []

    def rule(self, board: Board, anchor: Cell) -> Rule:
        (same, other), value = self._places(anchor), board.values[self.index]
        return Rule(
            self.name,
            Clause([-board.has(cell, value) for cell in same] + [board.has(cell, value) for cell in other]),
            same + other,
            lambda: self.sentence.replace("{place}", describe(same[0])),
        )

    def suspects(self, filling: Filling) -> Iterator[Rule]:
        import numpy as np

        matches = [
            self._has(filling, self.index, at) == (at in self.same) for at in (*self.same, *self.other)
        ]
        return self._rules_where(filling, np.all(matches, axis=0))

    def _places(self, anchor: Cell) -> tuple[list[Cell], list[Cell]]:
        """A hole never has the value, so it drops out of `other`. A narrow surface may wrap onto itself."""
        surface = self.surface
        same, other = surface.shifted(anchor, self.same), surface.shifted(anchor, self.other)
        return list(dict.fromkeys(same)), [cell for cell in dict.fromkeys(other) if cell not in surface.holes]


@dataclass(frozen=True)
class Separation(Stencil):
    """The cell one `step` right of or below one with the value never has the value at `rival`."""

    rival: int
    step: Offset
    sentence: str
    """With `{place}` where the first cell is named."""

    @property
    def box(self) -> tuple[int, int]:
        return self.step[0] + 1, self.step[1] + 1

    def cells_at(self, anchor: Cell) -> list[Cell]:
        pair = self.surface.shifted(anchor, [(0, 0), self.step])
        can_meet = pair[0] != pair[1] or self.index == self.rival
        return pair if can_meet and self.surface.holes.isdisjoint(pair) else []

    def rule(self, board: Board, anchor: Cell) -> Rule:
        pair, indexes = self.cells_at(anchor), (self.index, self.rival)
        literals = [-board.has(cell, board.values[index]) for cell, index in zip(pair, indexes, strict=True)]
        return Rule(
            self.name,
            Clause(list(dict.fromkeys(literals))),
            pair,
            lambda: self.sentence.replace("{place}", describe(anchor)),
        )

    def suspects(self, filling: Filling) -> Iterator[Rule]:
        found = self._has(filling, self.index, (0, 0)) & self._has(filling, self.rival, self.step)
        return self._rules_where(filling, found)


@dataclass(frozen=True)
class Spacing(Stencil):
    """No square with sides of `distance` has the value twice. One that wraps onto itself has it nowhere."""

    distance: int
    sentence: str

    @property
    def box(self) -> tuple[int, int]:
        surface = self.surface
        down, across = surface.wraps
        return min(self.distance, surface.rows + down), min(self.distance, surface.columns + across)

    def cells_at(self, anchor: Cell) -> list[Cell]:
        square = [at for at in self.surface.shifted(anchor, cells(*self.box)) if at not in self.surface.holes]
        return square if len(square) > 1 else []

    def rule(self, board: Board, anchor: Cell) -> Rule:
        return self._among(board, self.cells_at(anchor))

    def suspects(self, filling: Filling) -> Iterator[Rule]:
        """Two cells lie in many squares, so each crowd is named once, by its own cells."""
        import numpy as np

        (height, width), surface = self.box, self.surface
        painted = surface.unrolled(filling.array == self.index, height, width)
        sums = np.pad(painted.cumsum(axis=0).cumsum(axis=1), (1, 0))
        inside = sums[height:, width:] - sums[:-height, width:] - sums[height:, :-width]
        seen = set()
        for top, left in _places_of(inside + sums[:-height, :-width] > 1):
            offsets = _places_of(painted[top : top + height, left : left + width])
            if (crowd := tuple(sorted(surface.shifted((top, left), offsets)))) not in seen:
                seen.add(crowd)
                yield self._among(filling.board, crowd)

    def _among(self, board: Board, square: Sequence[Cell]) -> Rule:
        literals = board.each_has(square, board.values[self.index])
        return Rule(self.name, Count(literals, at_most=1), list(dict.fromkeys(square)), self.sentence)


@dataclass(frozen=True)
class Likeness(Stencil):
    """Where a cell has the value, so has its image. `image` takes a row and a column, or arrays of them."""

    image: Callable[[Any, Any], tuple[Any, Any]]
    sentence: str
    """With `{place}` and `{image}`."""

    @property
    def box(self) -> tuple[int, int]:
        return 1, 1

    def cells_at(self, anchor: Cell) -> list[Cell]:
        image = self.image(*anchor)
        return [anchor, image] if anchor != image and anchor in self.surface else []

    def rule(self, board: Board, anchor: Cell) -> Rule:
        image, value = self.image(*anchor), board.values[self.index]
        return Rule(
            self.name,
            Clause([-board.has(anchor, value), board.has(image, value)]),
            [anchor, image],
            lambda: self.sentence.replace("{image}", describe(image), 1).replace("{place}", describe(anchor)),
        )

    def suspects(self, filling: Filling) -> Iterator[Rule]:
        found = filling.array == self.index
        painted = found.nonzero()
        found[painted] = ~found[self.image(*painted)]
        return self._rules_where(filling, found)


def _places_of(flags: "NDArray[Any]") -> Iterator[Cell]:
    rows, columns = flags.nonzero()
    return zip(rows.tolist(), columns.tolist(), strict=True)
