"""Paths that are printed through cells, such as thermometers and arrows."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any, TypeAlias

from gridwright.model.errors import InputError
from gridwright.model.geometry import CORNERS, SIDES, Cell, describe, shifted
from gridwright.schema.cell_lists import parsed_cells, parsed_entries, require_on_grid
from gridwright.schema.fields import Field
from gridwright.schema.looks import Traced
from gridwright.schema.looks.canvas import Looks, looks_for

Held: TypeAlias = tuple[tuple[Cell, ...], ...]


class Paths(Field[Held]):
    """A list of paths, each two or more cells in order. A cell shares a side or a corner with the next.

    A path has no cell twice, but several paths may share one.
    """

    def __init__(self, *, look: Looks | None = None) -> None:
        self.looks = looks_for("paths", Traced() if look is None else look)

    def summary(self) -> str:
        return "a list of paths, each with its cells in order, as [row, column]"

    def parsed(self, value: Any) -> Held:
        return parsed_entries(self.name, value, "paths", _path)

    def blank(self, rows: int, columns: int) -> Held:
        return ()

    def require_fit(self, held: Held, rows: int, columns: int) -> None:
        require_on_grid(self.name, held, rows, columns)

    def shown(self, held: Held) -> Mapping[Any, Any]:
        return dict(enumerate(held))


def _path(value: Any) -> tuple[Cell, ...]:
    cells = parsed_cells(value)
    if len(cells) < 2:
        raise InputError(f"a path needs two cells or more, but this has only {describe(cells[0])}")
    for cell, following in pairwise(cells):
        if following not in shifted(cell, SIDES + CORNERS):
            raise InputError(f"{describe(following)} does not touch the cell before it, {describe(cell)}")
    return cells
