"""A setter's changes to a puzzle."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, Any, TypeAlias

from pydantic import Field

from gridwright.api.arguments import whole_number
from gridwright.formats.borders import regions_of, side_by_side, stacked
from gridwright.model.answers import HOLE, with_values
from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Cell, describe, entries
from gridwright.model.validation import require_size
from gridwright.puzzle.base import Place, Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.puzzle.registry import genre_named
from gridwright.schema.fields import Walls
from gridwright.schema.genre import Genre
from gridwright.schema.paths import Paths
from gridwright.web.tasks import tools
from gridwright.web.tasks.documents import Document, puzzle_in
from gridwright.web.tasks.sheets import sheet_of

Wall: TypeAlias = tuple[Cell, Cell]
"""A border, as the cells on its two sides in reading order."""
ClueValue: TypeAlias = Annotated[int | str | list[int | str | None] | None, Field(union_mode="left_to_right")]
"""A clue as JSON holds it. Its field refuses what it cannot express."""


def blank(genre: str, rows: int, columns: int) -> Document:
    """A grid without clues or borders."""
    kind = genre_named(genre)
    if not tools.can_start_blank(kind):
        raise InputError(f"{kind.title} has no clues to set")
    require_size(kind.title, whole_number("rows", rows), whole_number("columns", columns), kind.size_limit)
    puzzle = kind.blank(rows, columns)
    paths = tools.field_of(kind, Paths)
    notes = (f"The studio cannot draw {paths.name}; type them in the puzzle's text.",) if paths else ()
    return sheet_of(Entry(_with_walls(puzzle, ()) if kind.tile_field else puzzle, notes=notes))


def edit(
    grid: Document,
    clue: tuple[Place, ClueValue] | None = None,
    hole: Cell | None = None,
    walls: set[Wall] | None = None,
    more_clues: bool = False,
    typed: tuple[Place, str] | None = None,
    is_draft: bool = False,
) -> Document:
    """Set or remove a clue, toggle a hole, redraw all borders, or add places for more kinds of clue.

    A `hole` is a wall or a bare clue in a genre that has those instead. `typed` is a clue as a text file
    spells it. The walls of a draft need not make a puzzle yet; the sheet then says why they are `unfinished`.
    """
    puzzle = puzzle_in(grid)
    if typed is not None:
        clue = typed[0], _read(puzzle, *typed)
    if clue is not None:
        puzzle = _with_clue(puzzle, *clue)
    if hole is not None:
        puzzle = _with_hole_toggled(puzzle, hole)
    unfinished = None
    if walls is not None:
        try:
            puzzle = _with_walls(puzzle, walls)
        except InputError as error:
            if not is_draft:
                raise
            unfinished = str(error)
    return sheet_of(Entry(puzzle.with_all_places() if more_clues else puzzle)) | {"unfinished": unfinished}


def _read(puzzle: Puzzle, at: Place, text: str) -> Any:
    kind = tools.clue_type(type(puzzle), at)
    if (value := kind.read(text.strip())) is None:
        raise InputError(f"expected {kind.typed_as}, found {quoted(text)}")
    return value


def _with_clue(puzzle: Puzzle, at: Place, value: Any) -> Puzzle:
    if at not in tools.places_of(puzzle):
        raise InputError("no clue can stand there")
    if not isinstance(puzzle, Genre) and not isinstance(value, int | None):
        raise InputError(f"clue: expected a number, found {quoted(value)}")
    if (numbers := tools.numbers_field(type(puzzle))) and not isinstance(at[0], str):
        if value is None:
            raise InputError("each cell needs a number, so type over this one")
        changes: dict[str, Any] = {numbers.name: with_values(getattr(puzzle, numbers.name), {at: value})}
        return replace(puzzle, **changes)
    return puzzle.with_clues({at: value})


def _with_hole_toggled(puzzle: Puzzle, cell: Cell) -> Puzzle:
    field = tools.toggled_field(type(puzzle))
    if not (puzzle.takes_holes or field) or not _is_cell(puzzle, cell):
        raise InputError(f"{puzzle.title} can have no hole at {describe(cell)}")
    if field is None:
        return puzzle.with_clues({cell: HOLE if cell in puzzle.board.variable_at else None})
    held: Any = getattr(puzzle, field.name) or field.blank(puzzle.board.rows, puzzle.board.columns)
    old = held[cell[0]][cell[1]]
    if isinstance(field, Walls):
        new: str | None = "." if old == "#" else "#"
    elif field.has_holes:
        new = None if old == HOLE else HOLE
    else:
        new = field.bare if old is None else None
    changes: dict[str, Any] = {field.name: with_values(held, {cell: new})}
    return replace(puzzle, **changes)


def _is_cell(puzzle: Puzzle, at: Place) -> bool:
    return at[0] in range(puzzle.board.rows) and at[1] in range(puzzle.board.columns)


def _with_walls(puzzle: Puzzle, walls: Collection[Wall]) -> Puzzle:
    """The puzzle whose tiles are what the walls enclose. A wall with a loose end divides nothing."""
    if (name := tools.region_field(type(puzzle))) is None:
        raise InputError(f"{puzzle.title} has no borders to draw")
    size = puzzle.board.rows, puzzle.board.columns
    pairs = side_by_side(*size) + stacked(*size)
    regions = regions_of(*size, pairs, [pair in walls for pair in pairs])
    changes: dict[str, Any] = {name: regions if walls or puzzle.tile_field else None}
    if inner := tools.border_field(type(puzzle)):
        labels = dict(entries(regions))
        loose = [(one, other) for one, other in sorted(walls) if labels.get(one, 0) == labels.get(other)]
        changes[inner] = loose or None
    return replace(puzzle, **changes)
