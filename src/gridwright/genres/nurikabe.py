"""Nurikabe."""

from collections.abc import Iterator

from gridwright import plugin as gw


class Nurikabe(gw.Genre):
    """Shade one connected wall, with no 2×2 block. Each white island holds one number, which is its size."""

    size_limit = 80
    technique_names = {"pool: full": "no pool", "connected: way out": "wall grows", "way out": "island grows"}

    shaded = gw.Marks(look=gw.looks.Shading(tints_clues=False))
    clues = gw.CellClues(gw.Number(1), bare="?")

    recipe = gw.recipes.Islands(clues)
    notations = (gw.puzzlink.Link("nurikabe", gw.puzzlink.Numbers(clues)),)

    def rules(self) -> Iterator[gw.Rule | gw.Each]:
        yield from gw.wall(self.shaded)
        numbered = [cell for cell, clue in gw.entries(self.clues) if clue is not None]
        islands = gw.Islands(self.shaded.unmarked, numbered)
        yield gw.Rule("islands", islands, self.grid.cells, "Each island holds exactly one clue.")

    @clues.rule
    def island_size(self, cell: gw.Cell, size: int) -> gw.Rule:
        sentence = f"The island of the {size} at {gw.describe(cell)} has {gw.counted(size, 'cell')}."
        return gw.Rule("size", gw.IslandSize(self.shaded.unmarked, cell, size), [cell], sentence)
