"""Looks for the reason why a rule set has no grid, cheapest first."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise

from gridwright.colors.impossible.counts import shortages, unequal_totals
from gridwright.colors.impossible.parity import uneven_orbits
from gridwright.colors.impossible.patch import Patch
from gridwright.colors.impossible.pins import clashing_pins
from gridwright.colors.impossible.wording import of_all_rules
from gridwright.colors.misfits import all_misfits
from gridwright.colors.model import Model
from gridwright.colors.obstacle import Conflict
from gridwright.colors.symmetry import orbits
from gridwright.constraints.families import Likeness
from gridwright.jobs.clock import OutOfTime
from gridwright.model.geometry import Cell, cells, shifted

_EFFORT = 60_000
_BOOLEANS_OF_A_KIND = 4_000
"""Windows of one kind stop once they have had so many Booleans between them."""
_GLANCE = 4
_COLORS_THAT_ALWAYS_FIT = 4
"""They obey any adjacency rules if each takes one corner of every 2×2 block."""
_MOST_PINS = 60


def plain_conflict(model: Model) -> Conflict:
    """What arithmetic finds, or a glance at a few cells. It is quick, and comes before any search."""
    from gridwright.colors.impossible.density import crowding
    from gridwright.colors.impossible.spacing import lack_of_space

    if found := all_misfits(model.rules):
        return found
    arithmetic = chain(unequal_totals(model), clashing_pins(model), uneven_orbits(model), shortages(model))
    packing = chain(crowding(model), lack_of_space(model))
    return next(arithmetic, ()) or _first_conflict(model, _glances(model)) or next(packing, ())


def local_conflict(model: Model) -> Conflict:
    """What SAT finds in windows of the grid. It is worth its time once the search has stalled."""
    kinds = _around_pins(model), _between_pins(model), _single_groups(model), _corners(model), _edges(model)
    return next(filter(None, (_first_conflict(model, windows) for windows in kinds)), ())


def whole_conflict(model: Model, effort: int) -> Conflict:
    """A few of the rules of a grid that SAT has proved impossible with `effort`; out of time, all of them."""
    try:
        return Patch(model, list(model.board.variable_at)).explained(effort)
    except OutOfTime:
        return of_all_rules(model)


def _first_conflict(model: Model, windows: Iterable[Sequence[Cell]]) -> Conflict:
    booleans = 0
    for part in windows:
        inside = [cell for cell in part if cell in model.surface]
        window = sorted(chain(*orbits(model.rules, inside))) if model.rules.symmetry else inside
        if window and booleans + len(window) * model.colors <= _BOOLEANS_OF_A_KIND:
            booleans += len(window) * model.colors
            if conflict := Patch(model, window).conflict(_EFFORT):
                return conflict
    return ()


def _glances(model: Model) -> Iterator[Sequence[Cell]]:
    """Tiny windows: any place, where colors are few; and where a symmetry brings a cell near its images."""
    if model.colors < _COLORS_THAT_ALWAYS_FIT:
        yield _box(model, _GLANCE, _GLANCE)
    if model.rules.symmetry and not all(isinstance(stencil, Likeness) for stencil in model.stencils):
        yield _middle(model, 2)
        if model.rules.wrap:
            yield _box(model, 1, 1)


def _around_pins(model: Model) -> Iterator[Sequence[Cell]]:
    """The cells near any pin, in one piece where the pins are few, however large the grid is."""
    pins = iter(model.pins)
    while some := list(islice(pins, _MOST_PINS)):
        near = {
            cell for row, column in some for cell in model.surface.shifted((row - 1, column - 1), cells(3, 3))
        }
        yield sorted(near)


def _between_pins(model: Model) -> Iterator[Sequence[Cell]]:
    """A corridor two cells wide from each pin to the next, for rules that carry a color across the grid."""
    for (top, start), (bottom, end) in pairwise(sorted(islice(model.pins, _MOST_PINS))):
        down = [(row, start) for row in range(top, bottom)]
        across = [(bottom, column) for column in range(min(start, end), max(start, end) + 1)]
        corridor = {cell for corner in down + across for cell in shifted(corner, cells(2, 2))}
        yield sorted(corridor)


def _single_groups(model: Model) -> list[Sequence[Cell]]:
    """Groups, smallest first. Of those without pins that are alike in size and counts, one stands for all."""
    unlike: dict[object, Sequence[Cell]] = {}
    for index, family in enumerate(model.quotas):
        for group, least, most in zip(family.groups, family.least, family.most, strict=True):
            is_pinned = any(cell in model.pins for cell in group)
            unlike.setdefault((index, len(group), *least, *most, is_pinned and group[0]), group)
    return sorted(unlike.values(), key=len)


def _corners(model: Model) -> Iterator[Sequence[Cell]]:
    """With a symmetry or a shape, the middle too."""
    for side in (6, 12):
        if side < max(model.rules.rows, model.rules.columns):
            if model.rules.symmetry or model.rules.shape:
                yield _middle(model, side)
            yield _box(model, side, side)


def _edges(model: Model) -> Iterator[Sequence[Cell]]:
    for depth in (2, 4):
        yield _box(model, depth, model.rules.columns)
        yield _box(model, model.rules.rows, depth)


def _middle(model: Model, side: int) -> list[Cell]:
    return shifted(((model.rules.rows - side) // 2, (model.rules.columns - side) // 2), cells(side, side))


def _box(model: Model, height: int, width: int) -> list[Cell]:
    return cells(min(height, model.rules.rows), min(width, model.rules.columns))
