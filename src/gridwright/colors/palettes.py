"""The inks of a grid's colors, and the letters that stand for them in plain text."""

import colorsys
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import mul
from string import ascii_lowercase, ascii_uppercase

from gridwright.colors.ruleset import RuleSet
from gridwright.model.errors import InputError, quoted, unknown
from gridwright.model.words import counted

PALETTES = {
    name: tuple(f"#{ink}" for ink in inks.split())
    for name, inks in {
        # The default inks. Any two of them, and each and white, are at least 19 apart by CIEDE2000.
        "bold": """
            d62828 f7c828 1e5ac8 7832a0 2a9d5c 35c4c8 f07f1e 22232b fa78dc 965000 aac8fa
            005a00 d2f06e 6e0a00 fabeaa 788c8c 9678e6 006478 8ca00a c81e6e 00fabe aa9678
            0096dc fad2fa 6e5a5a b4c8aa fa6e82 5a1e3c 6e6e46 a08ca0 003c32 3c3200""",
        # Okabe and Ito's eight, which people with any common color blindness can tell apart.
        "colorblind": "d55e00 f0e442 0072b2 56b4e9 009e73 cc79a7 e69f00 000000",
        "bauhaus": "c8362a f0e6d2 1f3f7a e8b02e 1d1d1f 8b9089 3d7a6a d9825b",
        "earth": "b5532f e9d8b4 3f5b4c d29b3d 3a2e2a 8fa382 7d4e57 5d7f91",
        "ocean": "f2795b f3ead3 12395b 3fa7a3 a6d8d4 27699a e8b95e 0b1d2e",
        "pastel": "f2a7a0 fbe7a1 9cc3e6 b9a2d8 a8d8b4 f7c59f 8fd3d0 d9d4cc",
        "gray": "1c1c1c f2f2f2 636363 ababab 3f3f3f cfcfcf 878787 000000",
    }.items()
}
_HEX = re.compile("#?([0-9a-f]{3}|[0-9a-f]{6})")
_DEFAULTS = PALETTES["bold"]
_ALIKE = 0.1
"""Inks nearer than this in Oklab are easily taken for each other."""
_GOLDEN_TURN = 0.381966


def hex_of(value: object) -> str:
    """A hex color as `#rrggbb`, from any usual spelling."""
    found = _HEX.fullmatch(value.strip().lower()) if isinstance(value, str) else None
    if not found:
        raise InputError(f'expected a hex color such as "#d62828", found {quoted(value)}')
    return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])


def named_ink(name: str) -> str | None:
    """The ink that a color's name stands for: a hex value, or a name that CSS knows."""
    from PIL.ImageColor import colormap, getrgb

    key = name.lower().replace(" ", "")
    if _HEX.fullmatch(key) and key.startswith("#"):
        return hex_of(key)
    return _from_rgb(getrgb(key)) if key in colormap else None


def with_defaults(given: Sequence[str | None]) -> list[str]:
    """An ink for each color. One without gets the default of its place, unless a given ink is like it."""
    stated = list(filter(None, given))
    inks = [
        ink or (None if _clearance(usual, stated) < _ALIKE else usual)
        for ink, usual in zip(given, _DEFAULTS, strict=False)
    ]
    for index, ink in enumerate(inks):
        inks[index] = ink or max(_DEFAULTS, key=lambda other: _clearance(other, list(filter(None, inks))))
    return list(filter(None, inks))


def as_ever_stored(rules: RuleSet) -> list[RuleSet]:
    """The rules, and the same with the default inks of release 1.0, which its galleries and batches hold."""
    colors = [replace(color, hex=_former_ink(color.hex, index)) for index, color in enumerate(rules.colors)]
    return [rules, replace(rules, colors=tuple(colors))]


def _former_ink(ink: str, index: int) -> str:
    if ink not in _DEFAULTS:
        return ink
    hue, lightness = index * _GOLDEN_TURN % 1, 0.35 + index % 3 / 6
    computed = _from_rgb([255 * part for part in colorsys.hls_to_rgb(hue, lightness, 0.6)])
    return _DEFAULTS[index] if index < 8 else computed


def _clearance(ink: str, others: Sequence[str]) -> float:
    return min((math.dist(_oklab(ink), _oklab(other)) for other in others), default=math.inf)


@lru_cache(maxsize=256)
def _oklab(ink: str) -> list[float]:
    def times(matrix: Sequence[Sequence[float]], vector: Sequence[float]) -> list[float]:
        return [sum(map(mul, row, vector)) for row in matrix]

    parts = [part / 255 for part in bytes.fromhex(ink[1:])]
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
    cones = times([(0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300)], linear)
    axes = (0.2105, 0.7936, -0.0041), (1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087)
    return times(axes, [math.cbrt(cone) for cone in cones])


def palette_of(choice: str | Sequence[str], colors: int) -> tuple[str, ...]:
    """An ink for each color, from a palette's name or from hex values, listed or joined by commas."""
    if not isinstance(choice, Iterable):
        raise InputError(f"palette: expected a name or hex values, found {quoted(choice)}")
    words = re.findall(r"[^\s,;]+", choice) if isinstance(choice, str) else list(choice)
    if len(words) == 1 and isinstance(words[0], str) and not _HEX.fullmatch(words[0].lower()):
        name = words[0].lower().replace("colour", "color").replace("grey", "gray").replace("-", "")
        if name not in PALETTES:
            raise unknown("palette", words[0], PALETTES)
        words = list(PALETTES[name])
    inks = tuple(map(hex_of, words))
    if len(inks) < colors:
        raise InputError(f"the palette has {counted(len(inks), 'color')}, but the grid has {colors}")
    return inks[:colors]


def letters_of(names: Sequence[str]) -> str:
    """A letter for each color: its initial or, where that is taken, a later letter of its name."""
    letters = ""
    for name in names:
        own = [letter for letter in name.upper() if letter in ascii_uppercase]
        letters += next(
            letter for letter in (*own, *ascii_uppercase, *ascii_lowercase) if letter not in letters
        )
    return letters


def _from_rgb(parts: Sequence[float]) -> str:
    return "#" + bytes(map(round, parts)).hex()
