"""Norinori, written as a plug-in is: from the guide, with the public API alone."""

from gridwright import plugin as gw


class Norinori(gw.Genre):
    """Shade two cells in each region. Each shaded cell shares a side with exactly one other."""

    regions = gw.Regions()
    shaded = gw.Marks(look=gw.looks.Shading(ink="faint"))
    notations = (gw.puzzlink.Link("norinori", gw.puzzlink.Borders(regions)),)

    def rules(self):
        for region in self.grid.regions(self.regions):
            yield gw.Rule(
                "region", gw.Sum(self.shaded[region], 2), region, f"Two cells of {region} are shaded."
            )
        for cell in self.grid.cells:
            near = self.grid.neighbors(cell)
            paired = gw.If(self.shaded.at(cell), gw.Sum(self.shaded[near], 1))
            sentence = f"A shaded cell at {gw.describe(cell)} has exactly one shaded neighbor."
            yield gw.Rule("domino", paired, [cell, *near], sentence)
