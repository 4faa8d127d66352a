"""Slitherlink, also called Fences and Loopy."""

from collections.abc import Iterator

from gridwright import plugin as gw


class Slitherlink(gw.Genre):
    """Draw one loop along the sides of the cells. A number counts the lines around its cell."""

    size_limit = 100
    other_names = ("fences", "loopy")

    loop = gw.Lines("sides")
    clues = gw.CellClues(gw.Number(0, 4))

    notations = (
        gw.tatham.GameId(
            "loopy", gw.tatham.Digits(clues, 4), writes="t0", variants={r"t\d+": "cells of other shapes"}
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
