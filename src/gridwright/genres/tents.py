"""Tents."""

from collections.abc import Iterator

from gridwright import plugin as gw

_DIRECTIONS = ("up", "down", "left", "right")


class Tents(gw.Genre):
    """Pitch a tent of its own beside each tree. Tents never touch, even at a corner. A clue counts the
    tents in its line.
    """

    size_limit = 60
    other_names = ("tentsandtrees",)
    technique_names = {
        "touching: full": "no touching",
        "count: full": "line count",
        "count: needed": "line count",
        "full": "pairing",
        "needed": "pairing",
    }

    tent = gw.Marks("a tent", "grass", look=gw.looks.Symbols({"#": "tent"}))
    tie = gw.Values(_DIRECTIONS, on=lambda puzzle: sorted(puzzle.grid.blocked), helper=True)
    trees = gw.Walls(look=gw.looks.Symbols({"#": "tree"}))
    row_counts = gw.LineClues(gw.Number(), "left", noun="count")
    column_counts = gw.LineClues(gw.Number(), "top", noun="count")

    notations = (
        gw.tatham.GameId(
            "tents", gw.tatham.Walls(trees), gw.tatham.Edges(column_counts, row_counts, sign=",")
        ),
        gw.puzzlink.Link("tents", gw.puzzlink.Edges(column_counts, row_counts), gw.puzzlink.Walls(trees)),
    )

    def rules(self) -> Iterator[gw.Rule | gw.Each]:
        yield from gw.not_touching(self.tent, "tent")
        ties_to: dict[gw.Cell, list[int]] = {cell: [] for cell in self.grid.cells}
        for tree in sorted(self.grid.blocked):
            ties = {
                c: self.tie.has(tree, way) for way in _DIRECTIONS for c in self.grid.sight(tree, way, most=1)
            }
            for cell, tie in ties.items():
                ties_to[cell].append(tie)
            sites, subject = [tree, *ties], f"The tree at {gw.describe(tree)}"
            yield gw.Rule("tree", gw.Clause(self.tent[ties]), sites, f"{subject} has a tent beside it.")
            yield gw.Rule(
                "pair", gw.Count([*ties.values()], exactly=1), sites, f"{subject} has its own tent."
            )
        for cell, literals in ties_to.items():
            tied = gw.Count([-self.tent.at(cell), *literals], exactly=1)
            sentence = f"Either {gw.describe(cell)} is grass, or it has the tent of just one tree beside it."
            yield gw.Rule("tent", tied, [cell], sentence)

    @row_counts.rule
    @column_counts.rule
    def tents_in(self, line: gw.Area, count: int) -> gw.Rule:
        sentence = f"{line.name.title()} has {gw.counted(count, 'tent')}."
        return gw.Rule("count", gw.Count(self.tent[line], exactly=count), line, sentence)
