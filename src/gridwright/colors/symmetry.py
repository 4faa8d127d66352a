"""The five symmetries, each as the turns and flips that leave a grid as it was."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from gridwright.colors.ruleset import RuleSet
from gridwright.constraints.families import Likeness
from gridwright.jobs.clock import in_time
from gridwright.model.geometry import Cell
from gridwright.model.symmetry import Symmetry

_HALF_TURN = Symmetry(reverses_rows=True, reverses_columns=True)
_QUARTER_TURN = Symmetry(reverses_rows=True, transposes=True)
_MIRROR = Symmetry(reverses_columns=True)


class Invariance(NamedTuple):
    """`meaning` finishes a sentence that starts with the grid."""

    meaning: str
    moves: tuple[Symmetry, ...]


SYMMETRIES = {
    "mirror": Invariance("looks the same with left and right swapped", (_MIRROR,)),
    "rotational": Invariance("looks the same after a half turn", (_HALF_TURN,)),
    "diagonal": Invariance("looks the same with rows and columns swapped", (Symmetry(transposes=True),)),
    "quarter": Invariance("looks the same after a quarter turn", (_QUARTER_TURN,)),
    "full": Invariance("looks the same after any turn or flip", (_QUARTER_TURN, _MIRROR)),
}


def images(rules: RuleSet) -> list[Callable[[Any, Any], tuple[Any, Any]]]:
    """For each move, the function from a row and a column to those of the cell's image."""
    return [partial(_image, move, rules.rows, rules.columns) for move in _moves(rules)]


def has_symmetric_outline(rules: RuleSet) -> bool:
    """Whether every cell has its images on the grid."""
    outline = tuple(map(tuple, rules.shape.split() if rules.shape else ["#" * rules.columns] * rules.rows))
    return all(move.grid(outline) == outline for move in _moves(rules))


def likenesses(rules: RuleSet) -> Iterator[Likeness]:
    """The symmetry as rules, provided that the outline has it."""
    for image in images(rules):
        for index, name in enumerate(rules.color_names):
            sentence = f"By symmetry, the cell at {{image}} is {name} if that at {{place}} is."
            yield Likeness("symmetry", rules.surface, index, image, sentence)


def orbits(rules: RuleSet, cells: Iterable[Cell] | None = None) -> list[list[Cell]]:
    """Each of some cells, or of all, with the others that must have its color. No set comes twice."""
    moves, found, seen = images(rules), [], set()
    for cell in in_time(rules.surface.cells() if cells is None else cells):
        if cell not in seen:
            orbit = [cell]
            for member in orbit:
                orbit += sorted({image(*member) for image in moves}.difference(orbit))
            seen.update(orbit)
            found.append(orbit)
    return found


def _moves(rules: RuleSet) -> tuple[Symmetry, ...]:
    return SYMMETRIES[rules.symmetry].moves if rules.symmetry else ()


def _image(move: Symmetry, rows: int, columns: int, row: Any, column: Any) -> tuple[Any, Any]:
    return move.cell((row, column), rows, columns)
