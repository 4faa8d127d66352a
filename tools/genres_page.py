"""Writes docs/genres.md and its pictures from the genres themselves: `python -m tools.genres_page`."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import gridwright
from gridwright.api.genres import Profile, profile_of
from gridwright.drawing.sheet import Sheet
from gridwright.jobs.files import write_whole
from gridwright.puzzle.registry import built_in_genre, built_in_names

DOCS = Path(__file__).parent.parent / "docs"

_HEAD = """# Genres

`gridwright genres` lists the same for any installed plug-in too. Name some genres to see only those, and
add `--json` for one line each. `python -m tools.genres_page` writes this page.

```sh
gridwright genres kakuro hashi
gridwright solve example:kakuro
```

The fields are the keys of a puzzle's [JSON](formats.md), beside `format`, `genre` and any `id`. A grid
is a list of rows. Color grids have [a page of their own](rule-files.md).
"""


def files() -> dict[str, str]:
    """The text of each file, by its path in docs/."""
    genres = filter(None, map(built_in_genre, built_in_names()))
    puzzles = sorted(
        (profile_of(genre) for genre in genres if genre.genre != "colors"), key=lambda p: p.genre
    )
    index = " · ".join(f"[{p.title}](#{p.title.lower().replace(' ', '-')})" for p in puzzles)
    page = "\n".join([_HEAD, index, *(line for profile in puzzles for line in _section(profile))]) + "\n"
    return {"genres.md": page} | {_picture_path(profile): _picture(profile) for profile in puzzles}


def _section(profile: Profile) -> Iterator[str]:
    yield f"\n## {profile.title}\n\n{profile.rules}\n"
    yield f"![A {profile.title} puzzle and its answer]({_picture_path(profile)})\n"
    yield f"| `{profile.genre}` | |\n| --- | --- |"
    for field in profile.fields:
        yield f"| Field `{field['name']}`{', optional' * field['optional']} | {field['holds']} |"
    for label, fact in profile.facts().items():
        yield f"| {label} | {fact.replace('|', ' / ')} |"


def _picture_path(profile: Profile) -> str:
    return f"images/genres/{profile.genre}.svg"


def _picture(profile: Profile) -> str:
    pictures = [gridwright.draw(profile.example, answer=answer) for answer in (False, True)]
    return Sheet([replace(picture, caption="") for picture in pictures], columns=2).svg(560)


if __name__ == "__main__":
    for path, text in files().items():
        (DOCS / path).parent.mkdir(exist_ok=True)
        write_whole(DOCS / path, text)
