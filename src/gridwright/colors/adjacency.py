"""The rules on neighbors: the seven of adjacency, each as the shapes that it bans; spacing; and `apart`."""

from collections.abc import Iterator
from typing import NamedTuple

from gridwright.colors.ruleset import RuleSet
from gridwright.constraints.families import Ban, Separation, Spacing
from gridwright.model.geometry import Offset


class Shape(NamedTuple):
    """A color is on all cells of `same` and on none of `other`. `where` is seen from the first of `same`."""

    where: str
    same: tuple[Offset, ...]
    other: tuple[Offset, ...] = ()


class Adjacency(NamedTuple):
    """`meaning` finishes a sentence that starts with a color."""

    meaning: str
    shapes: tuple[Shape, ...]


_ACROSS = Shape("to its right", ((0, 0), (0, 1)))
_DOWN = Shape("below it", ((0, 0), (1, 0)))
_SLASH = Shape("at its lower left corner", ((0, 1), (1, 0)))
_BACKSLASH = Shape("at its lower right corner", ((0, 0), (1, 1)))
_BENDS = (
    Shape("both to its right and below it", ((0, 0), (0, 1), (1, 0))),
    Shape("both to its left and below it", ((0, 1), (0, 0), (1, 1))),
    Shape("both to its right and above it", ((1, 0), (1, 1), (0, 0))),
    Shape("both to its left and above it", ((1, 1), (1, 0), (0, 1))),
)
_BARE_CORNERS = tuple(
    Shape(f"{shape.where}, unless a third joins the two", shape.same, across.same)
    for shape, across in ((_SLASH, _BACKSLASH), (_BACKSLASH, _SLASH))
)

ADJACENCY = {
    "horizontal": Adjacency("never lies beside itself", (_ACROSS,)),
    "vertical": Adjacency("never lies above itself", (_DOWN,)),
    "slash": Adjacency("never repeats along a rising diagonal", (_SLASH,)),
    "backslash": Adjacency("never repeats along a falling diagonal", (_BACKSLASH,)),
    "corner": Adjacency("never touches itself at a corner", (_SLASH, _BACKSLASH)),
    "rectangle": Adjacency("runs across or down, and never bends", _BENDS),
    "island": Adjacency("never touches itself at a corner alone", _BARE_CORNERS),
}


def bans(rules: RuleSet) -> Iterator[Ban]:
    """Each banned shape of each color, once."""
    for index, color in enumerate(rules.colors):
        names = rules.adjacency + color.adjacency
        shapes = {shape: name for name in names for shape in ADJACENCY[name].shapes}
        for shape, name in shapes.items():
            sentence = f"A {color.name} cell at {{place}} has no {color.name} cell {shape.where}."
            yield Ban(name, rules.surface, index, shape.same, shape.other, sentence)


def spacings(rules: RuleSet) -> Iterator[Spacing]:
    for index, color in enumerate(rules.colors):
        if (distance := rules.spacing_of(color)) > 1:
            sentence = f"Any two {color.name} cells are at least {distance} rows or {distance} columns apart."
            yield Spacing("spacing", rules.surface, index, distance, sentence)


def separations(rules: RuleSet) -> Iterator[Separation]:
    """Each pair of colors that stay apart, in both orders, across and down."""
    names = rules.color_names
    for first, second in dict.fromkeys(order for pair in rules.apart for order in (pair, pair[::-1])):
        for where, (_, step), _ in (_ACROSS, _DOWN):
            sentence = f"A {first} cell at {{place}} has no {second} cell {where}."
            yield Separation("apart", rules.surface, names.index(first), names.index(second), step, sentence)
