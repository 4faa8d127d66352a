"""Turn a scene and its marks into a figure."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from gridwright.drawing.edges import border_lines, grid_lines, runs
from gridwright.drawing.figure import (
    UNIT,
    XY,
    Box,
    Boxes,
    Circles,
    Figure,
    Labels,
    Paths,
    Polygons,
    Stroke,
    Tiles,
)
from gridwright.drawing.marks import Mark, outlines, rings, sleeves
from gridwright.drawing.notes import Notes, badges, legend_shapes, rulers, struck_candidates
from gridwright.drawing.plain import one_line
from gridwright.jobs.clock import checkpoint, in_time
from gridwright.model.geometry import Cell
from gridwright.model.scene import (
    Borders,
    Disc,
    Fill,
    GridLines,
    Line,
    Mosaic,
    Point,
    Polygon,
    Scene,
    Shape,
    Text,
    Track,
)

MARGIN = 0.25 * UNIT
CAP_HEIGHT = 0.72
"""The height of a digit, as a share of its text's size."""
_LETTER_WIDTH = 0.62
"""Likewise, about the width of a character. An SVG leaves the exact one to its viewer."""

GRID_SHAPES = GridLines | Borders | Fill | Mosaic


def cell_size(scene: Scene) -> XY:
    return UNIT / min(1, scene.cell_aspect), UNIT * max(1, scene.cell_aspect)


def end_of_grid(shapes: Sequence[Shape]) -> int:
    """How many of some shapes make up the grid. The rest are written on it."""
    return max((count for count, shape in enumerate(shapes, 1) if isinstance(shape, GRID_SHAPES)), default=0)


def figure_of(scene: Scene, marks: Sequence[Mark] = (), notes: Notes | None = None) -> Figure:
    checkpoint()
    layout, shapes = _Layout(scene), scene.plain_shapes()
    # Cells are marked above the grid but below what is written on it; clues are ringed above everything.
    split = end_of_grid(shapes)
    below, above = layout.strokes(shapes[:split]), layout.strokes(shapes[split:])
    on_colors = any(isinstance(stroke, Tiles) for stroke in below)  # where a tint would mislead
    on_cells: list[Shape] = [] if on_colors else [Fill(mark.squares, mark.tone, 0.2) for mark in marks]
    on_cells += [shape for mark in marks for shape in outlines(mark, on_colors)]
    on_cells += [shape for mark in marks for shape in sleeves(scene, mark)]
    on_clues = [shape for mark in marks for shape in rings(scene, mark)]
    strokes = [*below, *layout.strokes(on_cells), *above, *layout.strokes(on_clues)]
    noted = layout.noted(notes, [*below, *above]) if notes else []
    data = {
        "rows": str(scene.rows),
        "columns": str(scene.columns),
        "cell": f"{layout.across:g} {layout.down:g}",
    }
    return Figure(layout.bounds([*below, *above, *noted]), [*strokes, *noted], scene.document, data)


