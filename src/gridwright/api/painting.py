"""`paint`, and the rule sets that it takes."""

import os
import sys
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, TypeAlias, cast

from gridwright.api.arguments import whole_number
from gridwright.api.reading import Source, stream
from gridwright.colors.advice.trials import advised
from gridwright.colors.drawing import Look
from gridwright.colors.obstacle import Conflict
from gridwright.colors.painter import painter_for
from gridwright.colors.painting import Painting
from gridwright.colors.parsing import parse_rules
from gridwright.colors.presets import preset, preset_names
from gridwright.colors.puzzle import ColorGrid
from gridwright.colors.ruleset import RuleSet
from gridwright.jobs.batches import run_batch
from gridwright.jobs.clock import limited_to, require_time_limit
from gridwright.jobs.seeds import chosen_seed, seeds_from
from gridwright.model.answers import Answer, is_complete
from gridwright.model.errors import InputError, located, quoted, unknown
from gridwright.model.geometry import Cell, Grid
from gridwright.reading.decoding import text_of
from gridwright.reading.sources import exists, load, name_of_file
from gridwright.text.toml import from_toml

if TYPE_CHECKING:
    from gridwright.colors.like.imitation import Imitation

Rules: TypeAlias = Source | RuleSet | Painting
ImageFile: TypeAlias = str | os.PathLike[str] | bytes


def paint(
    rules: Rules,
    *,
    seed: int | None = None,
    time_limit: float | None = None,
    palette: str | Sequence[str] | None = None,
    darken: str | None = None,
    outline: str | None = None,
    groups_of: Cell | None = None,
    like: ImageFile | None = None,
) -> Painting:
    """Paint one random grid that obeys `rules`, or find the reason why there is none.

    `rules` is anything that `read_rules` takes. The same `seed` gives the same grid. The verdict is
    `unknown` once `time_limit` seconds or, without a limit, a fixed and large amount of work are spent.
    `like` is an image file, or its bytes, that the grid is to show from afar. The painting's rules then hold
    the picture, and any `palette`. The other options change only how the grid is drawn, as in `draw`.
    """
    rule_set, look = read_rules(rules), Look(palette, darken, outline, groups_of)
    look.require_fit(rule_set)
    seed, resemblance = chosen_seed(seed), None
    if like is not None:
        rule_set, resemblance = imitate(rule_set, like, look, time_limit)
    return replace(_paint(rule_set, time_limit, seed), look=look, resemblance=resemblance)


def paint_many(
    rules: Rules,
    *,
    count: int,
    seed: int | None = None,
    time_limit: float | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> Generator[Painting, None, None]:
    """Paint `count` grids lazily, the same ones whatever `jobs` is. Impossible rules give one result.

    Each painting has a seed of its own, from which `paint` makes it again.
    """
    count = min(whole_number("count", count, least=0), sys.maxsize)  # the most that `islice` takes
    require_time_limit(time_limit)
    work, seeds = partial(_paint, read_rules(rules), time_limit), islice(seeds_from(chosen_seed(seed)), count)
    return _until_impossible(run_batch(work, seeds, jobs, scheduler))


def imitate(rules: RuleSet, picture: ImageFile, look: Look, time_limit: float | None) -> "Imitation":
    """The rules under which grids show a picture in the inks of `look`. Those in plain conflict stay so."""
    from gridwright.colors.like.imitation import Imitation, imitation
    from gridwright.reading.vision.loading import load as load_image

    if not isinstance(picture, str | os.PathLike | bytes):
        raise InputError(f"like: expected an image file or its bytes, found {quoted(picture)}")
    with located("like" if isinstance(picture, bytes) else name_of_file(picture)):
        image = load_image(picture if isinstance(picture, bytes) else load(picture))
    colors = [replace(color, hex=ink) for color, ink in zip(rules.colors, look.inks(rules), strict=True)]
    painter = painter_for(replace(rules, colors=tuple(colors)))
    with limited_to(time_limit):
        return Imitation(rules, 1) if painter.plain_conflict else imitation(painter.model, image)


def read_rules(source: Rules) -> RuleSet:
    """The rules in a preset's name, a rule file (its path, text or object), or a grid painted from them."""
    return read_rules_and_grid(source)[0].rule_set


def read_rules_and_grid(source: Rules) -> tuple[ColorGrid, Answer | None]:
    """The first color grid in `source`, with its cells if it has any. They are not checked."""
    if isinstance(source, Painting):
        return source.puzzle, source.answer
    if isinstance(source, RuleSet):
        return ColorGrid(source), None
    if isinstance(source, str | os.PathLike) and (path := os.fspath(source)).lower().endswith(".toml"):
        with located(name_of_file(path)):  # it can hold nothing but rules, however misspelled they are
            return ColorGrid(parse_rules(from_toml(text_of(load(path))))), None
    entry = next(stream(source, ColorGrid.genre))
    if isinstance(entry, InputError):
        is_bare_word = isinstance(source, str) and source.replace("-", "_").isidentifier()
        if is_bare_word and not exists(str(source)):
            raise unknown("preset or rule file", source, preset_names())
        raise entry
    if not isinstance(entry.puzzle, ColorGrid):
        raise InputError(f"expected a color grid or its rules, found a {entry.puzzle.title} puzzle")
    return entry.puzzle, entry.answer


def read_painting(source: Rules) -> Painting:
    """A painted grid, from its JSON or its picture. One that breaks its rules is refused."""
    puzzle, answer = read_rules_and_grid(source)
    if answer is None or not is_complete(answer):
        raise InputError("expected a grid with every cell painted; `paint` makes one")
    if broken := painter_for(puzzle.rule_set).model.first_broken(answer):
        raise InputError(f"the grid breaks its rules. {broken.text}")
    return Painting(puzzle, cast("Grid[int]", answer))


def presets() -> dict[str, RuleSet]:
    """The rule sets that ship with Gridwright, by name."""
    return {name: preset(name) for name in preset_names()}


def obstacles(rules: Rules) -> Conflict:
    """The conflict that is found at once, without a search. If there is none, `paint` may still find one."""
    rule_set = read_rules(rules)
    return advised(rule_set, painter_for(rule_set).plain_conflict)


def _paint(rules: RuleSet, time_limit: float | None, seed: int) -> Painting:
    painting = painter_for(rules).paint(seed, time_limit)
    with limited_to(time_limit and max(time_limit - painting.seconds, sys.float_info.min)):
        return replace(painting, conflict=advised(rules, painting.conflict))


def _until_impossible(paintings: Generator[Painting, None, None]) -> Generator[Painting, None, None]:
    with closing(paintings):
        for painting in paintings:
            yield painting
            if painting.conflict:
                return
