"""`patterns` and `pattern_book`."""

from collections.abc import Callable, Sequence
from contextlib import closing
from typing import TypeAlias

from gridwright.jobs.batches import run_batch
from gridwright.jobs.clock import checkpoint, limited_to
from gridwright.puzzle.registry import genre_named
from gridwright.reasoning.patterns.book import book_windows, shipped_patterns, spans_its_window
from gridwright.reasoning.patterns.pattern import Pattern
from gridwright.reasoning.patterns.results import PatternBook, WindowPatterns
from gridwright.reasoning.patterns.windows import Windows, window_size, windows_of

Progress: TypeAlias = Callable[[int, int], object]
"""Called with the jobs done and the jobs in all."""


def patterns(
    genre: str,
    window: str | tuple[int, int],
    *,
    position: str = "interior",
    minimal: bool = False,
    jobs: int | None = 1,
    scheduler: str | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> WindowPatterns:
    """Try every assignment of clues to a window such as "2x3", and find the impossible and the forcing ones.

    `position` is "interior", "edge" or "corner". `minimal` keeps only those that no smaller ones imply.
    """
    kind = genre_named(genre)
    windows = windows_of(kind)(*window_size(window), position.strip().lower())
    from gridwright.reasoning.patterns.exhaustion import exhausted

    with limited_to(time_limit):
        tables = exhausted(windows)
        found = _mined([windows], minimal, jobs, scheduler, progress)
    return WindowPatterns(kind, tuple(found), windows, len(tables.possible), len(tables.representatives))


def pattern_book(
    genre: str,
    *,
    rebuild: bool = False,
    jobs: int | None = 1,
    scheduler: str | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> PatternBook:
    """The minimal patterns that `explain` uses: as shipped or, with `rebuild`, found again by exhaustion."""
    kind = genre_named(genre)
    if not rebuild:
        return PatternBook(kind, shipped_patterns(windows_of(kind)))
    with limited_to(time_limit):
        found = _mined(book_windows(windows_of(kind)), True, jobs, scheduler, progress)
    return PatternBook(kind, tuple(filter(spans_its_window, found)))


def _mined(
    searched: Sequence[Windows],
    minimal: bool,
    jobs: int | None,
    scheduler: str | None,
    progress: Progress | None,
) -> list[Pattern]:
    from gridwright.reasoning.patterns.mining import mine, shares

    work = [share for windows in searched for share in shares(windows, minimal)]
    found: list[Pattern] = []
    with closing(run_batch(mine, work, jobs, scheduler)) as batch:
        for done, some in enumerate(batch, 1):
            checkpoint()
            found += some
            if progress:
                progress(done, len(work))
    return found
