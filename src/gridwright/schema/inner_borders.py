"""Borders that end inside a region, and so cannot be told by its labels."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import SIDES, Cell, shifted
from gridwright.model.scene import Track
from gridwright.schema.cell_lists import is_cell, parsed_entries, require_on_grid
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
        return tuple(dict.fromkeys(parsed_entries(self.name, value, "pairs of cells", _border)))

    def blank(self, rows: int, columns: int) -> tuple[Neighbors, ...]:
        return ()

    def require_fit(self, held: tuple[Neighbors, ...], rows: int, columns: int) -> None:
        require_on_grid(self.name, held, rows, columns)

    def shown(self, held: tuple[Neighbors, ...]) -> Mapping[Any, Any]:
        return dict(enumerate(held))


def _border(pair: Any) -> Neighbors:
    is_pair = isinstance(pair, tuple) and len(pair) == 2 and all(map(is_cell, pair))
    if not is_pair or pair[1] not in shifted(pair[0], SIDES):
        raise InputError(f"expected two cells that share a side, found {quoted(pair)}")
    return min(pair), max(pair)
