"""The view of a whole puzzle, and the highlights that are laid over it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from gridwright.drawing.layout import GRID_SHAPES, cell_size, end_of_grid, figure_of
from gridwright.drawing.marks import Mark
from gridwright.drawing.notes import Notes
from gridwright.drawing.picture import Picture, picture_of
from gridwright.model.answers import Answer, LineAnswer
from gridwright.model.constraint import facts_in
from gridwright.model.scene import Fill, Scene
from gridwright.puzzle.base import Puzzle
from gridwright.schema.genre import Genre
from gridwright.schema.looks.canvas import Depth
from gridwright.schema.scenes import canvas_of
from gridwright.views.goals import goals_of
from gridwright.views.labels import labels_of
from gridwright.views.layers import layer_view
from gridwright.views.sketches import ClueFinder, Data, Layered, sketches


def view_of(puzzle: Puzzle) -> Data:
    """All that the page's `PuzzleBoard` needs. Its `bounds` leave room for row and column numbers."""
    board, scene, givens = puzzle.board, picture_of(puzzle).scene, givens_of(puzzle)
    canvas = canvas_of(puzzle) if type(puzzle).draw is Genre.draw else None
    outlying = [shape for shape in scene.shapes if not isinstance(shape, GRID_SHAPES)]
    goals = {at: tests for at, tests in goals_of(puzzle).items() if at in scene.places}
    layered = canvas.by_depth() if canvas else _by_depth(scene)
    layers = filter(None, (board.cell_layer, board.line_layer))
    return {
        "rows": scene.rows,
        "columns": scene.columns,
        "cell": cell_size(scene),
        "bounds": figure_of(replace(scene, shapes=outlying), notes=Notes()).bounds,
        "line_origin": scene.line_origin,
        "sketches": list(sketches(scene, layered, ClueFinder(scene, goals))),
        "clue_cells": sorted(canvas.clue_cells) if canvas else [],
        "givens": as_rows(givens),
        "layers": [layer_view(puzzle, layer, givens, scene, canvas) for layer in layers],
        "goals": list(goals.values()),
        "labels": list(labels_of(puzzle, scene)),
    }


def bare_scene(puzzle: Puzzle) -> Scene:
    """The size of a puzzle and the places of its clues, with nothing drawn."""
    return replace(picture_of(puzzle).scene, shapes=())


def highlights(bare: Scene, marks: Sequence[Mark], notes: Notes | None) -> Data:
    """SVG to go `under` what is written on the grid, and `over` it. Any notes number the rows and columns."""
    on_cells, on_clues = [Mark(m.tone, m.cells) for m in marks], [Mark(m.tone, (), m.places) for m in marks]
    return {
        "under": Picture(bare, on_cells).svg(inline=True),
        "over": Picture(bare, on_clues, notes=notes).svg(inline=True),
    }


def givens_of(puzzle: Puzzle) -> Answer:
    """The sites whose values the clues state outright. The player cannot change them."""
    board = puzzle.board
    stated = dict(facts_in(board, (puzzle.clue_rule(*clue).constraint for clue in puzzle.given_clues())))
    return board.answer([stated.get(variable) for variable in range(len(board.tiles))])


def as_rows(answer: Answer) -> Any:
    """Lists with None where a site is open; for lines, an object with such lists for each direction."""
    return vars(answer) if isinstance(answer, LineAnswer) else answer


def _by_depth(scene: Scene) -> Layered:
    """The shapes of a genre that draws itself, parted so that marks can go between them."""
    shapes = scene.plain_shapes()
    first = len(list(takewhile(lambda shape: isinstance(shape, Fill), shapes)))
    last = end_of_grid(shapes)
    return {Depth.TINT: shapes[:first], Depth.BORDER: shapes[first:last], Depth.SYMBOL: shapes[last:]}
