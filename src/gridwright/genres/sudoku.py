"""Sudoku, also with irregular regions (Jigsaw) and with cages (Killer)."""

from collections.abc import Iterable, Iterator

from gridwright import plugin as gw


class Sudoku(gw.Genre):
    """Fill the grid so that each row, column and box has every number once."""

    size_limit = 25
    recognizable = True

    look = gw.looks.Ruled(boxes="boxes")
    number = gw.Values(lambda puzzle: range(1, puzzle.grid.rows + 1))
    givens = gw.Givens(number)
    regions = gw.Regions(look=()).optional()
    cages = gw.Cages().optional()

    recipe = gw.recipes.Sudoku(givens, regions, cages)
    notations = (
        gw.tatham.Solo(givens, regions, cages),
        gw.puzzlink.Link("sudoku", gw.puzzlink.Numbers(givens)),
        gw.OneLine(givens),
    )

    def rules(self) -> Iterator[gw.Rule]:
        yield from gw.latin_square(self.number)
        yield from gw.no_repeats("region" if self.regions else "box", self.number, self.boxes())
        yield from gw.no_repeats(
            "cage", self.number, [gw.Area(cage.cells, f"{cage}") for cage in self.cages or ()]
        )

    @cages.rule
    def cage_total(self, cage: gw.Cage, total: int) -> gw.Rule:
        adds_up = gw.Total(self.number.of(cage.cells), total)
        return gw.Rule("total", adds_up, cage.cells, f"The numbers in {cage} add up to {total}.")

    def lemmas(self) -> Iterable[gw.Lemma]:
        totals = {("cages", index): cage for index, cage in enumerate(self.cages or ())}
        houses = (rule for rule in self.rules() if rule.name != "cage")
        return gw.innies_and_outies(self.number, houses, totals)

    def boxes(self) -> list[gw.Area]:
        """The regions or, without any, boxes as near to square as the size allows: 2×3 in a 6×6."""
        if self.regions:
            return self.grid.regions(self.regions)
        size, (high, wide) = self.grid.rows, self.grid.box_shape
        if high == 1:
            raise gw.InputError(f"a {size}×{size} Sudoku cannot be cut into boxes, so it needs regions")
        return self.grid.boxes(high, wide)

    def fitting_instructions(self) -> str:
        text = self.instructions.replace("box", "outlined region") if self.regions else self.instructions
        sums = " The numbers in a dashed cage add up to its total, and none repeats."
        return text + sums * bool(self.cages)

    def validate(self) -> None:
        gw.require_square("givens", self.title, self.grid)
        size = self.grid.rows
        for box in self.boxes():
            if len(box) != size:
                raise gw.InputError(f"regions: {box} has {gw.counted(len(box), 'cell')}, not {size}")
