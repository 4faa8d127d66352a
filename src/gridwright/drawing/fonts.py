"""The typeface of PNG and PDF: Bitstream Vera, which comes with ReportLab, so none need be installed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files

from gridwright.drawing.plain import in_ascii

_WIDER_FONTS = ("DejaVuSans.ttf", "Arial Unicode.ttf", "arial.ttf")
_WIDER_BOLD_FONTS = ("DejaVuSans-Bold.ttf", "arialbd.ttf", *_WIDER_FONTS)


def typeset(text: str, bold: bool) -> tuple[str, str]:
    """A font's file and the text to set in it.

    Letters that Vera lacks are taken from an installed font, or failing that replaced by their nearest ASCII.
    """
    vera = _vera(bold)
    if text.isascii():
        return vera, text
    for font in _fonts(bold):
        if all(ord(letter) in _letters(font) for letter in text):
            return font, text
    return vera, "".join(letter if ord(letter) in _letters(vera) else in_ascii(letter) for letter in text)


@lru_cache(maxsize=4096)
def width_of(text: str, size: float, *, bold: bool = False) -> float:
    font, text = typeset(text, bold)
    return size * sum(_letters(font).get(ord(letter), 0) for letter in text) / 1000


@cache
def _vera(bold: bool) -> str:
    return str(files("reportlab") / "fonts" / ("VeraBd.ttf" if bold else "Vera.ttf"))


def _fonts(bold: bool) -> Iterator[str]:
    yield _vera(bold)
    yield from filter(None, map(_installed, _WIDER_BOLD_FONTS if bold else _WIDER_FONTS))


@cache
def _installed(name: str) -> str | None:
    from PIL import ImageFont

    with suppress(OSError):
        return str(ImageFont.truetype(name).path)
    return None


@cache
def _letters(font: str) -> Mapping[int, float]:
    """The letters that a font has, each with its width in thousandths of the size."""
    from reportlab.pdfbase.ttfonts import TTFontFile

    file = TTFontFile(font)
    return {code: file.charWidths.get(code, file.defaultWidth) for code in file.charToGlyph}
