"""Genres with shapes that no built-in one has."""

from itertools import permutations, product

from gridwright import plugin as gw


class Signs(gw.Genre):
    """Fill a Latin square in which each sign points at the smaller number."""

    number = gw.Values(lambda puzzle: range(1, puzzle.grid.rows + 1))
    signs = gw.BorderClues(gw.Word("<", ">"))

    def rules(self):
        yield from gw.latin_square(self.number)

    @signs.rule
    def sign(self, pair, sign):
        allowed = [(a, b) for a, b in permutations(self.number.values, 2) if (a < b) == (sign == "<")]
        return gw.Rule("sign", gw.Allowed(self.number.of(pair), allowed), pair, "The sign holds.")


class Pairs(gw.Genre):
    """A number counts the shaded cells on its two sides."""

    shaded = gw.Marks()
    counts = gw.BorderClues(gw.Number(0, 2))

    @counts.rule
    def count(self, pair, count):
        return gw.Rule("count", gw.Sum(self.shaded[pair], count), pair, "It counts.")


class Stones(gw.Genre):
    """Fill the grid with white and black stones. No 2×2 block has one color."""

    stone = gw.Values("wb", look=gw.looks.Symbols({"w": "white pearl", "b": "black pearl"}))
    givens = gw.Givens(stone)

    def rules(self):
        blocks = self.grid.blocks(2, 2)
        yield gw.Each(
            "block", blocks, self.stone.each(blocks), lambda _: "It is mixed.", at_least=1, at_most=3
        )


class Tour(gw.Genre):
    """Draw one loop through every white cell."""

    walls = gw.Walls()
    loop = gw.Lines("links")

    def rules(self):
        yield gw.single_loop(self.loop)
        for cell in self.grid.cells:
            yield gw.Rule("visit", gw.Sum(self.loop[self.grid.links_of(cell)], 2), [cell], "It is visited.")


class ClearCorner(Tour):
    genre = "clearcorner"

    def validate(self):
        if self.walls[0][0] == "#":
            raise gw.InputError("the loop starts in the corner")


class Arms(gw.Genre):
    """A clue is unshaded, and lists the shaded cells in its row and those in its column, less any 0."""

    shaded = gw.Marks()
    clues = gw.CellClues(gw.NumberList())

    @clues.rule
    def arms(self, cell, counts):
        yield gw.Rule("clue", gw.Clause([-self.shaded.at(cell)]), [cell], "A clue is never shaded.")
        row, column = self.grid.row(cell[0]), self.grid.column(cell[1])
        cells = [at for at in (*row, *column) if at != cell]
        ways = [
            way
            for way in product(".#", repeat=len(cells))
            if tuple(filter(None, [way[: len(row) - 1].count("#"), way[len(row) - 1 :].count("#")])) == counts
        ]
        yield gw.Rule("arms", gw.Allowed(self.shaded.of(cells), ways), cells, f"{gw.describe(cell)} counts.")


class ListedArms(Arms):
    genre = "listedarms"
    clues = gw.CellClues(gw.NumberList())

    @clues.rule
    def arms(self, cell, counts):
        return super().arms(cell, counts)

    @clues.options
    def counts(self, cell):
        pairs = product(range(self.grid.columns), range(self.grid.rows))
        return sorted({tuple(filter(None, pair)) for pair in pairs})
