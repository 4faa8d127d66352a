"""Shikaku, also called Rectangles."""

from collections.abc import Iterator
from functools import cached_property, lru_cache, partial

from gridwright import plugin as gw


@lru_cache(maxsize=256)
def _rectangles(size: int, rows: int, columns: int) -> tuple[tuple[gw.Cell, ...], ...]:
    sides = [(high, size // high) for high in range(1, rows + 1) if size % high == 0]
    return tuple(tuple(gw.cells(high, wide)) for high, wide in sides if wide <= columns)


def _covered(cell: gw.Cell) -> str:
    return f"A rectangle with just one clue covers {gw.describe(cell)}."


class Shikaku(gw.Genre):
    """Cut the grid into rectangles. Each holds one number, which is its area.

    An answer labels each cell with the index of its clue, in reading order.
    """

    size_limit = 60
    other_names = ("rectangles", "sikaku")
    technique_names = {
        "shapes that fit": "rectangles that fit",
        "needed": "own cell",
        "one rule": "rectangle",
    }

    owner = gw.Values(
        lambda puzzle: range(max(1, len(puzzle.numbered))),
        look=gw.looks.Boundaries(shows_progress=True, anchors="numbered"),
    )
    clues = gw.CellClues(gw.Number(1), bare="?")

    recipe = gw.recipes.Rectangles(clues)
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
        if own := [claims.pop(clue)[0] for clue in self.numbered]:
            all_own = gw.Count(own, at_least=len(own))
            yield gw.Rule("own", all_own, self.numbered, "Each clue lies in its own rectangle.")
        for cell, literals in claims.items():
            yield gw.Rule("covered", gw.OneOf(literals), [cell], partial(_covered, cell))

    @clues.rule
    def area(self, clue: gw.Cell, size: int) -> gw.Rule:
        shapes = _rectangles(size, self.grid.rows, self.grid.columns)
        sentence = f"The {size} at {gw.describe(clue)} lies in a rectangle of {gw.counted(size, 'cell')}."
        return gw.Rule("area", gw.Placement(self.reach[clue], shapes, covering=clue), [clue], sentence)

    def describe_value(self, value: int | str) -> str:
        """A label means nothing to a player."""
        if not self.numbered:
            return "covered"
        row, column = self.numbered[int(value)]
        return f"part of r{row + 1}c{column + 1}'s {self.clues[row][column]}"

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
        reaches = {clue: self.grid.rectangle_reach(clue, clues) for clue in self.numbered}
        return {
            clue: dict(zip(cells, self.owner.each_has(cells, label), strict=True))
            for label, (clue, cells) in enumerate(reaches.items())
        }
