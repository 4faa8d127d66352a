"""Cages: sets of cells with a total."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gridwright.model.errors import InputError, located, quoted
from gridwright.model.geometry import Cell, describe
from gridwright.model.square_grid import SquareGrid
from gridwright.model.validation import frozen, is_count, thawed
from gridwright.model.words import listed
from gridwright.puzzle.base import Place
from gridwright.schema.cell_lists import parsed_cells, parsed_entries, require_on_grid
from gridwright.schema.clue_types import Number
from gridwright.schema.clues import Clues
from gridwright.schema.looks import Caged
from gridwright.schema.looks.canvas import Looks, looks_for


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
        return parsed_entries(self.name, value, "cages", self._cage)

    def _cage(self, entry: Any) -> Cage:
        record = vars(entry) if isinstance(entry, Cage) else entry
        if not isinstance(record, Mapping) or not record.keys() >= {"cells", "total"}:
            raise InputError(f"expected an object with `cells` and `total`, found {quoted(record)}")
        cells, total, operation = (frozen(record.get(key)) for key in ("cells", "total", "operation"))
        with located("cells"):
            cells = parsed_cells(cells)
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
        require_on_grid(self.name, [cage.cells for cage in held], rows, columns)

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
