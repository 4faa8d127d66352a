"""Holds what a picture seems to show against the rules, and words what came of that."""

from dataclasses import replace
from typing import NamedTuple

from gridwright.model.words import capitalized, spelled
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.documents import Entry
from gridwright.reading.choice import Fit
from gridwright.reading.vision.findings import DOUBTFUL_BELOW, Finding
from gridwright.reading.vision.readings import ReadClue, Reading
from gridwright.reasoning.pictures.corrections import corrections, judged

_SHOWN = "--overlay shows what was read."
_UNSOUND = {
    Fit.IMPOSSIBLE: "the clues contradict each other: the puzzle is misprinted or misread.",
    Fit.SOLVABLE: "the puzzle has several answers, so a clue may have been missed.",
}


class Verdict(NamedTuple):
    reading: Reading
    fit: Fit


def proofread(finding: Finding) -> Verdict:
    chances = {at: sighting.chances for at, sighting in finding.sightings.items()}
    changes, fit = corrections(finding.puzzle, chances)
    if fit in _UNSOUND:
        for note, other in finding.other_layouts.items():
            if judged(other)[0] == Fit.UNIQUE:
                finding, changes, fit = replace(finding, puzzle=other).noting(note), {}, Fit.UNIQUE
                break
    puzzle, clues = finding.puzzle, []
    for at, sighting in finding.sightings.items():
        value = changes.get(at, sighting.value)
        confidence = 0.0 if value is None else min(1.0, sighting.chances[value])
        was = sighting.value if at in changes else None
        clues.append(ReadClue(at, value, confidence, confidence < DOUBTFUL_BELOW, sighting.box, was))
    notes = [*finding.notes, *(_note(puzzle, clue) for clue in clues if clue.doubtful)]
    if fit in _UNSOUND:
        notes.append(
            f"As read, with {puzzle.board.rows}×{puzzle.board.columns} cells, {_UNSOUND[fit]} {_SHOWN}"
        )
    entry = Entry(puzzle.with_clues(changes), finding.marks, notes=tuple(notes))
    return Verdict(Reading(entry, tuple(clues), finding.box, finding.view.points()), fit)


def _note(puzzle: Puzzle, clue: ReadClue) -> str:
    place = capitalized(puzzle.describe_place(clue.at))
    if clue.value is None:
        return f"{place} is illegible, and was left out."
    value = spelled(clue.value)
    if clue.was is not None:
        change = f"from {spelled(clue.was)} to {value}"
        return f"{place} was changed {change}, which it also looks like, to fit the rules."
    return f"{place} was read as {value}, but that is doubtful ({int(100 * clue.confidence)}% sure)."
