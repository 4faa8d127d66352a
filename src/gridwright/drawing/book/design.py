"""How the pages of a book look: their paper, margins and type. Lengths are in points."""

from dataclasses import dataclass
from functools import cached_property

from gridwright.drawing.book.prose import BLACK, GRAY, Style
from gridwright.drawing.figure import XY
from gridwright.drawing.paper import POINTS
from gridwright.drawing.type.fonts import Face, source_face
from gridwright.model.errors import InputError

LARGE_PRINT = 16
"""No words of a large-print book are smaller."""

_USUAL_GUTTER = 15
_FEWEST_EMS_ACROSS, _FEWEST_EMS_DOWN = 17, 20


@dataclass(frozen=True)
class Design:
    """Pages that are bound mirror each other. Loose ones are all alike, and may turn for a wide puzzle."""

    paper: XY
    is_bound: bool = False
    own_margin: float | None = None
    own_gutter: float | None = None
    bleed: float = 0
    has_inner_bleed: bool = True
    is_large_print: bool = False
    font: Face | None = None
    bold_font: Face | None = None

    def __post_init__(self) -> None:
        if self.width < _FEWEST_EMS_ACROSS * self.size or self.height < _FEWEST_EMS_DOWN * self.size:
            across, down = (max(0, round(side / POINTS["mm"])) for side in (self.width, self.height))
            raise InputError(
                f"the margins leave {across}×{down} mm, which is too little for "
                f"{'large print' if self.is_large_print else 'a page'}; take larger paper or smaller margins"
            )

    # The page

    @cached_property
    def margin(self) -> float:
        return min(42, 0.09 * min(self.paper)) if self.own_margin is None else self.own_margin

    @cached_property
    def gutter(self) -> float:
        """What the binding takes, beyond the margin."""
        return _USUAL_GUTTER * self.is_bound if self.own_gutter is None else self.own_gutter

    @cached_property
    def top(self) -> float:
        """Of the block that lies between the running head and the page's number."""
        return self.margin + 2.7 * self.size

    @cached_property
    def width(self) -> float:
        return self.paper[0] - 2 * self.margin - self.gutter

    @cached_property
    def height(self) -> float:
        return self.paper[1] - self.top - self.margin - 2.4 * self.size

    # The type

    @cached_property
    def size(self) -> float:
        """Of running text. Other sizes and most spaces are multiples of it."""
        if self.is_large_print:
            return LARGE_PRINT
        return 11 if min(self.paper) > 540 and self.is_bound else 10 if min(self.paper) > 380 else 9

    def face(self, family: str, style: str) -> Face:
        own = (self.bold_font or self.font) if "bold" in style.lower() else self.font
        return own or source_face(family, style)

    def serif(self, times: float = 1, style: str = "Regular", ink: str = BLACK) -> Style:
        return self._style(self.face("Serif", style), times, ink)

    def sans(self, times: float = 1, style: str = "Regular", ink: str = BLACK) -> Style:
        return self._style(self.face("Sans", style), times, ink)

    @cached_property
    def aside(self) -> Style:
        return self.sans(0.88, ink=GRAY)

    def _style(self, face: Face, times: float, ink: str) -> Style:
        if not self.is_large_print:
            return Style(face, times * self.size, ink)
        return Style(face, self.size * max(1, times) ** 0.65, BLACK)  # headings need not grow as much
