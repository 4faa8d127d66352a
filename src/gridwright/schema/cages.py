"""Cages: sets of cells with a total."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gridwright.model.errors import InputError, located, quoted
from gridwright.model.geometry import Cell, describe
from gridwright.model.square_grid import SquareGrid
from gridwright.model.validation import frozen, is_count, thawed
from gridwright.model.words import listed
from gridwright.puzzle.base import Place
from gridwright.schema.clue_types import Number
from gridwright.schema.clues import Clues
from gridwright.schema.looks import Caged
from gridwright.schema.looks.canvas import Looks, looks_for

_MOST_CAGES_FOR_A_CELL = 4


@dataclass(frozen=True)
class Cage:
    """Some cells with a total, which may be None. `f"{cage}"` is "the cage at ..."."""

    cells: tuple[Cell, ...]
    total: int | None
    operation: str | None = None

    def __str__(self) -> str:
        return f"the cage at {describe(min(self.cells))}"


class Cages(Clues[tuple[Cage, ...], Cage, int]):
    """A list of cages. Their cells and `operations` are structure; their totals are the clues."""

    def __init__(self, *, operations: Sequence[str] = (), look: Looks | None = None) -> None:
        super().__init__(Number())
        self.operations = tuple(operations)
        self.looks = looks_for("cages", Caged(heavy=bool(operations)) if look is None else look)

    def shown(self, held: tuple[Cage, ...]) -> Mapping[Any, Any]:
        return {(self.name, index): cage for index, cage in enumerate(held)}

    def summary(self) -> str:
        operation = f', and "operation" ({listed([*self.operations, "null"], "or")})' * bool(self.operations)
        return f'a list of objects with "cells" (each [row, column]) and "total" (a count or null){operation}'

    def parsed(self, value: Any) -> tuple[Cage, ...]:
        if not isinstance(value, tuple):
            raise InputError(f"{self.name}: expected a list of cages, found {quoted(value)}")
        cages = []
        for number, each in enumerate(value, 1):
            with located(f"{self.name}, entry {number}"):
                cages.append(self._cage(vars(each) if isinstance(each, Cage) else each))
        return tuple(cages)

    def _cage(self, record: Any) -> Cage:
        if not isinstance(record, Mapping) or not record.keys() >= {"cells", "total"}:
            raise InputError(f"expected an object with `cells` and `total`, found {quoted(record)}")
        cells, total, operation = (frozen(record.get(key)) for key in ("cells", "total", "operation"))
        if not isinstance(cells, tuple) or not cells:
            raise InputError(f"cells: expected a list of [row, column], found {quoted(record['cells'])}")
        for cell in cells:
            if not (isinstance(cell, tuple) and len(cell) == 2 and all(map(is_count, cell))):
                raise InputError(f"cells: expected [row, column], counted from 0, found {quoted(cell)}")
        if len(set(cells)) < len(cells):
            twice = next(cell for cell, times in Counter(cells).items() if times > 1)
            raise InputError(f"cells: {describe(twice)} is listed twice")
        if total is not None and not is_count(total):
            raise InputError(f"total: expected a count or null, found {quoted(total)}")
        if operation not in (None, *(self.operations or "+")):
            expected = listed([*(self.operations or "+"), "null"], "or")
            raise InputError(f"operation: expected {expected}, found {quoted(operation)}")
        return Cage(cells, total, operation if self.operations else None)

    def to_json(self, held: tuple[Cage, ...]) -> Any:
        keys = ("cells", "total", "operation") if self.operations else ("cells", "total")
        return [{key: thawed(getattr(cage, key)) for key in keys} for cage in held]

    def blank(self, rows: int, columns: int) -> tuple[Cage, ...]:
        return ()

    def require_fit(self, held: tuple[Cage, ...], rows: int, columns: int) -> None:
        if len(held) > _MOST_CAGES_FOR_A_CELL * rows * columns:
            raise InputError(
                f"{self.name}: they are past the limit of {_MOST_CAGES_FOR_A_CELL} for each cell"
            )
        for number, cage in enumerate(held, 1):
            for cell in cage.cells:
                if cell[0] >= rows or cell[1] >= columns:
                    raise InputError(
                        f"{self.name}, entry {number}: {describe(cell)} is off the {rows}×{columns} grid"
                    )

    def places(self, held: Any) -> dict[Place, int | None]:
        return {(self.name, index): cage.total for index, cage in enumerate(held)}

    def with_clues(self, held: Any, changes: Mapping[Place, Any]) -> Any:
        return [
            replace(cage, total=changes.get((self.name, index), cage.total))
            for index, cage in enumerate(held)
        ]

    def subject(self, grid: SquareGrid, held: Any, at: tuple[str, int]) -> Cage:
        cage: Cage = held[at[1]]
        return cage

    def room(self, grid: SquareGrid, subject: Cage) -> int:
        return len(subject.cells) * max(grid.rows, grid.columns)

    def describe(self, held: Any, at: tuple[str, int]) -> str:
        return str(held[at[1]])
