"""The six kinds of distribution: how each splits the grid into groups."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise

from gridwright.colors.ruleset import Distribution, RuleSet
from gridwright.colors.shares import bounds_in
from gridwright.constraints.families import Quotas
from gridwright.model.errors import InputError, unknown
from gridwright.model.geometry import Cell, Grid, cells, describe

KINDS = {
    "whole": (),
    "rows": ("span",),
    "columns": ("span",),
    "blocks": ("rows", "columns"),
    "rings": (),
    "map": ("map",),
}
"""Each kind, with the keys that it takes beside `kind` and those that share out its groups."""

_shared_cells = lru_cache(maxsize=1)(cells)  # a million cells cost 60 MB, so all sets share one copy


def labels(spec: Distribution, rows: int, columns: int) -> Grid[int]:
    """The number of each cell's group. Groups are numbered in the order of `counts`, whatever the shape."""
    if spec.map is not None:
        numbers = {label: number for number, label in enumerate(_map_labels(spec.map))}
        return tuple(tuple(map(numbers.__getitem__, row)) for row in spec.map.split())
    if spec.kind == "rings":
        heights, widths = zip(*_rectangles(rows, columns), strict=True)
        across = _innermost(widths)
        return tuple(tuple([max(down, ring) for ring in across]) for down in _innermost(heights))
    height, width = tile_of(spec, rows, columns)
    in_a_row = math.ceil(columns / width)
    return tuple(
        tuple([row // height * in_a_row + column // width for column in range(columns)])
        for row in range(rows)
    )


def tile_of(spec: Distribution, rows: int, columns: int) -> tuple[int, int]:
    """The size of the rectangle that rows, columns or blocks repeat. For other kinds, the whole grid."""
    span = spec.span or 1
    return (
        span if spec.kind == "rows" else spec.rows or rows,
        span if spec.kind == "columns" else spec.columns or columns,
    )


def covers(rules: RuleSet, spec: Distribution) -> bool:
    """Format 2 cuts the last bands and blocks short at the grid's edge. Format 1 needs them whole."""
    height, width = tile_of(spec, rules.rows, rules.columns)
    return rules.format > 1 or rules.rows % height == rules.columns % width == 0


def sizes_in(rules: RuleSet, spec: Distribution) -> list[int]:
    """The cells in each group that has any inside the shape."""
    if rules.shape:
        return [len(group) for _, group in _named_groups(rules, spec)]
    return group_sizes(spec, rules.rows, rules.columns)


def group_sizes(spec: Distribution, rows: int, columns: int) -> list[int]:
    """The cells in each group of a whole rectangle, found without listing them."""
    if spec.map is not None:
        return [spec.map.count(label) for label in _map_labels(spec.map)]
    if spec.kind == "rings":
        areas = [height * width for height, width in _rectangles(rows, columns)]
        return [outer - inner for inner, outer in pairwise([0, *areas])]
    heights, widths = (
        [min(step, length - start) for start in range(0, length, step)]
        for length, step in zip((rows, columns), tile_of(spec, rows, columns), strict=True)
    )
    return [height * width for height in heights for width in widths]


def members(labeled: Grid[int]) -> list[list[Cell]]:
    groups: list[list[Cell]] = [[] for _ in range(max(map(max, labeled)) + 1)]
    for cell, label in zip(_shared_cells(len(labeled), len(labeled[0])), chain(*labeled), strict=True):
        groups[label].append(cell)
    return groups


def quotas(rules: RuleSet, index: int) -> Quotas:
    """A distribution as rules. An exact share that is no whole number is rounded down."""
    spec = rules.distribution[index]
    names, groups = map(list, zip(*_named_groups(rules, spec), strict=True))
    least, most = bounds_in(rules, spec, list(map(len, groups)))
    return Quotas(set_names(rules)[index], groups, least, most, names, rules.color_names)


def stocks(rules: RuleSet) -> Quotas | None:
    """The colors' stocks, as the quotas of one group of all cells."""
    if all(color.stock is None for color in rules.colors):
        return None
    size = len(rules.surface)
    most = tuple(size if color.stock is None else min(size, color.stock) for color in rules.colors)
    ((name, group),) = _named_groups(rules, Distribution("whole"))
    return Quotas("stock", [group], [(0,) * len(most)], [most], [name], rules.color_names)


def _named_groups(rules: RuleSet, spec: Distribution) -> list[tuple[str, list[Cell]]]:
    """The name and the cells of each group that has any inside the shape."""
    groups, holes = members(labels(spec, rules.rows, rules.columns)), rules.surface.holes
    inside = [[cell for cell in group if cell not in holes] for group in groups] if holes else groups
    return [(name, group) for name, group in zip(_group_names(spec, groups), inside, strict=True) if group]


def set_names(rules: RuleSet) -> list[str]:
    """Each distribution goes by its kind, and a second of one kind by `blocks-2`."""
    kinds = [spec.kind for spec in rules.distribution]
    earlier = [kinds[:index].count(kind) for index, kind in enumerate(kinds)]
    return [f"{kind}-{seen + 1}" if seen else kind for kind, seen in zip(kinds, earlier, strict=True)]


def set_named(rules: RuleSet, name: str) -> Distribution:
    sets = dict(zip(set_names(rules), rules.distribution, strict=True))
    if not sets:
        raise InputError("these rules have no distribution, and so no groups")
    if (key := str(name).strip().lower()) not in sets:
        raise unknown("set of groups", name, sets)
    return sets[key]


def _group_names(spec: Distribution, groups: Sequence[Sequence[Cell]]) -> list[str]:
    if spec.map is not None:
        return [f"Group {label} of the map" for label in _map_labels(spec.map)]
    if spec.kind == "whole":
        return ["The grid"]
    if spec.kind == "rings":
        return [
            "The center rectangle",
            *[f"Ring {ring + 1} from the center" for ring in range(1, len(groups))],
        ]
    if spec.kind == "blocks":
        return [f"The block at {describe(group[0])}" for group in groups]
    axis = spec.kind == "columns"
    spans = [(group[0][axis] + 1, group[-1][axis] + 1) for group in groups]
    return [
        f"{spec.kind[:-1].title()} {first}" if first == last else f"The band of {spec.kind} {first}–{last}"
        for first, last in spans
    ]


def _map_labels(drawn: str) -> list[str]:
    return sorted(set(drawn) - {"\n"})


def _rectangles(rows: int, columns: int) -> list[tuple[int, int]]:
    """The sizes of the rectangles that have the grid's proportions and center, smallest first."""
    steps = math.gcd(rows, columns)
    sizes = [(rows * step // steps, columns * step // steps) for step in range(1, steps + 1)]
    return [(height, width) for height, width in sizes if (rows - height) % 2 == (columns - width) % 2 == 0]


def _innermost(lengths: Sequence[int]) -> list[int]:
    """Along one side of the grid, the first of the centered `lengths` that reaches each position."""
    line: list[int] = []
    for index, length in enumerate(lengths):
        margin = (length - len(line)) // 2
        line = [index] * margin + line + [index] * (length - len(line) - margin)
    return line
