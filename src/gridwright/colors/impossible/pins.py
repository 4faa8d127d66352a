"""Pins that break a rule by themselves."""

from collections import defaultdict
from collections.abc import Iterator

from gridwright.colors.impossible.wording import of_pins, of_quotas, of_stencils, of_symmetry
from gridwright.colors.model import Model
from gridwright.colors.obstacle import Conflict
from gridwright.jobs.clock import checkpoint
from gridwright.model.checker import broken_rules
from gridwright.model.geometry import Cell, grid_of


def clashing_pins(model: Model) -> Iterator[Conflict]:
    if not model.pins:
        return
    rules = model.rules
    for pin in rules.pins:
        if rules.colors[model.pins[pin.at]].name != pin.color:
            yield tuple(of_pins(rules, [pin.at]))
    pinned = grid_of(rules.rows, rules.columns, model.pins.get)
    for stencil in model.stencils:
        checkpoint()
        for broken in broken_rules(model.board, [stencil], pinned):
            yield *of_pins(rules, broken.cells), *of_stencils(rules, [(stencil, broken.cells)])
    for orbit in model.orbits:
        if len(unlike := {model.pins[cell]: cell for cell in orbit if cell in model.pins}) > 1:
            yield *of_pins(rules, list(unlike.values())[:2]), of_symmetry(rules, orbit)
    for index in range(len(model.quotas)):
        yield from _surpluses(model, index)


def _surpluses(model: Model, index: int) -> Iterator[Conflict]:
    """Groups with more pins of a color than cells of it."""
    pins: dict[tuple[int, int], list[Cell]] = defaultdict(list)
    for (row, column), color in model.pins.items():
        pins[model.labels[index][row][column], color].append((row, column))
    for (group, color), cells in pins.items():
        count = model.quotas[index].most[group][color]
        if len(cells) > count:
            yield *of_pins(model.rules, cells[: count + 1]), *of_quotas(model, index, {group: [color]})
