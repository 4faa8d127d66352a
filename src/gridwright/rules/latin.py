"""Latin squares and their kin."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, groupby
from typing import Any

from gridwright.constraints.all_different import AllDifferent
from gridwright.constraints.total import Total
from gridwright.model.errors import InputError
from gridwright.model.rules import Rule
from gridwright.model.sites import Area
from gridwright.model.square_grid import SquareGrid
from gridwright.model.words import counted
from gridwright.puzzle.base import Place
from gridwright.schema.cages import Cage
from gridwright.schema.layers import Variables
from gridwright.schema.lemma import Lemma

_MOST_ODD_CELLS = 4


def no_repeats(name: str, numbers: Variables, areas: Iterable[Area]) -> Iterator[Rule]:
    """For each area, the rule that no number stands in it twice."""
    for area in areas:
        yield Rule(name, AllDifferent(numbers.of(area)), area, f"No number repeats in {area}.")


def latin_square(numbers: Variables) -> Iterator[Rule]:
    """No number stands twice in a row or in a column."""
    grid = numbers.grid
    yield from no_repeats("row", numbers, grid.lines[: grid.rows])
    yield from no_repeats("column", numbers, grid.lines[grid.rows :])


def require_square(field: str, title: str, grid: SquareGrid) -> None:
    """Refuse a grid that cannot hold a Latin square, naming the field that gave its size."""
    if grid.rows != grid.columns:
        raise InputError(f"{field}: a {title} grid is a square, not {grid.rows}×{grid.columns}")


def innies_and_outies(
    numbers: Variables, houses: Iterable[Rule], cages: Mapping[Any, Cage]
) -> Iterator[Lemma]:
    """The rule of 45: a house adds up to a known sum, which leaves one for the cells that its cages miss.

    `houses` are rules that each have every number once. Neighboring rows, or columns, count together too.
    """
    cages = {at: cage for at, cage in cages.items() if cage.total is not None}
    cage_at = {cell: at for at, cage in cages.items() for cell in cage.cells}
    if not cages or len(cage_at) < sum(len(cage.cells) for cage in cages.values()):  # they overlap
        return
    for name, family in groupby(houses, lambda rule: rule.name):
        rules = list(family)
        for first, last in combinations(range(len(rules) + 1), 2):
            if last - first == 1 or (name in ("row", "column") and last - first < len(rules)):
                band = rules[first:last]
                area = f"{name}s {first + 1} to {last}" if band[1:] else str(band[0].cells)
                yield from _differences(numbers, band, area, cages, cage_at)


def _differences(
    numbers: Variables,
    band: Sequence[Rule],
    area: str,
    cages: Mapping[Any, Cage],
    cage_at: Mapping[Any, Place],
) -> Iterator[Lemma]:
    """The innies, which the cages within a band leave; and the outies, of the cages that cover it."""
    house = sum(map(int, numbers.values))
    whole, cells = house * len(band), {cell for rule in band for cell in rule.cells}
    met = sorted({cage_at[cell] for cell in cells if cell in cage_at})
    inside = [at for at in met if cells.issuperset(cages[at].cells)]
    for side, chosen in (("inside", inside), ("outside", met)):
        caged = {cell for at in chosen for cell in cages[at].cells}
        odd = sorted(cells ^ caged)
        if chosen and 0 < len(odd) <= _MOST_ODD_CELLS and (side == "inside" or caged > cells):
            total = sum(cages[at].total or 0 for at in chosen)
            rest = whole - total if side == "inside" else total - whole
            sentence = (
                f"The sum of {area} is {whole}, and of the cages there {total}. "
                f"That leaves {rest} for {counted(len(odd), 'cell')} {side}."
            )
            effort = min(3 + len(odd) + len(band), 11)
            yield Lemma(f"rule of {house}", Total(numbers.of(odd), rest), sentence, chosen, band, effort, odd)
