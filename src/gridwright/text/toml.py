"""Reads TOML as people type and paste it."""

import re
import tomllib
from typing import Any

from gridwright.model.errors import InputError

_PLACE = re.compile(r"(.*) \(at (line \d+, column \d+|end of document)\)", re.DOTALL)
_FENCED = re.compile(r"\A\s*```\w*\n(.*)```\s*\Z", re.DOTALL)  # as copied from Markdown
_STRING_OR_COMMENT = re.compile(
    r"""
      "{3} (?: [^"\\] | \\. | "(?!"") )*+ "{0,5}
    | '{3} (?: [^'] | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n] | \\. )*+ "?
    | ' [^'\n]*+ '?
    | \# [^\n]*
    """,
    re.VERBOSE | re.DOTALL,
)
_MOST_DOTS = 8
_LONG_KEY = re.compile(rf"\.(?:[\w \t-]*+\.){{{_MOST_DOTS}}}")
_LONG_NUMBER = re.compile(r"\b0[xob]\w{100}")
_CURLY_QUOTES = str.maketrans("“”‘’\u00a0", "\"\"'' ")  # noqa: RUF001


def from_toml(text: str) -> dict[str, Any]:
    """The object in `text`. Curly quotes, as word processors leave them, count as straight ones."""
    text = _FENCED.sub(r"\n\1", text)
    try:
        _require_short_words(text)
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if (straightened := text.translate(_CURLY_QUOTES)) != text:
            return from_toml(straightened)
        if isinstance(error, InputError):
            raise
        if found := _PLACE.fullmatch(str(error)):
            raise InputError(f"{found[2]}: not valid TOML: {found[1][:1].lower()}{found[1][1:]}") from None
        raise InputError("not valid TOML: a value is too long or nested too deeply") from None


def _require_short_words(text: str) -> None:
    """Refuse what tomllib has no limit for.

    Its memory grows with the square of a dotted key's length, and it takes hexadecimal, octal and binary
    numbers that are too long for Python to print.
    """
    bare = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    for pattern, fault in (
        (_LONG_KEY, f"over {_MOST_DOTS} dots outside quotes; no key here has any"),
        (_LONG_NUMBER, "this number is too long"),
    ):
        if found := pattern.search(bare):
            line = bare.count("\n", 0, found.start()) + 1
            raise InputError(f"line {line}: {fault}")
