"""One puzzle of a page, packed."""

import hashlib
import json
import zlib
from base64 import b64encode
from dataclasses import dataclass, replace

from gridwright.jobs.clock import limited_to
from gridwright.model.errors import InputError
from gridwright.puzzle.documents import Entry, puzzle_to_json
from gridwright.reasoning.generation.icons.catalog import CREDIT, is_credited
from gridwright.reasoning.solution import Verdict
from gridwright.views.page.key import key_of
from gridwright.views.sketches import Data
from gridwright.views.view import view_of

MOST_CELLS = 10_000


@dataclass(frozen=True)
class Playable:
    record: Data
    """What the page's script gets. Its `key` holds all that would spoil the puzzle."""
    verdict: Verdict
    out_of_time: bool


def playable(entry: Entry, time_limit: float | None = None) -> Playable:
    """The time limit is for the answers and the hints. The board is drawn in any case."""
    puzzle, board = entry.puzzle, entry.puzzle.board
    if board.rows * board.columns > MOST_CELLS:
        raise InputError(
            f"{board.rows}×{board.columns} is past the limit of {MOST_CELLS:,} cells for a page that plays"
        )
    view = view_of(puzzle)
    with limited_to(time_limit):
        key = key_of(puzzle)
    record = {
        "fingerprint": _fingerprint(entry),
        "id": puzzle.id,
        "title": puzzle.title,
        "size": f"{board.rows}×{board.columns}",
        "level": entry.level or key.level,
        "instructions": puzzle.fitting_instructions(),
        "noun": board.site_noun,
        "credit": CREDIT if is_credited(entry.picture) else "",
        "view": _packed(view),
        "key": _packed(key.to_json() | {"picture": entry.picture}),
    }
    return Playable(record, key.verdict, key.out_of_time)


def _fingerprint(entry: Entry) -> str:
    """Progress is kept under it, so it follows a puzzle to any page, under any name."""
    document = puzzle_to_json(replace(entry.puzzle, id=None))
    return hashlib.sha256(json.dumps(document, sort_keys=True).encode()).hexdigest()[:20]


def _packed(data: Data) -> str:
    """A tenth of the size, and nothing that can be read at a glance."""
    return b64encode(zlib.compress(json.dumps(data, separators=(",", ":")).encode())).decode()
