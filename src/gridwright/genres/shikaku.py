"""Shikaku, also called Rectangles."""

from collections.abc import Iterator
from functools import cached_property

from gridwright import plugin as gw


class Shikaku(gw.Genre):
    """Cut the grid into rectangles. Each holds one number, which is its area.

    An answer labels each cell with the index of its clue, in reading order.
    """

    size_limit = 60
    other_names = ("rectangles", "sikaku")
    technique_names = {
        "shapes that fit": "rectangles that fit",
        "needed": "only owner",
        "one rule": "rectangle",
    }

    owner = gw.Values(
        lambda puzzle: range(max(1, len(puzzle.numbered))),
        look=gw.looks.Boundaries(shows_progress=True, anchors="numbered"),
    )
    clues = gw.CellClues(gw.Number(1), bare="?")

    notations = (
        gw.tatham.GameId("rect", gw.tatham.Numbers(clues), ignores=r"e[\d.]+|a"),
        gw.puzzlink.Link("shikaku", gw.puzzlink.Numbers(clues)),
    )

    def rules(self) -> Iterator[gw.Rule]:
        claims: dict[gw.Cell, list[int]] = {cell: [] for cell in self.grid.cells}
        for clue, cells in self.reach.items():
            sentence = f"The cells of the clue at {gw.describe(clue)} form a rectangle around it."
            yield gw.Rule("rectangle", gw.Rectangle(cells, clue), [clue], sentence)
            for cell, literal in cells.items():
                claims[cell].append(literal)
        for cell, literals in claims.items():
            sentence = f"A rectangle with just one clue covers {gw.describe(cell)}."
            yield gw.Rule("covered", gw.OneOf(literals), [cell], sentence)

    @clues.rule
    def area(self, clue: gw.Cell, size: int) -> gw.Rule:
        rows, columns = self.grid.rows, self.grid.columns
        sides = [(high, size // high) for high in range(1, rows + 1) if size % high == 0]
        shapes = [gw.cells(high, wide) for high, wide in sides if wide <= columns]
        sentence = f"The {size} at {gw.describe(clue)} lies in a rectangle of {gw.counted(size, 'cell')}."
        return gw.Rule("area", gw.Placement(self.reach[clue], shapes, covering=clue), [clue], sentence)

    @clues.options
    def areas(self, clue: gw.Cell) -> range:
        return range(1, len(self.reach[clue]) + 1)

    @cached_property
    def numbered(self) -> list[gw.Cell]:
        return [cell for cell, clue in gw.entries(self.clues) if clue is not None]

    @cached_property
    def reach(self) -> dict[gw.Cell, dict[gw.Cell, int]]:
        """For each clue, the cells that a rectangle with no other clue can cover, each as the claim to it."""
        clues = set(self.numbered)
        return {
            clue: {cell: self.owner.has(cell, label) for cell in self.grid.rectangle_reach(clue, clues)}
            for label, clue in enumerate(self.numbered)
        }
