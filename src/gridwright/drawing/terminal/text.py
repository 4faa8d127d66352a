"""Lay a scene out in characters: roomy if it fits, else tight, else in strips of columns."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from textwrap import wrap

from gridwright.drawing.marks import BRACKETS, Mark
from gridwright.drawing.notes import Notes, labels_at, legend_lines, rulers, struck_candidates
from gridwright.drawing.terminal.lattice import Lattice, Spot, spot_of
from gridwright.drawing.terminal.mosaic import mosaic_lines
from gridwright.drawing.terminal.screen import Screen, Style, written_on
from gridwright.model.scene import Fill, Mosaic, Scene, center, midpoint, segment_ends

_BLANK = " ", Style()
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
    widths = [widths[0] + 2] * _is_crowded(lattice, tones) + widths
    if labels:  # they follow the closing brackets, and no narrower cell has room for them
        widths = [widths[0] + 2 * max(map(len, labels.values()))]
    if notes:
        numbers = {spot_of(text.at): (str(text.text), Style(text.ink)) for text in rulers(scene, rough=True)}
        lattice.words |= numbers
        widths = [max(width, len(f"c{scene.columns}"), 3) for width in widths]
    for cell_width in widths:
        page = _Page(lattice, cell_width, [*tones, *map(spot_of, scene.places.values())])
        if screen.width is None or page.width <= screen.width:
            break
    page.draw(screen.color)
    for spot, tone in tones.items():
        page.mark(spot, tone, labels.get(spot, "").translate(_RAISED))
    legend = legend_lines(scene, notes) if notes else ()
    lines = [line for entry in legend for line in wrap(entry, screen.width or len(entry))]
    return "\n".join([*page.strips(screen), *[screen.line([(line, Style())]) for line in lines]])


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


class _Page:
    """Rows of styled characters. Borders are one character thick."""

    def __init__(self, lattice: Lattice, cell_width: int, extra: Sequence[Spot]) -> None:
        self.lattice, self.cell_width = lattice, cell_width
        scene = lattice.scene
        self.cell_height = (
            max(1, int((cell_width + 1) * scene.cell_aspect / 2) - 1) if scene.cell_aspect > 1 else 1
        )
        spots = [*lattice.lines, *lattice.words, *lattice.colors, *lattice.gaps(), *extra, (1, 1)]
        # Each spot's first line. Between rows of clues, and in a grid without lines, borders take no room.
        self.tops: dict[int, int] = {}
        used, height = {row for row, _ in spots}, 0
        for row in range(min(used), max(used) + 1):
            self.tops[row] = height
            height += self.height_of(row) if row in used or (row % 2 and 0 < row < 2 * scene.rows) else 0
        spans = [self.span((0, column)) for column in {column for _, column in spots}]
        spans += [
            self.span(spot, len(word))
            for spot, (word, _) in lattice.words.items()
            if len(word) > (cell_width if spot[1] % 2 else 1) or spot in lattice.aligns
        ]
        self.left = min(span.start for span in spans) - 1  # room for a bracket
        self.width = max(span.stop for span in spans) + 1 - self.left
        self.rows = [[_BLANK] * self.width for _ in range(height)]

    def height_of(self, row: int) -> int:
        return self.cell_height if row % 2 else 1

    def span(self, spot: Spot, length: int | None = None) -> range:
        """The characters across a spot, or those of a word in its middle."""
        cells, inside = divmod(spot[1], 2)
        start, room = cells * (self.cell_width + 1) + inside, self.cell_width if inside else 1
        if length is None:
            return range(start, start + room)
        spare, margin = room - length, min(1, room // 3)
        align = self.lattice.aligns.get(spot, "middle")
        start += {"start": margin, "middle": (spare + 1) // 2, "end": spare - margin}[align]
        return range(start, start + length)

    def draw(self, in_color: bool) -> None:
        lattice = self.lattice
        for spot, (sign, style) in lattice.lines.items():
            if sign in "━─═╌┃█░":
                self.flood(spot, sign, style)
            else:
                self.write(spot, sign, style)
        for (spot, side), (sign, style) in lattice.stubs.items():
            span, middle = self.span(spot), self.span(spot, 1).start
            for x in range(span.start, middle) if side < 0 else range(middle + 1, span.stop):
                self.middle(spot)[x - self.left] = sign, style
        for spot, ink in lattice.gaps().items():
            self.flood(spot, " ", written_on(ink))
        for spot, ink in lattice.colors.items():
            self.flood(spot, " " if in_color or spot in lattice.words else "░", written_on(ink))
        for spot, (word, style) in lattice.words.items():
            self.write(spot, word, written_on(lattice.colors[spot]) if spot in lattice.colors else style)

    def flood(self, spot: Spot, sign: str, style: Style) -> None:
        span, top = self.span(spot), self.tops[spot[0]]
        for row in self.rows[top : top + self.height_of(spot[0])]:
            row[span.start - self.left : span.stop - self.left] = [(sign, style)] * len(span)

    def middle(self, spot: Spot) -> list[tuple[str, Style]]:
        return self.rows[self.tops[spot[0]] + self.height_of(spot[0]) // 2]

    def write(self, spot: Spot, word: str, style: Style) -> None:
        row = self.middle(spot)
        for x, letter in zip(self.span(spot, len(word)), word, strict=True):
            row[x - self.left] = letter, style

    def mark(self, spot: Spot, tone: str, label: str) -> None:
        """Put brackets around what stands at a spot, and a label after them, all in color."""
        word, _ = self.lattice.words.get(spot, _BLANK)
        span, row = self.span(spot, len(word)), self.middle(spot)
        start, stop = span.start - self.left, span.stop - self.left
        opening, closing = tuple(BRACKETS[tone])
        letters = [opening, *(letter for letter, _ in row[start:stop]), closing, *label]
        row[start - 1 : stop + 1 + len(label)] = [(letter, Style(tone, bold=True)) for letter in letters]

    def strips(self, screen: Screen) -> Iterator[str]:
        """All lines; on a narrow screen, a strip of whole columns at a time, each under a heading."""
        indent = next((x for x in range(self.width) if any(row[x] != _BLANK for row in self.rows)), 0)
        if screen.width is None or self.width <= screen.width:
            yield from (screen.line(row[indent:]) for row in self.rows)
            return
        pitch, columns = self.cell_width + 1, self.lattice.scene.columns
        first = 0
        while first < columns:
            start = first * pitch - self.left if first else indent
            last = min(columns, max(first + 1, (start + screen.width - 2 + self.left) // pitch))
            if last == columns > first + 1 and self.width - start > screen.width:  # the margin needs room too
                last -= 1
            stop = last * pitch - self.left + 1 if last < columns else self.width
            yield "\n" * bool(first) + screen.line([(f"Columns {first + 1}–{last}", Style("faint"))])
            yield from (screen.line(row[start:stop]) for row in self.rows)
            first = last
