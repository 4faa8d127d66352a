"""`generate` and `generate_many`."""

import os
import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from typing import Any, TypedDict, Unpack

from gridwright.api.arguments import whole_number
from gridwright.api.picturing import with_picture
from gridwright.jobs.clock import OutOfTime, limited_to
from gridwright.jobs.seeds import chosen_seed
from gridwright.model.errors import InputError, quoted, unknown
from gridwright.model.validation import require_size
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.registry import genre_named
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.generation.batch import generate_batch
from gridwright.reasoning.generation.cookbook import own_options, recipe_of
from gridwright.reasoning.generation.loop import generate_puzzle
from gridwright.reasoning.generation.request import Request
from gridwright.reasoning.generation.results import Generated
from gridwright.reasoning.generation.techniques import technique_named
from gridwright.recipes.orbits import KINDS, USUAL_KIND
from gridwright.recipes.recipe import Option

USUAL_EFFORT = 100


class Options(TypedDict, total=False):
    """What `generate` and `generate_many` take beside a genre and a size."""

    level: str | None
    symmetry: str | bool | None
    layout: str | None
    clues: str | None
    picture: str | os.PathLike[str] | bytes | None
    text: str | None
    threshold: int | None
    invert: bool
    hardest: bool
    effort: int | None
    score: str | tuple[int, int] | None
    needs: str | None
    blanks: bool
    cages: bool
    distinct_lines: bool
    jigsaw: bool
    stars: int | None


def generate(
    genre: str,
    rows: int | None = None,
    columns: int | None = None,
    *,
    seed: int | None = None,
    time_limit: float | None = None,
    **options: Unpack[Options],
) -> Generated:
    """Make a puzzle with exactly one answer. One side alone gives a square, and none the genre's usual size.

    The options are:
    - `level`: "easy", "medium", "hard" or "expert".
    - `score`, as `(low, high)` or "LOW-HIGH", and `needs`, a technique that the solution must use.
    - `symmetry`: "rotational" (or True), "quarter", "mirror", "diagonal", "full" or "none".
    - `picture` or `text` to be the answer, with `threshold` and `invert`. A picture is a path, an image's
      bytes, a name such as "cat", "random", or "auto" for a random one wherever that can be had.
    - `hardest`, to climb toward the highest score within a budget of `effort`.
    - The genre's own, such as `stars=2`, `jigsaw=True` or `clues="double"`.
    """
    request = request_of(genre, rows, columns, **options)
    with limited_to(time_limit):
        return generate_puzzle(request, chosen_seed(seed))


def generate_many(
    genre: str,
    rows: int | None = None,
    columns: int | None = None,
    *,
    count: int,
    seed: int | None = None,
    time_limit: float | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
    **options: Unpack[Options],
) -> Iterator[Generated]:
    """Make `count` puzzles as they are asked for, no two alike up to symmetry. See `generate` for options."""
    request, first = request_of(genre, rows, columns, **options), chosen_seed(seed)
    count = whole_number("count", count)

    def finished() -> Iterator[Generated]:
        batch = generate_batch(
            request, first, count, set(), jobs=jobs, scheduler=scheduler, time_limit=time_limit
        )
        with closing(batch):
            for item in batch:
                if not isinstance(item, Generated):
                    raise OutOfTime(item.headline())
                yield item

    return finished()


def request_of(
    genre: str,
    rows: int | None = None,
    columns: int | None = None,
    *,
    level: str | None = None,
    symmetry: str | bool | None = None,
    picture: str | os.PathLike[str] | bytes | None = None,
    text: str | None = None,
    threshold: int | None = None,
    invert: bool = False,
    hardest: bool = False,
    effort: int | None = None,
    score: str | tuple[int, int] | None = None,
    needs: str | None = None,
    **own: Any,
) -> Request:
    """A request, checked, and with any picture already in cells."""
    kind = genre_named(genre)
    recipe = recipe_of(kind)
    rows = None if rows is None else whole_number("rows", rows)
    columns = None if columns is None else whole_number("columns", columns)
    size = rows or columns or recipe.side, columns or rows or recipe.side
    require_size(kind.title, *size, kind.size_limit)
    if threshold is not None:
        threshold = whole_number("threshold", threshold)
    if effort is not None and not hardest:
        raise InputError("effort is the budget of the climb to the hardest puzzle; ask for that too")
    request = Request(
        kind,
        *size,
        level=None if level is None else Level.named(str(level).strip()),
        symmetry=_symmetry(kind, symmetry, *size),
        own=own_options_of(kind, own),
        score=None if score is None else _score(score),
        effort=whole_number("effort", USUAL_EFFORT if effort is None else effort) if hardest else 0,
    )
    request = with_picture(request, picture, text, (rows, columns), threshold, invert)
    recipe.require_possible(request.order(0))
    if needs is None:
        return request
    technique = technique_named(request, str(needs))
    if request.level and request.level < technique.level:
        raise InputError(f"needs: {technique.name!r} makes a puzzle {technique.level}, not {request.level}")
    return replace(request, needs=technique, level=request.level or technique.level)


def _symmetry(genre: type[Puzzle], typed: str | bool | None, rows: int, columns: int) -> str | None:
    if not typed:
        return None
    kind = USUAL_KIND if typed is True else str(typed).strip().lower()
    if kind not in KINDS:
        raise unknown("symmetry", kind, KINDS)
    if kind != "none" and not recipe_of(genre).takes_symmetry:
        raise InputError(
            f"{genre.title} has no choice of symmetry, which is for walls and for clues that may stand "
            "anywhere in the grid, not beside the lines"
        )
    if rows != columns and any(turn.transposes for turn in KINDS[kind]):
        raise InputError(f"{kind} symmetry needs a square grid; rotational and mirror suit any")
    return kind


def own_options_of(genre: type[Puzzle], given: dict[str, Any]) -> dict[str, Any]:
    """The options that only some genres have. None and False are as good as leaving one out."""
    offered, chosen = own_options(genre), dict[str, Any]()
    for name, value in sorted(given.items()):
        if value is None or value is False:
            continue
        if (option := offered.get(name)) is None:
            others = f"; its own options are {', '.join(offered)}" if offered else ""
            raise InputError(f"{genre.title} has no choice of {name}{others}")
        chosen[name] = _value_of(option, value)
    return chosen


def _value_of(option: Option, value: object) -> object:
    if option.kind is int:
        return whole_number(option.name, value)
    if option.kind is str:
        if (word := str(value).strip().lower()) not in option.choices:
            raise unknown(option.name, word, option.choices)
        return word
    if value is not True:
        raise InputError(f"{option.name}: expected true or false, found {quoted(value)}")
    return value


def _score(given: object) -> tuple[int, int]:
    typed = "-".join(map(str, given)) if isinstance(given, tuple | list) else str(given)
    found = re.fullmatch(r"([0-9]{1,12})(?:[-–:]|\.\.)([0-9]{1,12})", re.sub(r"[\s,_]", "", typed))
    if not found or int(found[1]) > int(found[2]):
        raise InputError(f"score: expected LOW-HIGH, as in 500-900, found {quoted(given)}")
    return int(found[1]), int(found[2])
