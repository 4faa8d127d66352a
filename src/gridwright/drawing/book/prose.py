"""Sets words in lines."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from gridwright.drawing.figure import Labels, Paths
from gridwright.drawing.plain import one_line
from gridwright.drawing.type.bidi import is_right_to_left
from gridwright.drawing.type.fonts import Face
from gridwright.drawing.type.shaping import fitted, width_of

BLACK, GRAY, PALE = "#000000", "#555555", "#b4b4b4"

_WORD = re.compile(r"(?:(?:[Rr]ow|[Cc]olumn) (?=\d))?\S+")
"""No line ends in the middle of "row 4"."""


class Style(NamedTuple):
    face: Face
    size: float
    ink: str

    @property
    def leading(self) -> float:
        """From one baseline to the next. Headings are set tighter."""
        return self.size * (1.38 if self.size <= 18 else 1.16)

    def width(self, text: str) -> float:
        return width_of(text, self.size, self.face)

    def fitted(self, text: str, room: float) -> str:
        return fitted(text, self.size, room, self.face)

    def at(self, x: float, baseline: float, text: str, align: str = "start") -> Labels:
        return Labels([(x, baseline, text)], self.ink, self.size, align=align, face=self.face)

    def paragraph(self, text: str, width: float, *, centered: bool = False) -> "Paragraph":
        """Lines that are centered are made about equally long."""
        text = one_line(text)
        lines = _wrapped(text, self, width)
        for share in range(95, 50, -5) if centered and lines[1:] else ():
            shorter = _wrapped(text, self, width * share / 100)
            if len(shorter) > len(lines) or " ".join(shorter) != text:
                break
            lines = shorter
        return Paragraph(lines, self, width, centered, is_right_to_left(text))


class Paragraph(NamedTuple):
    lines: Sequence[str]
    style: Style
    width: float
    centered: bool
    right_to_left: bool

    @property
    def height(self) -> float:
        return len(self.lines) * self.style.leading

    def at(self, left: float, top: float) -> Labels:
        share, align = (
            (0.5, "middle") if self.centered else (1, "end") if self.right_to_left else (0, "start")
        )
        face, size, ink = self.style
        x, first = left + share * self.width, top + self.style.leading / 2 + 0.3 * size
        labels = [(x, first + index * self.style.leading, line) for index, line in enumerate(self.lines)]
        return Labels(labels, ink, size, align=align, face=face, right_to_left=self.right_to_left)


def curled(text: str) -> str:
    """Gridwright's own words, with a printer's apostrophes. Those of users stay as they were typed."""
    return text.replace("'", "’")


def rule(left: float, right: float, y: float, weight: float = 0.4, ink: str = PALE) -> Paths:
    return Paths([[(left + weight / 2, y), (right - weight / 2, y)]], ink, weight, square=True)


@lru_cache(maxsize=64)
def _wrapped(text: str, style: Style, width: float) -> tuple[str, ...]:
    lines: list[list[str]] = []
    used, space = inf, style.width(" ")
    for word in (piece for whole in _WORD.findall(text) for piece in _pieces(whole, style, width)):
        length = style.width(word)
        if used + space + length > width:
            lines.append([])
            used = -space
        lines[-1].append(word)
        used += space + length
    ends_in_a_runt = len(lines) > 1 and len(lines[-1]) == 1 and len(lines[-2]) > 3
    if ends_in_a_runt and used + style.width(f" {lines[-2][-1]}") < width:
        lines[-1].insert(0, lines[-2].pop())  # no word is left alone on the last line
    return tuple(map(" ".join, lines))


def _pieces(word: str, style: Style, width: float) -> Iterator[str]:
    """A word, cut where it is wider than a line, as a sentence in Chinese is."""
    while word[1:] and style.width(word) > width:
        end = next(end for end in range(1, len(word)) if style.width(word[: end + 1]) > width)
        yield word[:end]
        word = word[end:]
    yield word
