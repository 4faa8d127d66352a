"""Borders that end inside a region, and so cannot be told by its labels."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Cell, describe, shifted
from gridwright.model.scene import Track
from gridwright.model.validation import is_count
from gridwright.schema.fields import Field
from gridwright.schema.looks.canvas import Canvas, Depth, Look

Neighbors: TypeAlias = tuple[Cell, Cell]


@dataclass(frozen=True)
class _Heavy(Look):
    def draw(self, canvas: Canvas, values: Mapping[Any, Neighbors]) -> None:
        sides = [(other, (one[0] + 1, one[1] + 1)) for one, other in values.values()]
        canvas.add(Depth.BORDER, [Track(sides, ink="ink", width=0.07)])


class InnerBorders(Field[tuple[Neighbors, ...]]):
    """A list of borders, each as the two cells that it parts, in reading order."""

    looks = (_Heavy(),)

    def summary(self) -> str:
        return "a list of borders inside a region, each as the two cells that it parts"

    def parsed(self, value: Any) -> tuple[Neighbors, ...]:
        if not isinstance(value, tuple):
            raise InputError(f"{self.name}: expected a list of pairs of cells, found {quoted(value)}")
        for number, pair in enumerate(value, 1):
            is_pair = _is_two(pair) and all(_is_two(cell) and all(map(is_count, cell)) for cell in pair)
            if not is_pair or max(pair) not in shifted(min(pair), [(0, 1), (1, 0)]):
                raise InputError(
                    f"{self.name}, entry {number}: expected two cells that share a side, found {quoted(pair)}"
                )
        return tuple(dict.fromkeys((min(pair), max(pair)) for pair in value))

    def blank(self, rows: int, columns: int) -> tuple[Neighbors, ...]:
        return ()

    def require_fit(self, held: tuple[Neighbors, ...], rows: int, columns: int) -> None:
        for _, cell in held:
            if cell[0] >= rows or cell[1] >= columns:
                raise InputError(f"{self.name}: {describe(cell)} is off the {rows}×{columns} grid")

    def shown(self, held: tuple[Neighbors, ...]) -> Mapping[Any, Any]:
        return dict(enumerate(held))


def _is_two(value: object) -> bool:
    return isinstance(value, tuple) and len(value) == 2
