"""A rule file's text, written from an object."""

import json
from collections.abc import Mapping
from typing import Any


def toml_of(rules: Mapping[str, Any]) -> str:
    """Laid out like the presets: plain keys, then colors and pins a line each, then the distributions."""
    lists = [key for key in ("colors", "pins") if key in rules]
    plain = {key: value for key, value in rules.items() if key not in (*lists, "distribution")}
    sections = [
        _pairs(plain),
        *[_pairs({key: rules[key]}) for key in lists],
        *[f"[[distribution]]\n{_pairs(table)}" for table in rules.get("distribution", ())],
    ]
    return "\n".join(sections)


def _pairs(table: Mapping[str, Any]) -> str:
    return "".join(f"{key} = {_spread(key, value)}\n" for key, value in table.items())


def _spread(key: str, value: Any) -> str:
    """A value that may take several lines."""
    if key in ("map", "shape"):
        return '"""\n' + "".join(f"{_inline(row)[1:-1]}\n" for row in value.split()) + '"""'
    if isinstance(value, list) and isinstance(value[0], list | dict):
        return "[\n" + "".join(f"  {_inline(item)},\n" for item in value) + "]"
    return _inline(value)


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_inline(part)}" for key, part in value.items()) + " }"
    # TOML's strings, numbers and arrays are JSON's, except that DEL needs an escape.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
