"""Lay a scene out in characters: roomy if it fits, else tight, else in strips of columns."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from textwrap import wrap

from gridwright.drawing.marks import Mark
from gridwright.drawing.notes import Notes, labels_at, legend_lines, rulers, struck_candidates
from gridwright.drawing.terminal.lattice import Lattice, Spot, spot_of
from gridwright.drawing.terminal.mosaic import mosaic_lines
from gridwright.drawing.terminal.page import Page
from gridwright.drawing.terminal.screen import Screen, Style
from gridwright.model.scene import Fill, Mosaic, Scene, center, midpoint, segment_ends

_LONGEST_CLUE = 5
"""Longer words run over their neighbors rather than widen every cell."""
_LONGEST_TOTAL = 12
"""Likewise for those of cages, which stand on borders."""
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def text_of(scene: Scene, marks: Sequence[Mark], screen: Screen, notes: Notes | None = None) -> str:
    scene = replace(scene, cell_aspect=min(max(scene.cell_aspect, 1 / 8), 8))  # more would not fit a screen
    match scene.shapes:
        case [Mosaic() as mosaic]:
            return "\n".join(mosaic_lines(mosaic, scene.cell_aspect, marks, screen))
    if notes:
        scene = replace(scene, shapes=[*scene.shapes, *struck_candidates(scene, notes)])
    lattice = Lattice(scene)
    tones = _tones(lattice, marks)
    labels = {spot_of(point): text for point, text in labels_at(scene, notes).items()} if notes else {}
    widths = _cell_widths(lattice, bool(tones))
    if _is_crowded(lattice, tones):
        widths.insert(0, widths[0] + 2)
    if labels:  # they follow the closing brackets, and no narrower cell has room for them
        widths = [widths[0] + 2 * max(map(len, labels.values()))]
    if notes:
        numbers = {spot_of(text.at): (str(text.text), Style(text.ink)) for text in rulers(scene, rough=True)}
        lattice.words |= numbers
        widths = [max(width, len(f"c{scene.columns}"), 3) for width in widths]
    page = _roomiest(lattice, widths, [*tones, *map(spot_of, scene.places.values())], screen)
    page.draw(screen.color)
    for spot, tone in tones.items():
        page.mark(spot, tone, labels.get(spot, "").translate(_RAISED))
    legend = legend_lines(scene, notes) if notes else ()
    lines = [line for entry in legend for line in wrap(entry, screen.width or len(entry))]
    return "\n".join([*page.strips(screen), *[screen.line([(line, Style())]) for line in lines]])


def _roomiest(lattice: Lattice, cell_widths: Sequence[int], extra: Sequence[Spot], screen: Screen) -> Page:
    """The first that fits the screen, or else the last."""
    for cell_width in cell_widths:
        page = Page(lattice, cell_width, extra)
        if screen.width is None or page.width <= screen.width:
            break
    return page


def _tones(lattice: Lattice, marks: Sequence[Mark]) -> dict[Spot, str]:
    """The spots to put in brackets."""
    scene = lattice.scene
    tones: dict[Spot, str] = {spot_of(center(cell)): mark.tone for mark in marks for cell in mark.squares}
    for mark in marks:
        for segment in mark.segments:
            tones[spot_of(midpoint(*segment_ends(segment, scene.line_origin)))] = mark.tone
        for place, point in scene.points_of(mark.places).items():
            row, column = spot_of(point)
            tones[row, column] = mark.tone
            if place in scene.extents and not 0 <= row <= 2 * scene.rows:  # a list above or below the grid
                while (row := row + (2 if row > 0 else -2), column) in lattice.words:
                    tones[row, column] = mark.tone
    return tones


def _is_crowded(lattice: Lattice, tones: Collection[Spot]) -> bool:
    """Whether brackets would hide the shade around a clue, or those of a cell and its side each other."""
    if any(spot in lattice.words and lattice.is_dark(spot) for spot in tones if spot[0] % 2):
        return True
    return any(row % 2 and (row, column + 1) in tones for row, column in tones)


def _cell_widths(lattice: Lattice, is_marked: bool) -> list[int]:
    """The characters that a cell might have between its borders, best first."""
    centered = {spot: word for spot, (word, _) in lattice.words.items() if spot not in lattice.aligns}
    lengths = [len(word) for (_, column), word in centered.items() if column % 2]
    has_shading = any(isinstance(shape, Fill) and shape.ink == "shade" for shape in lattice.scene.shapes)
    if not lengths and lattice.words and not is_marked and not has_shading:
        return [1]  # all clues are on corners, and diagonals one character wide join up
    if lattice.colors and lattice.scene.cell_aspect > 1 and not is_marked:
        return [max(lengths, default=1)]  # any wider, and tall cells would fill the screen
    longest = max((length for length in lengths if length <= _LONGEST_CLUE), default=1)
    spots = map(spot_of, lattice.scene.points_of(lattice.scene.extents).values())
    totals = [len(centered[spot]) for spot in spots if spot in centered and spot[0] % 2 == 0]
    longest = max([longest, *[min(length, _LONGEST_TOTAL) for length in totals]])
    roomy = max(
        longest + 2 * (longest < _LONGEST_CLUE or is_marked), round(4 / lattice.scene.cell_aspect) - 1
    )
    return list(range(roomy, longest - 1, -1))
