"""Random black and white pictures."""

from random import Random

from gridwright.model.geometry import Cell, Grid, cells, grid_of


def blots(rows: int, columns: int, rng: Random, spacing: float) -> Grid[bool]:
    """The higher half of a landscape that slopes evenly between random heights, `spacing` cells apart."""
    spots = {spot: rng.random() for spot in cells(int(rows / spacing) + 2, int(columns / spacing) + 2)}

    def height(cell: Cell) -> float:
        (row, down), (column, across) = (divmod(number / spacing, 1) for number in cell)
        return sum(
            spots[int(row) + r, int(column) + c] * (down if r else 1 - down) * (across if c else 1 - across)
            for r, c in cells(2, 2)
        )

    heights = {cell: height(cell) for cell in cells(rows, columns)}
    sea_level = sorted(heights.values())[int(len(heights) * rng.uniform(0.4, 0.6))]
    return grid_of(rows, columns, lambda cell: heights[cell] >= sea_level)
