"""Many puzzles from a chain of seeds, no two alike."""

import hashlib
from collections.abc import Generator
from contextlib import closing
from functools import partial
from itertools import tee
from typing import TypeAlias

from gridwright.jobs.batches import run_batch
from gridwright.jobs.clock import OutOfTime, limited_to
from gridwright.jobs.seeds import seeds_from
from gridwright.model.answers import Answer
from gridwright.model.words import counted
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.generation.cookbook import recipe_of
from gridwright.reasoning.generation.loop import NotFound, generate_puzzle
from gridwright.reasoning.generation.picturing import Rotation, first_picture
from gridwright.reasoning.generation.request import Request
from gridwright.reasoning.generation.results import Generated, Unfinished

_MOST_DUPLICATES_IN_A_ROW = 300
_MOST_FAILURES_IN_A_ROW = 5
_DUPLICATES_BEFORE_NO_PICTURE = 5

_Outcome: TypeAlias = tuple[Generated | Unfinished | NotFound, bytes]
"""With the fingerprint of a puzzle."""


def fingerprint(puzzle: Puzzle, answer: Answer) -> bytes:
    """Equal for puzzles that differ only by a symmetry."""
    least = min(map(repr, recipe_of(type(puzzle)).guises(puzzle, answer)))
    return hashlib.blake2b(least.encode(), digest_size=12).digest()


def generate_batch(
    request: Request,
    seed: int,
    count: int,
    seen: set[bytes],
    *,
    jobs: int | None = 1,
    scheduler: str | None = None,
    time_limit: float | None = None,
    rotation: Rotation | None = None,
) -> Generator[Generated | Unfinished, None, None]:
    """`count` items, passing over each seed whose puzzle's fingerprint is in `seen`, which grows.

    It also passes over those whose random picture the `rotation` has shown lately.
    Seeds are judged in order, here, so the batch does not depend on who made which puzzle.
    """
    duplicates = failures = 0
    rotation = rotation or Rotation()
    with closing(_in_turn(request, seed, rotation, jobs, scheduler, time_limit)) as outcomes:
        while count:
            seed, (outcome, mark) = next(outcomes)
            if request.chance == "auto" and mark in seen and duplicates >= _DUPLICATES_BEFORE_NO_PICTURE:
                outcome, mark = _outcome(request.without_icon(), time_limit, seed)
            if isinstance(outcome, NotFound):
                failures += 1
                if not seen or failures == _MOST_FAILURES_IN_A_ROW:
                    raise outcome
            elif mark in seen:
                duplicates += 1
                if duplicates == _MOST_DUPLICATES_IN_A_ROW:
                    raise NotFound(_too_few(request, len(seen)))
            else:
                seen.update([mark] if mark else [])
                count, duplicates, failures = count - 1, 0, 0
                rotation.show(_drawn_picture(request, outcome))
                yield outcome


def _too_few(request: Request, count: int) -> str:
    found = counted(count, f"{request} puzzle")
    if request.picture:
        return f"found only {found} with this picture; for a batch, try --picture random"
    found += " with a picture" if request.chance else ""
    return f"found only {found}, apart from turned and mirrored copies; try a larger size"


def _in_turn(
    request: Request,
    seed: int,
    rotation: Rotation,
    jobs: int | None,
    scheduler: str | None,
    limit: float | None,
) -> Generator[tuple[int, _Outcome], None, None]:
    """The seeds whose pictures are due, with their outcomes.

    Workers run ahead, so they are told which seeds look hopeless. That is only to save time, and is judged
    again here.
    """
    firsts, again = tee((each, first_picture(request, each)) for each in seeds_from(seed))
    orders = ((each, rotation.is_due(first)) for each, first in again)
    with closing(run_batch(partial(_if_wanted, request, limit), orders, jobs, scheduler)) as outcomes:
        for (each, first), found in zip(firsts, outcomes, strict=False):
            if rotation.admits(first):
                made, mark = found or _outcome(request, limit, each)
                if rotation.admits(_drawn_picture(request, made), was_costly=True):
                    yield each, (made, mark)


def _drawn_picture(request: Request, outcome: object) -> str | None:
    return outcome.picture_name if request.chance and isinstance(outcome, Generated) else None


def _if_wanted(request: Request, time_limit: float | None, order: tuple[int, bool]) -> _Outcome | None:
    seed, is_wanted = order
    return _outcome(request, time_limit, seed) if is_wanted else None


def _outcome(request: Request, time_limit: float | None, seed: int) -> _Outcome:
    try:
        with limited_to(time_limit):
            made = generate_puzzle(request, seed)
    except OutOfTime:
        return Unfinished(seed), b""
    except NotFound as error:
        return error, b""
    return made, fingerprint(made.puzzle, made.answer)
