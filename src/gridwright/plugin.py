"""The public API for writing a genre: a puzzle's base class, its rules, its text form and its drawing."""

from gridwright.model.board import Answer, Board
from gridwright.model.constraints import Clause, NoLoop, Path, Runs, Sum
from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell, Grid, describe, entries
from gridwright.model.rules import Rule
from gridwright.model.scene import Borders, Disc, Fill, GridLines, Line, Mosaic, Scene, Shape, Text, center
from gridwright.model.validation import require_grid
from gridwright.puzzle.base import Puzzle
from gridwright.text.table import Table, table_text

__all__ = [
    "Answer",
    "Board",
    "Borders",
    "Cell",
    "Clause",
    "Disc",
    "Fill",
    "Grid",
    "GridLines",
    "InputError",
    "Line",
    "Mosaic",
    "NoLoop",
    "Path",
    "Puzzle",
    "Rule",
    "Runs",
    "Scene",
    "Shape",
    "Sum",
    "Table",
    "Text",
    "center",
    "describe",
    "entries",
    "require_grid",
    "table_text",
]
