"""Gets all the puzzles and examples of a plan in one batch, so that no two share an answer."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import NamedTuple

from gridwright.api.books.lessons import Example, example_like, generated_example
from gridwright.api.books.pieces import Piece, filed_piece, generated_piece
from gridwright.api.books.plan import BookPlan
from gridwright.api.books.sections import Section, within
from gridwright.drawing.book.matter import Lesson
from gridwright.jobs.batches import run_batch
from gridwright.jobs.clock import limited_to
from gridwright.jobs.seeds import seeds_from
from gridwright.model.errors import InputError
from gridwright.model.words import counted
from gridwright.reasoning.generation.loop import NotFound

_MOST_REPEATS, _MOST_REPEATED_EXAMPLES = 300, 10


@dataclass
class Gathered:
    """What one section got."""

    pieces: list[Piece] = field(default_factory=list)
    lesson: Lesson | None = None


class _Job(NamedTuple):
    section: int
    place: str
    work: Callable[..., Piece | Example]
    seed: int | None = None
    """What `work` takes, unless the puzzle comes from a file."""
    name: str = ""
    """Of the file's puzzle, or of the kind that is to be generated."""


def gather(
    plan: BookPlan,
    advance: Callable[[], None],
    jobs: int | None = 1,
    scheduler: str | None = None,
    time_limit: float | None = None,
) -> list[Gathered]:
    """Outcomes are judged in order, here, so the book does not depend on who made which puzzle."""
    gathered, queue = [Gathered() for _ in plan.sections], list(_jobs(plan))
    owners: dict[bytes, str] = {}
    with closing(run_batch(partial(_done, time_limit), queue, jobs, scheduler)) as outcomes:
        for job, first in zip(queue, outcomes, strict=True):
            section = gathered[job.section]
            with within(job.place):
                outcome = _unlike(owners, first, job, time_limit, len(section.pieces))
            owners |= dict.fromkeys(outcome.marks, f"{job.name} in {job.place}" if job.seed is None else "")
            if isinstance(outcome, Example):
                section.lesson = outcome.lesson
            else:
                section.pieces.append(outcome)
                advance()
    return gathered


def _done(time_limit: float | None, job: _Job) -> Piece | Example:
    with within(job.place), limited_to(time_limit):
        return job.work() if job.seed is None else job.work(job.seed)


def _unlike(
    owners: dict[bytes, str], outcome: Piece | Example, job: _Job, time_limit: float | None, found: int
) -> Piece | Example:
    """The outcome or, if its answer is in the book already, one from a later seed."""
    if (repeated := next((mark for mark in outcome.marks if mark in owners), None)) is None:
        return outcome
    if job.seed is None:
        raise InputError(f"{job.name} has the same answer as {owners[repeated]}")
    is_example = isinstance(outcome, Example)
    for seed in islice(seeds_from(job.seed), 1, _MOST_REPEATED_EXAMPLES if is_example else _MOST_REPEATS):
        with limited_to(time_limit):
            if owners.keys().isdisjoint((outcome := job.work(seed)).marks):
                return outcome
    if is_example:
        return Example()
    raise NotFound(
        f"after {counted(found, 'puzzle')}, found no {job.name} with a new answer; "
        "try a larger size or a smaller count"
    )


def _jobs(plan: BookPlan) -> Iterator[_Job]:
    """Files first, and then one of each kind before more of any, so that what must fail fails soon."""
    sections = list(enumerate(plan.sections))
    for index, section in sections:
        for filed in section.filed:
            yield _Job(index, section.place, partial(filed_piece, filed, section.has_hints), name=filed.place)
    turns, made = [], Counter[str]()
    for index, section in sections:
        for request, count in section.orders:
            work = partial(generated_piece, request, section.has_hints)
            for turn in range(count):
                made[kind := f"{request} {request.options()}"] += 1
                seed = _seed(section, f"{kind} {made[kind]}")
                turns.append((turn, _Job(index, section.place, work, seed, str(request))))
    yield from (job for _, job in sorted(turns, key=lambda pair: pair[0]))
    for index, section in sections:
        if section.has_example:
            yield _Job(index, section.place, _example_maker(section), _seed(section, section.title))


def _example_maker(section: Section) -> Callable[[int], Example]:
    if section.orders:
        return partial(generated_example, section.genre, section.orders[0][0].own)
    fullest = max(section.filed, key=lambda filed: len(filed.puzzle.fitting_instructions()))
    return partial(example_like, fullest.puzzle)


def _seed(section: Section, purpose: str) -> int:
    """It depends on no other kind of puzzle, so one section can change while the rest stay as they are."""
    return int.from_bytes(hashlib.sha256(f"{section.seed} {purpose!a}".encode()).digest()[:6])
