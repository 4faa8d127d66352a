"""`gridwright genres`."""

import json
import textwrap
from collections.abc import Iterator
from typing import Annotated

from typer import Argument

from gridwright.api.genres import Profile, profile_of, profiles
from gridwright.cli import options
from gridwright.cli.streams import say
from gridwright.model.words import printable
from gridwright.puzzle.registry import genre_named

_WIDTH = 100


def genres(
    names: Annotated[
        list[str] | None, Argument(metavar="[GENRE]...", help="By default, all of them.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """List the genres, each with its rules, fields, options and formats."""
    found = [profile_of(genre_named(name)) for name in names] if names else profiles()
    for index, profile in enumerate(found):
        say(json.dumps(profile.to_json()) if as_json else "\n" * bool(index) + "\n".join(_lines(profile)))


def _lines(profile: Profile) -> Iterator[str]:
    yield printable(f"{profile.genre}: {profile.title}")
    fields = [
        f"Field {field['name']}{' (optional)' * field['optional']}: {field['holds']}".removesuffix(": ")
        for field in profile.fields
    ]
    for line in (profile.rules, *fields, *(f"{label}: {fact}" for label, fact in profile.facts().items())):
        yield from textwrap.wrap(
            printable(line), _WIDTH, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False
        )
