"""LITS, once called Nuruomino."""

from collections.abc import Iterator

from gridwright import plugin as gw

_TETROMINOES = {
    "L": [(0, 0), (1, 0), (2, 0), (2, 1)],
    "I": [(0, 0), (1, 0), (2, 0), (3, 0)],
    "T": [(0, 0), (0, 1), (0, 2), (1, 1)],
    "S": [(0, 1), (0, 2), (1, 0), (1, 1)],
}


def _both(pair: tuple[gw.Cell, gw.Cell]) -> str:
    return f"{gw.describe(pair[0])} and {gw.describe(pair[1])}"


class LITS(gw.Genre):
    """Shade one tetromino in each region. All shaded cells connect, with no 2×2 block, and tetrominoes of
    the same shape never share a side.
    """

    size_limit = 80
    other_names = ("nuruomino",)
    technique_names = {
        "pool: full": "no pool",
        "way out": "wall grows",
        "shapes that fit": "tetromino",
        "one rule": "unlike neighbors",
        "needed": "border",
    }

    regions = gw.Regions()
    borders = gw.InnerBorders().optional()
    shaded = gw.Marks(look=gw.looks.Shading(ink="faint"))
    shape = gw.Values(tuple(_TETROMINOES), tiles=regions, helper=True)

    recipe = gw.recipes.Tetrominoes(regions)
    notations = (gw.puzzlink.Link("lits", gw.puzzlink.Borders(regions, borders)),)

    def fitting_instructions(self) -> str:
        return self.instructions + " No tetromino crosses a border inside its region." * bool(self.borders)

    def rules(self) -> Iterator[gw.Rule | gw.Each]:
        yield from gw.wall(self.shaded)
        for region in self.grid.regions(self.regions):
            cells = dict(zip(region, self.shaded[region], strict=True))
            letters = [self.shape.has(region[0], letter) for letter in _TETROMINOES]
            piece = gw.Placement(cells, list(_TETROMINOES.values()), turned=True, tags=letters)
            yield gw.Rule("tetromino", piece, region, f"{region} has one L, I, T or S shaded.")
        yield from self.meetings()

    def meetings(self) -> Iterator[gw.Rule]:
        borders, region_at = set(self.borders or ()), self.shape.variable_at
        for pair in (link.ends for link in self.grid.links):
            if region_at[pair[0]] != region_at[pair[1]]:
                (one, other), (here, there) = self.shape.of(pair), self.shaded[pair]
                unlike = gw.All([gw.Clause([-here, -there, -one[letter], -other[letter]]) for letter in one])
                sentence = f"Tetrominoes that meet at {_both(pair)} differ in shape."
                yield gw.Rule("alike", unlike, pair, sentence)
            elif pair in borders:
                apart = gw.Clause([-shaded for shaded in self.shaded[pair]])
                yield gw.Rule("border", apart, pair, f"A border parts {_both(pair)}, so one is unshaded.")
