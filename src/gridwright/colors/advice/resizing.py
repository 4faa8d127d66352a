"""The nearest sizes of grid, blocks, bands and palette at which every group can be shared out."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, islice, product

from gridwright.colors.advice.change import Change, Options, with_item
from gridwright.colors.groups import tile_of
from gridwright.colors.misfits import fits
from gridwright.colors.palettes import with_defaults
from gridwright.colors.parsing import folded
from gridwright.colors.ruleset import MOST_CELLS, MOST_COLORS, Color, RuleSet
from gridwright.jobs.clock import in_time

Size = tuple[int, int]

_SUGGESTIONS = 3
_MOST_TRIED = 12
_GROUPS_IN_ALL_SIZES = 3_000_000


def resizings(rules: RuleSet, index: int) -> Iterator[Options]:
    """For a distribution that does not fit."""
    yield Options(_fitting(_grid_sizes(rules)), _SUGGESTIONS)
    yield Options(_fitting(_tiles(rules, index)), _SUGGESTIONS)
    yield Options(_fitting(_fewer_colors(rules)))
    yield Options(_fitting(more_colors(rules)))


def _fewer_colors(rules: RuleSet) -> Iterator[Change]:
    """Without the last colors, as long as no other rule names them."""
    named = {pin.color for pin in rules.pins}.union(*rules.apart)
    for length in range(len(rules.colors) - 1, 1, -1) if _takes_any_colors(rules) else ():
        if rules.colors[length].name in named or all(color.weight == 0 for color in rules.colors[:length]):
            return
        yield Change(f"use {length} colors", replace(rules, colors=rules.colors[:length]))


def more_colors(rules: RuleSet) -> Iterator[Change]:
    colors, taken = list(rules.colors), set(map(folded, rules.color_names))
    names = (name for number in count(len(colors) + 1) if (name := f"color {number}") not in taken)
    while len(colors) < MOST_COLORS and _takes_any_colors(rules):
        colors.append(Color(next(names), with_defaults([*[color.hex for color in colors], None])[-1]))
        yield Change(f"use {len(colors)} colors", replace(rules, colors=tuple(colors)))


def squares(rules: RuleSet) -> Iterator[Change]:
    for side in () if _is_drawn(rules) else sorted({rules.rows, rules.columns}):
        if side * side <= MOST_CELLS and all(max(pin.at) < side for pin in rules.pins):
            yield Change(f"use {side}×{side}", replace(rules, rows=side, columns=side))


def _fitting(changes: Iterable[Change]) -> Iterator[Change]:
    found = (
        each for each in in_time(changes) if all(fits(each.rules, spec) for spec in each.rules.distribution)
    )
    return islice(found, _MOST_TRIED)


def _grid_sizes(rules: RuleSet) -> Iterator[Change]:
    if _is_drawn(rules):
        return
    reach, tiles = 2 * len(rules.colors), [tile_of(spec, 1, 1) for spec in rules.distribution]
    steps = [math.lcm(*lengths) for lengths in zip(*tiles, strict=True)]
    near = [
        range(max(1, length // step - reach) * step, length + reach * step + 1, step)
        for length, step in zip((rules.rows, rules.columns), steps, strict=True)
    ]
    bottom, right = (max([pin.at[axis] for pin in rules.pins], default=0) for axis in (0, 1))
    groups = sum(
        rules.rows * rules.columns // math.prod(tile_of(spec, rules.rows, rules.columns))
        for spec in rules.distribution
    )
    sizes = _nearest_first(product(near[0], near[1]), (rules.rows, rules.columns))
    for rows, columns in sizes[: _GROUPS_IN_ALL_SIZES // (1 + groups)]:
        if rows * columns <= MOST_CELLS and rows > bottom and columns > right:
            yield Change(f"use {rows}×{columns}", replace(rules, rows=rows, columns=columns))


def _tiles(rules: RuleSet, index: int) -> Iterator[Change]:
    spec = rules.distribution[index]
    if spec.rows and spec.columns:
        sizes = product(_divisors(rules.rows), _divisors(rules.columns))
        for rows, columns in _nearest_first(sizes, (spec.rows, spec.columns)):
            changed = with_item(rules, "distribution", index, rows=rows, columns=columns)
            yield Change(f"use blocks of {rows}×{columns}", changed)
    elif spec.kind in ("rows", "columns"):
        for span in sorted(
            _divisors(getattr(rules, spec.kind)), key=lambda span: abs(span - (spec.span or 1))
        ):
            yield Change(
                f"use bands of {span} {spec.kind}", with_item(rules, "distribution", index, span=span)
            )


def _is_drawn(rules: RuleSet) -> bool:
    return bool(rules.shape) or any(spec.map for spec in rules.distribution)


def _takes_any_colors(rules: RuleSet) -> bool:
    return not any(spec.counts or spec.weights for spec in rules.distribution)


def _nearest_first(sizes: Iterable[Size], wanted: Size) -> list[Size]:
    return sorted(sizes, key=lambda size: (math.dist(size, wanted), size))


def _divisors(number: int) -> list[int]:
    return [divisor for divisor in range(1, number + 1) if number % divisor == 0]
