"""What a terminal can show, and the escape codes that color it."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import groupby
from typing import NamedTuple, TextIO

from gridwright.drawing.inks import ROLES, lightness, rgb_of
from gridwright.drawing.plain import in_ascii
from gridwright.model.scene import Ink

# Roles take the terminal's own colors, which suit its background.
_ROLE_CODES = {
    "faint": "90",
    "ruler": "90",
    "wash": "90",
    "answer": "36",
    "trail": "36",
    "chalk": "7",
    "lamp": "33",
    "leaf": "32",
    "reason": "33",
    "result": "32",
    "conflict": "31",
    "difference": "35",
}


class Style(NamedTuple):
    ink: Ink = "ink"
    bold: bool = False
    background: Ink | None = None


class Screen(NamedTuple):
    color: bool
    unicode: bool
    width: int | None
    true_color: bool = True

    def line(self, pieces: Iterable[tuple[str, Style]]) -> str:
        parts = []
        for style, run in groupby(pieces, lambda piece: piece[1]):
            text = "".join(text for text, _ in run)
            codes = _codes(style, self.true_color) if self.color else ""
            parts.append(f"\x1b[{codes}m{text}\x1b[0m" if codes else text)
        line = "".join(parts).rstrip()
        return line if self.unicode else in_ascii(line)


def screen_of(stream: TextIO) -> Screen:
    """Follows NO_COLOR, FORCE_COLOR and COLUMNS. A file or a pipe has no width and gets no color."""
    setting = os.environ.get
    is_old_console = sys.platform == "win32" and not any(map(setting, ("WT_SESSION", "TERM", "TERM_PROGRAM")))
    shows_color = stream.isatty() and setting("TERM") != "dumb" and not is_old_console
    return Screen(
        color=not setting("NO_COLOR") and (shows_color or setting("FORCE_COLOR", "") not in ("", "0")),
        unicode=(stream.encoding or "utf-8").lower().startswith("utf"),
        width=_width(stream),
        true_color=setting("COLORTERM") in ("truecolor", "24bit") or bool(setting("WT_SESSION")),
    )


def written_on(background: Ink) -> Style:
    """Black or white, whichever can be read on a color."""
    return Style("#000000" if lightness(background) > 0.55 else "#ffffff", background=background)


def _width(stream: TextIO) -> int | None:
    with suppress(KeyError, ValueError):
        return max(0, int(os.environ["COLUMNS"])) or None
    with suppress(OSError, ValueError):
        return os.get_terminal_size(stream.fileno()).columns or None
    return None


@cache
def _codes(style: Style, true_color: bool) -> str:
    ink, bold, background = style
    codes = [
        "1" * bold,
        _ROLE_CODES.get(ink, "") if ink in ROLES else f"38;{_color(ink, true_color)}",
        f"48;{_color(background, true_color)}" if background else "",
    ]
    return ";".join(filter(None, codes))


def _color(ink: Ink, true_color: bool) -> str:
    if true_color:
        return "2;{};{};{}".format(*rgb_of(ink))
    levels = (0, 95, 135, 175, 215, 255)  # of the color cube in a terminal with 256 colors
    red, green, blue = (min(range(6), key=lambda step: abs(levels[step] - part)) for part in rgb_of(ink))
    return f"5;{16 + 36 * red + 6 * green + blue}"
