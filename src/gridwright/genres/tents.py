"""Tents."""

from collections.abc import Callable, Iterator, Sequence

from gridwright import plugin as gw

_DIRECTIONS = ("up", "down", "left", "right")


def _of_tree(claim: str) -> Callable[[Sequence[gw.Cell]], str]:
    return lambda sites: f"The tree at {gw.describe(sites[0])} {claim}."


def _grass_or_tent(sites: Sequence[gw.Cell]) -> str:
    return f"Either {gw.describe(sites[0])} is grass, or it has the tent of just one tree beside it."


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

    recipe = gw.recipes.Tents(trees, row_counts, column_counts)
    notations = (
        gw.tatham.GameId(
            "tents",
            gw.tatham.Walls(trees),
            gw.tatham.Edges(column_counts, row_counts, sign=","),
            sides=(4, None),
        ),
        gw.puzzlink.Link("tents", gw.puzzlink.Edges(column_counts, row_counts), gw.puzzlink.Walls(trees)),
    )

    def rules(self) -> Iterator[gw.Rule | gw.Each]:
        yield from gw.not_touching(self.tent, "tent")
        trees, cells = sorted(self.grid.blocked), self.grid.cells
        ties = {tree: self.ties_of(tree) for tree in trees}
        uses = {cell: [-self.tent.at(cell)] for cell in cells}
        for literals in ties.values():
            for cell, tie in literals.items():
                uses[cell].append(tie)
        sites, chosen = [[tree, *ties[tree]] for tree in trees], [[*ties[tree].values()] for tree in trees]
        yield gw.Each("tree", sites, self.tent.each(sites), _of_tree("has a tent beside it"))
        yield gw.Each("pair", sites, chosen, _of_tree("has its own tent"), at_least=1, at_most=1)
        yield gw.Each("tent", [*zip(cells)], [*uses.values()], _grass_or_tent, at_least=1, at_most=1)

    def ties_of(self, tree: gw.Cell) -> dict[gw.Cell, int]:
        """Each cell beside a tree, as the claim that it has this tree's tent."""
        return {
            cell: self.tie.has(tree, way)
            for way in _DIRECTIONS
            for cell in self.grid.sight(tree, way, most=1)
        }

    @row_counts.rule
    @column_counts.rule
    def tents_in(self, line: gw.Area, count: int) -> gw.Rule:
        sentence = f"{line.name.title()} has {gw.counted(count, 'tent')}."
        return gw.Rule("count", gw.Count(self.tent[line], exactly=count), line, sentence)
