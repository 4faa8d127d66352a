"""Latin squares and their kin."""

from collections.abc import Iterable, Iterator

from gridwright.constraints.all_different import AllDifferent
from gridwright.model.errors import InputError
from gridwright.model.rules import Rule
from gridwright.model.sites import Area
from gridwright.model.square_grid import SquareGrid
from gridwright.schema.layers import Variables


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
