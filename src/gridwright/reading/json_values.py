"""Splits JSON, an array of documents or JSON Lines into values, getting past the bad ones."""

import json
import re
from collections.abc import Iterator
from itertools import chain, pairwise

from gridwright.model.errors import InputError

_OPENS_WITH_OBJECT = re.compile(r"\s*(\[\s*)?\{")
_OBJECT_ON_A_LINE = re.compile(r'^\{ *"\w+" *:', re.MULTILINE)
_OPENS_WITH_ARRAY = re.compile(r"\s*\[\s*\{")
_ITEM = re.compile(r'^[^\s}\]"]', re.MULTILINE)
_COMMENT = re.compile(r"^(#|//|```|-{10}|={10}).*", re.MULTILINE)  # MiniZinc rules a line under an answer
_VALUE = re.compile(r"[^\s,]")


def is_json(text: str) -> bool:
    """Whether `text` is meant to hold JSON objects, even if some are broken."""
    return bool(_OPENS_WITH_OBJECT.match(text) or _OBJECT_ON_A_LINE.search(text))


def json_values(text: str) -> Iterator[tuple[str, object]]:
    """Each value with its place, which is empty for a lone one. A broken value is an `InputError`."""
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError):
        yield from _one_by_one(text)
    else:
        yield from _items(whole, "")


def _items(value: object, place: str) -> Iterator[tuple[str, object]]:
    if isinstance(value, list) and value and isinstance(value[0], dict):
        for number, item in enumerate(value, 1):
            yield f"{place}, item {number}".lstrip(", "), item
    else:
        yield place, value


def _one_by_one(text: str) -> Iterator[tuple[str, object]]:
    """An item is a line and the indented ones after it, so a line cut short cannot swallow the next."""
    cuts = [] if _OPENS_WITH_ARRAY.match(text) else (found.start() for found in _ITEM.finditer(text))
    line = 1
    for start, end in pairwise(chain([0], cuts, [len(text)])):
        yield from _values_in(_COMMENT.sub("", text[start:end]).rstrip(), line)
        line += text.count("\n", start, end)


def _values_in(piece: str, line: int) -> Iterator[tuple[str, object]]:
    """The values in a piece that starts at `line`, up to the first broken one."""
    start, end, here = 0, 0, line
    while found := _VALUE.search(piece, end):
        here += piece.count("\n", start, found.start())
        start = found.start()
        try:
            value, end = json.JSONDecoder().raw_decode(piece, start)
        except json.JSONDecodeError as error:
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            place = f"line {line + error.lineno - 1}, column {error.colno}"
            yield place, InputError(f"not valid JSON: {cause[0].lower()}{cause[1:]}")
            return
        except (ValueError, RecursionError):
            yield f"line {here}", InputError("the JSON is nested too deeply, or has an endless number")
            return
        yield from _items(value, f"line {here}")
