"""All the variables of a puzzle: its layers, numbered one after another."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from gridwright.model.answers import Answer, CellAnswer, LineAnswer, Value
from gridwright.model.geometry import Cell, cells
from gridwright.model.layer import Layer, Literal
from gridwright.model.sites import HORIZONTAL, VERTICAL, Segment, Side, Site


class Board:
    """A grid whose cells each take one of `values`, or with `Board.of` a grid with any layers.

    Each cell is a variable of its own, unless `tiles` lists the groups of cells that share one.
    A cell in no tile is a hole.
    """

    def __init__(
        self, rows: int, columns: int, values: Sequence[Value], tiles: Iterable[Sequence[Cell]] | None = None
    ) -> None:
        self._hold(rows, columns, [Layer(values, zip(cells(rows, columns)) if tiles is None else tiles)])

    @classmethod
    def of(cls, rows: int, columns: int, layers: Sequence[Layer], lines: Layer | None = None) -> Self:
        """Visible layers come before helpers: at most one on cells, and `lines`, on segments."""
        board = cls.__new__(cls)
        board._hold(rows, columns, layers, lines)
        return board

    def _hold(self, rows: int, columns: int, layers: Sequence[Layer], lines: Layer | None = None) -> None:
        first, visible = layers[0], [layer for layer in layers if not layer.is_helper]
        self.rows, self.columns, self.layers = rows, columns, layers
        self.line_layer = lines
        self.cell_layer = next((layer for layer in visible if layer is not lines), None)
        self.values, self.index_of = first.values, first.index_of
        """The values of the first layer, which is the only one in most genres, and the index of each."""
        self.tiles: list[Sequence[Any]] = first.tiles
        """The sites of each variable."""
        self.variable_at: dict[Any, int] = first.variable_at
        """The visible variable at each site."""
        self.visible = range(visible[-1].variables.stop)
        """The variables that make up an answer."""
        self.booleans = layers[-1].last_boolean
        """The highest literal."""
        self.is_binary = all(layer.is_binary for layer in layers)
        if len(layers) == 1:  # these are called for every literal of every rule
            vars(self).update(
                has=first.has, each_has=first.each_has, literal=first.literal, meaning=first.meaning
            )
        else:
            self.tiles = [tile for layer in layers for tile in layer.tiles]
            self.variable_at = {site: at for layer in visible for site, at in layer.variable_at.items()}

    def has(self, cell: Site, value: Value) -> Literal:
        """The literal for "`cell` has `value`". A segment serves too."""
        return self.layer_at(cell).has(cell, value)

    def each_has(self, cells: Iterable[Site], value: Value) -> list[Literal]:
        """The literal of `has` for each of `cells`."""
        return [self.has(cell, value) for cell in cells]

    def literal(self, variable: int, index: int) -> Literal:
        """The literal for "`variable` has the value at `index`"."""
        return self.layer_of(variable).literal(variable, index)

    def meaning(self, literal: Literal) -> tuple[int, int, bool]:
        """A literal's variable, the index of its value, and whether it claims or denies that value."""
        for layer in self.layers:
            if abs(literal) <= layer.last_boolean:
                break
        return layer.meaning(literal)

    def layer_of(self, variable: int) -> Layer:
        for layer in self.layers:
            if variable < layer.variables.stop:
                break
        return layer

    def layer_at(self, site: Site) -> Layer:
        """The visible layer for sites of this kind."""
        return (self.cell_layer if len(site) == 2 else self.line_layer) or self.layers[0]

    def own_site(self, site: Site) -> Site:
        """A site as the board holds it. The segment of a setting does not know that it is a side."""
        tile: Sequence[Site] = self.tiles[self.variable_at[site]]
        return next(own for own in tile if own == site)

    def sites_of(self, literal: Literal) -> Sequence[Any]:
        return self.tiles[self.meaning(literal)[0]]

    @property
    def has_helpers(self) -> bool:
        return len(self.visible) < len(self.tiles)

    @property
    def site_noun(self) -> str:
        """What an answer is made of, for counting them in a sentence."""
        return "cell" if self.line_layer is None else "place" if self.cell_layer else "segment"

    def answer(self, indexes: Sequence[int | None]) -> Answer:
        """The answer in which each variable has the value at its index, or is open for None."""
        if self.line_layer is None:
            return self.cell_answer(indexes)
        layer = self.line_layer
        rows, columns = self.points
        grids = {
            HORIZONTAL: _filled(rows, columns - 1, layer.outside),
            VERTICAL: _filled(rows - 1, columns, layer.outside),
        }
        for (row, column, direction), variable in layer.variable_at.items():
            index = indexes[variable]
            grids[direction][row][column] = None if index is None else layer.values[index]
        across, down = (tuple(map(tuple, grid)) for grid in grids.values())
        return LineAnswer(across, down, self.cell_answer(indexes))

    def cell_answer(self, indexes: Sequence[int | None]) -> CellAnswer:
        """The part of `answer` that is in cells."""
        if (layer := self.cell_layer) is None:
            return ()
        grid, values = _filled(self.rows, self.columns, layer.outside), layer.values
        for (row, column), variable in layer.variable_at.items():
            index = indexes[variable]
            grid[row][column] = None if index is None else values[index]
        return tuple(map(tuple, grid))

    @property
    def points(self) -> tuple[int, int]:
        """The rows and columns of the points that lines join: corners, or the centers of cells."""
        segments: Iterable[Segment] = self.line_layer.variable_at if self.line_layer else ()
        extra = isinstance(next(iter(segments), None), Side)
        return self.rows + extra, self.columns + extra


def _filled(rows: int, columns: int, value: Value) -> list[list[Value | None]]:
    return [[value] * columns for _ in range(rows)]
