"""Masyu."""

from collections.abc import Iterator
from itertools import chain, product

from gridwright import plugin as gw

_AXES = (("left", "right"), ("up", "down"))


class Masyu(gw.Genre):
    """Draw one loop through all pearls. It goes straight through a white one and turns just before or after.
    It turns on a black one, and goes straight through the cells before and after.
    """

    other_names = ("mashu", "pearl")
    technique_names = {
        "white: one rule": "white pearl",
        "black: one rule": "black pearl",
        "black: full": "black pearl",
        "black: needed": "black pearl",
        "loop: needed": "some loop",
    }

    loop = gw.Lines("links")
    pearls = gw.CellClues(
        gw.Word("white", "black"), look=gw.looks.Symbols({"white": "white pearl", "black": "black pearl"})
    )

    recipe = gw.recipes.Pearls(pearls)
    notations = (
        gw.tatham.GameId(
            "pearl",
            gw.tatham.Digits(pearls, signs={"W": "white", "B": "black"}),
            ignores="d[a-z]|n",
            sides=(5, None),
        ),
        gw.puzzlink.Link(
            "masyu mashu pearl", gw.puzzlink.Circles(pearls), variants={"f": "the loop visits every cell"}
        ),
    )

    def rules(self) -> Iterator[gw.Rule]:
        yield gw.single_loop(self.loop)

    @pearls.rule
    def pearl(self, cell: gw.Cell, color: str) -> Iterator[gw.Rule]:
        axes = [[self.arm(cell, direction) for direction in axis] for axis in _AXES]
        pearl, first = f"the {color} pearl at {gw.describe(cell)}", self.grid.links_of(cell)
        near: list[gw.Cell | gw.Segment] = [cell, *first]
        far = near + [link for axis in axes for arm in axis for link in arm[1:]]
        lines = [[self.loop[arm] for arm in axis] for axis in axes]
        if color == "white":
            through = [
                gw.Clause([-a[0], *b[:1]]) for one, two in lines for a, b in ((one, two), (two, one)) if a
            ]
            straight = gw.All([gw.Clause(self.loop[first]), *through])
            yield gw.Rule("white", straight, near, f"The loop goes straight through {pearl}.")
            turns = [gw.Clause([-line for line in one + two]) for one, two in lines if len(one + two) == 4]
            yield gw.Rule("white", gw.All(turns), far, f"The loop turns just before or after {pearl}.")
        else:
            turn = gw.All([gw.Count(one[:1] + two[:1], exactly=1) for one, two in lines])
            yield gw.Rule("black", turn, near, f"The loop turns on {pearl}.")
            legs = gw.All([gw.Clause([-arm[0], *arm[1:]]) for axis in lines for arm in axis if arm])
            yield gw.Rule("black", legs, far, f"The loop goes straight for two cells each way from {pearl}.")

    def lemmas(self) -> Iterator[gw.Lemma]:
        loop = gw.single_loop(self.loop)
        for cell, color in gw.entries(self.pearls):
            if color == "white":
                yield from self.room_to_turn(cell, loop)
            elif color == "black":
                yield from self.clear_legs(cell, loop)
        yield from self.pearls_in_a_row()

    def room_to_turn(self, cell: gw.Cell, loop: gw.Rule) -> Iterator[gw.Lemma]:
        """A cell can turn if it has a line to turn into, and its line straight on is not drawn."""
        for axis, way in zip(_AXES, ("across", "down"), strict=True):
            if all(arms := [self.arm(cell, direction) for direction in axis]):
                turns = [self.turns(cell, direction) for direction in axis]
                needs = [
                    [self.loop[sideways], *[[-far] for far in self.loop[arm[1:]]]]
                    for arm, sideways in zip(arms, turns, strict=True)
                ]
                through = self.loop.at(arms[0][0])
                room = gw.All([gw.Clause([-through, *one, *two]) for one, two in product(*needs)])
                sentence = f"A line {way} through the white pearl at {gw.describe(cell)} turns next to it."
                sites: list[gw.Cell | gw.Segment] = [cell, *chain(*arms, *turns)]
                yield gw.Lemma("room to turn", room, sentence, [cell], [loop], effort=3, sites=sites)

    def clear_legs(self, cell: gw.Cell, loop: gw.Rule) -> Iterator[gw.Lemma]:
        for way in chain(*_AXES):
            if len(arm := self.arm(cell, way)) == 2:
                turns, leg = self.turns(cell, way), self.loop.at(arm[0])
                clear = gw.All([gw.Clause([-leg, -turn]) for turn in self.loop[turns]])
                sentence = f"No line may run into a leg going {way} from the pearl at {gw.describe(cell)}."
                sites: list[gw.Cell | gw.Segment] = [cell, *arm, *turns]
                yield gw.Lemma("clear leg", clear, sentence, [cell], [loop], effort=3, sites=sites)

    def pearls_in_a_row(self) -> Iterator[gw.Lemma]:
        for name, color, length in (("two black pearls", "black", 2), ("three white pearls", "white", 3)):
            for cells in (*self.grid.blocks(1, length), *self.grid.blocks(length, 1)):
                if all(self.pearls[row][column] == color for row, column in cells):
                    links = self.grid.links_along(cells)
                    start = f"the {name} from {gw.describe(cells[0])} on"
                    sentence = f"A line along {start} could not turn where it must."
                    apart = gw.Count(self.loop[links], at_most=0)
                    yield gw.Lemma(name, apart, sentence, cells, effort=4, sites=[*cells, *links])

    def arm(self, cell: gw.Cell, direction: str) -> list[gw.Segment]:
        """The first two links one way from a cell, or fewer near the edge."""
        return self.grid.links_along([cell, *self.grid.sight(cell, direction, most=2)])

    def turns(self, cell: gw.Cell, direction: str) -> list[gw.Segment]:
        """The links into which a line from a cell could turn, in the next cell."""
        arm, (near,) = self.arm(cell, direction), self.grid.sight(cell, direction, most=1)
        return [link for link in self.grid.links_of(near) if link not in arm]
