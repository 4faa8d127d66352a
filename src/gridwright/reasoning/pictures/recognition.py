"""Reads the pages of a picture, and lets the rules say which genre each grid is of."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from threadpoolctl import threadpool_limits

from gridwright.model.errors import InputError
from gridwright.model.words import listed
from gridwright.puzzle.base import Puzzle
from gridwright.puzzle.registry import built_in_names, genre_named
from gridwright.reading.choice import Fit, noted
from gridwright.reading.vision.arrays import Array
from gridwright.reading.vision.findings import Finding
from gridwright.reading.vision.grids import Grids
from gridwright.reading.vision.other_cells import find_other_board
from gridwright.reading.vision.pages import pages_of
from gridwright.reading.vision.reader import is_readable
from gridwright.reading.vision.readings import Reading
from gridwright.reading.vision.screenshot import Screenshot
from gridwright.reading.vision.search import find_puzzles, readings_of
from gridwright.reasoning.pictures.corrections import judged
from gridwright.reasoning.pictures.proofreading import proofread
from gridwright.schema.genre import Genre

_AS_MUCH = 0.7
"""The share of a reading's merit that another genre must account for, to be its rival."""
_SLIGHT = 0.3
"""An unsound reading with less than this share of its neighbor's merit is a scrap of some other grid."""


def recognize(data: bytes, genre: type[Puzzle] | None) -> Screenshot:
    """A grid or a page that cannot be read is an error only if nothing else can. Otherwise it gets a note."""
    recognizer = _Recognizer(genre)
    readings: list[Reading] = []
    refusals: list[tuple[int, InputError]] = []
    sizes = []
    for page, image in enumerate(pages_of(data)):
        sizes.append(image.size)
        # The matrices are small, so more threads only wait for each other.
        with threadpool_limits(1, "blas"):
            items = recognizer.read(np.asarray(image.convert("L")))
        for item in items:
            if isinstance(item, InputError):
                refusals.append((page, item))
            else:
                readings.append(replace(item, page=page))
    if not readings:
        raise refusals[0][1] if refusals else recognizer.found_nothing()
    where = "Page {}" if len(sizes) > 1 else "The image"
    notes = dict.fromkeys(
        f"{where.format(page + 1)} has a grid that was left out: {why}" for page, why in refusals
    )
    readings[0] = _noting(readings[0], *notes)
    return Screenshot(tuple(readings), *sizes[readings[0].page], data)


class _Recognizer:
    def __init__(self, genre: type[Puzzle] | None) -> None:
        self.others: list[type[Genre]] = []
        """The genres that are not taken without being named."""
        if genre is None:
            known = list(filter(is_readable, map(genre_named, built_in_names())))
            self.genres = [each for each in known if each.detectable or each.recognizable]
            self.others = [each for each in known if each not in self.genres]
        elif is_readable(genre):
            self.genres = [genre]
        else:
            raise InputError(f"{genre.title} cannot be read from a screenshot")

    def read(self, gray: Array) -> list[Reading | InputError]:
        board, refusals = find_other_board(gray), []
        grids = Grids(board.erased_from(gray) if board else gray)
        findings = find_puzzles(grids, self.genres)
        if board:
            why = f"the board has {board.cells} {board.shape} cells, and only square ones are supported"
            refusals.append(InputError(why))
        elif not findings and self.others:
            unnamed = (readings_of(each.grid, self.others) for each in find_puzzles(grids, self.others))
            refusals += map(self._fits, filter(None, map(_sound, unnamed)))
        plainest = max((finding.merit for finding in findings), default=0)
        return [*(self._settled(each, each.merit < _SLIGHT * plainest) for each in findings), *refusals]

    def found_nothing(self) -> InputError:
        return InputError(f"{self._found_no()}; it must show a whole grid with its clues")

    def _settled(self, finding: Finding, is_slight: bool) -> Reading | InputError:
        """A reading stands unless it is unsound and the grid is a sound puzzle of another genre."""
        reading, fit = proofread(finding)
        if fit is Fit.IMPOSSIBLE and is_slight:
            return InputError(f"its {finding.view.rows}×{finding.view.columns} cells make no sound puzzle")
        if fit in (Fit.UNIQUE, Fit.UNDECIDED) or not self.others:
            return reading
        kind = type(finding.puzzle)
        least = finding.merit + 1 if fit is Fit.SOLVABLE else _AS_MUCH * finding.merit
        tied = min(least, finding.merit - 0.5)
        rivals = readings_of(finding.grid, [each for each in self.genres if each is not kind])
        if sound := _sound(one for one in rivals if one.merit >= (tied if one.puzzle.detectable else least)):
            why = f"read as {sound[0].puzzle.title}, since it is no sound {kind.title}"
            return _noting(proofread(sound[0]).reading, f"{why}; --genre says which it is")
        sound = _sound(each for each in readings_of(finding.grid, self.others) if each.merit >= least)
        if any(isinstance(each.puzzle, kind) for each in sound):  # a variant looks just like its genre
            return _noting(reading, f"It {_fitting(sound)}.")
        return self._fits(sound) if sound else reading

    def _fits(self, sound: Sequence[Finding]) -> InputError:
        return InputError(f"{self._found_no()}, but it {_fitting(sound)}")

    def _found_no(self) -> str:
        return f"found no {listed([genre.title for genre in self.genres], 'or')} puzzle in this image"


def _sound(findings: Iterable[Finding]) -> list[Finding]:
    """Those that have one answer, as they look or in another layout."""
    return [
        finding
        for finding in findings
        if any(judged(each)[0] is Fit.UNIQUE for each in (finding.puzzle, *finding.other_layouts.values()))
    ]


def _fitting(sound: Sequence[Finding]) -> str:
    titles = listed([finding.puzzle.title for finding in sound], "or")
    names = listed([finding.puzzle.genre for finding in sound], "or")
    return f"fits {titles}; to choose, give --genre {names}"


def _noting(reading: Reading, *notes: str) -> Reading:
    return replace(reading, entry=noted(reading.entry, *notes))
