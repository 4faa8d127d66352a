"""Hitori."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from gridwright import plugin as gw


class Hitori(gw.Genre):
    """Shade cells so that no number shows twice in a row or column. Shaded cells never share a side, and
    the others all connect.
    """

    size_limit = 60
    other_names = ("singles",)
    technique_names = {
        "adjacent: needed": "no neighbors",
        "enclosed: needed": "way out",
        "full": "no repeat",
        "overlap": "adjacent pair",
    }

    shaded = gw.Marks()
    numbers = gw.Numbers()

    recipe = gw.recipes.Repeats(numbers)
    notations = (
        gw.tatham.GameId("singles", gw.tatham.Base36(numbers), sides=(2, None)),
        gw.puzzlink.Link("hitori", gw.puzzlink.Base36(numbers)),
    )

    def rules(self) -> Iterator[gw.Rule | gw.Each]:
        yield from gw.scattered(self.shaded)
        yield from self.repeats()

    def repeats(self) -> Iterator[gw.Rule]:
        for line in self.grid.lines:
            places = defaultdict(list)
            for row, column in line:
                places[self.numbers[row][column]].append((row, column))
            for number, cells in places.items():
                if len(cells) > 1:
                    once = gw.Count([-shaded for shaded in self.shaded[cells]], at_most=1)
                    yield gw.Rule("repeat", once, cells, f"At most one {number} in {line} is unshaded.")

    def lemmas(self) -> Iterator[gw.Lemma]:
        repeats = {pair: rule for rule in self.repeats() for pair in combinations(rule.cells, 2)}
        apart = {rule.cells: rule for each in gw.not_adjacent(self.shaded) for rule in each.rules(self.board)}
        for three in (*self.grid.blocks(1, 3), *self.grid.blocks(3, 1)):
            first, middle, last = three
            if repeat := repeats.get((first, last)):
                number = self.numbers[first[0]][first[1]]
                sentence = f"One of the {number}s on either side of {gw.describe(middle)} is shaded."
                because = [repeat, apart[first, middle], apart[middle, last]]
                unshaded = gw.Clause([-self.shaded.at(middle)])
                yield gw.Lemma("sandwich", unshaded, sentence, rules=because, effort=3, sites=three)
