"""Finds a genre by name. Nothing is imported until it is asked for, which keeps start-up short."""

from functools import cache
from pkgutil import resolve_name

from gridwright.model.errors import GridwrightError, unknown
from gridwright.puzzle.base import Puzzle

ENTRY_POINT_GROUP = "gridwright.genres"

_known: dict[str, str] = {}


def register(**targets: str) -> None:
    """Make genres known by name, each as `module:Class`."""
    _known.update(targets)


def built_in_names() -> list[str]:
    """The genres that can be named without the slow search for plug-ins."""
    return list(_known)


def genre_names() -> list[str]:
    return list(_known | _plug_ins())


def genre_named(name: object) -> type[Puzzle]:
    key = str(name).strip().lower().replace("-", "")
    target = _known.get(key) or _plug_ins().get(key)
    if target is None:
        raise unknown("genre", name, genre_names())
    try:
        genre = resolve_name(target)
    except (ImportError, AttributeError) as error:
        raise GridwrightError(f"the genre {key!r} cannot be loaded from {target}: {error}") from error
    if not (isinstance(genre, type) and issubclass(genre, Puzzle)):
        raise GridwrightError(f"the genre {key!r} points to {target}, which is not a subclass of Puzzle")
    return genre


@cache
def _plug_ins() -> dict[str, str]:
    from importlib.metadata import entry_points

    return {point.name: point.value for point in entry_points(group=ENTRY_POINT_GROUP)}
