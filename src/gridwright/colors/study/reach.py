"""The colors that a filled cell bars elsewhere: by spacing, by `apart` and by symmetry."""

from collections.abc import Iterator
from itertools import product

from gridwright.colors.model import Model
from gridwright.constraints.families import Separation
from gridwright.model.geometry import SIDES, Cell, Offset


class Reach:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._orbit_of = {cell: orbit for orbit in model.orbits for cell in orbit}
        pairs = {(each.index, each.rival) for each in model.stencils if isinstance(each, Separation)}
        self._rivals = [[rival for own, rival in pairs if own == color] for color in range(model.colors)]

    def of(self, cell: Cell, color: int) -> Iterator[tuple[list[Cell], list[int]]]:
        """Sets of cells, each with the colors that `color` at `cell` bars in them."""
        rules = self._model.rules
        if (spacing := rules.spacing_of(rules.colors[color])) > 1:
            steps = range(1 - spacing, spacing)
            yield self._near(cell, tuple(product(steps, steps))), [color]
        if self._rivals[color]:
            yield self._near(cell, SIDES), self._rivals[color]
        if cell in self._orbit_of:
            yield self._orbit_of[cell], [other for other in range(self._model.colors) if other != color]

    def _near(self, cell: Cell, offsets: tuple[Offset, ...]) -> list[Cell]:
        surface = self._model.surface
        return [other for other in surface.shifted(cell, offsets) if other in surface]
