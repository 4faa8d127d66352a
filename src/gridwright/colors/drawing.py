"""A color grid as a scene: in any palette, with its groups darkened or outlined."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import TypeVar

from gridwright.colors.groups import labels, set_named, tile_of
from gridwright.colors.palettes import letters_of, palette_of
from gridwright.colors.ruleset import Distribution, RuleSet
from gridwright.drawing.inks import blended
from gridwright.model.answers import CellAnswer
from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import Cell, Grid, describe, grid_of
from gridwright.model.scene import Borders, Mosaic, Scene, Shape

T = TypeVar("T")

_NIGHT, _DARKENED, _OUT_OF_SIGHT = "#0c0c14", 0.6, 0.76


@dataclass(frozen=True)
class Look:
    """How a grid is drawn.

    `palette` is a name or hex values. `darken` and `outline` name a set of groups, such as "blocks".
    `groups_of` lights only the groups that one cell is in.
    """

    palette: str | Sequence[str] | None = None
    darken: str | None = None
    outline: str | None = None
    groups_of: Cell | None = None

    def require_fit(self, rules: RuleSet) -> None:
        """Refuse what these rules cannot show, which is best done before a long search."""
        self.inks(rules)
        for name in (self.darken, self.outline):
            if name is not None:
                set_named(rules, name)
        if self.groups_of is not None:
            _require_cell(rules, self.groups_of)

    def inks(self, rules: RuleSet) -> tuple[str, ...]:
        if self.palette is None:
            return tuple(color.hex for color in rules.colors)
        return palette_of(self.palette, len(rules.colors))


PLAIN = Look()


def draw(rules: RuleSet, answer: CellAnswer | None, look: Look, document: str) -> Scene:
    """The answer, or without one the pins."""
    look.require_fit(rules)
    shown = grid_of(rules.rows, rules.columns, rules.pinned().get) if answer is None else answer
    return scene_of(rules, shapes_of(rules, shown, look), document)


def scene_of(rules: RuleSet, shapes: Sequence[Shape], document: str | None = None) -> Scene:
    return Scene(rules.rows, rules.columns, shapes, cell_aspect=rules.cell_aspect or 1, document=document)


def shapes_of(rules: RuleSet, answer: CellAnswer, look: Look) -> list[Shape]:
    return [mosaic_of(rules, answer, look), *_outlines(rules, look)]


def mosaic_of(rules: RuleSet, answer: CellAnswer, look: Look) -> Mosaic:
    """The cells alone. A value that is no color of these rules is left blank."""
    known = {index: index for index in range(len(rules.colors))}
    indexes = [list(map(known.get, row)) for row in answer]  # type: ignore[arg-type]
    mosaic = Mosaic(indexes, look.inks(rules), letters_of(rules.color_names))
    if look.darken is not None:
        mosaic = dimmed(mosaic, alternate_groups(rules, set_named(rules, look.darken)), _DARKENED)
    if look.groups_of:
        mosaic = dimmed(mosaic, _apart_from(rules, look.groups_of))
    return mosaic


def dimmed(mosaic: Mosaic, where: Sequence[Sequence[int]], share: float = _OUT_OF_SIGHT) -> Mosaic:
    """A mosaic with some cells darker. In plain text their letters are small."""
    inks = len(mosaic.palette)
    indexes = [
        [index + inks if dark and index is not None else index for index, dark in zip(*rows, strict=True)]
        for rows in zip(mosaic.indexes, where, strict=True)
    ]
    darker = [blended(ink, _NIGHT, share) for ink in mosaic.palette]
    return Mosaic(indexes, (*mosaic.palette, *darker), mosaic.letters + mosaic.letters.lower())


def alternate_groups(rules: RuleSet, spec: Distribution) -> Grid[int]:
    """1 in every other group, and 0 in the rest. Blocks alternate like a chessboard."""
    if spec.kind in ("rings", "map"):
        return tuple(tuple([label % 2 for label in row]) for row in labels(spec, rules.rows, rules.columns))
    height, width = tile_of(spec, rules.rows, rules.columns)
    return grid_of(rules.rows, rules.columns, lambda cell: (cell[0] // height + cell[1] // width) % 2)


def within_shape(rules: RuleSet, grid: Sequence[Sequence[T]]) -> Sequence[Sequence[T | None]]:
    """`grid`, with None for each cell that the shape leaves out."""
    if not (holes := rules.surface.holes):
        return grid
    return grid_of(rules.rows, rules.columns, lambda at: None if at in holes else grid[at[0]][at[1]])


def outline_of(rules: RuleSet, regions: Sequence[Sequence[object]]) -> Borders:
    """Lines around regions, heavy enough to show on a grid of any size."""
    return Borders(within_shape(rules, regions), _NIGHT, min(0.6, max(0.06, extent_of(rules) / 220)))


def rim_of(rules: RuleSet, apart: Sequence[Sequence[int]]) -> Borders:
    """A thin white line around the cells that stay lit, since a dark color looks much the same unlit."""
    outline = outline_of(rules, [[None if dark else True for dark in row] for row in apart])
    return outline._replace(ink="#ffffff", width=outline.width / 2)


def extent_of(rules: RuleSet) -> float:
    """The picture's longer side, in a cell's shorter sides: the unit of line widths and text sizes."""
    aspect = rules.cell_aspect or 1
    return max(rules.rows * aspect, rules.columns) / min(1, aspect)


def _require_cell(rules: RuleSet, cell: Cell) -> None:
    if not (isinstance(cell, Sequence) and len(cell) == 2 and all(isinstance(at, Integral) for at in cell)):
        raise InputError(f"groups_of: expected (row, column), counted from 0, found {quoted(cell)}")
    if not (0 <= cell[0] < rules.rows and 0 <= cell[1] < rules.columns):
        raise InputError(f"{describe(cell)} is off the {rules.rows}×{rules.columns} grid")


def _apart_from(rules: RuleSet, cell: Cell) -> Grid[bool]:
    """Whether each cell shares no group with `cell`."""
    sets = [labels(spec, rules.rows, rules.columns) for spec in rules.distribution]
    row, column = cell
    return grid_of(
        rules.rows,
        rules.columns,
        lambda at: at != cell and all(groups[at[0]][at[1]] != groups[row][column] for groups in sets),
    )


def _outlines(rules: RuleSet, look: Look) -> Iterator[Borders]:
    if look.outline is not None:
        yield outline_of(rules, labels(set_named(rules, look.outline), rules.rows, rules.columns))
    if look.groups_of:
        yield rim_of(rules, _apart_from(rules, look.groups_of))
        chosen = grid_of(rules.rows, rules.columns, {tuple(look.groups_of): True}.get)
        ring = outline_of(rules, chosen)
        yield ring._replace(width=2.2 * ring.width)
        yield ring._replace(ink="#ffffff")
