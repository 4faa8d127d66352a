"""Reading puzzles from screenshots and photos."""

import os
from collections.abc import Sequence
from dataclasses import replace

from gridwright.model.errors import InputError, located, missing_extra
from gridwright.model.words import capitalized, listed
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.puzzle.registry import built_in_names, genre_named
from gridwright.reading import sources
from gridwright.reading.vision.findings import READERS, Finding, reader_of
from gridwright.reading.vision.readings import ReadClue, Reading
from gridwright.reading.vision.screenshot import Screenshot
from gridwright.reasoning.proofreading import DOUBTFUL_BELOW, corrections, cure_among

__all__ = ["ReadClue", "Reading", "Screenshot", "read_screenshot", "screenshot_in"]

_IMPLAUSIBLE = (
    "As read, with {}×{} cells, the clues contradict each other: the puzzle is misprinted or misread. "
    "--overlay shows what was read."
)


def read_screenshot(source: str | os.PathLike[str] | bytes, genre: str | None = None) -> Screenshot:
    """The puzzles in an image, each checked against its rules. Raises `InputError` if there are none.

    A source is a path, `-` for standard input, or the bytes of a file.
    """
    chosen = genre_named(genre) if genre else None
    if not isinstance(source, str | os.PathLike):
        return screenshot_in(source, chosen)
    with located(sources.name_of_file(source)):
        return screenshot_in(sources.load(source), chosen)


def screenshot_in(data: bytes, genre: type[Puzzle] | None) -> Screenshot:
    try:
        from gridwright.reading.vision.search import find_puzzles
    except ImportError as error:
        raise missing_extra("reading an image", "vision") from error
    from gridwright.reading.vision.loading import load

    genres, image = _genres_to_try(genre), load(data)
    findings = find_puzzles(image, genres)
    if not findings:
        wanted = listed([genre.title for genre in genres], "or")
        raise InputError(f"found no {wanted} puzzle in this image; it must show a whole grid with its clues")
    return Screenshot(tuple(map(_proofread, findings)), image.width, image.height, bytes(data))


def _genres_to_try(genre: type[Puzzle] | None) -> Sequence[type[Puzzle]]:
    if genre is None:
        return [
            known for known in map(genre_named, built_in_names()) if known.detectable and READERS.of(known)
        ]
    reader_of(genre)  # which refuses a genre without one
    return [genre]


def _proofread(finding: Finding) -> Reading:
    finding = _best_layout(finding)
    puzzle = finding.puzzle
    chances = {at: sighting.chances for at, sighting in finding.sightings.items()}
    changes = corrections(puzzle, chances, reader_of(type(puzzle)).is_plausible)
    clues = []
    for at, sighting in finding.sightings.items():
        value = changes.get(at, sighting.value)
        confidence = 0.0 if value is None else min(1.0, sighting.chances[value])
        was = sighting.value if at in changes else None
        clues.append(ReadClue(at, value, confidence, confidence < DOUBTFUL_BELOW, sighting.box, was))
    notes = (*finding.notes, *(_note(puzzle, clue) for clue in clues if clue.doubtful))
    mended = puzzle.with_clues(changes)
    if not reader_of(type(puzzle)).is_plausible(mended):
        notes += (_IMPLAUSIBLE.format(puzzle.board.rows, puzzle.board.columns),)
    entry = Entry(mended, finding.marks, notes=notes)
    return Reading(entry, tuple(clues), finding.box, finding.view.points())


def _best_layout(finding: Finding) -> Finding:
    cure = cure_among(finding.puzzle, finding.other_layouts)
    return finding if cure is None else replace(finding, puzzle=finding.other_layouts[cure]).noting(cure)


def _note(puzzle: Puzzle, clue: ReadClue) -> str:
    place = capitalized(puzzle.describe_place(clue.at))
    if clue.value is None:
        return f"{place} is illegible, and was left out."
    if clue.was is not None:
        change = f"from {clue.was} to {clue.value}, which it also looks like"
        return f"{place} was changed {change}, to fit the rules."
    return f"{place} was read as {clue.value}, but that is doubtful ({int(100 * clue.confidence)}% sure)."
