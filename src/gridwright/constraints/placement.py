"""One shape of several, placed somewhere among some cells."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from itertools import compress

from gridwright.algorithms.reach import members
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
        truths = filling.truths(self.cells.values())
        held = set(compress(self.cells, truths))
        free = held.union(compress(self.cells, [truth is None for truth in truths] if None in truths else ()))
        if self.covering is not None:
            held.add(self.covering)
        for index, shape in enumerate(self.shapes if held <= free else ()):
            if self._fits_tags(filling, index) and _can_cover(self._poses(shape), held, free):
                return
        yield Fault("No such shape is there." if held == free else "No such shape fits any more.")

    def _fits_tags(self, filling: Filling, shape: int) -> bool:
        tags = self.tags
        return not tags or all(filling[tag] in (None, other == shape) for other, tag in enumerate(tags))

    def encode(self, encoder: Encoder) -> None:
        """Exact cover: one placement is chosen, and a cell holds just if that covers it."""
        placements = self.placements()
        chosen = encoder.several(len(placements))
        holds = dict(zip(self.cells, encoder.booleans([*self.cells.values()]), strict=True))
        covering: dict[Cell, list[Boolean]] = {}
        tagged = [[-tag] for tag in encoder.booleans(self.tags)]
        for (cells, shape), boolean in zip(placements, chosen, strict=True):
            for cell in cells:
                if cell in covering:
                    covering[cell].append(boolean)
                else:
                    covering[cell] = [-holds.pop(cell), boolean]
            if tagged:
                tagged[shape].append(boolean)
        encoder.counts([[*holds.values()]], 0, 0)
        encoder.counts([chosen, *covering.values(), *tagged], 1, 1)

    def placements(self) -> dict[tuple[tuple[Cell, ...], int], None]:
        """The cells of each way to place a shape, with the shape's index where tags tell shapes apart.

        Sets of cells are bit masks here, with rows so wide that no shape wraps round.
        """
        if not self.cells or (self.covering is not None and self.covering not in self.cells):
            return {}
        rows, columns = zip(*self.cells, strict=True)
        top, left = min(rows), min(columns)
        stride = 2 << (max(columns) - left).bit_length()  # few strides, so that `_bits_of` knows them
        cell_at = {(cell[0] - top) * stride + cell[1] - left: cell for cell in self.cells}
        room = sum([1 << bit for bit in cell_at])
        covered = self.covering and (self.covering[0] - top) * stride + self.covering[1] - left
        found: dict[tuple[tuple[Cell, ...], int], None] = {}
        for index, shape in enumerate(self.shapes):
            for bits, mirrored in _bits_of(tuple(shape), self.turned, stride):
                anchors = room if covered is None else mirrored << covered >> bits[-1]
                for bit in bits:
                    if not (anchors := anchors & room >> bit):
                        break
                for anchor in members(anchors):
                    found[tuple([cell_at[anchor + bit] for bit in bits]), index if self.tags else 0] = None
        return found

    def _poses(self, shape: Collection[Cell]) -> list[tuple[Cell, ...]]:
        return _poses_of(tuple(shape), self.turned)


@lru_cache(maxsize=256)
def _poses_of(shape: tuple[Cell, ...], turned: bool) -> list[tuple[Cell, ...]]:
    turns = SYMMETRIES if turned else SYMMETRIES[:1]
    return sorted({_from_first([turn.cell(cell, 1, 1) for cell in shape]) for turn in turns})


@lru_cache(maxsize=1024)
def _bits_of(shape: tuple[Cell, ...], turned: bool, stride: int) -> list[tuple[list[int], int]]:
    """Each pose that fits in half of a row, as offsets, and as their mask read backward from the last."""
    poses = [
        [row * stride + column for row, column in pose]
        for pose in _poses_of(shape, turned)
        if all(2 * abs(column) < stride for _, column in pose)
    ]
    return [(bits, sum([1 << bits[-1] - bit for bit in bits])) for bits in poses]


def _from_first(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    """Cells as offsets from the first of them in reading order."""
    (top, left), *_ = ordered = sorted(set(cells))
    return tuple([(row - top, column - left) for row, column in ordered])


def _can_cover(poses: Sequence[Sequence[Cell]], held: set[Cell], free: set[Cell]) -> bool:
    if len(held) >= len(poses[0]):
        return _from_first(held) in poses
    return any(held <= set(shifted(anchor, pose)) <= free for pose in poses for anchor in free)
