"""Slitherlink, also called Fences and Loopy."""

from collections.abc import Iterator

from gridwright import plugin as gw


class Slitherlink(gw.Genre):
    """Draw one loop along the sides of the cells. A number counts the lines around its cell."""

    size_limit = 100
    other_names = ("fences", "loopy")
    technique_names = {"full": "clue count", "needed": "clue count", "loop: needed": "some loop"}

    loop = gw.Lines("sides")
    clues = gw.CellClues(gw.Number(0, 4))

    recipe = gw.recipes.Loop(symmetry="rotational")
    notations = (
        gw.tatham.GameId(
            "loopy",
            gw.tatham.Digits(clues, 4),
            writes="t0",
            sides=(3, None),
            variants={r"t\d+": "cells of other shapes"},
        ),
        gw.puzzlink.Link(
            "slither slitherlink", gw.puzzlink.Digits(clues), variants={"f": "the loop visits every point"}
        ),
    )

    def rules(self) -> Iterator[gw.Rule]:
        yield gw.single_loop(self.loop)

    @clues.rule
    def sides_used(self, cell: gw.Cell, count: int) -> gw.Rule:
        sides = self.grid.sides_of(cell)
        sentence = f"The loop uses {gw.counted(count, 'side')} of the {count} at {gw.describe(cell)}."
        return gw.Rule("count", gw.Count(self.loop[sides], exactly=count), [cell, *sides], sentence)

    def lemmas(self) -> Iterator[gw.Lemma]:
        threes, loop = {cell for cell, clue in gw.entries(self.clues) if clue == 3}, list(self.rules())
        for one in sorted(threes):
            for other in sorted(threes.intersection(self.grid.touching(one))):
                if one < other:
                    ours, theirs = self.grid.sides_of(one), self.grid.sides_of(other)
                    shared = {end for side in ours for end in side.ends} & {
                        end for side in theirs for end in side.ends
                    }
                    far = self.loop[[side for side in ours + theirs if shared.isdisjoint(side.ends)]]
                    pair = f"The 3s at {gw.describe(one)} and {gw.describe(other)}"
                    sentence = f"{pair} touch, and need their far sides."
                    yield gw.Lemma(
                        "two 3s", gw.Count(far, at_least=len(far)), sentence, [one, other], loop, effort=4
                    )
