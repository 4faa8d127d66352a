"""`book`."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from gridwright.jobs.files import require_apart, require_folder

if TYPE_CHECKING:  # type and PDF load only when a book is made
    from gridwright.api.books.edition import Edition
    from gridwright.api.books.plan import BookPlan, PlanSource


def book(
    plan: "PlanSource",
    output: str | os.PathLike[str] | None = None,
    *,
    seed: int | None = None,
    time_limit: float | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> "Edition":
    """Make the book that a plan describes, and save it if `output` names a `.pdf` file.

    The plan is a TOML file, its text, or its table as a dict. `seed` takes the place of the plan's own, and
    `time_limit` holds for each puzzle.
    """
    edition = made_from(checked_plan(plan, output, seed), jobs, scheduler, time_limit)
    if output is not None:
        edition.save(output)
    return edition


def checked_plan(source: "PlanSource", output: str | os.PathLike[str] | None, seed: int | None) -> "BookPlan":
    """The plan, once it is known that its book can be written."""
    from gridwright.api.books.plan import read_plan
    from gridwright.drawing.book.book import require_pdf

    if output is not None:
        require_pdf(output)
        require_folder(Path(output))
    plan = read_plan(source, seed)
    require_apart(output, source, *plan.inputs)
    return plan


def made_from(
    plan: "BookPlan",
    jobs: int | None = 1,
    scheduler: str | None = None,
    time_limit: float | None = None,
    advance: Callable[[], None] = lambda: None,
) -> "Edition":
    """`advance` is called after each puzzle."""
    from gridwright.api.books.edition import edition_of
    from gridwright.api.books.gathering import gather

    return edition_of(plan, gather(plan, advance, jobs, scheduler, time_limit))
