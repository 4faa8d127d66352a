"""Hidden groups: minimal sets of cells whose counts follow from adding and subtracting the stated groups."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple

from gridwright.colors.drawing import PLAIN, Look
from gridwright.colors.model import Model
from gridwright.colors.ruleset import RuleSet
from gridwright.colors.study.minimal import Search, has_plainly_none
from gridwright.colors.study.span import Number, Span, Vector
from gridwright.constraints.families import Quotas
from gridwright.model.answers import CellAnswer
from gridwright.model.geometry import Cell
from gridwright.model.words import counted

if TYPE_CHECKING:
    from gridwright.drawing.picture import Picture


class Term(NamedTuple):
    """A stated group, by the name of its set and its number there, and how often it is added."""

    set: str
    group: int
    weight: float


@dataclass(frozen=True)
class HiddenGroup:
    """Cells with `counts` of each color in every grid, since the `terms` add up to just these cells."""

    cells: tuple[Cell, ...]
    counts: tuple[float, ...]
    terms: tuple[Term, ...]

    @property
    def text(self) -> str:
        """Such as `8 cells, 2 of each color: rows 1, 16 + columns 1, 2, 31, 32 − ring 8`."""
        alike: dict[tuple[float, str], list[str]] = defaultdict(list)
        for term in sorted(self.terms, key=lambda term: term.weight < 0):
            alike[term.weight, term.set].append(str(term.group + 1))
        recipe = " ".join(
            f"{_factor(weight)} {name.removesuffix('s') if len(numbers) == 1 else name} {', '.join(numbers)}"
            for (weight, name), numbers in alike.items()
        )
        is_even = len(set(self.counts)) == 1
        counts = f"{self.counts[0]:g} of each color" if is_even else f"counts {list(self.counts)}"
        return f"{counted(len(self.cells), 'cell')}, {counts}: {recipe.removeprefix('+ ')}"

    def to_json(self) -> dict[str, Any]:
        return {
            "size": len(self.cells),
            "cells": [list(cell) for cell in self.cells],
            "counts": list(self.counts),
            "terms": [term._asdict() for term in self.terms],
            "text": self.text,
        }

    def picture(self, rules: RuleSet, answer: CellAnswer | None = None, look: Look = PLAIN) -> "Picture":
        """The group lit, on a painted grid or on a plain one."""
        from gridwright.colors.study.maps import spotlight

        return spotlight(
            rules, answer, look, self.cells, f"Hidden group of {counted(len(self.cells), 'cell')}"
        )


class HiddenGroups(NamedTuple):
    """The smallest hidden groups that were found, and how many there are in all, if that was settled."""

    smallest: tuple[HiddenGroup, ...]
    total: int | None


def find_hidden(model: Model, most: int) -> HiddenGroups:
    """Only exact counts add up to exact counts, so distributions with slack take no part."""
    exact = [index for index, family in enumerate(model.quotas) if family.is_exact]
    if len(exact) < 2:
        return HiddenGroups((), 0)
    families, labeled = [model.quotas[index] for index in exact], [model.labels[index] for index in exact]
    firsts = [0, *accumulate(len(family.groups) for family in families)]
    atoms: dict[tuple[int, ...], list[Cell]] = defaultdict(list)
    for row, column in model.board.variable_at:
        groups = tuple(first + labels[row][column] for first, labels in zip(firsts, labeled, strict=False))
        atoms[groups].append((row, column))
    if has_plainly_none(list(atoms), firsts[-1]):
        return HiddenGroups((), 0)
    span, cells = Span(list(atoms), firsts[-1]), list(atoms.values())
    search = Search(span, list(map(len, cells)), most)
    found = sorted(search.finds(), key=lambda chosen: (search.size_of(chosen), chosen))
    smallest = [
        _hidden_group(families, sorted(cell for atom in chosen for cell in cells[atom]), span.weights(chosen))
        for chosen in found[:most]
    ]
    return HiddenGroups(tuple(smallest), len(found) if search.is_exhaustive else None)


def _hidden_group(families: Sequence[Quotas], cells: Sequence[Cell], weights: Vector) -> HiddenGroup:
    stated = [(family, number) for family in families for number in range(len(family.groups))]
    used = [(*stated[group], weight) for group, weight in sorted(weights.items())]
    counts = [
        sum(weight * family.least[number][k] for family, number, weight in used)
        for k in range(len(families[0].value_names))
    ]
    terms = [Term(family.name, number, _plain(weight)) for family, number, weight in used]
    return HiddenGroup(tuple(cells), tuple(map(_plain, counts)), tuple(terms))


def _factor(weight: float) -> str:
    return ("+" if weight > 0 else "−") + f" {abs(weight):g} ×" * (abs(weight) != 1)


def _plain(number: Number) -> float:
    return int(number) if number.denominator == 1 else float(number)
