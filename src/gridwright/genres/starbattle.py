"""Star Battle, also called Two Not Touch and, with one star, Queens."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from gridwright import plugin as gw


class StarBattle(gw.Genre):
    """Place the same number of stars in each row, column and region. Stars never touch, even at a corner."""

    title = "Star Battle"
    size_limit = 40
    other_names = ("queens", "twonottouch")
    technique_names = {"touching: full": "no touching", "full": "all stars placed", "needed": "last places"}

    star = gw.Marks("a star", "empty", look=gw.looks.Symbols({"#": "star"}))
    regions = gw.Regions()
    stars = gw.Setting(gw.Number(1), usual=1, help="How many stars each line and region has.")

    recipe = gw.recipes.Stars(regions, stars)
    notations = (gw.puzzlink.Link("starbattle", gw.puzzlink.Count(stars), gw.puzzlink.Borders(regions)),)

    def rules(self) -> Iterator[gw.Rule | gw.Each]:
        grid = self.grid
        rows, columns = grid.lines[: grid.rows], grid.lines[grid.rows :]
        for name, areas in (("row", rows), ("column", columns), ("region", grid.regions(self.regions))):
            yield from (self.count(name, area) for area in areas)
        yield from gw.not_touching(self.star, "star")

    def fitting_instructions(self) -> str:
        return self.instructions.replace("the same number of stars", gw.counted(self.stars, "star"))

    def count(self, name: str, area: gw.Area) -> gw.Rule:
        sentence = f"{area.name.capitalize()} has {gw.counted(self.stars, 'star')}."
        return gw.Rule(name, gw.Count(self.star[area], exactly=self.stars), area, sentence)

    def lemmas(self) -> Iterator[gw.Lemma]:
        """A region that is hardly larger than its stars has so few ways that they are seen at a glance."""
        for region in self.grid.regions(self.regions):
            ways = combinations(region, self.stars) if len(region) <= min(4 * self.stars - 1, 9) else ()
            outcomes = [outcome for way in ways if (outcome := self.outcome(region, way))]
            if outcomes and (agreed := sorted(set.intersection(*outcomes))):
                sentence = f"There is room in {region} for just {gw.counted(len(outcomes), 'layout')}."
                rule = self.count("region", region)
                facts = gw.All([gw.Clause([literal]) for literal in agreed])
                yield gw.Lemma("small region", facts, sentence, rules=[rule], effort=3, sites=region)

    def outcome(self, region: gw.Area, stars: Sequence[gw.Cell]) -> set[int] | None:
        """What follows at once if a region has these stars, unless they touch."""
        empty = {near for cell in stars for near in self.grid.touching(cell)}
        if not empty.isdisjoint(stars):
            return None
        empty.update(region, *[line for line in self.grid.lines if set(line).issuperset(stars)])
        return {*self.star[stars], *[-star for star in self.star[empty.difference(stars)]]}
