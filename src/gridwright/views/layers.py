"""The view of a layer: its values, its tiles, the painters of its marks and the gesture that makes them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from gridwright.constraints.path import Path
from gridwright.model.answers import Answer, Value, values_in
from gridwright.model.board import Board
from gridwright.model.geometry import Cell
from gridwright.model.layer import Layer
from gridwright.model.rules import Rule
from gridwright.model.scene import Scene, Text
from gridwright.model.sites import Site
from gridwright.puzzle.answer_json import has_numbers
from gridwright.puzzle.base import Puzzle
from gridwright.schema.genre import Genre
from gridwright.schema.looks import Boundaries, Symbols, Trail
from gridwright.schema.looks.canvas import Canvas, Look
from gridwright.text.table import is_blank
from gridwright.views.sketches import Data
from gridwright.views.stamps import draw_probe, look_probe, stamps

_PLAIN_DIGITS = {"kind": "digits", "size": 0.5, "drop": 0.5}


def blank_of(board: Board, layer: Layer) -> Value | None:
    """The value of a site that is left empty, if the layer has one. A player need not mark it."""
    if layer is board.line_layer:
        return layer.outside
    return next((value for value in layer.values if isinstance(value, str) and is_blank(value)), None)


def layer_view(puzzle: Puzzle, layer: Layer, givens: Answer, scene: Scene, canvas: Canvas | None) -> Data:
    """`canvas` is None for a genre that draws itself."""
    open_sites = {site for site, value in values_in(givens) if value is None}
    tiles = [tile for tile in layer.tiles if tile[0] in open_sites]
    blank, gesture = blank_of(puzzle.board, layer), gesture_of(puzzle, layer)
    firsts = [tile[0] for tile in tiles]
    if canvas is None:
        painters = _own_painters(puzzle, layer, givens, scene, _samples(firsts))
    else:
        # A look may draw only at the first site of a tile, so those come last and prevail.
        samples = _samples(chain(*tiles, firsts), canvas.clue_cells)
        painters = [
            look.painter(canvas) or stamps(scene, layer, samples, look_probe(look, canvas))
            for look in _looks(puzzle, layer)
        ]
    if gesture["gesture"] != "region" and not any(each["kind"] in ("digits", "stamps") for each in painters):
        painters.append(_PLAIN_DIGITS)
    return gesture | {
        "on": "lines" if layer is puzzle.board.line_layer else "cells",
        "values": list(layer.values),
        "names": None if has_numbers(layer) else list(map(puzzle.describe_value, layer.values)),
        "blank": blank,
        "tiles": tiles,
        "painters": painters,
    }


def gesture_of(puzzle: Puzzle, layer: Layer) -> Data:
    """How a layer is played, with the `steps` of a count or the `anchors` of regions."""
    if layer is puzzle.board.line_layer:
        return {"gesture": "line"}
    looks = _looks(puzzle, layer)
    if anchors := next((look.anchors for look in looks if isinstance(look, Boundaries)), None):
        return {"gesture": "region", "anchors": list(getattr(puzzle, anchors))}
    if neighbors := next(_paths(puzzle, looks), None):
        steps = {(to[0] - cell[0], to[1] - cell[1]) for cell in neighbors for to in neighbors[cell]}
        return {"gesture": "count", "steps": sorted(steps)}
    is_pictured = any(isinstance(look, Symbols) for look in looks)
    is_typed = has_numbers(layer) and not layer.is_binary and not is_pictured
    return {"gesture": "type" if is_typed else "cycle"}


def _looks(puzzle: Puzzle, layer: Layer) -> Sequence[Look]:
    return (
        puzzle.layers[layer.name].looks if isinstance(puzzle, Genre) and layer.name in puzzle.layers else ()
    )


def _paths(puzzle: Puzzle, looks: Sequence[Look]) -> Iterator[Mapping[Cell, Iterable[Cell]]]:
    """The neighbors along a path. Without looks that could say so, its rules do."""
    yield from (getattr(puzzle, look.steps) for look in looks if isinstance(look, Trail))
    for rule in () if looks else puzzle.rules():
        if isinstance(rule, Rule) and isinstance(rule.constraint, Path):
            yield rule.constraint.neighbors


def _samples(sites: Iterable[Any], clue_cells: Iterable[Cell] = ()) -> list[Site]:
    """The last site of each kind that may be stamped differently: by direction, and by having a clue."""
    has_clue = set(clue_cells)
    return list({(site[2:], site in has_clue): site for site in sites}.values())


def _own_painters(
    puzzle: Puzzle, layer: Layer, givens: Answer, scene: Scene, samples: list[Site]
) -> list[Data]:
    probe = draw_probe(puzzle, givens, blank_of(puzzle.board, layer))
    if samples and has_numbers(layer) and not layer.is_binary:
        match [shape for shapes in probe(samples[0], layer.values[-1]).values() for shape in shapes]:
            case [Text(text=text, size=size)] if str(text) == str(layer.values[-1]):
                return [_PLAIN_DIGITS | {"size": size}]
    return [stamps(scene, layer, samples, probe)]
