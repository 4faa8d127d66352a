"""Many puzzles from a chain of seeds, no two alike."""

import hashlib
from collections.abc import Generator
from contextlib import closing
from functools import partial

from gridwright.jobs.batches import run_batch
from gridwright.jobs.clock import OutOfTime, limited_to
from gridwright.jobs.seeds import seeds_from
from gridwright.model.answers import Answer
from gridwright.model.words import counted
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.generation.cookbook import recipe_of
from gridwright.reasoning.generation.loop import NotFound, generate_puzzle
from gridwright.reasoning.generation.request import Request
from gridwright.reasoning.generation.results import Generated, Unfinished

_MOST_DUPLICATES_IN_A_ROW = 300
_MOST_FAILURES_IN_A_ROW = 5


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
) -> Generator[Generated | Unfinished, None, None]:
    """`count` items, passing over each seed whose puzzle's fingerprint is in `seen`, which grows.

    Seeds are judged in order, here, so the batch does not depend on who made which puzzle.
    """
    duplicates = failures = 0
    work = partial(_outcome, request, time_limit)
    with closing(run_batch(work, seeds_from(seed), jobs, scheduler)) as outcomes:
        while count:
            outcome, mark = next(outcomes)
            if isinstance(outcome, NotFound):
                failures += 1
                if not seen or failures == _MOST_FAILURES_IN_A_ROW:
                    raise outcome
            elif mark in seen:
                duplicates += 1
                if duplicates == _MOST_DUPLICATES_IN_A_ROW:
                    found = counted(len(seen), f"{request} puzzle")
                    raise NotFound(
                        f"found only {found}, apart from turned and mirrored copies; try a larger size"
                    )
            else:
                seen.update([mark] if mark else [])
                count, duplicates, failures = count - 1, 0, 0
                yield outcome


def _outcome(
    request: Request, time_limit: float | None, seed: int
) -> tuple[Generated | Unfinished | NotFound, bytes]:
    try:
        with limited_to(time_limit):
            made = generate_puzzle(request, seed)
    except OutOfTime:
        return Unfinished(seed), b""
    except NotFound as error:
        return error, b""
    return made, fingerprint(made.puzzle, made.answer)
