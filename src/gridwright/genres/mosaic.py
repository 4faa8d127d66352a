"""Mosaic, also called Fill-a-Pix."""

from gridwright import plugin as gw


class Mosaic(gw.Genre):
    """Shade cells. A number counts the shaded cells around it, diagonals and its own cell included."""

    other_names = ("fillapix",)
    technique_names = {"full": "clue count", "needed": "clue count"}

    shaded = gw.Marks()
    clues = gw.CellClues(gw.Number(0, 9))

    recipe = gw.recipes.Picture(thins=True)
    notations = (gw.tatham.GameId("mosaic", gw.tatham.Digits(clues), ignores=r"h\d", sides=(3, None)),)

    @clues.rule
    def shaded_around(self, cell: gw.Cell, count: int) -> gw.Rule:
        block = [cell, *self.grid.touching(cell)]
        sentence = (
            f"The block around the {count} at {gw.describe(cell)} has {gw.counted(count, 'shaded cell')}."
        )
        return gw.Rule("count", gw.Count(self.shaded[block], exactly=count), block, sentence)
