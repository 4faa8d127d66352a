"""Part of a grid, or all of it, as a SAT problem that can say which of its rules conflict."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from gridwright.colors.impossible.wording import of_pins, of_quotas, of_stencils, with_remark
from gridwright.colors.model import Model
from gridwright.colors.obstacle import Conflict
from gridwright.constraints.clause import Clause
from gridwright.constraints.families import Stencil
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.jobs.clock import OutOfTime, checkpoint
from gridwright.model.board import Board
from gridwright.model.geometry import Cell
from gridwright.model.rules import Rule
from gridwright.model.words import counted

# Shrinking a conflict is a courtesy, so it has a budget: in propagations, of which millions take a second.
_SHRINKING_BUDGET = 5_000_000
_LEAST_EFFORT = 40_000
_COST_OF_A_RULE = 12


class _Part(NamedTuple):
    """A rule, and where it comes from: a stencil, the number of a distribution, or else a pin."""

    rule: Rule
    source: Stencil | int | None
    color: int
    place: Cell | int
    """The anchor of a stencil, the number of a group, or a pin's cell."""


_WAYS_TO_SHRINK: tuple[Callable[[_Part], Hashable], ...] = (
    lambda part: part.rule.name,
    lambda part: None if isinstance(part.source, Stencil) else (part.source, part.place),
    lambda part: (part.rule.name, part.color),
    lambda part: part.rule.cells[0][0] if isinstance(part.source, Stencil) else None,
    lambda part: part.rule.cells[0][1] if isinstance(part.source, Stencil) else None,
    lambda part: (part.rule.name, part.place) if isinstance(part.source, Stencil) else None,
)
"""Keys by which parts are dropped: whole rules; groups and pins; colors; then rows, columns and anchors."""


class Patch:
    """Some cells, under the rules that lie wholly among them. If these conflict, so do the grid's."""

    def __init__(self, model: Model, cells: Sequence[Cell]) -> None:
        self.model = model
        self.board = Board(model.rules.rows, model.rules.columns, range(model.colors), zip(cells))
        self._parts = [*self._pins(), *self._quotas(), *self._stencils()]
        self._effort, self._budget = _LEAST_EFFORT, 0

    def conflict(self, effort: int) -> Conflict:
        """A few rules that conflict, if that can be proved with `effort`."""
        return self.explained(effort) if self._hold(self._parts, effort) is False else ()

    def explained(self, effort: int) -> Conflict:
        """The same for a patch whose rules are known to conflict, by a proof within `effort`.

        Out of time, the conflict stands as far as it has been shrunk.
        """
        with suppress(OutOfTime):
            while self._effort < effort and self._hold(self._parts, self._effort) is None:
                self._effort = min(effort, 4 * self._effort)
            self._budget = _SHRINKING_BUDGET + 3 * self._effort
            for key in _WAYS_TO_SHRINK:
                self._shrink(key)
        conflict = self._worded(self._parts)
        if all(isinstance(part.source, Stencil) for part in self._parts):
            colors = counted(self.model.colors, "color")
            return with_remark(conflict, f"No way to fill these cells with {colors} is left.")
        return conflict

    def _shrink(self, key: Callable[[_Part], Hashable]) -> None:
        """Try to do without the parts of half of the keys, then of a quarter, and so on down to one."""
        size = len(set(map(key, self._parts)) - {None})
        while size > 1:
            size = (size + 1) // 2
            keys = [found for found in dict.fromkeys(map(key, self._parts)) if found is not None]
            for start in reversed(range(0, len(keys), size)):
                if self._budget < 0:
                    return
                dropped = set(keys[start : start + size])
                rest = [part for part in self._parts if key(part) not in dropped]
                held = self._hold(rest, self._effort)
                self._budget -= _COST_OF_A_RULE * (len(rest) + self.board.booleans)
                self._budget -= self._effort if held is None else self._effort // 4
                if held is False:
                    self._parts = rest

    def _hold(self, parts: Sequence[_Part], effort: int) -> bool | None:
        with Sat(self.board, [part.rule for part in parts]) as sat:
            try:
                return sat.solve(effort=effort)
            except OutOfEffort:
                return None

    def _pins(self) -> Iterator[_Part]:
        for cell in self.board.variable_at:
            if (color := self.model.pins.get(cell)) is not None:
                yield _Part(Rule("pin", Clause([self.board.has(cell, color)]), [cell], ""), None, color, cell)

    def _quotas(self) -> Iterator[_Part]:
        inside = self.board.variable_at
        for index, (family, labels) in enumerate(zip(self.model.quotas, self.model.labels, strict=True)):
            for group in sorted({labels[row][column] for row, column in inside}):
                checkpoint()
                if all(cell in inside for cell in family.groups[group]):
                    for color in range(self.model.colors):
                        if family.binds(group, color):
                            yield _Part(family.rule(self.board, group, color), index, color, group)

    def _stencils(self) -> Iterator[_Part]:
        inside, surface = self.board.variable_at, self.model.surface
        reaches = [surface.reach(*stencil.box) for stencil in self.model.stencils]
        for anchor in self._anchors():
            checkpoint()
            for stencil, (rows, columns) in zip(self.model.stencils, reaches, strict=True):
                cells = stencil.cells_at(anchor) if anchor[0] < rows and anchor[1] < columns else []
                if cells and all(cell in inside for cell in cells):
                    yield _Part(stencil.rule(self.board, anchor), stencil, stencil.index, anchor)

    def _anchors(self) -> list[Cell]:
        """The top left of a stencil's box is one of its cells, or left of one, or a hole."""
        inside, surface = self.board.variable_at, self.model.surface
        near = {at for cell in inside for at in surface.shifted(cell, [(0, 0), (0, -1)]) if at[1] >= 0}
        return sorted(near | surface.holes if len(inside) == len(surface) else near)

    def _worded(self, parts: Sequence[_Part]) -> Conflict:
        quotas: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        for _, source, color, group in parts:
            if isinstance(source, int) and isinstance(group, int):
                quotas[source][group].append(color)
        pins = [part.rule.reason().cells[0] for part in parts if part.source is None]
        stencils = [
            (part.source, part.rule.reason().cells) for part in parts if isinstance(part.source, Stencil)
        ]
        return (
            *of_pins(self.model.rules, pins),
            *[obstacle for index in quotas for obstacle in of_quotas(self.model, index, quotas[index])],
            *of_stencils(self.model.rules, stencils),
        )
