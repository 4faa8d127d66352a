"""The rules of Slant."""

from collections.abc import Iterator

from gridwright import plugin as gw
from gridwright.genres.slant.geometry import BACKSLASH, SLASH, ends, touching


class Slant(gw.Genre):
    """A Slant puzzle. `clues` stand on points, so it has one more row and column than the cells."""

    genre = "slant"
    title = "Slant"
    instructions = "Draw a diagonal in each cell. A number counts the lines that touch it. Make no loop."
    size_limit = 250
    other_names = ("gokigen",)
    detectable = True
    technique_names = {"full": "clue count", "needed": "clue count", "overlap": "linked cells"}

    look = gw.looks.Ruled(frame=0.045)
    slant = gw.Values((SLASH, BACKSLASH), look=gw.looks.Diagonals())
    clues = gw.CornerClues(gw.Number(0, 4))

    notations = (
        gw.tatham.GameId("slant", gw.tatham.Digits(clues, 4)),
        gw.puzzlink.Link("gokigen", gw.puzzlink.Digits(clues), ignores="v"),
    )

    def rules(self) -> Iterator[gw.Rule]:
        has, cells = self.slant.has, self.grid.cells
        lines = [(has(cell, slant), *ends(cell, slant)) for cell in cells for slant in (SLASH, BACKSLASH)]
        yield gw.Rule("no loop", gw.NoLoop(lines), cells, "The lines form no loop.")

    @clues.rule
    def lines_touching(self, corner: gw.Cell, count: int) -> gw.Rule:
        has, around = self.slant.has, touching(corner, self.grid.rows, self.grid.columns)
        return gw.Rule(
            "clue",
            gw.Sum([has(cell, slant) for cell, slant in around.items()], count),
            list(around),
            lambda: f"The {count} at {gw.describe(corner)} touches exactly {gw.counted(count, 'line')}.",
        )

    @clues.options
    def counts_at(self, corner: gw.Cell) -> range:
        return range(len(self.grid.around(corner)) + 1)
