"""Akari, also called Light Up."""

from collections.abc import Iterator

from gridwright import plugin as gw


class Akari(gw.Genre):
    """Place bulbs to light every white cell, none shining on another. A number counts the bulbs beside it."""

    size_limit = 120
    other_names = ("lightup", "bijutsukan")
    technique_names = {
        "full": "clue count",
        "needed": "clue count",
        "clash: full": "lit cells",
        "lit: needed": "last light",
        "crowding": "diagonal",
    }

    bulb = gw.Marks("a bulb", "empty", look=(gw.looks.Symbols({"#": "bulb"}), gw.looks.Beams()))
    clues = gw.CellClues(gw.Number(0, 4), bare="#")

    recipe = gw.recipes.General(density=0.2, symmetry="rotational")
    notations = (
        gw.tatham.GameId(
            "lightup", gw.tatham.Digits(clues, 4, signs={"B": "#"}), ignores=r"[bsd]\d+|r", sides=(2, None)
        ),
        gw.puzzlink.Link("akari lightup bijutsukan", gw.puzzlink.Digits(clues)),
    )

    def rules(self) -> Iterator[gw.Rule | gw.Each]:
        grid, runs = self.grid, [run for run in self.grid.runs if len(run) > 1]
        yield gw.Each("clash", runs, self.bulb.each(runs), "At most one bulb is in {}.".format, at_most=1)
        sources = {cell: [cell] for cell in grid.cells}
        for run in runs:
            for place, cell in enumerate(run):
                sources[cell] += run[:place] + run[place + 1 :]
        lit = [*sources.values()]
        yield gw.Each("lit", lit, self.bulb.each(lit), lambda at: f"A bulb must light {gw.describe(at[0])}.")

    @clues.rule
    def bulbs_beside(self, wall: gw.Cell, count: int) -> gw.Rule:
        beside = self.grid.neighbors(wall)
        sentence = f"The {count} at {gw.describe(wall)} touches {gw.counted(count, 'bulb')}."
        return gw.Rule("count", gw.Count(self.bulb[beside], exactly=count), [wall, *beside], sentence)
