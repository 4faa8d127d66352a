"""Nonogram, also called Picross and Pic-a-Pix."""

from gridwright import plugin as gw


class Nonogram(gw.Genre):
    """Shade cells. A line's clue gives the lengths of its runs of shaded cells, in order."""

    size_limit = 150
    other_names = ("picross", "picapix", "griddler", "hanjie")
    recognizable = True

    look = gw.looks.Ruled(every=5)
    shaded = gw.Marks(look=gw.looks.Shading(crosses=True))
    row_clues = gw.LineClues(gw.NumberList(), "left")
    column_clues = gw.LineClues(gw.NumberList(), "top")

    recipe = gw.recipes.Picture(side=15)
    notations = (
        gw.tatham.GameId("pattern", gw.tatham.Runs(column_clues, row_clues)),
        gw.puzzlink.Link("nonogram", gw.puzzlink.Runs(column_clues, row_clues)),
        gw.NonFile(row_clues, column_clues),
        gw.JankoPicture(row_clues, column_clues),
    )

    def fitting_instructions(self) -> str:
        has_blanks = None in (*self.row_clues, *self.column_clues)
        return self.instructions + " A line without a clue may have any runs." * has_blanks

    @row_clues.rule
    @column_clues.rule
    def runs(self, line: gw.Area, lengths: tuple[int, ...]) -> gw.Rule:
        found = (
            f"{'runs' if lengths[1:] else 'one run'} of {gw.listed(lengths)}" if lengths else "no shaded cell"
        )
        return gw.Rule(
            "runs", gw.RunLengths(self.shaded[line], lengths), line, f"{line.name.title()} has {found}."
        )
