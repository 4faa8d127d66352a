"""The public API for writing a genre: its base class, fields, layers, rules, constraints and shapes."""

from gridwright import recipes
from gridwright.constraints.all_different import AllDifferent
from gridwright.constraints.automaton import Automaton
from gridwright.constraints.clause import Clause
from gridwright.constraints.conditional import If
from gridwright.constraints.conjunction import All
from gridwright.constraints.connected import Connected
from gridwright.constraints.count import Count, Sum
from gridwright.constraints.differ import Differ
from gridwright.constraints.each import Each
from gridwright.constraints.islands import Islands, IslandSize
from gridwright.constraints.loop import Loop
from gridwright.constraints.no_loop import NoLoop
from gridwright.constraints.one_of import OneOf
from gridwright.constraints.path import Path
from gridwright.constraints.placement import Placement
from gridwright.constraints.polyominoes import Polyominoes
from gridwright.constraints.rectangle import Rectangle
from gridwright.constraints.run_lengths import RunLengths
from gridwright.constraints.runs import Runs
from gridwright.constraints.sight import Sight
from gridwright.constraints.spanning import Spanning
from gridwright.constraints.table import Allowed
from gridwright.constraints.total import Total
from gridwright.formats import puzzlink, tatham
from gridwright.formats.one_line import OneLine
from gridwright.formats.run_files import JankoPicture, NonFile
from gridwright.model.answers import CellAnswer as Answer
from gridwright.model.board import Board
from gridwright.model.constraint import Constraint, Fault, Measurement
from gridwright.model.encoder import Encoder
from gridwright.model.errors import InputError
from gridwright.model.filling import Filling
from gridwright.model.geometry import Cell, Grid, cells, describe, entries
from gridwright.model.graphs import Graph
from gridwright.model.rules import Rule
from gridwright.model.scene import Borders, Disc, Fill, GridLines, Line, Mosaic, Scene, Shape, Text, center
from gridwright.model.sites import Area, Segment
from gridwright.model.validation import require_grid
from gridwright.model.words import counted, listed
from gridwright.puzzle.adapter import Puzzle
from gridwright.rules.latin import innies_and_outies, latin_square, no_repeats, require_square
from gridwright.rules.loops import single_loop
from gridwright.rules.shading import scattered, wall
from gridwright.rules.spacing import not_adjacent, not_touching
from gridwright.schema import looks
from gridwright.schema.border_clues import BorderClues
from gridwright.schema.cages import Cage, Cages
from gridwright.schema.clue_types import Arrow, Flag, Number, NumberList, Pair, Pointer, Sums, Word
from gridwright.schema.fields import Numbers, Regions, Setting, Walls
from gridwright.schema.genre import Genre
from gridwright.schema.grid_clues import CellClues, CornerClues, Givens
from gridwright.schema.inner_borders import InnerBorders
from gridwright.schema.layers import Lines, Marks, Values
from gridwright.schema.lemma import Lemma
from gridwright.schema.line_clues import LineClues
from gridwright.schema.paths import Paths
from gridwright.text.table import Table, table_text

__all__ = [
    "All",
    "AllDifferent",
    "Allowed",
    "Answer",
    "Area",
    "Arrow",
    "Automaton",
    "Board",
    "BorderClues",
    "Borders",
    "Cage",
    "Cages",
    "Cell",
    "CellClues",
    "Clause",
    "Connected",
    "Constraint",
    "CornerClues",
    "Count",
    "Differ",
    "Disc",
    "Each",
    "Encoder",
    "Fault",
    "Fill",
    "Filling",
    "Flag",
    "Genre",
    "Givens",
    "Graph",
    "Grid",
    "GridLines",
    "If",
    "InnerBorders",
    "InputError",
    "IslandSize",
    "Islands",
    "JankoPicture",
    "Lemma",
    "Line",
    "LineClues",
    "Lines",
    "Loop",
    "Marks",
    "Measurement",
    "Mosaic",
    "NoLoop",
    "NonFile",
    "Number",
    "NumberList",
    "Numbers",
    "OneLine",
    "OneOf",
    "Pair",
    "Path",
    "Paths",
    "Placement",
    "Pointer",
    "Polyominoes",
    "Puzzle",
    "Rectangle",
    "Regions",
    "Rule",
    "RunLengths",
    "Runs",
    "Scene",
    "Segment",
    "Setting",
    "Shape",
    "Sight",
    "Spanning",
    "Sum",
    "Sums",
    "Table",
    "Text",
    "Total",
    "Values",
    "Walls",
    "Word",
    "cells",
    "center",
    "counted",
    "describe",
    "entries",
    "innies_and_outies",
    "latin_square",
    "listed",
    "looks",
    "no_repeats",
    "not_adjacent",
    "not_touching",
    "puzzlink",
    "recipes",
    "require_grid",
    "require_square",
    "scattered",
    "single_loop",
    "table_text",
    "tatham",
    "wall",
]

Puzzle.register(Genre)  # in release 1.0 the built-in genres were of that class, and programs may test for it
