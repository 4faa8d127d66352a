"""Skyscrapers, also called Towers."""

from collections.abc import Iterator
from dataclasses import dataclass

from gridwright import plugin as gw


class Skyscrapers(gw.Genre):
    """Fill the grid so that each row and column has every height once. A clue counts the buildings seen
    from there, as taller ones hide lower ones.
    """

    size_limit = 16
    other_names = ("skyscraper", "towers")
    technique_names = {"combinations": "view", "many combinations": "all views"}

    height = gw.Values(lambda puzzle: range(1, puzzle.grid.rows + 1))
    givens = gw.Givens(height)
    top = gw.LineClues(gw.Number(1), "top", noun="top clue")
    bottom = gw.LineClues(gw.Number(1), "bottom", noun="bottom clue")
    left = gw.LineClues(gw.Number(1), "left", noun="left clue")
    right = gw.LineClues(gw.Number(1), "right", noun="right clue")

    recipe = gw.recipes.LatinSquare()
    notations = (
        gw.tatham.GameId(
            "towers",
            gw.tatham.Edges(top, bottom, left, right, sign="/"),
            gw.tatham.Optional(gw.tatham.Numbers(givens), after=","),
            square=r"(\d*/){3}",
            sides=(3, 9),
        ),
        gw.puzzlink.Link(
            "skyscrapers skyscraper building",
            gw.puzzlink.Edges(top, bottom, left, right),
            gw.puzzlink.Optional(gw.puzzlink.Numbers(givens)),
        ),
    )

    def rules(self) -> Iterator[gw.Rule]:
        yield from gw.latin_square(self.height)

    @top.rule
    @bottom.rule
    @left.rule
    @right.rule
    def view(self, line: gw.Area, count: int) -> gw.Rule:
        seen = f"{gw.counted(count, 'building')}, up to the {len(line)}"
        sentence = f"The view along {line} from {gw.describe(line[0])} shows {seen}."
        return gw.Rule("view", _View(self.height.of(line), count), line, sentence)

    def lemmas(self) -> Iterator[gw.Lemma]:
        size = self.grid.rows
        for at, count in self.given_clues():
            if isinstance(at[0], str) and count <= size:
                line = self.clue_rule(at, count).reason().cells
                limits = {cell: size - count + step for step, cell in enumerate(line[: count - 1], 1)}
                tall = [
                    self.height.has(c, h) for c, most in limits.items() for h in range(most + 1, size + 1)
                ]
                start = f"The view from {gw.describe(line[0])} shows {gw.counted(count, 'building')}"
                if tall:
                    sentence = f"{start}, and a tall one in front would hide too many."
                    yield gw.Lemma("too tall", gw.Count(tall, at_most=0), sentence, [at], effort=2)
                else:
                    tallest = gw.Count([self.height.has(line[0], size)], exactly=1)
                    yield gw.Lemma("tallest first", tallest, f"{start}.", [at], effort=2)

    def validate(self) -> None:
        gw.require_square("givens", self.title, self.grid)


@dataclass(frozen=True)
class _View(gw.Automaton):
    """The state is the tallest building so far, and how many were seen."""

    count: int

    start = (0, 0)

    def step(self, state: tuple[int, int], value: int) -> tuple[int, int]:
        tallest, seen = state
        return (value, seen + 1) if value > tallest else state

    def accepts(self, state: tuple[int, int]) -> bool:
        return state == (len(self.variables), self.count)
