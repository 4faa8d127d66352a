"""Kakuro, also called Cross Sums."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product

from gridwright import plugin as gw

_DIGITS = range(1, 10)


class Kakuro(gw.Genre):
    """Fill the white cells with 1 to 9. Each run adds up to the clue before it, and repeats no digit."""

    size_limit = 80
    other_names = ("crosssums", "kakro")
    technique_names = {"combinations": "sum combinations"}

    digit = gw.Values(_DIGITS)
    clues = gw.CellClues(gw.Pair(), bare="#")

    recipe = gw.recipes.CrossSums(clues)
    notations = (gw.puzzlink.Link("kakuro", gw.puzzlink.SplitCells(clues), margin=1),)

    def rules(self) -> Iterator[gw.Rule]:
        runs = (run for pair in self.runs_after.values() for run in pair)
        yield from gw.no_repeats("run", self.digit, [run for run in runs if len(run) > 1])

    @clues.rule
    def sums(self, block: gw.Cell, totals: gw.Sums) -> Iterator[gw.Rule]:
        for run, total in zip(self.runs_after[block], totals, strict=True):
            if total is not None:
                adds_up = gw.Total(self.digit.of(run), total)
                yield gw.Rule("sum", adds_up, [block, *run], f"The digits in {run} add up to {total}.")

    @clues.options
    def possible_sums(self, block: gw.Cell) -> Sequence[gw.Sums]:
        """Each run gets a total, though one that a clue leaves blank may stay so."""
        clue, halves = self.clues[block[0]][block[1]], []
        for half, run in enumerate(self.runs_after[block]):
            totals = range(sum(_DIGITS[: len(run)]), sum(_DIGITS[-len(run) :]) + 1) if run else ()
            is_blank = not run or (isinstance(clue, gw.Sums) and clue[half] is None)
            halves.append([*totals, *[None] * is_blank])
        return [gw.Sums(*totals) for totals in product(*halves) if any(totals)]

    @cached_property
    def runs_after(self) -> dict[gw.Cell, list[gw.Area]]:
        """For each block, the white cells to the right of it, and those below it."""
        sight = self.grid.sight
        return {
            block: [
                gw.Area(sight(block, "right"), f"the run across from {(place := gw.describe(block))}"),
                gw.Area(sight(block, "down"), f"the run down from {place}"),
            ]
            for block in sorted(self.grid.blocked)
        }
