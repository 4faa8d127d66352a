"""The look of a layer of lines."""

from collections.abc import Mapping
from dataclasses import dataclass

from gridwright.model.scene import Text, Track, midpoint, segment_ends
from gridwright.model.sites import Segment
from gridwright.schema.looks.canvas import Canvas, Depth, Look
from gridwright.schema.looks.symbols import SYMBOLS


@dataclass(frozen=True)
class Strokes(Look):
    """Single and double lines. While any site is open, a segment known to have none gets a cross."""

    suits = ("lines",)

    width: float = 0.11

    def draw(self, canvas: Canvas, values: Mapping[Segment, str]) -> None:
        ends = {count: [] for count in ("0", "1", "2", *values.values())}  # type: ignore[var-annotated]
        for segment, count in values.items():
            ends[count].append(segment_ends(segment, canvas.line_origin))
        none, single, double = (ends.pop(count) for count in "012")
        canvas.add(Depth.ANSWER, [Track(single, width=self.width), Track(double, "double", width=self.width)])
        for count, more in ends.items():
            canvas.add(Depth.ANSWER, [Track(more, "double", width=self.width)])
            canvas.add(Depth.WRITING, [Text(midpoint(*each), count, size=0.35) for each in more])
        if canvas.is_partial:
            canvas.add(Depth.ANSWER, [SYMBOLS["cross"].at([midpoint(*each) for each in none])])
