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
    }

    bulb = gw.Marks("a bulb", "empty", look=(gw.looks.Symbols({"#": "bulb"}), gw.looks.Beams()))
    clues = gw.CellClues(gw.Number(0, 4), bare="#")

    recipe = gw.recipes.General(density=0.2, symmetry="rotational")
    notations = (
        gw.tatham.GameId("lightup", gw.tatham.Digits(clues, 4, signs={"B": "#"}), ignores=r"[bsd]\d+|r"),
        gw.puzzlink.Link("akari lightup bijutsukan", gw.puzzlink.Digits(clues)),
    )

    def rules(self) -> Iterator[gw.Rule]:
        for run in self.grid.runs:
            if len(run) > 1:
                yield gw.Rule(
                    "clash", gw.Count(self.bulb[run], at_most=1), run, f"At most one bulb is in {run}."
                )
        for cell in self.grid.cells:
            sources = [cell, *self.grid.seen_from(cell)]
            yield gw.Rule(
                "lit", gw.Clause(self.bulb[sources]), sources, f"A bulb must light {gw.describe(cell)}."
            )

    @clues.rule
    def bulbs_beside(self, wall: gw.Cell, count: int) -> gw.Rule:
        beside = self.grid.neighbors(wall)
        sentence = f"The {count} at {gw.describe(wall)} touches {gw.counted(count, 'bulb')}."
        return gw.Rule("count", gw.Count(self.bulb[beside], exactly=count), [wall, *beside], sentence)
