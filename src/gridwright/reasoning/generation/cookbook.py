"""Finds the recipe of a genre, and the options that it offers."""

from functools import cache
from typing import Any

from gridwright.model.errors import InputError
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.parts import Part
from gridwright.recipes.general import General
from gridwright.recipes.recipe import USUAL_SIDE, Option, Recipe
from gridwright.schema.clue_types import Flag, Number
from gridwright.schema.fields import Setting
from gridwright.schema.genre import Genre

RECIPES: Part[Recipe[Any]] = Part("recipe")


@cache
def recipe_of(genre: type[Puzzle]) -> Recipe[Any]:
    """The one that it declares, or that of its folder, or else the one that needs only its rules."""
    if isinstance(declared := getattr(genre, "recipe", None), Recipe):
        return declared.serving(genre)
    if part := RECIPES.of(genre):
        return part()
    return General(side=USUAL_SIDE).serving(genre)


def can_be_generated(genre: type[Puzzle]) -> bool:
    try:
        recipe_of(genre)
    except InputError:
        return False
    return True


def own_options(genre: type[Puzzle]) -> dict[str, Option]:
    """Those of its recipe, and one for each of its settings."""
    options = list(recipe_of(genre).options)
    for name, spec in genre.fields.items() if issubclass(genre, Genre) else ():
        if isinstance(spec, Setting) and not spec.is_size and isinstance(spec.kind, Flag | Number):
            kind = bool if isinstance(spec.kind, Flag) else int
            options.insert(0, Option(name, spec.help or f"The puzzle's {name.replace('_', ' ')}.", kind))
    return {option.name: option for option in options}
