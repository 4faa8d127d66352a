"""Runs a command over every puzzle of its inputs, or over a chain of seeds."""

from collections.abc import Callable, Iterator, Sequence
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
from gridwright.model.errors import GridwrightError, InputError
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


def report_each(
    work: Callable[[Entry], Result], entries: Iterator[Entry | InputError], report: Report, jobs: int | None
) -> None:
    """Report `work` of each entry. One that is bad gets its error, and the others still run."""
    report.add_all(run_batch(partial(attempt, work), entries, jobs))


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
    if last is not None:
        return seed_after(last)
    first = chosen_seed(seed)
    if seed is None:
        report.note(f"Seed {first}")
    return first


def _overlaid(source: str, genre: str | None, overlay: Path) -> Sequence[Entry]:
    from gridwright.api.screenshots import read_screenshot

    screenshot = read_screenshot(source, genre)
    write_whole(overlay, screenshot.overlay())
    note(f"Wrote {overlay}")
    return screenshot.entries


def attempt(work: Callable[[Entry], Outcome], entry: Entry | InputError) -> Outcome | GridwrightError:
    """`work` of an entry, or the error that stands in for it."""
    if isinstance(entry, InputError):
        return entry
    try:
        return work(entry)
    except GridwrightError as error:
        return type(error)(f"{entry.puzzle.id}: {error}") if entry.puzzle.id else error


def _fingerprinted(
    work: Callable[[Entry], Result], origin: Origin, entry: Entry | InputError
) -> tuple[Result | GridwrightError, str]:
    return attempt(work, entry), origin.fingerprint(entry)
