"""Reads Cross-a-Pix from a picture: the tiles, one or two clues a line, and what a player has marked."""

import numpy as np

from gridwright.genres.crossapix.puzzle import BLACK, WHITE, CrossAPix
from gridwright.genres.crossapix.walls import Tiling, read_tiling
from gridwright.model.answers import CellAnswer
from gridwright.model.geometry import describe, grid_of
from gridwright.model.words import counted, listed
from gridwright.reading.vision.arrays import Array, two_means
from gridwright.reading.vision.findings import READERS, Finding, ScreenshotReader
from gridwright.reading.vision.grids import GridView
from gridwright.reading.vision.margins import Band, Side, read_margin
from gridwright.reading.vision.numbers import from_middle, read_squares

_SHADING = 50
"""How many levels of gray a cell must be from the paper to be shaded, and not just tinted."""
_MARK = 45
_THICKENED = "The unclear border at {} was changed from thin to thick, to fit the rules."
_SIDES: dict[str, tuple[Side, Side]] = {"row": ("left", "right"), "column": ("top", "bottom")}


@READERS.register(CrossAPix)
class CrossAPixReader(ScreenshotReader):
    def read(self, genre: type[CrossAPix], view: GridView) -> Finding | None:
        view = _without_clue_cells(view)
        if view.lattice.enclosed.mean() < 0.75 or not (rows := _line_clues(view, "row")):
            return None
        if not (columns := _line_clues(view, "column")):
            return None
        bands = rows | columns
        clues = {
            field: tuple(band[line].value if line in band else None for line in range(_lines(view, field)))
            for field, band in bands.items()
        }
        seen = {(field, line): band[line] for field, band in bands.items() for line in band}
        shaded = _shaded(view)
        tiling = read_tiling(view, shaded)
        puzzle = genre(tiling.regions.tolist(), **clues, id=None)
        too_large = sum(value not in puzzle.clue_options(at) for at in seen if (value := seen[at].value))
        if too_large > 1 + len(seen) / 5 or len(tiling.unclear) > view.rows * view.columns / 3:
            return None
        others = {
            _THICKENED.format(describe(cell)): genre(regions.tolist(), **clues, id=None)
            for cell, regions in tiling.runners_up.items()
        }
        return Finding(puzzle, seen, view, _marks(view, shaded), _notes(tiling), others)

    def is_plausible(self, puzzle: CrossAPix) -> bool:
        """Rows and columns count the same black cells."""
        counts = puzzle.row_counts, puzzle.column_counts
        if any(None in clues for clues in counts):
            return True
        return sum(filter(None, counts[0])) == sum(filter(None, counts[1]))


def _lines(view: GridView, field: str) -> int:
    return view.rows if field.startswith("row") else view.columns


def _without_clue_cells(view: GridView) -> GridView:
    """Clues in boxes, or just close together, look like more rows and columns of the grid."""
    down, across = from_middle(view.cell)
    room = np.maximum(abs(down), abs(across)) < 0.45

    def holds_clues(line: list[tuple[int, int]]) -> bool:
        seen = read_squares(view, {cell: cell for cell in line[-12:]}, room)
        return sum(sighting.confidence > 0.5 for sighting in seen.values()) > 0.3 * len(line[-12:])

    top = left = 0
    while top < min(2, view.rows - 2) and holds_clues([(top, column) for column in range(view.columns)]):
        top += 1
    while left < min(2, view.columns - 2) and holds_clues([(row, left) for row in range(top, view.rows)]):
        left += 1
    return view.cropped(top, left, view.rows, view.columns) if top or left else view


def _line_clues(view: GridView, direction: str) -> dict[str, Band]:
    """The clues of the rows or the columns, by field. Of two, the count is the larger, and usually first."""
    for side in _SIDES[direction]:
        bands = [band for band in read_margin(view, side) if not _is_numbering(band)][:2]
        if bands:
            bands = bands[::-1] if side in ("left", "top") else bands
            bands.sort(key=lambda band: -np.median([sighting.value or 0 for sighting in band.values()]))
            return dict(zip([f"{direction}_counts", f"{direction}_runs"], bands, strict=False))
    return {}


def _is_numbering(band: Band) -> bool:
    return len(band) > 5 and all(sighting.value == line + 1 for line, sighting in band.items())


def _shaded(view: GridView) -> Array:
    """Of two kinds of cell, the blank ones are those more like the page under the clues."""
    tones = view.tones()
    page = float(np.median(view.patch(-0.7, 0, -0.15, view.columns)))
    paper, fill = sorted(two_means(tones), key=lambda tone: abs(tone - page))
    if abs(paper - fill) < _SHADING:
        paper = float(np.median(tones))
    contrasts = view.contrasts(paper)
    return np.asarray(contrasts > max(_SHADING, 0.4 * contrasts.max()))


def _marks(view: GridView, shaded: Array) -> CellAnswer | None:
    """Shading says black; a dot or a cross says white."""
    middle = slice(round(0.36 * view.cell), round(0.64 * view.cell))
    middles = view.squares(0, 0, view.rows, view.columns)[..., middle, middle]
    ticked = np.percentile(np.abs(middles - view.tones()[..., None, None]), 90, axis=(2, 3)) > _MARK
    if not (shaded | ticked).any():
        return None
    return grid_of(
        view.rows, view.columns, lambda cell: BLACK if shaded[cell] else WHITE if ticked[cell] else None
    )


def _notes(tiling: Tiling) -> tuple[str, ...]:
    notes = []
    if tiling.hidden:
        notes.append("Borders do not show between shaded cells, so those that touch were read as one tile.")
    if tiling.unclear:
        places = [f"({describe(cell)})" for cell in tiling.unclear[:5]]
        more = [counted(len(tiling.unclear) - 5, "more cell")] if len(tiling.unclear) > 5 else []
        notes.append(
            f"A border is neither clearly thick nor thin at {listed(places + more)}; check the tiles."
        )
    return tuple(notes)
