"""Finds a genre by name. Nothing is imported until it is asked for, which keeps start-up short."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

from gridwright.model.blame import crash
from gridwright.model.errors import GridwrightError, unknown
from gridwright.puzzle.base import Puzzle

ENTRY_POINT_GROUP = "gridwright.genres"

_known: dict[str, str] = {}
_detectable: list[str] = []


def register(**targets: str) -> None:
    """Make genres known by name, each as `module:Class`."""
    _known.update(targets)


def register_detectable(*names: str) -> None:
    """Tell which genres are `detectable`, so that reading a bare grid imports no others."""
    _detectable.extend(names)


def detectable_names() -> list[str]:
    return list(_detectable)


def built_in_names() -> list[str]:
    """The genres that can be named without the slow search for plug-ins."""
    return list(_known)


def genre_names() -> list[str]:
    return list(_known | _plug_ins())


def plug_in_among(words: Iterable[str]) -> str | None:
    """The first word that names a plug-in. The slow search is made only for a word that might."""
    return next((word for word in words if word in _words_of_plug_ins() and _plug_in_target(word)), None)


def genre_named(name: object) -> type[Puzzle]:
    """An installed plug-in outranks the built-in genre of its name."""
    key = _key(name)
    target = _known.get(key)
    if target is None or key in _words_of_plug_ins():
        target = _plug_in_target(key) or target
    if target is None:
        raise unknown("genre", name, genre_names())
    return _loaded(key, target)


def built_in_genre(name: str) -> type[Puzzle] | None:
    """Whether or not a plug-in outranks it."""
    return _loaded(name, _known[name]) if name in _known else None


def _key(name: object) -> str:
    """Names match whatever their case and hyphens."""
    return str(name).strip().lower().replace("-", "")


def _plug_in_target(key: str) -> str | None:
    return next((target for name, target in _plug_ins().items() if _key(name) == key), None)


@cache
def _loaded(key: str, target: str) -> type[Puzzle]:
    try:
        genre = resolve_name(target)
    except Exception as error:  # importing runs a plug-in's code, which may raise anything
        why = error if isinstance(error, GridwrightError) else crash(error)
        raise GridwrightError(f"the genre {key!r} cannot be loaded from {target}: {why}") from error
    if not (isinstance(genre, type) and issubclass(genre, Puzzle)):
        raise GridwrightError(f"the genre {key!r} points to {target}, which is not a subclass of Genre")
    genre.require_complete()
    return genre


@cache
def _plug_ins() -> dict[str, str]:
    from importlib.metadata import entry_points

    return {point.name: point.value for point in entry_points(group=ENTRY_POINT_GROUP)}


@cache
def _words_of_plug_ins() -> set[str]:
    """Every name that a plug-in might have. Importing `importlib.metadata` would add a sixth to a solve."""
    words: set[str] = set()
    for folder in sys.path:
        for listing in Path(folder).glob("*-info/entry_points.txt"):
            with suppress(OSError):
                if ENTRY_POINT_GROUP in (text := listing.read_text(encoding="utf-8", errors="replace")):
                    words.update(map(_key, text.replace("=", " ").split()))
    return words
