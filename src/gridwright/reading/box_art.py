"""Turns drawings of a grid into plain rows: clues on corners, cells in brackets, cells several lines tall."""

import re
from collections.abc import Iterator
from itertools import groupby

from gridwright.text.table import is_hole

BARS = str.maketrans(dict.fromkeys("│┃║┆┊╎¦", "|"))

_LATTICE = re.compile(r"\s*[+0-9](?:-+[+0-9])+\s*")
_WALLS = re.compile(r"\s*\|[ |/\\]*\|\s*")
_BRACKETED = re.compile(r"[\[(] *+([^\[\](),;|\s]{0,9}) *+[\])]")
_BORDER = re.compile(r"(?=.*(?:[-=_─━═]{2}|\+-))[-=_+|.'*\s─-╰╴-╿]+")


def plain_rows(typed: list[str]) -> list[str | None]:
    """A line for each that was typed, or None for one that only adds to the height of its cells."""
    lines = _without_brackets(typed)
    if not any("|" in line.translate(BARS) for line in lines):
        return list(lines)
    plain: list[str | None] = []
    for is_drawn, run in groupby(_without_lattice(lines), _is_drawn):
        drawing = list(run)
        plain += (is_drawn and _flattened(drawing)) or drawing
    return plain


def _without_brackets(lines: list[str]) -> list[str]:
    """`[01][??]` is two cells. On a line alone, it is a list of two rows."""
    plain: list[str] = []
    for is_bracketed, run in groupby(lines, _is_bracketed):
        rows = list(run)
        if is_bracketed and len(list(filter(str.strip, rows))) > 1:
            rows = [row.strip() and f"|{'|'.join(_BRACKETED.findall(row))}|" for row in rows]
        plain += rows
    return plain


def _is_bracketed(line: str) -> bool:
    """An empty line counts, since rows may be double spaced."""
    rest, cells = _BRACKETED.subn("", line)
    return cells != 1 and not rest.strip()


def _is_drawn(line: str) -> bool:
    return "|" in line.translate(BARS) or bool(_BORDER.fullmatch(line))


def _flattened(drawing: list[str]) -> list[str | None] | None:
    """The drawing with one line for each band between two borders, if each band is one row of cells."""
    runs = [(is_border, list(run)) for is_border, run in groupby(drawing, _is_border)]
    bands = [
        [line.translate(BARS).strip().split("|") for line in run] for is_border, run in runs if not is_border
    ]
    if len(bands) < 2 or len({(len(band), len(line)) for band in bands for line in band}) > 1:
        return None
    height, width = len(bands[0]), len(bands[0][0]) - (not any(band[0][0] for band in bands)) * 2
    is_underlined = any("_" in line for is_border, run in runs if is_border for line in run)
    if is_underlined and any("_" in cell for band in bands for line in band for cell in line):
        return None  # underscores are its blanks
    # Thick borders around the boxes of a sparse grid make bands too, but then its lines make a square.
    if (height == 1 and not is_underlined) or (height > 1 and height * len(bands) == width):
        return None
    rows = [[_content(cell) for cell in zip(*band, strict=True)] for band in bands]
    level, *others = {level for band in bands for level in _levels(band)} or {0}
    if others or any(None in row for row in rows):
        return None
    texts, flat = ("|".join(cell or "" for cell in row) for row in rows), list[str | None]()
    for is_border, run in runs:
        flat += (
            ["---"] * len(run) if is_border else [next(texts) if n == level else None for n in range(height)]
        )
    return flat


def _is_border(line: str) -> bool:
    """A row of blanks such as `| -- | -- |` is none."""
    return bool(_BORDER.fullmatch(line)) and "| " not in line.strip()


def _content(cell: tuple[str, ...]) -> str | None:
    """The one word in the lines of a cell, or None if it has several. A hole may be filled with its sign."""
    words = " ".join(cell).split()
    return "X" if words and all(map(is_hole, words)) else "".join(words) if len(words) < 2 else None


def _levels(band: list[list[str]]) -> Iterator[int]:
    """The lines of a band that have numbers."""
    return (level for level, line in enumerate(band) if re.search(r"\d", "".join(line)))


def _without_lattice(lines: list[str]) -> list[str]:
    """Turn box art with clues on its corners, `+-2-+` above `| | |`, into rows of the corners alone."""
    if not any("|" in line for line in lines):
        return lines
    plain, start = list(lines), 0
    while start < len(lines):
        end = start
        while (
            end + 2 < len(lines)
            and _WALLS.fullmatch(lines[end + 1])
            and _LATTICE.fullmatch(lines[end])
            and _LATTICE.fullmatch(lines[end + 2])
        ):
            end += 2
        corners = lines[start : end + 1 : 2]
        if end > start and re.search(r"\d", "".join(corners)):
            plain[start : end + 1 : 2] = [re.sub("-+", " ", line).replace("+", ".") for line in corners]
            plain[start + 1 : end : 2] = [""] * (len(corners) - 1)
        start = end + 1
    return plain
