"""What a teacher writes on a picture: row and column numbers, labels, struck candidates and a legend."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Any

from gridwright.drawing.marks import BRACKETS, Tone, sample
from gridwright.model.scene import (
    Detail,
    Disc,
    Line,
    Point,
    Scene,
    Shape,
    Text,
    center,
    midpoint,
    segment_ends,
)

_MOST_STRUCK = 9
_MOST_LETTERS = 5
"""Of the candidates that a terminal writes in one cell."""
_ON_LINES = "Plain numbers count the grid lines, which name the clues."


@dataclass(frozen=True)
class Notes:
    """A picture with notes, even empty ones, has its rows and columns numbered."""

    labels: Sequence[tuple[Any, int]] = ()
    """Cells and segments, each with a number to write beside it."""
    struck: Sequence[tuple[Any, str]] = ()
    """Cells and segments, each with a candidate that is ruled out."""
    legend: Mapping[Tone, str] = field(default_factory=dict)
    """What each tone means."""
    numbers_cells: bool = True
    """If not, only grid lines that hold clues are numbered."""


def rulers(scene: Scene, *, rough: bool = False, of_cells: bool = True) -> list[Text]:
    """Numbers for the rows and columns, in the margins that hold the fewest clues."""
    points = [shape.at for shape in scene.plain_shapes(rough=rough) if isinstance(shape, Text)]
    points += [*scene.places.values(), *[corner for box in scene.extents.values() for corner in box]]
    (level, down), (upright, across) = (
        _margin([point[axis] for point in points], size)
        for axis, size in enumerate((scene.rows, scene.columns))
    )
    spots: list[tuple[Point, str]] = []
    if of_cells:
        spots += [((row + 0.5, upright), f"r{row + 1}") for row in range(scene.rows)]
        spots += [((level, column + 0.5), f"c{column + 1}") for column in range(scene.columns)]
    if has_clues_on_lines(scene):
        outward = 0.5 if of_cells else 0.2
        spots += [((row, upright + across * outward), str(row + 1)) for row in range(scene.rows + 1)]
        spots += [((level + down * outward, column), str(column + 1)) for column in range(scene.columns + 1)]
    return [Text(at, text, "ruler", 0.32) for at, text in spots]


def struck_candidates(scene: Scene, notes: Notes) -> Iterator[Detail]:
    """Pencil marks with a stroke through them. A terminal writes them after a minus sign."""
    for (row, column), values in _by_point(scene, notes.struck).items():
        shown = values if len(values) <= _MOST_STRUCK else [*values[: _MOST_STRUCK - 1], "…"]
        lines = [shown[start : start + 3] for start in range(0, len(shown), 3)]
        pitch = 0.24 if len(shown) > 2 else 0.36
        size = min(1.1 * pitch, 1.5 * pitch / max(map(len, shown)))
        spots = [
            (row + pitch * (down - (len(lines) - 1) / 2), column + pitch * (across - (len(line) - 1) / 2))
            for down, line in enumerate(lines)
            for across in range(len(line))
        ]
        arm = 0.4 * pitch
        fine: list[Shape] = [Text(at, text, "ink", size) for at, text in zip(spots, shown, strict=True)]
        fine += [Line([(y + arm, x - arm), (y - arm, x + arm)], "conflict", 0.025) for y, x in spots]
        word = "-" + ",".join(values)
        yield Detail(fine, [Text((row, column), word if len(word) <= _MOST_LETTERS else "-...", "conflict")])


def labels_at(scene: Scene, notes: Notes) -> dict[Point, str]:
    return {point: ",".join(numbers) for point, numbers in _by_point(scene, notes.labels).items()}


def badges(scene: Scene, notes: Notes) -> Iterator[Shape]:
    """Each label on a disc, off the middle of its site so that the value there stays in view."""
    in_cell = (-0.33, 0.0) if has_clues_on_lines(scene) else (-0.29, 0.29)  # clues may take the corners
    for (row, column), numbers in _by_point(scene, notes.labels).items():
        if row % 1 == column % 1 == 0.5:
            down, across = in_cell
        else:  # along the segment
            is_level = (row - scene.line_origin[0]) % 1 == 0
            down, across = (0.0, 0.28) if is_level else (-0.28, 0.0)
        for position, number in enumerate(numbers):
            at = row + down + 0.3 * position, column + across
            yield from (Disc(at, 0.17, "ink", "paper", 0.02), Text(at, number, "paper", 0.24, bold=True))


def legend_shapes(scene: Scene, notes: Notes, corner: Point) -> Iterator[Shape]:
    """A line for each tone, down from a corner. It grows with the grid, to stay legible when that shrinks."""
    scale = max(0.75, max(scene.rows, scene.columns) / 11)
    entries: list[tuple[Tone | None, str]] = [*notes.legend.items()]
    if entries and notes.struck:
        entries.append((None, "Struck candidates are ruled out."))
    if entries and has_clues_on_lines(scene):
        entries.append((None, _ON_LINES))
    for position, (tone, meaning) in enumerate(entries):
        row, column = corner[0] + scale * (0.3 + 0.55 * position), corner[1] + 0.5 * scale
        if tone:
            yield from sample(tone, (row, column), 0.19 * scale)
        yield Text((row, column + 0.4 * scale), meaning, size=0.33 * scale, align="start")


def legend_lines(scene: Scene, notes: Notes) -> Iterator[str]:
    """The legend for a terminal."""
    yield from (f"{' '.join(BRACKETS[tone])} {meaning}" for tone, meaning in notes.legend.items())
    if notes.struck:
        yield "A minus sign stands before candidates that are ruled out."
    if has_clues_on_lines(scene):
        yield _ON_LINES


def _margin(positions: Sequence[float], size: int) -> tuple[float, int]:
    """Along one axis, the middle of the nearest free strip outside the grid, and which way is outward."""
    beyond = -min([0, *positions]), max([size, *positions]) - size
    before, after = (ceil(each - 0.1) for each in beyond)  # a cage's label overlaps the frame by a hair
    return (-before - 0.5, -1) if before <= after else (size + after + 0.5, 1)


def has_clues_on_lines(scene: Scene) -> bool:
    return any(place == point for place, point in scene.places.items())


def _by_point(scene: Scene, entries: Iterable[tuple[Any, object]]) -> dict[Point, list[str]]:
    found: dict[Point, dict[str, None]] = defaultdict(dict)
    for site, text in entries:
        point = center(site) if len(site) == 2 else midpoint(*segment_ends(site, scene.line_origin))
        found[point][str(text)] = None
    return {point: list(texts) for point, texts in found.items()}
