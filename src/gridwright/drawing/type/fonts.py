"""The fonts that come with Gridwright's dependencies, and those that stand in for letters that they lack."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz  # type: ignore[import-untyped]

from gridwright.drawing.plain import one_line
from gridwright.model.errors import InputError, quoted

_WIDER_FONTS = ("DejaVuSans.ttf", "Arial Unicode.ttf", "arial.ttf")
_WIDER_BOLD_FONTS = ("DejaVuSans-Bold.ttf", "arialbd.ttf", *_WIDER_FONTS)
_EAST_ASIAN = {"Cjk", "Hiragana", "Katakana", "Hangul", "Ideographic", "Fullwidth", "Katakana-Hiragana"}
_EAST_ASIAN_FONTS = ("NotoSansCJK-Regular.ttc", "msyh.ttc", "malgun.ttf")
_LAST_RESORTS = (
    "NotoSansSymbols-Regular.ttf",
    "NotoSansSymbols2-Regular.ttf",
    "NotoEmoji-Regular.ttf",
    "FreeSerif.ttf",
)
_OUTLINE_TABLES = {"glyf", "CFF "}
_NO_EMBEDDING = 2
"""The `fsType` of a font whose license keeps it out of documents."""


class Face(NamedTuple):
    """A font's file. `is_bold` picks among the fonts that stand in for it."""

    path: str
    is_bold: bool = False


@cache
def plain_face(bold: bool) -> Face:
    """That of pictures and charts: Bitstream Vera."""
    return Face(str(files("reportlab") / "fonts" / ("VeraBd.ttf" if bold else "Vera.ttf")), bold)


@cache
def source_face(family: str, style: str) -> Face:
    """Those of books: Source Sans and Source Serif."""
    file = files(f"font_source_{family.lower()}_pro") / "files" / f"Source{family}Pro-{style}.ttf"
    return Face(str(file), "bold" in style.lower())


def face_in(path: Path, is_bold: bool = False) -> Face:
    """A font of the user's own, once it is known to be one that a PDF can hold."""
    try:
        tables = font_at(str(path)).face
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    if _OUTLINE_TABLES.isdisjoint(tables.table_tags) or not letters_of(str(path)):
        raise InputError(f"{path} is no TrueType or OpenType font that a PDF can hold")
    if int.from_bytes(tables.reference_table("OS/2").data[8:10]) & 0xF == _NO_EMBEDDING:
        raise InputError(f"the license of {path} does not let it be embedded")
    if _is_damaged(font_at(str(path))):
        raise InputError(f"{path} is damaged: its letters lack their widths or their outlines")
    return Face(str(path), is_bold)


def _is_damaged(font: Any) -> bool:
    """HarfBuzz takes a table that it cannot read for an empty one. Grids need every digit to be whole."""

    def is_whole(code: int) -> bool:
        glyph = font.get_nominal_glyph(code)
        extents = glyph and font.get_glyph_extents(glyph)
        return bool(extents and extents.height and font.get_glyph_h_advance(glyph))

    codes = font.face.unicodes
    return not any(map(is_whole, codes)) or not all(is_whole(code) for code in b"0123456789" if code in codes)


@lru_cache(maxsize=32)
def font_at(path: str) -> Any:
    """HarfBuzz's font, which measures in its own units."""
    return uharfbuzz.Font(uharfbuzz.Face(Path(path).read_bytes()))


@lru_cache(maxsize=32)
def letters_of(path: str) -> frozenset[str]:
    return frozenset(map(chr, font_at(path).face.unicodes))


@lru_cache(maxsize=4096)
def font_with(letter: str, face: Face) -> str | None:
    """The file of the first font that has a letter."""
    return next((path for path in _candidates(letter, face) if letter in letters_of(path)), None)


def require_letters(text: str, face: Face) -> None:
    """Refuse text that would print with gaps, and name a font that has what is missing."""
    for letter in one_line(text):
        if font_with(letter, face) is None and unicodedata.category(letter) != "Cf":
            script = _script_of(letter)
            advice = f"Noto Sans {script}" if script else "Noto Sans Symbols or Noto Emoji"
            raise InputError(f"no font here has {quoted(letter)} (U+{ord(letter):04X}); install {advice}")


def _candidates(letter: str, face: Face) -> Iterator[str]:
    yield face.path
    weights = ("Bold", "Regular") if face.is_bold else ("Regular",)
    script = _script_of(letter).replace(" ", "")
    own = _EAST_ASIAN_FONTS if script == "CJK" else [f"NotoSans{script}-{weight}.ttf" for weight in weights]
    yield from filter(None, map(_installed, _WIDER_BOLD_FONTS if face.is_bold else _WIDER_FONTS))
    yield from filter(None, map(_installed, (*own, *_LAST_RESORTS)))
    yield source_face("Sans", "Semibold" if face.is_bold else "Regular").path


def _script_of(letter: str) -> str:
    """As the Noto fonts name it. Unicode's name for a letter starts with its script; a symbol has none."""
    first = unicodedata.name(letter, "").partition(" ")[0].title()
    if first in _EAST_ASIAN:
        return "CJK"
    return first if unicodedata.category(letter)[0] in "LMN" else ""


@cache
def _installed(name: str) -> str | None:
    from PIL import ImageFont

    with suppress(OSError):
        return str(Path(str(ImageFont.truetype(name).path)).resolve())
    return None
