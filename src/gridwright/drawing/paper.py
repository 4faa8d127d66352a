"""Sizes of paper, and lengths on it. Both are in points."""

import re

from gridwright.model.errors import InputError, nearest, quoted

POINTS = {"pt": 1, "mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72}
PAPERS = {
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "b5": "176x250mm",
    "letter": "8.5x11in",
    "legal": "8.5x14in",
}
SHORTEST_SIDE, LONGEST_SIDE = 100, 1200
"""In millimeters."""

_NUMBER, _UNIT = r"(\d{1,6}(?:\.\d{0,6})?|\.\d{1,6})", "(pt|mm|cm|in)"


def paper_size(paper: str) -> tuple[float, float]:
    """The width and the height, from a name or from a size such as `6x9in`."""
    typed = str(paper).replace(" ", "").lower()
    found = re.fullmatch(f"{_NUMBER}{_UNIT}?[x×]{_NUMBER}{_UNIT}", PAPERS.get(typed, typed))
    if not found:
        guess = nearest(typed, PAPERS, likeness=0.7)
        usual = f"choose from {', '.join(PAPERS)}, or give a size such as 6x9in or 170x240mm"
        raise InputError(f"unknown paper {quoted(paper)}; {f'did you mean {guess!r}?' if guess else usual}")
    size = float(found[1]) * POINTS[found[2] or found[4]], float(found[3]) * POINTS[found[4]]
    if not all(SHORTEST_SIDE <= round(side / POINTS["mm"]) <= LONGEST_SIDE for side in size):
        raise InputError(
            f"paper: each side is from {SHORTEST_SIDE} to {LONGEST_SIDE:,} mm, unlike {quoted(paper)}"
        )
    return round(size[0], 2), round(size[1], 2)


def points_in(length: object) -> float:
    found = re.fullmatch(f"{_NUMBER}{_UNIT}|0", str(length).replace(" ", "").lower())
    if not found:
        raise InputError(f'expected a length such as "12mm" or "0.5in", found {quoted(length)}')
    return float(found[1]) * POINTS[found[2]] if found[1] else 0
