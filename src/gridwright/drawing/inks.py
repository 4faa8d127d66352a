"""The colors that ink roles stand for, on paper and on a dark page."""

import re
from typing import TypeAlias

from gridwright.model.errors import unknown
from gridwright.model.scene import Ink

Rgb: TypeAlias = tuple[int, int, int]

ROLES = {
    "paper": ("#ffffff", "#191c22"),
    "ink": ("#1b1e24", "#e8eaee"),
    "faint": ("#a9aeb8", "#505764"),
    "ruler": ("#6b7280", "#9aa1ad"),
    "answer": ("#1f56b3", "#8fb8ff"),
    "shade": ("#39465e", "#6c82ad"),
    "wash": ("#e9ecf1", "#2b303a"),
    "trail": ("#cfdff9", "#2f4670"),
    "wall": ("#1b1e24", "#59616f"),
    "chalk": ("#ffffff", "#ffffff"),
    "lamp": ("#ffd23f", "#ffd23f"),
    "glow": ("#fff6d1", "#3b3722"),
    "leaf": ("#2f8a4c", "#58b877"),
    # The tones of marks stay apart for color-blind readers.
    "reason": ("#d98e00", "#f2b23e"),
    "result": ("#00996b", "#3ed6a4"),
    "conflict": ("#d92d20", "#ff7468"),
    "difference": ("#a43fd1", "#d79bf5"),
}
"""Each role's color on a light page, and on a dark one."""


def hex_of(ink: Ink) -> str:
    """An ink's color on white paper."""
    if ink in ROLES:
        return ROLES[ink][0]
    if not re.fullmatch("#[0-9a-fA-F]{6}", ink):
        raise unknown("ink", ink, [*ROLES, "#rrggbb"])
    return ink


def rgb_of(ink: Ink) -> Rgb:
    red, green, blue = bytes.fromhex(hex_of(ink)[1:])
    return red, green, blue


def blended(under: Ink, over: Ink, opacity: float) -> Ink:
    mixed = (
        round(low + (high - low) * opacity) for low, high in zip(rgb_of(under), rgb_of(over), strict=True)
    )
    return "#" + bytes(mixed).hex()


def lightness(ink: Ink) -> float:
    """From 0 for black to 1 for white, as the eye sees it."""
    red, green, blue = rgb_of(ink)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def stylesheet() -> str:
    """CSS that makes inline SVG follow the reader's theme. A page may set any `--gw-ROLE` variable itself."""
    light, dark = (";".join(f"--gw-{role}:{pair[side]}" for role, pair in ROLES.items()) for side in (0, 1))
    uses = "".join(
        f".f-{role}{{fill:var(--gw-{role})}}.s-{role}{{stroke:var(--gw-{role})}}" for role in ROLES
    )
    return (
        f":root{{{light}}}:root[data-theme=dark]{{{dark}}}"
        f"@media screen and (prefers-color-scheme:dark){{:root:not([data-theme=light]){{{dark}}}}}{uses}"
    )
