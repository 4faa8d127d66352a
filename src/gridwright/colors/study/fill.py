"""One grid's way from empty to full."""

import math
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from gridwright.colors.drawing import PLAIN, Look, scene_of, shapes_of
from gridwright.colors.puzzle import ColorGrid
from gridwright.colors.ruleset import RuleSet
from gridwright.colors.study.figures import Choices, fill_steps
from gridwright.drawing.sizes import pixels_across
from gridwright.drawing.timing import TimedBuffer
from gridwright.jobs.clock import checkpoint, in_time
from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell, Grid, grid_of
from gridwright.puzzle.documents import puzzle_to_json

if TYPE_CHECKING:
    from PIL.Image import Image

    from gridwright.drawing.picture import Picture

_FRAMES, _FRAME_MILLISECONDS, _LAST_MILLISECONDS = 128, 60, 2500
_USUAL_SIDE, _MOST_PIXELS = 720, 4_000_000


@dataclass(frozen=True, repr=False)
class Fill:
    """The cells of `answer` in the filler's `order`, pins aside, each with the `choices` that it had."""

    puzzle: ColorGrid
    answer: Grid[int]
    order: tuple[Cell, ...]
    choices: tuple[Choices, ...]
    replayed: bool = field(kw_only=True)
    """Whether the colors came from a painted grid, rather than from the filler's own search."""

    def to_json(self) -> dict[str, Any]:
        """The grid's document, with the order and the choices."""
        return puzzle_to_json(self.puzzle) | {
            "answer": [list(row) for row in self.answer],
            "replayed": self.replayed,
            "order": [list(cell) for cell in self.order],
            "choices": {kind: [getattr(step, kind) for step in self.choices] for kind in Choices._fields},
        }

    def picture_at(self, step: int, look: Look = PLAIN) -> "Picture":
        """The grid after `step` cells."""
        from gridwright.drawing.picture import Picture

        rules, waiting = self.puzzle.rule_set, set(self.order[max(0, step) :])
        partial = grid_of(
            rules.rows, rules.columns, lambda at: None if at in waiting else self.answer[at[0]][at[1]]
        )
        return Picture(scene_of(rules, shapes_of(rules, partial, look)), caption=f"Step {step}")

    def order_map(self) -> "Picture":
        from gridwright.colors.study.maps import order_map

        rules = self.puzzle.rule_set
        return order_map(rules, fill_steps(rules, [self.order]), "Fill order of one grid")

    def chart(self) -> "Picture":
        from gridwright.colors.study.chart import choices_chart

        return choices_chart([self.choices], len(self.puzzle.rule_set.colors))

    def animation(self, look: Look = PLAIN, width: float | str | None = None) -> bytes:
        """A GIF that fills the grid, holds the finished one, and starts again."""
        count, width = len(self.order), animation_width(self.puzzle.rule_set, width)
        frames = []
        for step in (*range(0, count, math.ceil(count / _FRAMES) or 1), count):
            checkpoint()
            frames.append(_indexed(self.picture_at(step, look).image(width)))
        durations = [_FRAME_MILLISECONDS] * (len(frames) - 1) + [_LAST_MILLISECONDS]
        frames[0].save(
            gif := TimedBuffer(),
            "GIF",
            save_all=True,
            append_images=in_time(frames[1:]),
            duration=durations,
            loop=0,
        )
        return gif.getvalue()

    def __repr__(self) -> str:
        return f"<Fill of {len(self.order)} cells>"


def animation_width(rules: RuleSet, width: float | str | None) -> float:
    """The pixels across a GIF of these rules. All of its frames are held at once, so they must be small."""
    tallness = rules.rows * (rules.cell_aspect or 1) / rules.columns
    across = pixels_across(width, None)[0] or max(1, round(_USUAL_SIDE / max(1, tallness)))
    if across * across * tallness > _MOST_PIXELS:
        widest = int(math.sqrt(_MOST_PIXELS / tallness))
        raise InputError(
            f"width: a GIF holds {_MOST_PIXELS:,} pixels, so this one is at most {widest:,} wide"
        )
    return across


def _indexed(image: "Image") -> "Image":
    """A frame in at most 256 colors. Of Pillow's ways, this is the quickest that keeps a few inks exact."""
    from PIL.Image import Quantize

    return image.quantize(method=Quantize.MAXCOVERAGE)
