"""Finds the puzzles in an image: every likely grid is shown to every genre's reader."""

from collections.abc import Iterator, Sequence

import numpy as np
from PIL.Image import Image

from gridwright.model.checker import broken_rules
from gridwright.model.errors import InputError
from gridwright.puzzle.base import Puzzle
from gridwright.reading.vision.boxes import Box
from gridwright.reading.vision.cropping import is_cut_off
from gridwright.reading.vision.findings import Finding, reader_of
from gridwright.reading.vision.grids import GridView, find_grids

_MOST_FAILURES = 25
"""How many grids may turn out to hold nothing before the search ends."""
_MOST_CELLS_IN_VAIN = 20_000
_SURE = 0.9
_SMALLEST_LONE_CELL = 22
_CUT_OFF = "The grid seems to run off the edge of the image; only the part that shows was read."
_SOLVED = "The image also shows this puzzle solved; that copy was left out."


def find_puzzles(image: Image, genres: Sequence[type[Puzzle]]) -> list[Finding]:
    """The puzzles, in reading order."""
    found: list[Finding] = []
    tried: list[GridView] = []
    for view in find_grids(np.asarray(image.convert("L"))):
        rivals = [finding for finding in found if finding.box.overlaps(_box(view))]
        if any(_rules_out(other, view) for other in tried) or any(_outranks(r.view, view) for r in rivals):
            continue
        in_vain = sum(_cells(other) for other in tried) - 2 * sum(_cells(finding.view) for finding in found)
        if len(tried) > _MOST_FAILURES + 2 * len(found) or in_vain > _MOST_CELLS_IN_VAIN:
            break
        tried.append(view)
        best = max(_findings(view, genres), key=lambda finding: finding.merit, default=None)
        if best and all(best.merit > rival.merit + 0.5 for rival in rivals):
            found = [finding for finding in found if all(finding is not rival for rival in rivals)] + [best]
    found = [finding.noting(_CUT_OFF) if is_cut_off(finding.view) else finding for finding in found]
    return _in_reading_order(_without_answer_keys(found))


def _findings(view: GridView, genres: Sequence[type[Puzzle]]) -> Iterator[Finding]:
    for genre in genres:
        if max(view.rows, view.columns) > genre.size_limit + 2:  # two more may be boxes for clues
            continue
        try:
            finding = reader_of(genre).read(genre, view)
        except InputError:  # what it saw is nothing that the genre can express
            continue
        if finding and _is_convincing(finding):
            yield finding


def _is_convincing(finding: Finding) -> bool:
    """Letters and pictures can pass for a tiny grid with a digit or two, but not for a clean one."""
    clues, view = len(finding.sightings), finding.view
    if _cells(view) < 9 or clues < 4:
        is_clean = bool(view.lattice.enclosed.all()) and view.pitch >= _SMALLEST_LONE_CELL
        return is_clean and finding.merit > _SURE * clues
    return finding.merit > 0.4 * clues


def _cells(view: GridView) -> int:
    return view.rows * view.columns


def _box(view: GridView) -> Box:
    return view.box(0, 0, view.rows, view.columns)


def _is_same(view: GridView, other: GridView) -> bool:
    apart = max(abs(one - two) for one, two in zip(_box(view), _box(other), strict=True))
    return (view.rows, view.columns) == (other.rows, other.columns) and apart <= max(2, view.pitch / 10)


def _outranks(other: GridView, view: GridView) -> bool:
    return view.lattice.merit < 0.6 * other.lattice.merit


def _rules_out(tried: GridView, view: GridView) -> bool:
    """A grid is read once. Nor is a part of a flawless one read, or every other line of it."""
    is_part = tried.lattice.enclosed.mean() > 0.95 and _box(tried).overlaps(_box(view))
    return _is_same(view, tried) or (is_part and _outranks(tried, view))


def _without_answer_keys(found: list[Finding]) -> list[Finding]:
    """A page may show a puzzle and, beside it, its solution. That is one puzzle."""
    return [
        finding.noting(_SOLVED) if any(_solves(other, finding) for other in found) else finding
        for finding in found
        if not any(_solves(finding, other) for other in found)
    ]


def _solves(key: Finding, finding: Finding) -> bool:
    """Whether one finding's marks are the answer to another, which still lacks it."""
    return (
        type(key.puzzle) is type(finding.puzzle) and _answers(key, finding) and not _answers(finding, finding)
    )


def _answers(key: Finding, finding: Finding) -> bool:
    """A solution is often printed small, so a few of its clues and cells may have been misread."""
    board, clues = finding.puzzle.board, finding.puzzle.given_clues()
    if key.marks is None or (key.view.rows, key.view.columns) != (board.rows, board.columns):
        return False
    # A printed solution leaves blank the cells that have the board's first value.
    answer = tuple(tuple(board.values[0] if mark is None else mark for mark in row) for row in key.marks)
    rules = [finding.puzzle.clue_rule(at, value) for at, value in clues]
    broken = sum(reason.name != "tile" for reason in broken_rules(board, rules, answer))
    shared = len(set(clues) & set(key.puzzle.given_clues()))
    return broken < 0.15 * len(clues) and shared > 0.4 * len(clues)


def _in_reading_order(found: list[Finding]) -> list[Finding]:
    """Shelf by shelf from the top, and each shelf from the left."""
    ordered: list[Finding] = []
    rest = sorted(found, key=lambda finding: finding.box.top)
    while rest:
        _, top, _, bottom = rest[0].box
        size = sum(finding.box.top < top + 0.6 * (bottom - top) for finding in rest) or 1
        ordered += sorted(rest[:size], key=lambda finding: finding.box.left)
        rest = rest[size:]
    return ordered
