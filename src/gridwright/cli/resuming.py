"""Tells whether the records of a resumed file are the results of this command for these puzzles."""

import hashlib
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from gridwright.cli.report import Report
from gridwright.model.errors import GridwrightError, InputError
from gridwright.model.words import counted
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry, puzzle_to_json

Record = dict[str, Any]


@dataclass(frozen=True)
class Origin:
    """What made the results of a batch."""

    command: str
    """Its name, with the options that change what a result says."""
    fits: Callable[[Puzzle, Record], bool]
    """Whether a record without a fingerprint could be this command's result for a puzzle."""
    fails_when_late: bool = False
    """Whether a puzzle that runs out of time gets an error rather than a result."""
    heeds_marks: bool = False
    """Whether a player's marks change the result."""

    def fingerprint(self, entry: Entry | InputError) -> str:
        document = puzzle_to_json(entry.puzzle) if isinstance(entry, Entry) else None
        if document and self.heeds_marks and isinstance(entry, Entry) and entry.answer is not None:
            document = Entry(entry.puzzle, entry.answer).to_json()
        text = json.dumps([self.command, document], sort_keys=True)
        return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()

    def unfinished(
        self, entries: Iterator[Entry | InputError], report: Report, work: Callable[[Entry], object]
    ) -> Iterator[Entry | InputError]:
        """The entries that have no record yet. Refuses a file with any record that is not theirs."""
        trusted = 0
        for record in report.kept():
            if (entry := next(entries, None)) is None:
                raise another_batch("it has more results than the input has puzzles")
            if not self._made(record, entry, work):
                sign = f"result {report.progress.done} is of another puzzle, command or options"
                raise another_batch(sign if isinstance(entry, Entry) else f"{sign} ({entry})")
            trusted += not any(map(record.get, ("fingerprint", "id", "answer", "conflicting_clues", "error")))
        if trusted:
            report.note(f"Kept {counted(trusted, 'result')} on trust, with no fingerprint, id or answer.")
        yield from entries

    def _made(self, record: Record, entry: Entry | InputError, work: Callable[[Entry], object]) -> bool:
        if "fingerprint" in record:
            # Results of release 1.0 say nothing of marks, so they hold whatever those are.
            origins = self, replace(self, heeds_marks=False)
            return any(record["fingerprint"] == origin.fingerprint(entry) for origin in origins)
        if isinstance(entry, InputError):
            return record.keys() == {"error"}
        if record.keys() == {"error"}:
            return _fails(work, entry)
        name = entry.puzzle.id
        if record.keys() == {"error", "verdict"}:
            return self.fails_when_late and (not name or str(record["error"]).startswith(f"{name}: "))
        return {"id", "verdict"} <= record.keys() and record["id"] == name and self.fits(entry.puzzle, record)


def another_batch(sign: str) -> InputError:
    return InputError(f"cannot resume, as the file holds another batch: {sign}")


def _fails(work: Callable[[Entry], object], entry: Entry) -> bool:
    try:
        work(entry)
    except GridwrightError:
        return True
    return False
