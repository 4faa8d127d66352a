"""The words of a chart, each as a figure of a given width, to be stacked. Lengths are in points."""

import math
from collections.abc import Iterator, Sequence

from gridwright.drawing.chart.design import Design, Material
from gridwright.drawing.chart.grid import BLACK, GRAY, ink_on
from gridwright.drawing.figure import Box, Boxes, Figure, Labels, Paths, Stroke
from gridwright.drawing.inks import hex_of
from gridwright.drawing.layout import CAP_HEIGHT
from gridwright.drawing.plain import one_line
from gridwright.drawing.type.shaping import fitted, width_of
from gridwright.jobs.clock import in_time

HEADING_HEIGHT, SUBHEADING_HEIGHT = 42, 28

_TYPE, _LINE, _SWATCH, _GAP = 9, 13, 14, 20
_LEGEND_LINE = _SWATCH + 4
_RUN_TYPE = 8.5
_MOST_RUN_LINES = 12
"""A longer row is several figures, so that a page can end between them."""


def heading(title: str, remark: str, width: float) -> Figure:
    strokes: list[Stroke] = [
        Labels([(0, 12, fitted(title, 15, width, bold=True))], BLACK, 15, bold=True),
        Paths([[(0, 19), (width, 19)]], BLACK, 0.7),
        Labels([(0, 32, fitted(remark, _TYPE, width))], GRAY, _TYPE),
    ]
    return Figure(Box(0, 0, width, HEADING_HEIGHT), strokes)


def subheading(title: str, remark: str, width: float) -> Figure:
    strokes = [
        Labels([(0, 20, title)], BLACK, 11, bold=True),
        Labels([(width_of(title, 11, bold=True) + 10, 20, remark)], GRAY, 8),
    ]
    return Figure(Box(0, 0, width, SUBHEADING_HEIGHT), strokes)


def legend(design: Design, width: float, height: float) -> Iterator[Figure]:
    """Each color's symbol, name, hex value, count and share, in as many columns as fit.

    A legend that is taller than `height` comes in several figures.
    """
    counts = design.counts()
    amounts = [
        f"{count:,}" + ("" if material.stock is None else f" of {material.stock:,}")
        for material, count in zip(design.materials, counts, strict=True)
    ]
    amount_width = max(width_of(amount, _TYPE, bold=True) for amount in amounts)
    figures = amount_width + 92
    longest = max(width_of(one_line(material.name), _TYPE) for material in design.materials)
    column = min(width, _SWATCH + 6 + longest + 10 + figures)

    def entry(index: int, left: float, top: float) -> list[Stroke]:
        material = design.materials[index]
        baseline, right = top + (_SWATCH + _TYPE * CAP_HEIGHT) / 2, left + column
        name = fitted(material.name, _TYPE, column - _SWATCH - 15 - figures)
        return [
            *_swatch(material, left, top, _SWATCH),
            Labels([(left + _SWATCH + 6, baseline, name)], BLACK, _TYPE),
            Labels([(right - figures, baseline, hex_of(material.ink))], GRAY, 8),
            Labels([(right - 42, baseline, amounts[index])], BLACK, _TYPE, bold=True, align="end"),
            Labels([(right - 6, baseline, f"{counts[index] / sum(counts):.1%}")], GRAY, 8, align="end"),
        ]

    columns = max(1, int((width + _GAP) // (column + _GAP)))
    most = columns * int(min(len(counts), height / _LEGEND_LINE))
    for first in range(0, len(counts), most):
        some = range(len(counts))[first : first + most]
        rows = math.ceil(len(some) / columns)
        strokes: list[Stroke] = []
        for place, index in enumerate(some):
            strokes += entry(index, place // rows * (column + _GAP), place % rows * _LEGEND_LINE)
        yield Figure(Box(0, 0, width, rows * _LEGEND_LINE), strokes)


def key(design: Design, width: float) -> Figure:
    """The symbols and names alone, for the foot of a page."""
    strokes: list[Stroke] = []
    left = top = 0.0
    for material in design.materials:
        name = fitted(material.name, 7.5, 80)
        length = 14 + width_of(name, 7.5)
        if left + length > width:
            left, top = 0, top + 13
        strokes += [*_swatch(material, left, top, 10), Labels([(left + 14, top + 7.7, name)], BLACK, 7.5)]
        left += length + 10
    return Figure(Box(0, -4, width, top + 14), strokes)


def row_runs(design: Design, width: float) -> Iterator[Figure]:
    """The rows in words. Every other one is on a pale band, which keeps the eye on its line."""
    indent = width_of(f"Row {design.rows}", _RUN_TYPE, bold=True) + 14
    for row in in_time(range(design.rows)):
        lines = list(_wrapped(design.runs_in(row), width - indent - 3))
        for first in range(0, len(lines), _MOST_RUN_LINES):
            some = lines[first : first + _MOST_RUN_LINES]
            bounds = Box(0, 0, width, _LINE * len(some) + 1)
            strokes: list[Stroke] = [
                Labels([(3, 10, f"Row {row + 1}")], GRAY if first else BLACK, _RUN_TYPE, bold=True),
                Labels([(indent, 10 + _LINE * k, line) for k, line in enumerate(some)], BLACK, _RUN_TYPE),
            ]
            yield Figure(bounds, [Boxes([bounds], "#f0f0f0"), *strokes] if row % 2 == 0 else strokes)


def _wrapped(words: Sequence[str], room: float) -> Iterator[str]:
    line: list[str] = []
    used = 0.0
    for word in words:
        length = width_of(f"{word}, ", _RUN_TYPE)
        if line and used + length > room:
            yield ", ".join(line) + ","
            line, used = [], 0
        line.append(word)
        used += length
    yield ", ".join(line)


def _swatch(material: Material, left: float, top: float, side: float) -> list[Stroke]:
    right, bottom, size = left + side, top + side, 0.66 * side
    symbol = (left + side / 2, top + (side + size * CAP_HEIGHT) / 2, material.symbol)
    return [
        Boxes([Box(left, top, side, side)], material.ink),
        Paths(
            [[(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]],
            BLACK,
            0.5,
            square=True,
        ),
        Labels([symbol], ink_on(material.ink), size, bold=True, align="middle"),
    ]
