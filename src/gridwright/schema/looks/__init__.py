"""Looks: how a field, a layer or the grid is drawn. Each is plain data; `look=` takes one or a tuple."""

from gridwright.schema.looks.cages import Caged
from gridwright.schema.looks.cells import (
    Beams,
    Boundaries,
    Diagonals,
    Digits,
    Outlines,
    Shading,
    Symbols,
    Trail,
)
from gridwright.schema.looks.clues import Arrows, Blocks, Numerals, SplitCells
from gridwright.schema.looks.grids import Dots, Guides, Ruled
from gridwright.schema.looks.lines import Strokes
from gridwright.schema.looks.margins import Caption, Margin
from gridwright.schema.looks.paths import Traced

__all__ = [
    "Arrows",
    "Beams",
    "Blocks",
    "Boundaries",
    "Caged",
    "Caption",
    "Diagonals",
    "Digits",
    "Dots",
    "Guides",
    "Margin",
    "Numerals",
    "Outlines",
    "Ruled",
    "Shading",
    "SplitCells",
    "Strokes",
    "Symbols",
    "Traced",
    "Trail",
]
