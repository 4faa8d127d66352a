"""Checks a rule file's object, and makes a `RuleSet` of it. Keys and names forgive case and `colour`."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

from gridwright.colors.adjacency import ADJACENCY
from gridwright.colors.groups import KINDS, covers, sizes_in
from gridwright.colors.palettes import hex_of, letters_of, named_ink, with_defaults
from gridwright.colors.ruleset import (
    FORMAT,
    LEFT_OUT,
    MOST_CELLS,
    MOST_COLORS,
    MOST_DISTRIBUTIONS,
    MOST_SPACING,
    WRAPS,
    Color,
    Distribution,
    Pin,
    RuleSet,
)
from gridwright.colors.symmetry import SYMMETRIES
from gridwright.model.errors import InputError, located, quoted, unknown
from gridwright.model.geometry import describe, entries
from gridwright.model.validation import frozen, is_count, require_grid, thawed
from gridwright.model.words import counted, listed
from gridwright.puzzle.documents import require_format

T = TypeVar("T")

_KEYS = ("format", *[spec.name for spec in fields(RuleSet)])
_NUMBERS = ("rows", "columns", "span", "cell_aspect", "slack", "spacing", "stock", "weight")
_SHARING = ("counts", "weights", "slack")
_HEAVIEST = 10**9
_WIDEST_ASPECT = 20
_LONGEST_NAME = 100
_UNPINNED = ".?-_·"


def parse_rules(document: object) -> RuleSet:
    """Rules that are well formed but cannot be met pass here, so that they can get their reason."""
    if isinstance(document, Mapping):  # first, since a newer format may have keys that this one lacks
        require_format({folded(key): _unquoted(value) for key, value in document.items()}, FORMAT)
    table = _table(document, _KEYS, ["rows", "columns", "colors"])
    rows, columns = _field(table, "rows", _length), _field(table, "columns", _length)
    if rows * columns > MOST_CELLS:
        raise InputError(f"{rows}×{columns} is past the limit of {MOST_CELLS:,} cells for a color grid")
    specs = _field(table, "distribution", lambda value: _list(value, MOST_DISTRIBUTIONS)) or ()
    rules = RuleSet(
        rows,
        columns,
        _colors(table["colors"]),
        _field(table, "title", _name),
        _field(table, "cell_aspect", _aspect),
        _field(table, "adjacency", _adjacency) or (),
        slack=_field(table, "slack", _count) or None,
        spacing=_field(table, "spacing", _spacing),
        wrap=_field(table, "wrap", lambda word: _choice("value", word, WRAPS)),
        symmetry=_field(table, "symmetry", lambda word: _choice("value", word, SYMMETRIES)),
    )
    rules = replace(rules, shape=_shape(table["shape"], rules)) if "shape" in table else rules
    rules = replace(
        rules,
        apart=_field(table, "apart", lambda value: _apart(value, rules)) or (),
        distribution=_each("distribution", specs, lambda spec: _distribution(spec, rules)),
        pins=_pins(table.get("pins", ()), rules),
    )
    _each("distribution", rules.distribution, lambda spec: _require_all_counts(spec, rules))
    _each("pin", rules.pins, lambda pin: _require_in_shape(pin, rules))
    return rules


def _colors(value: object) -> tuple[Color, ...]:
    with located("colors"):
        if not isinstance(value, tuple) or not value:
            raise InputError(f'expected a list such as ["red", "blue"], found {quoted(value)}')
        _list(value, MOST_COLORS)
    colors = _each("color", list(enumerate(value)), lambda entry: _color(*entry))
    names = [folded(color.name) for color in colors]
    for index, name in enumerate(names):
        if name in names[:index]:
            raise InputError(
                f"color {index + 1}: the name {quoted(name)} is taken by color {names.index(name) + 1}"
            )
    if all(color.weight == 0 for color in colors):
        raise InputError("colors: every weight is 0, so no color has a share")
    inks = with_defaults([color.hex for color in colors])
    return tuple(replace(color, hex=ink) for color, ink in zip(colors, inks, strict=True))


def _color(index: int, value: object) -> Color:
    table = _table({"name": value} if isinstance(value, str) else value, [f.name for f in fields(Color)])
    name = _field(table, "name", _name) or f"color {index + 1}"
    ink = _field(table, "hex", hex_of) or named_ink(name) or ""  # a default depends on the other colors
    weight = _field(table, "weight", _weight)
    return Color(
        name,
        ink,
        _field(table, "adjacency", _adjacency) or (),
        None if weight == 1 else weight,
        _field(table, "stock", _count),
        _field(table, "spacing", _spacing),
    )


def _adjacency(value: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_choice("rule", name, ADJACENCY) for name in _list(value)))


def _distribution(value: object, rules: RuleSet) -> Distribution:
    keys = [spec.name for spec in fields(Distribution)]
    for key in map(folded, value if isinstance(value, Mapping) else ()):
        if key not in keys and key in _KEYS:  # in TOML, all that follows a header belongs to it
            raise InputError(f"{key!r} is a key of the whole file; move it above the first [[distribution]]")
    table = _table({"kind": value} if isinstance(value, str) else value, keys, ["kind"])
    kind = _choice("kind", table["kind"], KINDS)
    taken = [*KINDS[kind], *_SHARING]
    if strays := table.keys() - {"kind", *taken}:
        raise InputError(f"the kind {kind!r} takes no {min(strays)!r}; its keys are {', '.join(taken)}")
    _require_keys(table, [key for key in KINDS[kind] if key != "span"])
    span, rows, columns = (_field(table, key, _length) for key in ("span", "rows", "columns"))
    drawn = "\n".join(_drawing("map", table["map"], rules)) if "map" in table else None
    if "counts" in table and "weights" in table:
        raise InputError("'counts' and 'weights' both share out the groups; give one of them")
    counts = _counts(table["counts"], rules) if "counts" in table else None
    weights = _weights(table["weights"], rules) if "weights" in table else None
    slack = _field(table, "slack", _count)  # 0 says something only where it overrides the file's
    return Distribution(
        kind, span, rows, columns, drawn, counts, weights, slack if slack or rules.slack else None
    )


def _counts(value: Any, rules: RuleSet) -> tuple[tuple[int, ...], ...]:
    return _by_color("counts", value, rules, lambda count: is_count(count) and count <= MOST_CELLS, "a count")


def _weights(value: Any, rules: RuleSet) -> tuple[tuple[float, ...], ...]:
    stops = _by_color("weights", value, rules, _is_weight, "a weight")
    for number, stop in enumerate(stops, 1):
        if not any(stop):
            raise InputError(f"weights: every weight of stop {number} is 0, so no color has a share")
    return stops


def _by_color(
    key: str, value: Any, rules: RuleSet, fits: Callable[[Any], bool], noun: str
) -> tuple[tuple[Any, ...], ...]:
    """Lists with a number for each color. A lone list counts as a list of one."""
    is_lone = isinstance(value, tuple) and value and not any(isinstance(part, tuple) for part in value)
    lists = (value,) if is_lone else value
    _, length = require_grid(key, lists, fits, f"{noun} of 0 or more")
    if length != len(rules.colors):
        colors = counted(len(rules.colors), "color")
        raise InputError(f"{key}: expected {noun} for each of {colors}, found {length}")
    return tuple(lists)


def _require_all_counts(spec: Distribution, rules: RuleSet) -> None:
    if spec.counts and covers(rules, spec) and len(spec.counts) != (groups := len(sizes_in(rules, spec))):
        raise InputError(
            f"counts: expected a list for each of {counted(groups, 'group')}, found {len(spec.counts)}"
        )


def _apart(value: object, rules: RuleSet) -> tuple[tuple[str, str], ...]:
    """Each pair once. A lone pair counts as a list of one."""
    names, pairs = {folded(name): name for name in rules.color_names}, _list(value, MOST_COLORS**2)

    def pair_of(pair: object) -> tuple[str, str]:
        if not (isinstance(pair, tuple) and len(pair) == 2):
            raise InputError(f"expected the names of two colors, found {quoted(thawed(pair))}")
        return names[_choice("color", pair[0], names)], names[_choice("color", pair[1], names)]

    is_lone = pairs and all(isinstance(part, str) for part in pairs)
    found = _each("pair", (pairs,) if is_lone else pairs, pair_of)
    return tuple({frozenset(pair): pair for pair in found}.values())


def _shape(value: object, rules: RuleSet) -> str | None:
    drawn = re.sub(r"[^.\n]", "#", "\n".join(_drawing("shape", value, rules)))
    if "#" not in drawn:
        raise InputError("shape: every cell is a dot, and so left out; mark the cells to paint with #")
    return drawn if LEFT_OUT in drawn else None


def _require_in_shape(pin: Pin, rules: RuleSet) -> None:
    if pin.at not in rules.surface:
        raise InputError(f"the shape leaves out the cell at {describe(pin.at)}")


def _pins(value: object, rules: RuleSet) -> tuple[Pin, ...]:
    if isinstance(value, str):
        return tuple(_drawn_pins(value, rules))
    names = {folded(name): name for name in rules.color_names}
    return _each("pin", _list(value), lambda pin: _pin(pin, rules, names))


def _pin(value: object, rules: RuleSet, names: Mapping[str, str]) -> Pin:
    table = _table(value, ["at", "color"], ["at", "color"])
    at, color = table["at"], table["color"]
    if not (isinstance(at, tuple) and len(at) == 2 and all(map(is_count, at))):
        raise InputError(f"at: expected [row, column], counted from 0, found {quoted(at)}")
    if at[0] >= rules.rows or at[1] >= rules.columns:
        last = [rules.rows - 1, rules.columns - 1]
        raise InputError(f"at: {quoted(list(at))} is off the grid, which runs from [0, 0] to {last}")
    if is_count(color) and color < len(names):
        return Pin(at, rules.colors[color].name)
    return Pin(at, names[_choice("color", color, names)])


def _drawn_pins(drawn: str, rules: RuleSet) -> Iterator[Pin]:
    names = dict(zip(letters_of(rules.color_names), rules.color_names, strict=True))
    for cell, letter in entries(_drawing("pins", drawn, rules)):
        if letter not in _UNPINNED:
            if not (name := names.get(letter) or names.get(letter.upper())):
                expected = listed([*names, "a dot"], "or")
                raise InputError(f"pins, {describe(cell)}: expected {expected}, found {quoted(letter)}")
            yield Pin(cell, name)


def _drawing(key: str, value: object, rules: RuleSet) -> list[str]:
    """A character for each cell, with or without spaces between them."""
    lines = _list(value)
    if not all(isinstance(line, str) for line in lines):
        raise InputError(f"{key}: expected a line of characters for each row, found {quoted(value)}")
    text = "\n".join(lines)
    if half := re.search("[\ud800-\udfff]", text):
        raise InputError(f"{key}: {quoted(half[0])} is only half of a character")
    rows = text.split()
    if len(rows) != rules.rows:
        rows = ["".join(line.split()) for line in text.splitlines() if line.strip()]
    if len(rows) != rules.rows:
        raise InputError(f"{key}: expected {counted(rules.rows, 'row')}, found {len(rows)}")
    for number, row in enumerate(rows, 1):
        if len(row) != rules.columns:
            raise InputError(f"{key}: row {number} has {counted(len(row), 'cell')}, not {rules.columns}")
    return rows


def _length(value: Any) -> int:
    if not is_count(value) or value == 0:
        raise InputError(f"expected a whole number, 1 or more, found {quoted(value)}")
    if value > MOST_CELLS:
        raise InputError(f"it is past the limit of {MOST_CELLS:,} cells for a color grid")
    return int(value)


def _count(value: Any) -> int:
    if not is_count(value):
        raise InputError(f"expected a whole number, 0 or more, found {quoted(value)}")
    return value and _length(value)


def _spacing(value: Any) -> int | None:
    if not is_count(value) or not 1 <= value <= MOST_SPACING:
        raise InputError(f"expected a whole number from 1 to {MOST_SPACING}, found {quoted(value)}")
    return None if value == 1 else int(value)


def _is_weight(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= _HEAVIEST


def _weight(value: Any) -> float:
    if not _is_weight(value):
        raise InputError(f"expected a number from 0 to {_HEAVIEST:,}, found {quoted(value)}")
    weight: float = value
    return weight


def _aspect(value: Any) -> float:
    if type(value) not in (int, float) or not 1 / _WIDEST_ASPECT <= value <= _WIDEST_ASPECT:
        raise InputError(
            f"expected a number from {1 / _WIDEST_ASPECT} to {_WIDEST_ASPECT}, found {quoted(value)}"
        )
    aspect: float = value
    return aspect


def _name(value: object) -> str:
    if not isinstance(value, str) or not 0 < len(value.strip()) <= _LONGEST_NAME:
        raise InputError(f"expected text of 1 to {_LONGEST_NAME} characters, found {quoted(value)}")
    return value.strip().encode(errors="replace").decode()


def _table(value: object, keys: Collection[str], required: Collection[str] = ()) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise InputError(f"expected a table of keys and values, found {quoted(value)}")
    table: dict[str, Any] = {}
    for written, held in value.items():
        if (key := _choice("key", written, keys)) in table:
            raise InputError(f"{key!r} is given twice")
        if held is not None and not (isinstance(held, str) and not held.strip()):
            table[key] = frozen(_unquoted(held) if key in _NUMBERS else held)
    _require_keys(table, required)
    return table


def _require_keys(table: Mapping[str, Any], required: Collection[str]) -> None:
    for key in required:
        if key not in table:
            raise InputError(f"{key!r} is missing")


def _field(table: Mapping[str, Any], key: str, read: Callable[[Any], T]) -> Any:
    """What `read` makes of a key's value, or None if the key is absent."""
    with located(key):
        return read(table[key]) if key in table else None


def _each(noun: str, values: Sequence[Any], read: Callable[[Any], T]) -> tuple[T, ...]:
    found = []
    for number, value in enumerate(values, 1):
        with located(f"{noun} {number}"):
            found.append(read(value))
    return tuple(found)


def _list(value: object, most: int = MOST_CELLS) -> tuple[Any, ...]:
    """A list. A lone value counts as a list of one."""
    values = value if isinstance(value, tuple) else (value,)
    if len(values) > most:
        raise InputError(f"{len(values):,} is past the limit of {most:,}")
    return values


def _choice(what: str, word: object, choices: Collection[str]) -> str:
    if (choice := folded(word)) not in choices:
        raise unknown(what, word, choices)
    return choice


def _unquoted(value: object) -> object:
    """A number, even if it was typed in quotes."""
    is_number = isinstance(value, str) and re.fullmatch(r"\s*\d{1,15}(\.\d+)?\s*", value)
    return float(str(value)) if is_number else value


def folded(word: object) -> str:
    """The form in which keys and names are compared."""
    # No key or name is so long, and Python sorts a run of accents in quadratic time.
    text = str(word).strip()[: 5 * _LONGEST_NAME]
    return unicodedata.normalize("NFKC", text).strip().lower().replace("colour", "color")
