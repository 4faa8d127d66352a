"""What each genre is: its rules, its fields, its options and its formats."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from gridwright.api.convert import formats_of
from gridwright.model.errors import GridwrightError
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.registry import genre_named, genre_names
from gridwright.reading.sources import EXAMPLE, example_names
from gridwright.reasoning.generation.cookbook import can_be_generated, own_options, recipe_of
from gridwright.recipes import orbits
from gridwright.schema.genre import Genre


@dataclass(frozen=True)
class Profile:
    """One genre, as `gridwright genres` lists it."""

    genre: str
    title: str
    other_names: Sequence[str]
    rules: str
    size_limit: int
    fields: Sequence[Mapping[str, Any]]
    """Each with its `name` in JSON, what it `holds`, and whether it is `optional`."""
    options: Mapping[str, Sequence[str]]
    """Those of `generate` that differ between genres, each with its choices if it has a list of them."""
    formats: Sequence[str]
    example: str | None
    usual_size: int | None
    """The rows and columns of a puzzle that is generated without a size."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def facts(self) -> dict[str, str]:
        """All but the rules and the fields, in words."""
        options = (
            f"--{name.replace('_', '-')} {'|'.join(choices)}".strip()
            for name, choices in self.options.items()
        )
        facts = {
            "Other names": ", ".join(self.other_names),
            "Largest square": f"{self.size_limit:,}×{self.size_limit:,}",
            "Usual size": f"{self.usual_size}×{self.usual_size}" if self.usual_size else "",
            "Formats": ", ".join(self.formats),
            "Options of generate": ", ".join(options),
            "Example": self.example or "",
        }
        return {label: fact for label, fact in facts.items() if fact}


def profiles() -> Iterator[Profile]:
    """Every genre, plug-ins too. One that cannot be loaded gets a warning, and the rest are listed."""
    for name in genre_names():
        try:
            yield profile_of(genre_named(name))
        except GridwrightError as error:
            logging.getLogger("gridwright").warning(str(error))


def profile_of(genre: type[Puzzle]) -> Profile:
    declared = genre.fields if issubclass(genre, Genre) else {}
    fields = [
        {
            "name": key,
            "holds": declared[name].summary() if name in declared else "",
            "optional": name in declared and declared[name].is_optional,
        }
        for name, key in genre.field_names().items()
    ]
    return Profile(
        genre.genre,
        genre.title,
        genre.other_names,
        genre.instructions,
        genre.size_limit,
        fields,
        options_of(genre),
        formats_of(genre),
        EXAMPLE + genre.genre if genre.genre in example_names() else None,
        recipe_of(genre).side if can_be_generated(genre) else None,
    )


def options_of(genre: type[Puzzle]) -> dict[str, list[str]]:
    if not can_be_generated(genre):
        return {}
    recipe = recipe_of(genre)
    options = {name: list(option.choices) for name, option in own_options(genre).items()}
    if recipe.takes_symmetry:
        options["symmetry"] = list(orbits.KINDS)
    return options | ({"picture": [], "text": []} if recipe.takes_pictures else {})
