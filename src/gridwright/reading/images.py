"""Tells images from text, and finds the document that our own pictures carry."""

import html
import re
import struct
import zlib
from collections.abc import Iterator

from gridwright.model.errors import InputError
from gridwright.reading.decoding import SIZE_LIMIT, require_small, text_of

_PNG = b"\x89PNG\r\n\x1a\n"
_IMAGE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|II\*\0|MM\0\*|RIFF.{4}WEBP|.{4}ftyp", re.DOTALL
)
_KEYWORD = b"gridwright\0"
_SVG = re.compile(r"\s*<(?:svg\b|[?!][^>]*>.{0,2000}?<svg\b)", re.DOTALL)
_METADATA = re.compile(r"<(?:\w+:)?metadata\s(?>[^<>]*?id=[\"']gridwright[\"'])[^<>]*+>\s*(<!\[CDATA\[)?")


def text_in(content: str | bytes) -> str | None:
    """What there is to read in a file: its text, or a picture's document. None for a PDF or other image."""
    require_small(len(content))
    if isinstance(content, bytes) and (_IMAGE.match(content) or is_pdf(content)):
        return _in_png(content) if content.startswith(_PNG) else None
    text = text_of(content)
    return _in_svg(text) if _SVG.match(text) else text


def is_pdf(data: bytes) -> bool:
    return data.startswith(b"%PDF-")


def without_document(image: bytes) -> bytes:
    """An image file without the document that it may carry, which can be too long for Pillow."""
    for kind, span in _chunks(image) if image.startswith(_PNG) else ():
        if kind == b"iTXt" and image.startswith(_KEYWORD, span.start + 8):
            return image[: span.start] + image[span.stop :]
    return image


def _in_svg(text: str) -> str:
    found = _METADATA.search(text)
    if not found:
        raise InputError("this SVG carries no puzzle; save it as a PNG to have it read as a screenshot")
    rest = text[found.end() :]
    try:
        return rest.partition("]]>")[0] if found[1] else html.unescape(rest.partition("<")[0])
    except ValueError:  # a character's number has thousands of digits
        raise InputError("the puzzle stored in this SVG is damaged") from None


def _in_png(data: bytes) -> str | None:
    for kind, span in _chunks(data):
        if kind == b"iTXt" and (body := data[span.start + 8 : span.stop - 4]).startswith(_KEYWORD):
            flags, rest = body[len(_KEYWORD) :][:2], body[len(_KEYWORD) + 2 :]
            text = rest.split(b"\0", 2)[-1]  # past the language and the translated keyword
            try:
                return text_of(zlib.decompressobj().decompress(text, SIZE_LIMIT + 1) if any(flags) else text)
            except zlib.error:
                raise InputError("the puzzle stored in this PNG is damaged") from None
    return None


def _chunks(data: bytes) -> Iterator[tuple[bytes, range]]:
    """Each chunk's kind, and where it lies: eight bytes of head, its body, and four of checksum."""
    start = len(_PNG)
    while start + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, start)
        yield kind, range(start, start + length + 12)
        start += length + 12
