"""The look of a layer of lines."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gridwright.model.scene import Point, Text, Track, midpoint, segment_ends
from gridwright.model.sites import Segment
from gridwright.schema.looks.canvas import Canvas, Depth, Look
from gridwright.schema.looks.symbols import SYMBOLS


@dataclass(frozen=True)
class Strokes(Look):
    """Single and double lines. While any site is open, a segment known to have none gets a cross."""

    suits = ("lines",)

    width: float = 0.11

    def draw(self, canvas: Canvas, values: Mapping[Segment, str]) -> None:
        def ends(segments: Iterable[Segment]) -> list[tuple[Point, Point]]:
            return [segment_ends(segment, canvas.line_origin) for segment in segments]

        single = [segment for segment, count in values.items() if count == "1"]
        more = [segment for segment, count in values.items() if count not in ("0", "1")]
        canvas.add(Depth.ANSWER, [Track(ends(single), width=self.width)])
        canvas.add(Depth.ANSWER, [Track(ends(more), "double", width=self.width)])
        for segment, points in zip(more, ends(more), strict=True):
            if values[segment] != "2":
                canvas.add(Depth.WRITING, [Text(midpoint(*points), values[segment], size=0.4, bold=True)])
        if canvas.is_partial:
            # One cross speaks for all the segments that share a variable, such as those of a long bridge.
            empty = [tile[0] for tile in canvas.puzzle.board.line_layer.tiles if values.get(tile[0]) == "0"]
            canvas.add(Depth.ANSWER, [SYMBOLS["cross"].at([midpoint(*points) for points in ends(empty)])])
