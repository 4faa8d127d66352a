"""Shapes in the form that a page draws: SVG, with the texts apart so that it can dim or whiten each one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from math import floor
from typing import Any, TypeAlias

from gridwright.drawing.picture import Picture
from gridwright.drawing.plain import one_line
from gridwright.model.geometry import Cell
from gridwright.model.scene import Point, Scene, Shape, Text
from gridwright.puzzle.base import Place
from gridwright.schema.looks.canvas import Depth

Data: TypeAlias = dict[str, Any]
Layered: TypeAlias = Mapping[Depth, Sequence[Shape]]

_REACH = 0.3
"""How far from a place's point the text of its clue may stand."""


class ClueFinder:
    """Tells which of some clues is written at a point, by its position among them."""

    def __init__(self, scene: Scene, places: Iterable[Place] = ()) -> None:
        self._boxes: dict[Cell, list[tuple[int, Point, Point]]] = {}
        for number, (place, (row, column)) in enumerate(scene.points_of(places).items()):
            usual = (row - _REACH, column - _REACH), (row + _REACH, column + _REACH)
            first, last = scene.extents.get(place, usual)
            for down in range(floor(first[0]), floor(last[0]) + 1):
                for across in range(floor(first[1]), floor(last[1]) + 1):
                    self._boxes.setdefault((down, across), []).append((number, first, last))

    def at(self, point: Point) -> int | None:
        row, column = point
        for number, (top, left), (bottom, right) in self._boxes.get((floor(row), floor(column)), ()):
            if top <= row <= bottom and left <= column <= right:
                return number
        return None


def sketches(scene: Scene, layered: Layered, clues: ClueFinder | None = None) -> Iterator[Data]:
    """Each has a `depth`, and `svg` or `texts`. The scene tells only the size of the grid and its cells."""
    for depth, shapes in layered.items():
        plain = replace(scene, shapes=shapes).plain_shapes()
        for are_texts, group in groupby(plain, lambda shape: isinstance(shape, Text)):
            run: list[Any] = list(group)
            if are_texts:
                yield {"depth": depth, "texts": [_text(text, clues) for text in run]}
            else:
                yield {"depth": depth, "svg": Picture(replace(scene, shapes=run, places={})).svg(inline=True)}


def _text(text: Text, clues: ClueFinder | None) -> Data:
    return text._asdict() | {"text": one_line(text.text), "clue": clues and clues.at(text.at)}
