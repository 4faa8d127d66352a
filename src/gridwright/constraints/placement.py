"""One shape of several, placed somewhere among some cells."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache

from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault
from gridwright.model.encoder import Boolean, Encoder
from gridwright.model.errors import GenreError
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell, shifted
from gridwright.model.layer import Literal
from gridwright.model.symmetry import SYMMETRIES


@dataclass(frozen=True, slots=True)
class Placement(Constraint):
    """The cells whose literals hold form one of the shapes, moved anywhere.

    With `turned`, it may be turned and mirrored too. Given `tags`, that of the shape holds, and no other.
    Given `covering`, that cell is one of the shape's.
    """

    cells: Mapping[Cell, Literal]
    shapes: Sequence[Collection[Cell]]
    _: KW_ONLY
    turned: bool = False
    tags: Sequence[Literal] = ()
    covering: Cell | None = None

    def __post_init__(self) -> None:
        if not all(self.shapes) or len(self.tags) not in (0, len(self.shapes)):
            raise GenreError("a Placement needs a cell in each shape, and a tag for all shapes or for none")

    def scope(self, board: Board) -> list[Literal]:
        return [*self.cells.values(), *self.tags]

    def faults(self, filling: Filling) -> Iterator[Fault]:
        held = {cell for cell, literal in self.cells.items() if filling[literal]}
        free = {cell for cell, literal in self.cells.items() if filling[literal] is not False}
        if self.covering is not None:
            held.add(self.covering)
        for index, shape in enumerate(self.shapes if held <= free else ()):
            tags = (filling[tag] in (None, other == index) for other, tag in enumerate(self.tags))
            if all(tags) and any(_can_cover(pose, held, free) for pose in self._poses(shape)):
                return
        yield Fault("No such shape is there." if held == free else "No such shape fits any more.")

    def encode(self, encoder: Encoder) -> None:
        """Exact cover: one placement is chosen, and a cell holds just if that covers it."""
        chosen = {placement: encoder.fresh() for placement in self.placements()}
        encoder.exactly_one(list(chosen.values()))
        covering: dict[Cell, list[Boolean]] = {cell: [] for cell in self.cells}
        for (cells, _), boolean in chosen.items():
            for cell in cells:
                covering[cell].append(boolean)
        tagged = [
            [b for (_, shape), b in chosen.items() if shape == index] for index in range(len(self.tags))
        ]
        for literal, placements in zip(self.scope(encoder.board), [*covering.values(), *tagged], strict=True):
            holds = encoder.boolean(literal)
            encoder.clauses([[-holds, *placements], *[[-placement, holds] for placement in placements]])

    def placements(self) -> dict[tuple[frozenset[Cell], int], None]:
        """The cells of each way to place a shape, with the shape's index where tags tell shapes apart."""
        return {
            (cells, index if self.tags else 0): None
            for index, shape in enumerate(self.shapes)
            for pose in self._poses(shape)
            for anchor in self._anchors(pose)
            if (cells := frozenset(shifted(anchor, pose))) <= self.cells.keys()
        }

    def _anchors(self, pose: Sequence[Cell]) -> Iterable[Cell]:
        """Where the first cell of a pose could lie, so that its last is among the cells too."""
        (down, across), cells = pose[-1], self.cells
        anchors: Iterable[Cell] = cells
        if self.covering is not None:
            anchors = shifted(self.covering, [(-row, -column) for row, column in pose])
        return [
            (top, left)
            for top, left in anchors
            if (top, left) in cells and (top + down, left + across) in cells
        ]

    def _poses(self, shape: Collection[Cell]) -> list[tuple[Cell, ...]]:
        return _poses_of(tuple(shape), self.turned)


@lru_cache(maxsize=256)
def _poses_of(shape: tuple[Cell, ...], turned: bool) -> list[tuple[Cell, ...]]:
    turns = SYMMETRIES if turned else SYMMETRIES[:1]
    return sorted({_from_first([turn.cell(cell, 1, 1) for cell in shape]) for turn in turns})


def _from_first(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    """Cells as offsets from the first of them in reading order."""
    (top, left), *_ = ordered = sorted(set(cells))
    return tuple((row - top, column - left) for row, column in ordered)


def _can_cover(pose: Sequence[Cell], held: set[Cell], free: set[Cell]) -> bool:
    if len(held) >= len(pose):
        return _from_first(held) == pose
    return any(held <= set(shifted(anchor, pose)) <= free for anchor in free)
