"""A painted grid for those who build it: as the design of a chart, and as a spreadsheet."""

import csv
import io
from collections.abc import Sequence
from string import ascii_lowercase
from typing import TYPE_CHECKING

from gridwright.colors.drawing import Look
from gridwright.colors.groups import labels, set_named
from gridwright.colors.palettes import letters_of
from gridwright.colors.presets import label_of
from gridwright.colors.puzzle import ColorGrid
from gridwright.colors.ruleset import RuleSet
from gridwright.model.answers import HOLE, Answer, cells_in
from gridwright.model.errors import InputError, quoted
from gridwright.model.geometry import describe, entries

if TYPE_CHECKING:
    from gridwright.drawing.chart.design import Design

_SIGNS = "@%&+=?"
"""For colors past the alphabet. Small letters would look too much like their capitals."""
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def design_of(puzzle: ColorGrid, answer: Answer | None, look: Look, title: str = "") -> "Design":
    from gridwright.drawing.chart.design import Design, Material

    rules = puzzle.rule_set
    look.require_fit(rules)
    cells, inks = _painted(rules, answer), look.inks(rules)
    symbols = letters_of(rules.color_names).translate(str.maketrans(ascii_lowercase[: len(_SIGNS)], _SIGNS))
    return Design(
        title or puzzle.id or label_of(rules),
        cells,
        [
            Material(color.name, ink, symbol, color.stock)
            for color, ink, symbol in zip(rules.colors, inks, symbols, strict=True)
        ],
        "" if puzzle.seed is None else f"seed {puzzle.seed}",
        rules.cell_aspect or 1,
        () if look.outline is None else labels(set_named(rules, look.outline), rules.rows, rules.columns),
        puzzle.draw(answer).document,
    )


def csv_of(rules: RuleSet, answer: Answer | None) -> str:
    """The name of each cell's color, and nothing for a cell that is left out.

    A name that a spreadsheet would run as a formula gets an apostrophe in front.
    """
    names = ["'" * name.startswith(_FORMULA_STARTS) + name for name in rules.color_names]
    rows = [["" if index is None else names[index] for index in row] for row in _painted(rules, answer)]
    csv.writer(text := io.StringIO(), lineterminator="\n").writerows(rows)
    return text.getvalue()


def _painted(rules: RuleSet, answer: Answer | None) -> Sequence[Sequence[int | None]]:
    """The cells, with None for those that are left out. Every other one must have a color."""
    if answer is None:
        raise InputError("these are rules without cells; `paint` them first")
    known: dict[object, int | None] = {HOLE: None} | {index: index for index in range(len(rules.colors))}
    for cell, value in entries(cells_in(answer)):
        if value not in known:
            found = "it is not painted" if value is None else f"there is no color {quoted(value)}"
            raise InputError(f"answer, {describe(cell)}: {found}")
    return [[known[value] for value in row] for row in cells_in(answer)]
