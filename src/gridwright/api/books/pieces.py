"""The work for one puzzle of a book, which a worker can do: making or proving it, and drawing it."""

import hashlib
import json
from contextlib import suppress
from copy import copy
from itertools import islice
from typing import Any, NamedTuple

from gridwright.api.books.hints import first_hint
from gridwright.api.books.sections import Filed
from gridwright.drawing.book.matter import Exhibit, key_name
from gridwright.drawing.book.plates import Plate
from gridwright.drawing.book.prose import curled
from gridwright.drawing.picture import picture_of
from gridwright.jobs.clock import OutOfTime
from gridwright.jobs.seeds import seeds_from
from gridwright.model.answers import Answer
from gridwright.model.errors import InputError
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.generation.batch import fingerprint
from gridwright.reasoning.generation.cookbook import can_be_generated
from gridwright.reasoning.generation.loop import NotFound, generate_puzzle
from gridwright.reasoning.generation.request import Request
from gridwright.reasoning.generation.results import Generated
from gridwright.reasoning.grading import grade
from gridwright.reasoning.solving import solve_puzzle

_MOST_TRIES = 6
_FLAWS = {"multiple": "has more than one answer", "impossible": "has no answer"}


class Piece(NamedTuple):
    """All that a book keeps of a puzzle. It is a few kilobytes."""

    exhibit: Exhibit
    """Its number is still to come."""
    rank: tuple[Level, int]
    document: str
    marks: frozenset[bytes]
    """Two puzzles that share one have the same answer, or differ only by a symmetry."""
    hint_legend: str
    picture: str | None
    """The name of what its answer shows."""


def generated_piece(request: Request, has_hint: bool, seed: int) -> Piece:
    """Some seeds lead to nothing, and then the next is tried."""
    *seeds, last = islice(seeds_from(seed), _MOST_TRIES)
    for tried in seeds:
        with suppress(NotFound):
            return _piece_of(generate_puzzle(request, tried), has_hint)
    return _piece_of(generate_puzzle(request, last), has_hint)


def filed_piece(filed: Filed, has_hint: bool) -> Piece:
    """Whatever answer or level was stored with it, both are worked out afresh."""
    puzzle = copy(filed.puzzle)  # what the work caches goes with the copy
    solution = solve_puzzle(puzzle)
    if solution.verdict in _FLAWS:
        raise InputError(f"{filed.place} {_FLAWS[solution.verdict]}; `solve` says more")
    if solution.verdict != "unique" or solution.answer is None:
        raise OutOfTime(f"{filed.place}: out of time; raise --time-limit")
    graded = grade(puzzle)
    entry = Entry(puzzle, solution.answer, graded.level, picture=filed.picture)
    return _piece(puzzle, solution.answer, entry.to_json() | {"score": graded.score}, filed.picture, has_hint)


def marks_of(puzzle: Puzzle, answer: Answer) -> frozenset[bytes]:
    own = hashlib.blake2b(repr(answer).encode(), digest_size=12).digest()
    turned = [puzzle.genre.encode() + fingerprint(puzzle, answer)] if can_be_generated(type(puzzle)) else []
    return frozenset([own, *turned])


def _piece_of(made: Generated, has_hint: bool) -> Piece:
    return _piece(made.puzzle, made.answer, made.to_json(), made.picture_name, has_hint)


def _piece(
    puzzle: Puzzle, answer: Answer, document: dict[str, Any], picture: str | None, has_hint: bool
) -> Piece:
    hint, legend = first_hint(puzzle) if has_hint else ("", "")
    exhibit = Exhibit(
        0,
        Plate.of(picture_of(puzzle)),
        name=puzzle.id or "",
        remark=document["level"],
        genre=puzzle.title,
        rules=curled(puzzle.fitting_instructions()),
        key=Plate.of_key(picture_of(puzzle, answer), is_picture=bool(picture)),
        key_name=key_name(puzzle.id, picture),
        hint=curled(hint),
    )
    rank = Level.named(document["level"]), document["score"]
    packed = json.dumps(document, separators=(",", ":"))
    return Piece(exhibit, rank, packed, marks_of(puzzle, answer), legend, picture)
