"""A lattice set in characters, with cells of one width."""

from collections.abc import Iterator, Sequence

from gridwright.drawing.marks import BRACKETS
from gridwright.drawing.terminal.lattice import Lattice, Spot
from gridwright.drawing.terminal.screen import Screen, Style, written_on

_BLANK = " ", Style()


class Page:
    """Rows of styled characters. Borders are one character thick. `extra` spots get room even if empty."""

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
