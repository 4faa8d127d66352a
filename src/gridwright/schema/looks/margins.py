"""Looks of what stands outside the grid: the clues of its lines, and settings."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gridwright.model.scene import Detail, Point, Text
from gridwright.schema.looks.canvas import Canvas, Depth, Look, text_size

_FIRST, _BETWEEN_FIELDS, _IN_A_LIST = 0.55, 0.9, 0.72
"""How far out the nearest number stands, and how much farther each next one."""


@dataclass(frozen=True)
class Margin(Look):
    """A number or a list of numbers at the end of each line."""

    suits = ("margins",)

    bold: bool = False

    def draw(self, canvas: Canvas, values: Mapping[tuple[str, int], Any]) -> None:
        name, _ = next(iter(values))
        edge = canvas.margins[name]
        lists = {each: list(map(_numbers, getattr(canvas.puzzle, each))) for each in canvas.margins}
        size = text_size(0.52, 1.2, [number for each in lists.values() for line in each for number in line])
        sharing = [each for each in lists if canvas.margins[each] == edge]
        inner = [max(1, *map(len, lists[each])) for each in sharing[sharing.index(name) + 1 :]]
        start = round(_FIRST + _BETWEEN_FIELDS * sum(inner), 2)
        for place, clue in values.items():
            canvas.places[place] = at = _point(canvas, edge, place[1], start)
            if isinstance(clue, tuple):
                self._draw_list(canvas, place, _numbers(clue), start, min(size, 0.46))
            elif clue is not None:
                canvas.add(Depth.WRITING, [Text(at, clue, size=size, bold=self.bold)])

    def _draw_list(
        self, canvas: Canvas, place: tuple[str, int], numbers: tuple[Any, ...], start: float, size: float
    ) -> None:
        edge = canvas.margins[place[0]]
        outward = numbers[::-1] if edge in ("left", "top") else numbers

        def spaced(pitch: float) -> list[Text]:
            points = (_point(canvas, edge, place[1], start + k * pitch) for k in range(len(outward)))
            return [Text(at, n, size=size, bold=self.bold) for at, n in zip(points, outward, strict=True)]

        fine, rough = spaced(_IN_A_LIST), spaced(1)
        if edge in ("left", "right"):
            rough = [
                rough[0]._replace(
                    text=" ".join(map(str, numbers)), align="end" if edge == "left" else "start"
                )
            ]
        (top, left), *_, (bottom, right) = sorted([fine[0].at, fine[-1].at])
        canvas.extents[place] = (top - 0.4, left - 0.4), (bottom + 0.4, right + 0.4)
        canvas.add(Depth.WRITING, [Detail(fine, rough)])


@dataclass(frozen=True)
class Caption(Look):
    """A line under the grid, such as "Stars: 2". A flag shows by its name alone, and only if it is set."""

    suits = ("settings",)

    def draw(self, canvas: Canvas, values: Mapping[str, Any]) -> None:
        for name, value in values.items():
            if value is not False:
                label = name.replace("_", " ").capitalize()
                canvas.captions.append(label if value is True else f"{label}: {value}")


def _numbers(clue: Any) -> tuple[Any, ...]:
    """An empty list is printed as 0, since a blank means that there is no clue."""
    return () if clue is None else (clue or (0,)) if isinstance(clue, tuple) else (clue,)


def _point(canvas: Canvas, edge: str, line: int, away: float) -> Point:
    beyond = {"right": canvas.grid.columns + away, "bottom": canvas.grid.rows + away}.get(edge, -away)
    return (line + 0.5, beyond) if edge in ("left", "right") else (beyond, line + 0.5)
