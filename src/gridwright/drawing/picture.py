"""A scene with its marks, ready to be shown or saved."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TextIO

from gridwright.drawing.drawable import Drawable
from gridwright.drawing.marks import Mark
from gridwright.drawing.notes import Notes
from gridwright.drawing.terminal.screen import Screen, screen_of
from gridwright.drawing.terminal.text import text_of
from gridwright.model.answers import Answer
from gridwright.model.scene import Scene
from gridwright.puzzle.base import Puzzle

if TYPE_CHECKING:
    from gridwright.drawing.figure import Figure
    from gridwright.drawing.finish import Finish
    from gridwright.drawing.sizes import Width


@dataclass(frozen=True, repr=False)
class Picture(Drawable):
    """One grid, as text for a terminal or as SVG, PNG or PDF. A contact sheet shows the `caption`."""

    scene: Scene
    marks: Sequence[Mark] = ()
    caption: str = ""
    notes: Notes | None = None
    finish: "Finish | None" = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "marks", tuple(mark for mark in self.marks if mark.cells or mark.places))

    def text(self, *, color: bool = False, unicode: bool = True, width: int | None = None) -> str:
        """Lines of at most `width` characters, with ANSI colors if asked, and in ASCII unless `unicode`."""
        return text_of(self.scene, self.marks, Screen(color, unicode, width), self.notes)

    def text_for(self, stream: TextIO) -> str:
        """The text that suits a stream: its width, its encoding, and whether it shows color."""
        return text_of(self.scene, self.marks, screen_of(stream), self.notes)

    def svg(
        self,
        width: "Width" = None,
        dpi: float | None = None,
        *,
        inline: bool = False,
        clickable: bool = False,
    ) -> str:
        """An SVG file, or with `inline` a leaner element for a web page.

        With `clickable`, `data-places` lists each place for a clue as `[place, row, column]`.
        """
        svg = super().svg(width, dpi, inline=inline)
        if not clickable:
            return svg
        from html import escape

        places = json.dumps(
            [[place, *point] for place, point in self.scene.places.items()], separators=(",", ":")
        )
        return svg.replace("<svg ", f'<svg data-places="{escape(places)}" ', 1)

    def _figure(self) -> "Figure":
        from gridwright.drawing.layout import figure_of

        return figure_of(self.scene, self.marks, self.notes)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Picture of {self.scene.rows}×{self.scene.columns} cells>"


def picture_of(
    puzzle: Puzzle, answer: Answer | None = None, marks: Iterable[Mark] = (), **options: object
) -> Picture:
    """A puzzle with an answer, whole or partial, filled in. `options` go to the genre's `draw`."""
    scene = puzzle.draw(answer, **options)
    places = scene.points_of([*scene.places, *puzzle.clue_places()])
    return Picture(replace(scene, places=places), tuple(marks), puzzle.id or "")
