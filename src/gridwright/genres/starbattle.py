"""Star Battle, also called Two Not Touch and, with one star, Queens."""

from collections.abc import Iterator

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
        grid, stars = self.grid, gw.counted(self.stars, "star")
        rows, columns = grid.lines[: grid.rows], grid.lines[grid.rows :]
        for name, areas in (("row", rows), ("column", columns), ("region", grid.regions(self.regions))):
            for area in areas:
                count = gw.Count(self.star[area], exactly=self.stars)
                yield gw.Rule(name, count, area, f"{area.name.capitalize()} has {stars}.")
        yield from gw.not_touching(self.star, "star")
