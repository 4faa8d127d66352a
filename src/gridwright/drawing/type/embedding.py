"""Puts fonts into a PDF, cut down to the glyphs in use.

ReportLab's own embedding goes by characters, so it cannot name a joined form, and it takes no CFF outlines.
"""

import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import uharfbuzz  # type: ignore[import-untyped]
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFString

from gridwright.drawing.type.fonts import font_at
from gridwright.drawing.type.shaping import Glyph
from gridwright.model.errors import InputError

_UNITS = 1000
"""To the em, in PDF."""
_MOST_IN_A_MAP = 100
_POSTSCRIPT_NAME = 6
_SYMBOLIC = 4
_OPENTYPE_VERSION = 1, 6


class Fonts:
    """The fonts of one document, which is ReportLab's."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._used: dict[str, dict[int, str]] = {}

    def showing(self, glyphs: Sequence[Glyph], x: float, y: float, size: float) -> Iterator[str]:
        """The operators of a text object that show a line, on a page whose y counts downward."""
        for (path, rise), group in groupby(glyphs, lambda glyph: (glyph.font, glyph.y)):
            run, used = list(group), self._used.setdefault(path, {})
            pen, parts = run[0].x, []
            for glyph in run:
                used[glyph.id] = used.get(glyph.id) or glyph.text
                kern = round((pen - glyph.x) * _UNITS)
                parts.append(f"{kern or ''}<{glyph.id:04x}>")
                pen += (_advance(path, glyph.id) - kern) / _UNITS
            place = f"1 0 0 -1 {x + size * run[0].x:.2f} {y - size * rise:.2f} Tm"
            yield f"/T{list(self._used).index(path)} {size:.2f} Tf {place} [{''.join(parts)}]TJ"

    def embed(self) -> None:
        """Call it once, after the last page."""
        of_every_page = self._document.idToObject["BasicFonts"].dict
        for number, (path, used) in enumerate(self._used.items()):
            of_every_page[f"T{number}"] = self._font(path, dict(sorted(used.items())))

    def _font(self, path: str, used: dict[int, str]) -> Any:
        font = font_at(path)
        own_name = re.sub("[^A-Za-z0-9-]", "", font.face.get_name(_POSTSCRIPT_NAME) or "")
        name = f"/{_subset_tag(used)}+{own_name}"
        is_cff, program = "CFF " in font.face.table_tags, _subset(path, used)
        if is_cff:
            self._document._pdfVersion = _OPENTYPE_VERSION
            file = {"FontFile3": packed_stream(program, Subtype="/OpenType")}
        else:
            file = {"FontFile2": packed_stream(program, Length1=len(program))}
        extents = font.get_font_extents("ltr")
        top, bottom = (round(y * _UNITS / font.face.upem) for y in (extents.ascender, extents.descender))
        descriptor = self._object(
            Type="/FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=PDFArray([-_UNITS, bottom, 2 * _UNITS, top]),
            ItalicAngle=0,
            Ascent=top,
            Descent=bottom,
            CapHeight=700,
            StemV=80,
            **file,
        )
        system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity"), "Supplement": 0}
        glyphs = self._object(
            Type="/Font",
            Subtype="/CIDFontType0" if is_cff else "/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo=PDFDictionary(system),
            FontDescriptor=descriptor,
            W=PDFArray([f"{index} [{_advance(path, index)}]" for index in used]),
            **({} if is_cff else {"CIDToGIDMap": "/Identity"}),
        )
        return self._object(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=PDFArray([glyphs]),
            ToUnicode=packed_stream(_texts_of(used)),
        )

    def _object(self, **entries: Any) -> Any:
        return self._document.Reference(PDFDictionary(entries))


def packed_stream(content: bytes, **entries: Any) -> PDFStream:
    return PDFStream(PDFDictionary({"Filter": "/FlateDecode", **entries}), zlib.compress(content))


def _advance(path: str, index: int) -> int:
    font = font_at(path)
    return round(float(font.get_glyph_h_advance(index) * _UNITS / font.face.upem))


def _subset(path: str, used: dict[int, str]) -> bytes:
    """Glyphs keep their numbers, since the pages are written by now."""
    face, wanted, flags = font_at(path).face, uharfbuzz.SubsetInput(), uharfbuzz.SubsetFlags
    wanted.glyph_set.update(set(used))
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"BASE")})
    wanted.flags = flags.RETAIN_GIDS | flags.NOTDEF_OUTLINE | flags.CFF_IDENTITY_CHARSET
    if face.has_var_data:
        wanted.pin_all_axes_to_default(face)
    try:
        return bytes(wanted.subset(face).blob.data)
    except RuntimeError:
        raise InputError(f"the font {path} is damaged, and cannot be embedded") from None


def _subset_tag(used: dict[int, str]) -> str:
    """Six capitals that differ between subsets of one font."""
    number = zlib.crc32(repr(used).encode())
    return "".join(chr(ord("A") + number // 26**place % 26) for place in range(6))


def _texts_of(used: dict[int, str]) -> bytes:
    """The map by which a viewer searches and copies."""
    pairs = [f"<{index:04x}><{text.encode('utf-16-be').hex()}>" for index, text in used.items() if text]
    blocks = [pairs[start : start + _MOST_IN_A_MAP] for start in range(0, len(pairs), _MOST_IN_A_MAP)]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
        *(f"{len(block)} beginbfchar {' '.join(block)} endbfchar" for block in blocks),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return "\n".join(lines).encode()
