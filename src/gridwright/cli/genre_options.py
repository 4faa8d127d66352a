"""Gives `generate` the options that genres declare for themselves."""

from collections import defaultdict
from contextlib import suppress
from itertools import pairwise
from typing import Any

from typer.core import TyperGroup, TyperOption

from gridwright.model.errors import GridwrightError
from gridwright.puzzle.registry import built_in_names, genre_named, genre_names
from gridwright.reasoning.generation.cookbook import own_options
from gridwright.recipes.orbits import USUAL_KIND
from gridwright.recipes.recipe import Option

_GIVEN = "gridwright.own_options"


class GenerateCommand(TyperGroup):
    allow_interspersed_args = True

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Every genre is loaded only for a flag that the command itself lacks, such as `--help`."""
        common = {flag for parameter in self.params for flag in parameter.opts}
        if any(word.partition("=")[0] not in common for word in args if word.startswith("-")):
            self.params += [each for each in declared_flags(args) if common.isdisjoint(each.opts)]
        # Typer has no option whose value can be left out, so a bare `--symmetry` is given one.
        completed = [
            f"{word}={USUAL_KIND}" if word == "--symmetry" and not _is_value(following) else word
            for word, following in pairwise([*args, "--"])
        ]
        return super().parse_args(ctx, completed)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        ctx.fail(f"Got unexpected extra arguments ({' '.join(args)})")


def given_in(context: Any) -> dict[str, Any]:
    return dict(context.meta.get(_GIVEN, {}))


def declared_flags(words: list[str]) -> list[TyperOption]:
    """Where two genres mean different things by one name, a genre among the `words` decides."""
    options, titles = dict[str, Option](), defaultdict[str, list[str]](list)
    for name in sorted(genre_names(), key=words.__contains__):
        with suppress(GridwrightError):
            genre = genre_named(name)
            for option in own_options(genre).values():
                options[option.name] = option
                titles[option.name].append(genre.title)
    return [_flag(options[name], titles[name]) for name in sorted(options)]


def _flag(option: Option, titles: list[str]) -> TyperOption:
    def keep(context: Any, _: Any, value: Any) -> None:
        context.meta.setdefault(_GIVEN, {})[option.name] = value

    return TyperOption(
        param_decls=[option.flag],
        type=option.kind,
        is_flag=option.kind is bool,
        metavar={int: "N", str: "|".join(option.choices)}.get(option.kind),
        help=f"{', '.join(titles)}. {option.help}",
        rich_help_panel="For some genres",
        callback=keep,
        expose_value=False,
    )


def _is_value(word: str) -> bool:
    return not word.startswith("-") and word not in built_in_names()
