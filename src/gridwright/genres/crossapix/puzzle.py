"""The rules of Cross-a-Pix."""

from typing import Self

from gridwright import plugin as gw
from gridwright.genres.crossapix import links, notation

WHITE, BLACK = ".", "#"


class CrossAPix(gw.Genre):
    """A Cross-a-Pix puzzle. Cells with one label in `regions` form a tile. Any clue may be None."""

    genre = "crossapix"
    title = "Cross-a-Pix"
    instructions = (
        "Shade whole tiles. A line's first clue counts its shaded cells; a second counts their runs."
    )
    size_limit = 250
    other_names = ("tilepaint", "tairupeinto")
    detectable = True
    technique_names = {"full": "too large"}

    look = gw.looks.Ruled(frame=0.09)
    regions = gw.Regions(look=gw.looks.Outlines(0.09, solved_width=0.045))
    row_counts = gw.LineClues(gw.Number(), "left", noun="count", look=gw.looks.Margin(bold=True))
    column_counts = gw.LineClues(gw.Number(), "top", noun="count", look=gw.looks.Margin(bold=True))
    row_runs = gw.LineClues(gw.Number(), "left", noun="run count").optional()
    column_runs = gw.LineClues(gw.Number(), "top", noun="run count").optional()
    shaded = gw.Marks(tiles=regions, look=gw.looks.Shading(crosses=True))

    notations = (
        gw.puzzlink.Link(
            "tilepaint",
            gw.puzzlink.Borders(regions, noun="tile"),
            links.Counts(column_counts, row_counts),
            ignores="v",
            lacks="double clues",
        ),
    )

    @row_counts.rule
    @column_counts.rule
    def shaded_cells(self, line: gw.Area, count: int) -> gw.Rule:
        sentence = f"{line.name.title()} has {gw.counted(count, 'shaded cell')}."
        return gw.Rule("count", gw.Sum(self.shaded[line], count), line, sentence)

    @row_runs.rule
    @column_runs.rule
    def shaded_runs(self, line: gw.Area, count: int) -> gw.Rule:
        sentence = f"{line.name.title()} has {gw.counted(count, 'run')} of shaded cells."
        return gw.Rule("runs", gw.Runs(self.shaded[line], count), line, sentence)

    @row_runs.options
    @column_runs.options
    def run_counts(self, line: gw.Area) -> range:
        return range((len(line) + 1) // 2 + 1)

    def fitting_instructions(self) -> str:
        if all(count is None for count in (*(self.row_runs or ()), *(self.column_runs or ()))):
            return "Shade whole tiles. A clue counts the shaded cells in its row or column."
        return self.instructions

    @classmethod
    def from_table(cls, table: gw.Table) -> Self:
        return super().from_table(notation.with_lists(cls, table))
