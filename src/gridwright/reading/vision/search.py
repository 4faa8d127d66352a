"""Finds the puzzles on a page: every likely grid is read as every genre."""

from collections.abc import Sequence

from gridwright.reading.vision.answer_keys import is_keypad, solves
from gridwright.reading.vision.boxes import Box
from gridwright.reading.vision.clashes import clashing_clues
from gridwright.reading.vision.cropping import is_cut_off
from gridwright.reading.vision.findings import Finding
from gridwright.reading.vision.grids import Grids
from gridwright.reading.vision.reader import read_as
from gridwright.reading.vision.views import GridView
from gridwright.schema.genre import Genre

_MOST_FAILURES = 25
"""How many grids may turn out to hold nothing before the search ends."""
_MOST_CELLS_IN_VAIN = 20_000
_MOST_TURNED = 3
_FEW = 6
"""So many clues may be read by chance in a grid that lies on its side."""
_SURE = 0.9
_SMALLEST_LONE_CELL = 22
_SMALLEST_AT_A_GLANCE = 17
"""Where cells are smaller than this at a glance, others on the page may have been missed."""
_CUT_OFF = "The grid seems to run off the edge of the image; only the part that shows was read."
_SOLVED = "The image also shows this puzzle solved; that copy was left out."


def find_puzzles(grids: Grids, genres: Sequence[type[Genre]]) -> list[Finding]:
    """The puzzles, in reading order."""
    found = _search(grids.at_a_glance, genres, [])
    if not found or not all(_is_plain(each, grids.glance_scale) for each in found):
        found = _search(grids.closely, genres, found)
    found = [
        each.noting(_CUT_OFF) if is_cut_off(each.view) else each for each in found if not is_keypad(each)
    ]
    return _in_reading_order(
        [
            finding.noting(_SOLVED) if any(solves(other, finding) for other in found) else finding
            for finding in found
            if not any(solves(finding, other) for other in found)
        ]
    )


def readings_of(view: GridView, genres: Sequence[type[Genre]]) -> list[Finding]:
    """A grid as each genre that it looks like, the one that accounts for most first."""
    found = (read_as(genre, view) for genre in genres)
    return sorted((each for each in found if each and _is_convincing(each)), key=lambda each: -each.merit)


def _is_plain(finding: Finding, scale: float) -> bool:
    return finding.view.pitch * scale >= _SMALLEST_AT_A_GLANCE and _cells(finding.view) >= 16


def _search(views: Sequence[GridView], genres: Sequence[type[Genre]], found: list[Finding]) -> list[Finding]:
    tried: list[GridView] = []
    for view in views:
        rivals = [finding for finding in found if finding.box.overlaps(_box(view))]
        if _is_tried(view, tried) or _is_outdone(view, found, rivals):
            continue
        in_vain = sum(_cells(other) for other in tried) - 2 * sum(_cells(finding.view) for finding in found)
        if len(tried) > _MOST_FAILURES + 2 * len(found) or in_vain > _MOST_CELLS_IN_VAIN:
            break
        tried.append(view)
        best = _best_turn(
            view, genres, may_turn=len(tried) <= _MOST_TURNED and not rivals and _cells(view) > 15
        )
        if best and all(best.merit > rival.merit + 0.5 for rival in rivals):
            found = [finding for finding in found if all(finding is not rival for rival in rivals)] + [best]
    return found


def _is_outdone(view: GridView, found: Sequence[Finding], rivals: Sequence[Finding]) -> bool:
    """Whether what was found leaves a grid no chance. `rivals` are the findings that overlap it."""
    return (
        any(_outranks(rival.view, view) for rival in rivals)
        or any(_is_clear(each) and _neatness(view) < 0.5 * _neatness(each.grid) for each in found)
        or any(_is_clear(rival) and _is_same(rival.grid, view, slack=0.4) for rival in rivals)
    )


def _best_turn(view: GridView, genres: Sequence[type[Genre]], may_turn: bool) -> Finding | None:
    """A photo may have been taken sideways or upside down, and say nothing of that."""
    best = next(iter(readings_of(view, genres)), None)
    for _ in range(3 if may_turn else 0):
        if best and best.merit > max(0.8 * best.extent, _FEW):
            break
        view = view.turned()
        turned = next(iter(readings_of(view, genres)), None)
        if turned and turned.merit > max(0.7 * turned.extent, _FEW, 1.2 * best.merit if best else 0):
            best = turned
    return best


def _is_clear(finding: Finding) -> bool:
    return finding.merit > _SURE * finding.extent and not finding.notes


def _is_convincing(finding: Finding) -> bool:
    """Letters and pictures can pass for a tiny grid with a digit or two, but not for a clean one."""
    view = finding.view
    if _cells(view) < 9 or finding.extent < 4:
        is_clean = bool(view.lattice.enclosed.all()) and view.pitch >= _SMALLEST_LONE_CELL
        if not (is_clean and finding.merit > _SURE * finding.extent):
            return False
    if finding.merit <= 0.4 * finding.extent:
        return False
    # A grid whose numbers mostly clash is some other puzzle, and one that is also hard to read is none.
    share = 0.5 if finding.merit > 0.7 * finding.extent else 0.2
    return len(clashing_clues(finding.puzzle)) <= max(3, share * len(finding.sightings))


def _cells(view: GridView) -> int:
    return view.rows * view.columns


def _box(view: GridView) -> Box:
    return view.box(0, 0, view.rows, view.columns)


def _is_same(view: GridView, other: GridView, slack: float = 0.1) -> bool:
    apart = max(abs(one - two) for one, two in zip(_box(view), _box(other), strict=True))
    return _cells(view) == _cells(other) and apart <= max(2, view.pitch * slack)


def _outranks(other: GridView, view: GridView) -> bool:
    return view.lattice.merit < 0.6 * other.lattice.merit


def _neatness(view: GridView) -> float:
    return view.lattice.merit / _cells(view)


def _is_tried(view: GridView, tried: Sequence[GridView]) -> bool:
    """A grid gets two chances, as its lines are placed a little differently each time.

    No part of a flawless one is read, nor every other line of it.
    """
    flawless = (other for other in tried if other.lattice.enclosed.mean() > 0.95)
    is_part = any(_box(other).overlaps(_box(view)) and _outranks(other, view) for other in flawless)
    return is_part or sum(_is_same(view, other) for other in tried) > 1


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
