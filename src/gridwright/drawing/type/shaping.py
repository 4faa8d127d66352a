"""Turns a line of text into glyphs, with HarfBuzz: kerned, joined, and in the order in which they stand."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz  # type: ignore[import-untyped]

from gridwright.drawing.figure import Labels
from gridwright.drawing.plain import in_ascii, one_line
from gridwright.drawing.type.bidi import in_visual_order, is_right_to_left, levels_of
from gridwright.drawing.type.fonts import Face, font_at, font_with, letters_of, plain_face


class Glyph(NamedTuple):
    """Lengths are shares of the type's size, and `y` counts upward."""

    font: str
    id: int
    x: float
    y: float
    text: str
    """What a reader gets who copies it."""


class Shaped(NamedTuple):
    glyphs: tuple[Glyph, ...]
    width: float


@lru_cache(maxsize=512)
def shaped(text: str, face: Face, right_to_left: bool | None = None) -> Shaped:
    """Letters that no font has become their nearest ASCII. The first letter gives the usual direction."""
    letters = list(_with_fonts(text, face))
    text = "".join(letter for letter, _ in letters)
    levels = levels_of(text, is_right_to_left(text) if right_to_left is None else right_to_left)
    stretches = groupby(zip(levels, letters, strict=True), lambda pair: (pair[0], pair[1][1]))
    runs = [(level, (font, "".join(pair[1][0] for pair in run))) for (level, font), run in stretches]
    glyphs: list[Glyph] = []
    pen = 0.0
    for level, (font, run) in in_visual_order(runs):
        part = _run(run, font, level % 2 == 1, pen)
        glyphs += part.glyphs
        pen += part.width
    return Shaped(tuple(glyphs), pen)


def glyphs_of(labels: Labels, text: str) -> tuple[tuple[Glyph, ...], float]:
    """The glyphs of one of some labels, and how far from its x they start."""
    glyphs, width = shaped(text, labels.face or plain_face(labels.bold), labels.right_to_left)
    return glyphs, -labels.share_before * width * labels.size


def width_of(text: str, size: float, face: Face | None = None, *, bold: bool = False) -> float:
    return size * shaped(text, face or plain_face(bold)).width


def fitted(text: str, size: float, room: float, face: Face | None = None, *, bold: bool = False) -> str:
    """One line, cut short if it is wider than `room`."""
    text = one_line(text)
    if len(text) < 2 or width_of(text, size, face, bold=bold) <= room:
        return text
    kept = bisect_right(
        range(1, len(text)), room, key=lambda end: width_of(f"{text[:end]}…", size, face, bold=bold)
    )
    return f"{text[:kept]}…"


def _with_fonts(text: str, face: Face) -> Iterator[tuple[str, str]]:
    """Accents, joiners and spaces stay in the font of the letter before, so as not to break up its run."""
    last = face.path
    for letter in text:
        category = unicodedata.category(letter)
        if category == "Cf" or (category[0] in "MZ" and letter in letters_of(last)):
            yield letter, last
        elif font := font_with(letter, face):
            yield letter, (last := font)
        else:
            yield from ((plain, font_with(plain, face) or last) for plain in in_ascii(letter))


def _run(text: str, path: str, right_to_left: bool, start: float) -> Shaped:
    font, buffer = font_at(path), uharfbuzz.Buffer()
    buffer.add_codepoints([*map(ord, text)])
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = "und"  # or else the locale of this machine would choose among letter forms
    buffer.guess_segment_properties()
    uharfbuzz.shape(font, buffer, {"lnum": True})
    starts = sorted({info.cluster for info in buffer.glyph_infos})
    texts = {first: text[first:end] for first, end in pairwise([*starts, len(text)])}
    glyphs, pen, em = [], 0, font.face.upem
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        x, y = start + (pen + place.x_offset) / em, place.y_offset / em
        glyphs.append(Glyph(path, info.codepoint, x, y, texts.pop(info.cluster, "")))
        pen += place.x_advance
    return Shaped(tuple(glyphs), pen / em)
