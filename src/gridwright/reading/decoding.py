"""From bytes as people saved them to clean text."""

import codecs
import re

from gridwright.model.errors import InputError

SIZE_LIMIT = 50_000_000

# UTF-32 comes first, since its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def require_small(size: int) -> None:
    if size > SIZE_LIMIT:
        raise InputError(f"it is past the limit of {SIZE_LIMIT // 1_000_000} MB for a file")


def text_of(content: str | bytes) -> str:
    """`content` as text, with plain line ends and no byte order marks."""
    require_small(len(content))
    text = content if isinstance(content, str) else _decoded(content)
    if _CONTROL.search(text):
        raise InputError("it is neither text nor an image")
    # Files that were joined have marks in the middle, and old ones end in Ctrl-Z.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _decoded(data: bytes) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("it is a workbook or an archive; save the grid as CSV, or paste it into a text file")
    encoding = _encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise InputError(f"byte {error.start + 1} is not valid {encoding.upper()}") from None
        return data.decode("cp1252", errors="replace")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of each plain character.
    start = data[:200]
    for offset, encoding in enumerate(("utf-16-be", "utf-16-le")):
        if start[offset::2].count(0) > len(start) / 4:
            return encoding
    return "utf-8"
