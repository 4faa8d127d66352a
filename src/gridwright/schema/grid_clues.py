"""Clues in a grid: in cells, or on corners."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, ClassVar, TypeVar

from gridwright.constraints.clause import Clause
from gridwright.model.answers import HOLE, UNMARKED, Value
from gridwright.model.errors import GenreError, quoted
from gridwright.model.geometry import Cell, Grid, describe, entries, grid_of
from gridwright.model.rules import Rule
from gridwright.model.square_grid import SquareGrid
from gridwright.model.validation import require_grid
from gridwright.model.words import listed
from gridwright.puzzle.base import Place
from gridwright.schema.clue_types import ClueType, Number, Word
from gridwright.schema.clues import Clues
from gridwright.schema.fields import Extent, Held
from gridwright.schema.layers import Values
from gridwright.schema.looks import Blocks, Digits, Numerals
from gridwright.schema.looks.canvas import Canvas, Looks, looks_for

T = TypeVar("T")

HIDDEN = "?"
"""A clue whose number is not shown."""


class GridClues(Clues[Held, Cell, T]):
    """A grid with a clue or None at each place."""

    extra: ClassVar[int] = 0
    """How many more rows and columns it has than the cells."""

    def __init__(
        self, kind: ClueType[T], *, bare: str | None = None, holes: bool = False, look: Looks | None = None
    ) -> None:
        super().__init__(kind)
        if bare not in (None, HOLE, HIDDEN):
            raise GenreError(f'a bare clue is "{HOLE}" or "{HIDDEN}", not {quoted(bare)}')
        self.bare, self.has_holes = bare, holes
        self.signs = tuple(dict.fromkeys([*[HOLE] * holes, *[bare] * bool(bare)]))
        """What the grid may hold beside clues and None."""
        usual = (Blocks(), kind.look) if bare == HOLE else kind.look
        self.looks = looks_for("corners" if self.extra else "cells", usual if look is None else look)

    def summary(self) -> str:
        held = listed([self.kind.expected, *[f'"{sign}"' for sign in self.signs], "null"], "or")
        return f"a grid with, for each {'corner' if self.extra else 'cell'}, {held}"

    def parsed(self, value: Any) -> Any:
        kind, plain = self.kind, (None, *self.signs)
        expected = listed([kind.expected, *[f'"{sign}"' for sign in self.signs], "a blank"], "or")
        require_grid(self.name, value, lambda each: each in plain or kind.parsed(each) is not None, expected)
        if tuple in map(type, chain.from_iterable(value)):
            return tuple(tuple(each if each in plain else kind.parsed(each) for each in row) for row in value)
        return value

    def blank(self, rows: int, columns: int) -> Grid[None]:
        return grid_of(rows + self.extra, columns + self.extra, lambda _: None)

    def extent(self, held: Any) -> Extent:
        return len(held) - self.extra, len(held[0]) - self.extra

    def blocked(self, held: Any) -> Iterable[Cell]:
        if self.bare == HOLE:
            return (cell for cell, value in entries(held) if value is not None)
        return (cell for cell, value in entries(held) if value == HOLE) if self.has_holes else ()

    def places(self, held: Any) -> dict[Place, T | None]:
        if not self.signs:
            return dict(entries(held))
        unused = (HOLE if self.has_holes else None, None if self.bare else HOLE)
        return {
            cell: None if value == self.bare else value
            for cell, value in entries(held)
            if value == self.bare or value not in unused
        }

    def with_clues(self, held: Any, changes: Mapping[Place, Any]) -> Any:
        def changed(cell: Cell) -> Any:
            value = held[cell[0]][cell[1]]
            wanted = changes.get(cell, value)
            return self.bare if wanted is None and value is not None else wanted

        return grid_of(len(held), len(held[0]), changed)

    def subject(self, grid: SquareGrid, held: Any, at: Cell) -> Cell:
        return at

    def room(self, grid: SquareGrid, subject: Cell) -> int:
        return grid.rows * grid.columns

    def describe(self, held: Any, at: Cell) -> str:
        return describe(at)


class CellClues(GridClues[Grid[T | str | None], T]):
    """A grid with a clue or None for each cell.

    With `holes`, "#" leaves a cell out. With `bare`, where clues stand is structure, and `bare` is what
    stays of one that is taken away: "#" where clues are on walls, or "?" where only the number is hidden.
    """

    def prepare(self, canvas: Canvas, held: Any) -> None:
        canvas.clue_cells.update(cell for cell, value in entries(held) if value is not None)
        if self.has_holes:
            canvas.holes.update(cell for cell, value in entries(held) if value == HOLE)

    def shown(self, held: Any) -> Mapping[Any, Any]:
        return {cell: value for cell, value in entries(held) if value != HOLE or not self.has_holes}


class CornerClues(GridClues[Grid[T | None], T]):
    """A grid with a clue or None for each corner, so it has one more row and column than the cells."""

    extra = 1

    def __init__(self, kind: ClueType[T], *, look: Looks | None = None) -> None:
        super().__init__(kind, look=Numerals(0.4, ring=0.29) if look is None else look)

    def prepare(self, canvas: Canvas, held: Any) -> None:
        canvas.places |= {corner: corner for corner, _ in entries(held)}


class Givens(CellClues[Any]):
    """Values that stand in a layer's cells from the start. They need no rule, and take the layer's look.

    Only digits can be bold, so givens in any other look stand on tinted cells.

    One that the layer lacks is bad input or, if `lenient`, a typo that makes the puzzle impossible.
    """

    def __init__(self, layer: Values, *, least: int = 1, holes: bool = False, lenient: bool = False) -> None:
        if reserved := [each for each in layer.letters if each in (HOLE, HIDDEN, UNMARKED)]:
            raise GenreError(
                f"a grid of clues has another use for {quoted(reserved[0])}, so it cannot be a given; "
                'use a layer of letters, such as `Values("wb")`'
            )
        kind: ClueType[Any] = Word(*layer.letters) if layer.letters else Number(least)
        is_bold = any(isinstance(look, Digits) for look in layer.looks)
        super().__init__(kind, holes=holes, look=() if is_bold else Blocks("wash"))
        self.layer, self.is_lenient = layer, lenient

    def prepare(self, canvas: Canvas, held: Any) -> None:
        super().prepare(canvas, held)
        givens = ((cell, given) for cell, given in entries(held) if given not in (None, HOLE))
        canvas.givens |= {cell: given for cell, given in givens if canvas.written.get(cell, given) == given}

    def rule_maker(self, puzzle: Any) -> Callable[[Cell, Any], Rule]:
        layer = getattr(puzzle, self.layer.name)

        def given(at: Cell, value: Value) -> Rule:
            sentence = f"{value} is given at {describe(at)}"
            if at not in layer.variable_at:
                return Rule("given", Clause([]), [at], f"{sentence}, where nothing can stand.")
            if value in layer.index_of:
                return Rule("given", Clause([layer.has(at, value)]), [at], f"{sentence}.")
            span = f"{layer.values[0]} to {layer.values[-1]}"
            return Rule("given", Clause([]), [at], f"{sentence}, but the numbers are {span}.")

        return given

    def options_for(self, puzzle: Any, subject: Cell) -> Sequence[Any]:
        return self.layer.values_in(puzzle)

    def require_known(self, puzzle: Any) -> None:
        if not self.is_lenient:
            values = self.layer.values_in(puzzle)
            known, span = {*values, *self.signs, None}, f"{values[0]} to {values[-1]}"
            require_grid(self.name, getattr(puzzle, self.name), known.__contains__, f"{span} or a blank")