class _Layout:
    """The size of a scene's cells, and all that follows from it."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.across, self.down = cell_size(scene)

    def xy(self, point: Point) -> XY:
        return point[1] * self.across, point[0] * self.down

    def paths(self, lines: Sequence[Sequence[Point]]) -> list[list[XY]]:
        return [[self.xy(point) for point in line] for line in in_time(lines)]

    def boxes(self, cells: Collection[Cell]) -> Iterator[Box]:
        """A box for each stretch of cells in a row."""
        for row, in_row in groupby(sorted(set(cells)), itemgetter(0)):
            columns = [column for _, column in in_row]
            for _, start, end in runs(column - index for index, column in enumerate(columns)):
                yield Box(*self.xy((row, columns[start])), self.across * (end - start), self.down)

    def strokes(self, shapes: Sequence[Shape]) -> list[Stroke]:
        """One stroke for each run of shapes that differ only in where they are and what they say."""
        return [
            stroke for _, batch in in_time(groupby(shapes, _style_of)) for stroke in self.batched(list(batch))
        ]

    def batched(self, batch: list[Any]) -> Iterator[Stroke]:
        match batch[0]:
            case GridLines(ink, width):
                yield Paths(self.paths(grid_lines(self.scene)), ink, width * UNIT, square=True)
            case Borders(_, ink, width):
                lines = [line for borders in batch for line in border_lines(self.scene, borders)]
                yield Paths(self.paths(lines), ink, width * UNIT, square=True)
            case Fill(_, ink, opacity):
                for cells in filter(None, (fill.cells for fill in batch)):
                    yield Boxes(list(self.boxes(cells)), ink, opacity)
            case Line(_, ink, width, dashed):
                # PNG and PDF draw a dot only for a line that has two ends.
                courses = [line.points if line.points[1:] else [*line.points] * 2 for line in batch]
                yield Paths(self.paths(list(filter(None, courses))), ink, width * UNIT, dashed)
            case Track():
                yield from self.tracks(batch)
            case Polygon(_, ink):
                yield Polygons(self.paths([polygon.points for polygon in batch]), ink)
            case Disc(_, radius, fill, outline, width):
                yield Circles(
                    [self.xy(disc.at) for disc in batch], radius * UNIT, fill, outline, width * UNIT
                )
            case Text(_, _, ink, size, bold, align):
                drop = round(size * UNIT * CAP_HEIGHT / 2, 1)
                spots = [(self.xy(text.at), one_line(text.text)) for text in in_time(batch)]
                yield Labels([(x, y + drop, text) for (x, y), text in spots], ink, size * UNIT, bold, align)
            case Mosaic():
                yield from (Tiles(mosaic, self.across, self.down) for mosaic in batch)
            case other:
                raise TypeError(f"a scene cannot hold {other!r}")

    def tracks(self, batch: Sequence[Track]) -> Iterator[Paths]:
        _, style, ink, width = batch[0]
        lines: list[Sequence[Point]] = [line for track in batch for line in track.segments]
        if style == "double":
            lines = [_beside(line, side * (width / 2 + 0.055)) for line in lines for side in (-1, 1)]
        if lines:
            yield Paths(self.paths(lines), ink, width * UNIT, style == "dashed")

    def noted(self, notes: Notes, drawn: Sequence[Stroke]) -> list[Stroke]:
        """Notes, with the legend under all else."""
        scene = self.scene
        pencilled = [shape for detail in struck_candidates(scene, notes) for shape in detail.fine]
        numbers = rulers(scene, of_cells=notes.numbers_cells)
        strokes = self.strokes([*numbers, *pencilled, *badges(scene, notes)])
        left, top, _, height = self.bounds([*drawn, *strokes])
        corner = (top + height) / self.down, left / self.across
        return strokes + self.strokes(list(legend_shapes(scene, notes, corner)))

    def bounds(self, strokes: Sequence[Stroke]) -> Box:
        """Room for the grid, all strokes and every place of a clue. Marks never change it."""
        corners = [(0.0, 0.0), self.xy((self.scene.rows, self.scene.columns))]
        corners += _around([self.xy(point) for point in self.scene.places.values()], 0.35 * UNIT)
        for stroke in strokes:
            corners += _corners(stroke)
        is_art = any(isinstance(stroke, Tiles) for stroke in strokes)  # it runs to the edge of the picture
        has_labels = any(isinstance(stroke, Labels) for stroke in strokes)
        (left, top), (right, bottom) = _around(corners, 0 if is_art and not has_labels else MARGIN)
        left, top, right, bottom = map(round, (left, top, right, bottom))
        return Box(left, top, right - left, bottom - top)


def _style_of(shape: Shape) -> tuple[Any, ...]:
    """All but its first field, which says where it is, and the second of a text, which says what."""
    return type(shape), shape[2:] if isinstance(shape, Text) else shape[1:]


def _beside(line: Sequence[Point], by: float) -> list[Point]:
    """A level or upright line, moved sideways."""
    is_level = line[0][0] == line[1][0]
    return [(row + by, column) if is_level else (row, column + by) for row, column in line]


def _corners(stroke: Stroke) -> list[XY]:
    match stroke:
        case Boxes(boxes):
            return [corner for x, y, width, height in boxes for corner in ((x, y), (x + width, y + height))]
        case Paths(paths, _, width):
            return _around([point for path in paths for point in path], width / 2)
        case Polygons(outlines):
            return [point for outline in outlines for point in outline]
        case Circles(centers, radius, _, _, width):
            return _around(centers, radius + width / 2)
        case Labels(labels, _, size):
            before = stroke.share_before
            spans = [(x, y, len(text) * size * _LETTER_WIDTH) for x, y, text in labels]
            starts = [(x - width * before, y - size * CAP_HEIGHT) for x, y, width in spans]
            return starts + [(x + width * (1 - before), y) for x, y, width in spans]
    return []


def _around(points: Sequence[XY], reach: float) -> list[XY]:
    """Two corners of the box that holds the points with room to spare."""
    if not points:
        return []
    xs, ys = zip(*points, strict=True)
    return [(min(xs) - reach, min(ys) - reach), (max(xs) + reach, max(ys) + reach)]
