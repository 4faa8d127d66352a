"""Fillomino."""

from collections.abc import Iterator

from gridwright import plugin as gw


def _too_large(puzzle: "Fillomino") -> str | None:
    most = max(puzzle.grid.rows, puzzle.grid.columns, 3)
    is_past = any(isinstance(given, int) and given > most for _, given in gw.entries(puzzle.givens))
    return f"has no number above {most} at this size" if is_past else None


class Fillomino(gw.Genre):
    """Write a number in each cell, so that each connected group of one number has that many cells."""

    size_limit = 70
    other_names = ("filling", "polyominous")
    technique_names = {"way out": "group grows"}

    number = gw.Values(
        lambda puzzle: range(1, len(puzzle.grid.cells) + 1), look=(gw.looks.Digits(), gw.looks.Boundaries())
    )
    givens = gw.Givens(number, lenient=True)

    recipe = gw.recipes.Polyominoes(givens)
    notations = (
        gw.tatham.GameId("filling", gw.tatham.Digits(givens, signs={"0": None}), objection=_too_large),
        gw.puzzlink.Link(
            "fillomino",
            gw.puzzlink.Numbers(givens),
            gw.puzzlink.NoBorders(),
            variants={"t": "at most three cells"},
        ),
    )

    def rules(self) -> Iterator[gw.Rule]:
        sizes = gw.Polyominoes(self.number.neighbors)
        yield gw.Rule("size", sizes, self.grid.cells, "Each number is the size of its group.")
