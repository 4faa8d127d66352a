"""The pictures of a study that have the grid's shape."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from gridwright.colors.drawing import (
    Look,
    alternate_groups,
    dimmed,
    extent_of,
    mosaic_of,
    outline_of,
    rim_of,
    scene_of,
    within_shape,
)
from gridwright.colors.groups import labels, set_named, sizes_in
from gridwright.colors.ruleset import RuleSet
from gridwright.drawing.inks import blended
from gridwright.drawing.picture import Picture
from gridwright.model.answers import CellAnswer
from gridwright.model.geometry import Cell, Grid, grid_of
from gridwright.model.scene import Line, Mosaic, Shape, Text
from gridwright.model.words import counted

_PALE, _DEEP = "#e9e4d8", "#33506e"
# From dark to light in even steps, so that the order reads without color too.
_STOPS = ("#1a1038", "#4b1a7a", "#93296f", "#d4484f", "#f58b3c", "#f9cd63", "#fcf6c0")
_SHADES_BETWEEN_STOPS = 10
_RAMP = [
    blended(start, end, shade / _SHADES_BETWEEN_STOPS)
    for start, end in pairwise(_STOPS)
    for shade in range(_SHADES_BETWEEN_STOPS)
]


def groups_map(rules: RuleSet, name: str) -> Picture:
    """The groups of one set, in alternate tones."""
    spec = set_named(rules, name)
    shapes: list[Shape] = [Mosaic(within_shape(rules, alternate_groups(rules, spec)), (_PALE, _DEEP), ".#")]
    if spec.kind == "map":  # two of its groups may meet in one tone
        outline = outline_of(rules, labels(spec, rules.rows, rules.columns))
        shapes.append(outline._replace(width=outline.width / 2))
    count = len(sizes_in(rules, spec))
    return Picture(scene_of(rules, shapes), caption=f"{name.capitalize()}: {counted(count, 'group')}")


def spotlight(
    rules: RuleSet, answer: CellAnswer | None, look: Look, cells: Collection[Cell], caption: str
) -> Picture:
    lit = set(cells)
    apart = grid_of(rules.rows, rules.columns, lambda cell: int(cell not in lit))
    shapes: list[Shape] = [Mosaic(within_shape(rules, apart), (_DEEP, _PALE), "#.")]
    if answer:
        shapes = [dimmed(mosaic_of(rules, answer, look), apart), rim_of(rules, apart)]
    return Picture(scene_of(rules, shapes), caption=caption)


def order_map(rules: RuleSet, steps: Grid[float | None], caption: str) -> Picture:
    """Each cell in the shade of when it is filled, over a key."""
    shades = [[None if step is None else round(step * (len(_RAMP) - 1)) for step in row] for row in steps]
    return Picture(scene_of(rules, [Mosaic(shades, _RAMP), *_key(rules)]), caption=caption)


def _key(rules: RuleSet) -> Iterator[Shape]:
    aspect, size = rules.cell_aspect or 1, extent_of(rules) / 26
    # Sizes are in a cell's shorter side, but points are in rows and columns.
    down, across = size / max(1, aspect), size * min(1, aspect)
    level, left, length = rules.rows + 1.1 * down, rules.columns / 2 - 4 * across, 8 * across
    yield Text((level, left - 0.7 * across), "first", size=size, align="end")
    yield Text((level, left + length + 0.7 * across), "last", size=size, align="start")
    for number, ink in enumerate(_RAMP):
        start = left + length * number / len(_RAMP)
        yield Line([(level, start), (level, start + length / len(_RAMP))], ink, 0.6 * size)
