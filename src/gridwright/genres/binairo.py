"""Binairo, also called Takuzu."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from gridwright import plugin as gw


class Binairo(gw.Genre):
    """Fill each row and column with as many 0s as 1s, and never three alike in a row.

    With `distinct_lines`, no two rows are the same, nor two columns.
    """

    size_limit = 40
    other_names = ("takuzu", "binary", "unruly")
    technique_names = {
        "three: full": "no three",
        "three: needed": "no three",
        "full": "balance",
        "needed": "balance",
        "one rule": "distinct lines",
    }

    digit = gw.Values((0, 1))
    givens = gw.Givens(digit, least=0)
    distinct_lines = gw.Setting(gw.Flag(), help="No two rows are alike, nor two columns.").optional()

    recipe = gw.recipes.General()
    notations = (
        gw.tatham.GameId("unruly", gw.tatham.Bits(givens), switch=("u", distinct_lines), sides=(6, None)),
    )

    def fitting_instructions(self) -> str:
        return self.instructions + " No two rows are the same, nor two columns." * bool(self.distinct_lines)

    def rules(self) -> Iterator[gw.Rule | gw.Each]:
        grid = self.grid
        yield from map(self.balance, grid.lines)
        yield self.mixed([*grid.blocks(1, 3), *grid.blocks(3, 1)])
        if self.distinct_lines:
            for lines in (grid.lines[: grid.rows], grid.lines[grid.rows :]):
                for one, other in combinations(lines, 2):
                    differ = gw.Differ(self.digit[one], self.digit[other])
                    yield gw.Rule(
                        "distinct", differ, one + other, f"{one.name.title()} differs from {other}."
                    )

    def balance(self, line: gw.Area) -> gw.Rule:
        half = gw.Count(self.digit[line], exactly=len(line) // 2)
        return gw.Rule("balance", half, line, f"Half of {line}, or {len(line) // 2}, are 1s.")

    def mixed(self, threes: Sequence[Sequence[gw.Cell]]) -> gw.Each:
        def sentence(three: Sequence[gw.Cell]) -> str:
            span = f"from {gw.describe(three[0])} to {gw.describe(three[-1])}"
            return f"The three cells {span} have one or two 1s."

        return gw.Each("three", threes, self.digit.each(threes), sentence, at_least=1, at_most=2)

    def lemmas(self) -> Iterator[gw.Lemma]:
        for line in self.grid.lines:
            threes = self.mixed([line[at : at + 3] for at in range(len(line) - 2)])
            rules = [self.balance(line), *threes.rules(self.board)]
            sentence = f"Few ways are left to balance {line} without three alike in a row."
            yield gw.Lemma("line solving", _Line(self.digit.of(line)), sentence, (), rules, 7, line)

    def validate(self) -> None:
        rows, columns = self.grid.rows, self.grid.columns
        if rows % 2 or columns % 2:
            raise gw.InputError(
                f"givens: a Binairo has an even number of rows and columns, not {rows}×{columns}"
            )


@dataclass(frozen=True)
class _Line(gw.Automaton):
    """The state is the number of 1s so far, and the last two digits."""

    start = (0, None, None)

    def step(self, state: tuple[int, int, int], value: int) -> tuple[int, int, int] | None:
        ones, before, last = state
        return None if before == last == value else (ones + value, last, value)

    def accepts(self, state: tuple[int, int, int]) -> bool:
        return 2 * state[0] == len(self.variables)
