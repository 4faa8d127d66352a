"""Gets all the puzzles and examples of a plan in one batch, so that no two share an answer."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import NamedTuple

from gridwright.api.books.lessons import Example, example_like, generated_example, usual_rules
from gridwright.api.books.pieces import Piece, filed_piece, generated_piece
from gridwright.api.books.plan import BookPlan
from gridwright.api.books.sections import Section, within
from gridwright.api.picturing import AUTO
from gridwright.drawing.book.matter import Lesson
from gridwright.jobs.batches import run_batch
from gridwright.jobs.clock import limited_to
from gridwright.jobs.seeds import seed_from, seeds_from
from gridwright.model.errors import InputError
from gridwright.model.words import counted
from gridwright.reasoning.generation.loop import NotFound
from gridwright.reasoning.generation.picturing import Rotation, first_picture
from gridwright.reasoning.generation.request import Request

_MOST_REPEATS, _MOST_REPEATED_EXAMPLES = 300, 10
_REPEATS_BEFORE_NO_PICTURE = 5


@dataclass
class Gathered:
    """What one section got."""

    pieces: list[Piece] = field(default_factory=list)
    lesson: Lesson | None = None


class _Job(NamedTuple):
    section: int
    place: str
    work: Callable[[], Piece | Example]
    name: str = ""
    """What a message calls it, if it can have only one answer."""
    request: Request | None = None
    seed: int = 0


def gather(
    plan: BookPlan,
    advance: Callable[[], None],
    jobs: int | None,
    scheduler: str | None,
    time_limit: float | None,
) -> list[Gathered]:
    """Outcomes are judged in order, here, so the book does not depend on who made which puzzle."""
    judge, queue = _Judge(plan, time_limit), list(_jobs(plan))
    with closing(run_batch(partial(_done, time_limit), queue, jobs, scheduler)) as outcomes:
        for job, outcome in zip(queue, outcomes, strict=True):
            with within(job.place):
                if isinstance(outcome, Example):
                    judge.take_example(job, outcome)
                else:
                    judge.take_piece(job, outcome)
                    advance()
    return judge.gathered


def _done(time_limit: float | None, job: _Job) -> Piece | Example:
    with within(job.place), limited_to(time_limit):
        return job.work()


class _Judge:
    """Takes each outcome or, if the book has its answer or its picture already, one from a later seed."""

    def __init__(self, plan: BookPlan, time_limit: float | None) -> None:
        self.gathered = [Gathered() for _ in plan.sections]
        self._sections, self._time_limit = plan.sections, time_limit
        self._owners: dict[bytes, _Job] = {}
        self._rotation = Rotation()

    def take_piece(self, job: _Job, piece: Piece) -> None:
        rival = next((self._owners[mark] for mark in sorted(piece.marks) if mark in self._owners), None)
        if rival and job.name:
            raise InputError(f"{job.name} has the same answer as {rival.name} in {rival.place}")
        if job.request and (rival or (job.request.chance and not self._rotation.is_due(piece.picture))):
            piece = self._another(job, job.request)
        self._owners |= dict.fromkeys(piece.marks, job)
        self._rotation.show(piece.picture)
        self.gathered[job.section].pieces.append(piece)

    def take_example(self, job: _Job, example: Example) -> None:
        """It may give no answer away. At a size that has too few, the section goes without."""
        for seed in islice(seeds_from(job.seed), 1, _MOST_REPEATED_EXAMPLES):
            if self._owners.keys().isdisjoint(example.marks):
                self.gathered[job.section].lesson = example.lesson
                return
            with limited_to(self._time_limit):
                example = _example_maker(self._sections[job.section])(seed)

    def _another(self, job: _Job, request: Request) -> Piece:
        repeats, seeds = 0, islice(seeds_from(job.seed), 1, None)
        while repeats < _MOST_REPEATS:
            if request.chance == AUTO and repeats == _REPEATS_BEFORE_NO_PICTURE:
                request = request.without_icon()
            if not self._rotation.admits(first_picture(request, seed := next(seeds))):
                continue
            with limited_to(self._time_limit):
                piece = generated_piece(request, self._sections[job.section].has_hints, seed)
            if self._rotation.admits(piece.picture, was_costly=True):
                if self._owners.keys().isdisjoint(piece.marks):
                    return piece
                repeats += 1
        found = counted(len(self.gathered[job.section].pieces), "puzzle")
        raise NotFound(
            f"after {found}, found no {request} with a new answer; try a larger size or a smaller count"
        )


def _jobs(plan: BookPlan) -> Iterator[_Job]:
    """First those whose answer is given, since they cannot make way.

    Then one of each kind before more of any, so that what must fail fails soon.
    """
    sections = list(enumerate(plan.sections))
    for index, section in sections:
        for filed in section.filed:
            yield _Job(index, section.place, partial(filed_piece, filed, section.has_hints), filed.place)
    turns, made = [], Counter[str]()
    for index, section in sections:
        for request, count in section.orders:
            for turn in range(count):
                made[kind := f"{request} {request.options()}"] += 1
                seed = _seed(section, f"{kind} {made[kind]}")
                work = partial(generated_piece, request, section.has_hints, seed)
                if request.picture:
                    yield _Job(index, section.place, work, "the picture")
                else:
                    turns.append((turn, _Job(index, section.place, work, request=request, seed=seed)))
    yield from (job for _, job in sorted(turns, key=lambda pair: pair[0]))
    for index, section in sections:
        if section.has_example:
            seed = _seed(section, section.title)
            yield _Job(index, section.place, partial(_example_maker(section), seed), seed=seed)


def _example_maker(section: Section) -> Callable[[int], Example]:
    if section.orders:
        return partial(generated_example, section.genre, section.orders[0][0].own)
    by_rules = {filed.puzzle.fitting_instructions(): filed.puzzle for filed in section.filed}
    usual = usual_rules(filed.puzzle.fitting_instructions() for filed in section.filed)
    return partial(example_like, by_rules[usual])


def _seed(section: Section, purpose: str) -> int:
    """It depends on no other kind of puzzle, so one section can change while the rest stay as they are."""
    return seed_from(f"{section.seed} {purpose!a}")
