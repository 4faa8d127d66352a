"""Yajilin."""

from collections.abc import Iterator
from functools import partial

from gridwright import plugin as gw


def _would_need_two_ways(shaded: gw.Cell, cell: gw.Cell) -> str:
    return f"If {gw.describe(shaded)} is shaded, the loop must pass {gw.describe(cell)} by two other ways."


class Yajilin(gw.Genre):
    """Shade some free cells, no two side by side, and draw one loop through all the others. An arrow counts
    the shaded cells that it points at.
    """

    size_limit = 80
    other_names = ("yajirin", "arrowring")
    technique_names = {
        "adjacent: needed": "no neighbors",
        "loop: needed": "some loop",
        "full": "arrow count",
        "needed": "arrow count",
        "one rule": "shaded or visited",
    }

    shaded = gw.Marks()
    loop = gw.Lines("links")
    clues = gw.CellClues(gw.Arrow(), bare="#", look=(gw.looks.Blocks("wash"), gw.looks.Arrows()))

    recipe = gw.recipes.Arrows(clues)
    notations = (
        gw.puzzlink.Link(
            "yajilin yajirin",
            gw.puzzlink.Arrows(clues),
            ignores="b",
            variants={"o": "shaded cells lie outside"},
        ),
    )

    def rules(self) -> Iterator[gw.Rule | gw.Each]:
        yield gw.single_loop(self.loop)
        yield from gw.not_adjacent(self.shaded)
        yield from map(self.visit, self.grid.cells)

    def visit(self, cell: gw.Cell) -> gw.Rule:
        shaded, lines = self.shaded.at(cell), self.loop[links := self.grid.links_of(cell)]
        either = gw.All([gw.Clause([shaded, *lines]), *[gw.Clause([-shaded, -line]) for line in lines]])
        sentence = f"Either {gw.describe(cell)} is shaded, or the loop passes through it."
        return gw.Rule("visit", either, [cell, *links], sentence)

    def lemmas(self) -> Iterator[gw.Lemma]:
        loop, visits = gw.single_loop(self.loop), {cell: self.visit(cell) for cell in self.grid.cells}
        for cell, visit in visits.items():
            lines = self.loop[self.grid.links_of(cell)]
            two = gw.Count([self.shaded.at(cell), *lines], at_least=2, weights=[2] + [1] * len(lines))
            sentence = f"Unless {gw.describe(cell)} is shaded, the loop needs a way in and a way out."
            yield gw.Lemma("two ways", two, sentence, rules=[visit, loop], effort=2, sites=visit.cells)
        for apart in (rule for each in gw.not_adjacent(self.shaded) for rule in each.rules(self.board)):
            one, other = apart.reason().cells
            rules = [apart, visits[one], visits[other], loop]
            yield from (self.dead_end(one, other, rules), self.dead_end(other, one, rules))

    def dead_end(self, shaded: gw.Cell, cell: gw.Cell, rules: list[gw.Rule]) -> gw.Lemma:
        """A shaded cell makes the loop visit its neighbor, and takes one of the ways there."""
        others = [link for link in self.grid.links_of(cell) if shaded not in link.ends]
        room = gw.If(self.shaded.at(shaded), gw.Count(self.loop[others], at_least=2))
        sentence = partial(_would_need_two_ways, shaded, cell)
        return gw.Lemma("dead end", room, sentence, rules=rules, effort=4, sites=[cell, shaded, *others])

    @clues.rule
    def arrow(self, cell: gw.Cell, pointer: gw.Pointer) -> gw.Rule:
        count, direction = pointer
        ray = self.grid.ray(cell, direction)
        sentence = (
            f"The arrow at {gw.describe(cell)} points {direction} at {gw.counted(count, 'shaded cell')}."
        )
        return gw.Rule("arrow", gw.Count(self.shaded[ray], exactly=count), [cell, *ray], sentence)

    @clues.options
    def arrows(self, cell: gw.Cell) -> list[gw.Pointer]:
        """At most every other cell is shaded."""
        rays = {way: self.grid.ray(cell, way) for way in ("up", "down", "left", "right")}
        return [gw.Pointer(count, way) for way, ray in rays.items() for count in range((len(ray) + 3) // 2)]
