"""Which pictures there are, and whom to credit for them."""

import csv
import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from gridwright.model.errors import InputError, quoted
from gridwright.model.words import listed

CREDIT = "Pictures from Font Awesome Free by Fonticons, Inc. (fontawesome.com), SIL Open Font License 1.1."
SMALLEST_SIDE, GOOD_SIDE = 8, 15

_MOST_GUESSES = 5


class Icon(NamedTuple):
    name: str
    """What a key calls it."""
    glyph: str
    """The icon set's own name for it."""
    least_side: int
    """In a smaller grid it is a mere blot, even if the cells follow it closely."""


@cache
def icons() -> tuple[Icon, ...]:
    """Those of the set that show a thing. Its arrows, letters and signs for programs are left out."""
    _, *lines = files(__package__).joinpath("icons.csv").read_text(encoding="utf-8").splitlines()
    return tuple(Icon(name, glyph, int(side)) for name, glyph, side in csv.reader(lines))


def is_credited(name: str | None) -> bool:
    """Whether a picture of this name is one of the set's."""
    return any(icon.name == name for icon in icons())


def icon_named(typed: str) -> Icon:
    """Case, spaces and hyphens do not matter, and the set's own name will do too."""
    from difflib import get_close_matches

    known = {_plain(icon.glyph): icon for icon in icons()} | {_plain(icon.name): icon for icon in icons()}
    if (plain := _plain(typed)) in known:
        return known[plain]
    akin = [icon for icon in icons() if _words(typed) & _words(f"{icon.name} {icon.glyph}")]
    akin += [known[guess] for guess in get_close_matches(plain[:100], known, _MOST_GUESSES, cutoff=0.65)]
    guesses = [repr(icon.name) for icon in dict.fromkeys(akin)][:_MOST_GUESSES]
    advice = f"did you mean {listed(guesses, 'or')}? " if guesses else ""
    raise InputError(f"no such file or picture as {quoted(typed)}; {advice}--list-pictures names them all")


def _words(name: str) -> set[str]:
    return set(re.findall(r"\w{3,}", name.lower()))


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
