"""Kurodoko as a Gridwright genre."""

from collections.abc import Iterator

from gridwright import plugin as gw


class Kurodoko(gw.Genre):
    """Shade cells that never share a side, and leave the others connected. A number is unshaded, and counts
    the cells that it sees in its row and column, itself included. Shaded cells block the view.
    """

    shaded = gw.Marks()
    clues = gw.CellClues(gw.Number(1))
    notations = (gw.puzzlink.Link("kurodoko", gw.puzzlink.Numbers(clues)),)

    def rules(self) -> Iterator[gw.Rule | gw.Each]:
        yield from gw.scattered(self.shaded)

    @clues.rule
    def view(self, cell: gw.Cell, count: int) -> Iterator[gw.Rule]:
        yield gw.Rule("number", gw.Clause([-self.shaded.at(cell)]), [cell], "A number is never shaded.")
        rays = [self.grid.ray(cell, way) for way in ("up", "down", "left", "right")]
        sight = gw.Sight([self.shaded.each_has(ray, ".") for ray in rays], count - 1)
        sentence = f"The {count} at {gw.describe(cell)} sees {gw.counted(count - 1, 'other cell')}."
        yield gw.Rule("view", sight, [cell, *self.grid.seen_from(cell)], sentence)
