"""Heyawake."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from gridwright import plugin as gw


def _not_all_unshaded(run: Sequence[gw.Cell]) -> str:
    span = f"from {gw.describe(run[0])} to {gw.describe(run[-1])}"
    return f"The run {span} crosses two borders, so it has a shaded cell."


class Heyawake(gw.Genre):
    """Shade cells that never share a side, and leave the others connected. A number counts the shaded cells
    in its room. No straight run of unshaded cells crosses two borders.
    """

    size_limit = 80
    technique_names = {
        "adjacent: needed": "no neighbors",
        "run: needed": "two borders",
        "enclosed: needed": "way out",
        "full": "room count",
        "needed": "room count",
        "packing": "room pattern",
    }

    shaded = gw.Marks()
    regions = gw.Regions()
    clues = gw.CellClues(gw.Number(), look=gw.looks.Numerals(0.42, in_corner=True))
    borders = gw.InnerBorders().optional()

    recipe = gw.recipes.Rooms()
    notations = (
        gw.puzzlink.Link(
            "heyawake", gw.puzzlink.Borders(regions, borders), gw.puzzlink.RoomNumbers(clues, regions)
        ),
    )

    def rules(self) -> Iterator[gw.Rule | gw.Each]:
        yield from gw.scattered(self.shaded)
        runs = [run for line in self.grid.lines for run in self.across_two_borders(line)]
        yield gw.Each("run", runs, self.shaded.each(runs), _not_all_unshaded)

    def across_two_borders(self, line: gw.Area) -> list[Sequence[gw.Cell]]:
        room_at, borders = self.room_at, set(self.borders or ())
        crossings = [
            index
            for index, (one, other) in enumerate(pairwise(line))
            if room_at[one] is not room_at[other] or (one, other) in borders
        ]
        return [line[first : second + 2] for first, second in pairwise(crossings)]

    @clues.rule
    def shaded_in_room(self, cell: gw.Cell, count: int) -> gw.Rule:
        room = self.room_at[cell]
        sentence = f"The room of the {count} at {gw.describe(cell)} has {gw.counted(count, 'shaded cell')}."
        return gw.Rule("count", gw.Count(self.shaded[room], exactly=count), room, sentence)

    @clues.options
    def counts(self, cell: gw.Cell) -> range:
        return range(len(self.room_at[cell]) + 1)

    @cached_property
    def room_at(self) -> dict[gw.Cell, gw.Area]:
        return {cell: room for room in self.grid.regions(self.regions) for cell in room}
