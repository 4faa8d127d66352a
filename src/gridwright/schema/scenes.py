"""A puzzle's picture, from the looks of its fields, its layers and its grid."""

from typing import Any

from gridwright.model.answers import Answer, is_complete, values_in
from gridwright.model.sites import Segment
from gridwright.schema.layers import Lines
from gridwright.schema.looks import Dots, Ruled
from gridwright.schema.looks.canvas import Canvas, looks_for


def canvas_of(puzzle: Any, answer: Answer | None = None) -> Canvas:
    """A `Genre`'s puzzle, drawn."""
    fields = [
        (field, held) for name, field in puzzle.fields.items() if (held := vars(puzzle)[name]) is not None
    ]
    visible = [layer for layer in puzzle.layers.values() if not layer.is_helper]
    is_on_sides = any(isinstance(layer, Lines) and layer.along == "sides" for layer in visible)
    canvas = Canvas(puzzle, puzzle.grid, line_origin=(0, 0) if is_on_sides else (0.5, 0.5))
    if answer:
        known = puzzle.board.variable_at
        canvas.written = {at: value for at, value in values_in(answer) if value is not None and at in known}
        canvas.is_partial = not is_complete(answer)
    for field, held in fields:
        field.prepare(canvas, held)
    canvas.fill(sorted(canvas.holes), "faint")

    for field, held in fields:
        for look in field.looks:
            look.draw(canvas, field.shown(held))
    for layer in visible:
        filled = (canvas.written | canvas.givens).items()
        values = {at: value for at, value in filled if isinstance(at, Segment) == isinstance(layer, Lines)}
        for look in layer.looks:
            look.draw(canvas, values)
    usual = Dots() if is_on_sides else Ruled()
    for look in looks_for("grids", usual if puzzle.look is None else puzzle.look):
        look.draw(canvas, {})
    return canvas
