"""Runs a command over every puzzle of its inputs, or over a chain of seeds."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from gridwright.api.reading import stream
from gridwright.cli.report import Report
from gridwright.cli.resuming import Origin, another_batch
from gridwright.cli.streams import note
from gridwright.jobs.batches import Outcome, run_batch
from gridwright.jobs.files import require_apart, require_distinct, write_whole
from gridwright.jobs.seeds import chosen_seed, seed_after
from gridwright.model.errors import GenreError, GridwrightError, InputError
from gridwright.puzzle.documents import Entry
from gridwright.reasoning.result import Result


def entries_of(
    inputs: Sequence[str], genre: str | None, report: Report, output: Path | None, overlay: Path | None = None
) -> Iterator[Entry | InputError]:
    """The puzzles of all inputs, with their notes shown. Refuses an output that would lose one of them."""
    require_apart(output, *inputs)
    require_apart(overlay, *inputs)
    require_distinct(output, overlay)
    if overlay and (len(inputs) > 1 or overlay.suffix.lower() != ".png"):
        raise InputError("--overlay takes one image as INPUT, and writes a .png file")
    for source in inputs:
        for entry in _overlaid(source, genre, overlay) if overlay else stream(source, genre):
            for remark in entry.notes if isinstance(entry, Entry) else ():
                report.note(remark)
            yield entry


def attempts(
    work: Callable[[Entry], Outcome], entries: Iterable[Entry | InputError], jobs: int | None
) -> Generator[Outcome | GridwrightError, None, None]:
    """`work` of each entry. One that is bad gets its error, and the others still run."""
    return run_batch(partial(_attempt, work), entries, jobs)


def report_each(
    work: Callable[[Entry], Result], entries: Iterable[Entry | InputError], report: Report, jobs: int | None
) -> None:
    report.add_all(attempts(work, entries, jobs))


def report_unfinished(
    work: Callable[[Entry], Result],
    origin: Origin,
    entries: Iterator[Entry | InputError],
    report: Report,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Like `report_each`, for a command that can be resumed."""
    unfinished = origin.unfinished(entries, report, work)
    with closing(run_batch(partial(_fingerprinted, work, origin), unfinished, jobs, scheduler)) as results:
        for result, fingerprint in results:
            report.add(result, fingerprint)


def next_seed(report: Report, seed: int | None, belongs: Callable[[dict[str, Any]], bool]) -> int:
    """The seed that a batch starts from or, resumed, goes on from. `belongs` sees each kept record."""
    last = None
    for record in report.kept():
        if "seed" not in record or not belongs(record):
            raise another_batch(f"result {report.progress.done} was made with other settings")
        if last is None and seed not in (None, record["seed"]):
            raise another_batch(f"it starts from seed {record['seed']}, not {seed}")
        last = chosen_seed(record["seed"])
    return first_seed(seed) if last is None else seed_after(last)


def first_seed(seed: int | None) -> int:
    """The user's seed, or a new one, of which they are told."""
    first = chosen_seed(seed)
    if seed is None:
        note(f"Seed {first}")
    return first


def _overlaid(source: str, genre: str | None, overlay: Path) -> Sequence[Entry]:
    from gridwright.api.screenshots import read_screenshot

    screenshot = read_screenshot(source, genre)
    write_whole(overlay, screenshot.overlay())
    note(f"Wrote {overlay}")
    return screenshot.entries


def _attempt(work: Callable[[Entry], Outcome], entry: Entry | InputError) -> Outcome | GridwrightError:
    if isinstance(entry, InputError):
        return entry
    try:
        return work(entry)
    except GridwrightError as error:
        is_of_the_puzzle = entry.puzzle.id and not isinstance(error, GenreError)
        return type(error)(f"{entry.puzzle.id}: {error}") if is_of_the_puzzle else error


def _fingerprinted(
    work: Callable[[Entry], Result], origin: Origin, entry: Entry | InputError
) -> tuple[Result | GridwrightError, str]:
    return _attempt(work, entry), origin.fingerprint(entry)
