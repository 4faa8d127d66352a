"""Hitori."""

from collections import defaultdict
from collections.abc import Iterator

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

    notations = (
        gw.tatham.GameId("singles", gw.tatham.Base36(numbers), sides=(2, None)),
        gw.puzzlink.Link("hitori", gw.puzzlink.Base36(numbers)),
    )

    def rules(self) -> Iterator[gw.Rule | gw.Each]:
        yield from gw.scattered(self.shaded)
        for line in self.grid.lines:
            places = defaultdict(list)
            for row, column in line:
                places[self.numbers[row][column]].append((row, column))
            for number, cells in places.items():
                if len(cells) > 1:
                    once = gw.Count([-shaded for shaded in self.shaded[cells]], at_most=1)
                    yield gw.Rule("repeat", once, cells, f"At most one {number} in {line} is unshaded.")
