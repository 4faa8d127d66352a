"""Creek as a Gridwright genre. Its rules are all that it states; every command comes with them."""

from collections.abc import Iterator

from gridwright import plugin as gw


class Creek(gw.Genre):
    """Shade cells, leaving the rest connected. A number counts the shaded cells that touch it."""

    shaded = gw.Marks()
    clues = gw.CornerClues(gw.Number(0, 4))

    def rules(self) -> Iterator[gw.Rule]:
        yield gw.Rule(
            "creek", gw.Connected(self.shaded.unmarked), self.grid.cells, "The unshaded cells connect."
        )

    @clues.rule
    def shaded_around(self, corner: gw.Cell, count: int) -> gw.Rule:
        around = self.grid.around(corner)
        sentence = f"The {count} at {gw.describe(corner)} touches {gw.counted(count, 'shaded cell')}."
        return gw.Rule("count", gw.Count(self.shaded[around], exactly=count), around, sentence)
