"""The mark that each value leaves. It is found by drawing the value at one site."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from gridwright.model.answers import Answer, Value, with_values
from gridwright.model.geometry import Cell, entries
from gridwright.model.layer import Layer
from gridwright.model.scene import (
    DARK_INKS,
    Borders,
    Fill,
    GridLines,
    Mosaic,
    Scene,
    Shape,
    Text,
    Track,
    center,
)
from gridwright.model.sites import Site
from gridwright.puzzle.base import Puzzle
from gridwright.schema.looks.canvas import Canvas, Depth, Look
from gridwright.schema.looks.symbols import SYMBOLS
from gridwright.views.sketches import Data, Layered, sketches

Probe: TypeAlias = Callable[[Any, Value], Layered]
"""What a value adds to the picture at a site."""


def stamps(scene: Scene, layer: Layer, sites: Iterable[Site], probe: Probe) -> Data:
    """A painter for the kinds of `sites`. A page moves each stamp from its `site` to where it is needed."""
    found = []
    for site in sites:
        for value in layer.values:
            layered = probe(site, value)
            fills = [
                shape for shape in layered.get(Depth.FILL, ()) if isinstance(shape, Fill) and shape.cells
            ]
            is_dark = any(fill.ink in DARK_INKS for fill in fills)
            drawn = list(sketches(scene, layered))
            found.append({"site": site, "value": value, "is_dark": is_dark, "sketches": drawn})
    return {"kind": "stamps", "stamps": found}


def look_probe(look: Look, drawn: Canvas) -> Probe:
    def probe(site: Site, value: Value) -> Layered:
        canvas = Canvas(drawn.puzzle, drawn.grid, {site: value}, True, line_origin=drawn.line_origin)
        canvas.clue_cells.update(drawn.clue_cells & {site})
        look.draw(canvas, {site: value})
        return canvas.by_depth()

    return probe


def draw_probe(puzzle: Puzzle, givens: Answer, blank: Value | None) -> Probe:
    """For a genre that draws itself. A value that it leaves unseen gets a sign, for the player."""
    before = set(map(repr, _pieces(puzzle.draw(givens))))

    def probe(site: Any, value: Value) -> Layered:
        after = _pieces(puzzle.draw(with_values(givens, {site: value})))
        added = [shape for shape in after if repr(shape) not in before]
        if not added and len(site) == 2:
            at = center(site)
            added = [SYMBOLS["dot"].at([at]) if value == blank else Text(at, value, "answer")]
        fills: list[Shape] = [shape for shape in added if isinstance(shape, Fill)]
        return {Depth.FILL: fills, Depth.ANSWER: [shape for shape in added if not isinstance(shape, Fill)]}

    return probe


def _pieces(scene: Scene) -> Iterator[Shape]:
    """The shapes, cut up so that none spans several sites."""
    for shape in scene.plain_shapes():
        match shape:
            case Fill(cells):
                yield from (shape._replace(cells=[cell]) for cell in cells)
            case Track(segments):
                yield from (shape._replace(segments=[segment]) for segment in segments)
            case Mosaic(indexes, palette):
                colored: Iterable[tuple[Cell, Any]] = entries(indexes)
                yield from (Fill([cell], palette[index]) for cell, index in colored if index is not None)
            case _ if not isinstance(shape, GridLines | Borders):
                yield shape
