"""Binairo, also called Takuzu."""

from collections.abc import Iterator
from itertools import combinations

from gridwright import plugin as gw


class Binairo(gw.Genre):
    """Fill each row and column with as many 0s as 1s, and never three alike in a row.

    With `distinct_lines`, no two rows are the same, nor two columns.
    """

    size_limit = 40
    other_names = ("takuzu", "binary", "unruly")

    digit = gw.Values((0, 1))
    givens = gw.Givens(digit, least=0)
    distinct_lines = gw.Setting(gw.Flag()).optional()

    notations = (gw.tatham.GameId("unruly", gw.tatham.Bits(givens), switch=("u", distinct_lines)),)

    def rules(self) -> Iterator[gw.Rule]:
        grid = self.grid
        for line in grid.lines:
            half = gw.Count(self.digit[line], exactly=len(line) // 2)
            yield gw.Rule("balance", half, line, f"Half of {line}, or {len(line) // 2}, are 1s.")
        for three in (*grid.blocks(1, 3), *grid.blocks(3, 1)):
            mixed = gw.Count(self.digit[three], at_least=1, at_most=2)
            span = f"from {gw.describe(three[0])} to {gw.describe(three[-1])}"
            yield gw.Rule("three", mixed, three, f"The three cells {span} have one or two 1s.")
        if self.distinct_lines:
            for lines in (grid.lines[: grid.rows], grid.lines[grid.rows :]):
                for one, other in combinations(lines, 2):
                    differ = gw.Differ(self.digit[one], self.digit[other])
                    yield gw.Rule(
                        "distinct", differ, one + other, f"{one.name.title()} differs from {other}."
                    )

    def validate(self) -> None:
        rows, columns = self.grid.rows, self.grid.columns
        if rows % 2 or columns % 2:
            raise gw.InputError(
                f"givens: a Binairo has an even number of rows and columns, not {rows}×{columns}"
            )
