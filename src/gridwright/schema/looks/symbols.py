"""The small pictures that stand in cells. Each is drawn around the origin, and has a sign for terminals."""

import cmath
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from gridwright.model.scene import Detail, Disc, Ink, Line, Point, Polygon, Text

Part: TypeAlias = Disc | Line | Polygon


class Symbol(NamedTuple):
    sign: str
    ink: Ink
    parts: Sequence[Part]

    def at(self, points: Sequence[Point]) -> Detail:
        """A copy around each point."""
        fine = [moved(part, point) for part in self.parts for point in points]
        return Detail(fine, [Text(point, self.sign, self.ink) for point in points])


def moved(part: Part, by: Point) -> Part:
    if isinstance(part, Disc):
        return part._replace(at=(part.at[0] + by[0], part.at[1] + by[1]))
    return part._replace(points=[(row + by[0], column + by[1]) for row, column in part.points])


def _star() -> list[Point]:
    tips = [cmath.rect(radius, cmath.tau * k / 10) for k, radius in enumerate([0.38, 0.16] * 5)]
    return [(0.03 - tip.real, tip.imag) for tip in tips]


def _cross(reach: float, width: float) -> list[Line]:
    return [Line([(-reach, -side), (reach, side)], "answer", width) for side in (reach, -reach)]


SYMBOLS = {
    "dot": Symbol("∙", "answer", [Disc((0, 0), 0.07, "answer", None)]),
    "cross": Symbol("×", "answer", _cross(0.08, 0.04)),
    "ring": Symbol("○", "answer", [Disc((0, 0), 0.39, None, "answer")]),
    "star": Symbol("★", "answer", [Polygon(_star())]),
    "bulb": Symbol("☼", "lamp", [Disc((0, 0), 0.3, "lamp", "ink", 0.045)]),
    "tent": Symbol(
        "▲",
        "answer",
        [
            Polygon([(-0.32, 0), (0.3, 0.36), (0.3, -0.36)]),
            Polygon([(-0.02, 0), (0.31, 0.11), (0.31, -0.11)], "paper"),
        ],
    ),
    "tree": Symbol(
        "♣",
        "leaf",
        [
            Line([(0.1, 0), (0.33, 0)], "ink", 0.09),
            *[Disc(at, 0.18, "leaf", None) for at in ((-0.19, 0), (0.01, -0.15), (0.01, 0.15))],
        ],
    ),
    # Pearls keep their colors on a dark page, where the rules still call them white and black.
    "white pearl": Symbol("○", "ink", [Disc((0, 0), 0.32, "#ffffff", "ink", 0.05)]),
    "black pearl": Symbol("●", "ink", [Disc((0, 0), 0.32, "#000000", "ink", 0.05)]),
}
