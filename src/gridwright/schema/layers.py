"""The layers that a genre declares: what the solver fills in, and any helpers that its rules need."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import count
from operator import neg
from typing import Any, Self, overload

from gridwright.model.answers import HOLE, MARKED, UNMARKED, Value
from gridwright.model.blame import blamed
from gridwright.model.encoder import Edge
from gridwright.model.errors import GenreError, quoted
from gridwright.model.geometry import Cell
from gridwright.model.graphs import Graph
from gridwright.model.layer import Layer, Literal, Variable
from gridwright.model.sites import Segment, Site
from gridwright.model.square_grid import SquareGrid
from gridwright.schema.fields import Regions
from gridwright.schema.looks import Digits, Shading, Strokes
from gridwright.schema.looks.canvas import Look, Looks, looks_for


class Variables(Layer):
    """A layer of one puzzle, as its rules speak of it. A site is *marked* unless it has the first value."""

    grid: SquareGrid

    def __getitem__(self, sites: Iterable[Site]) -> list[Literal]:
        """That each of the sites is marked. Those without a variable, such as walls, are passed over."""
        if isinstance(sites, tuple) and sites and isinstance(sites[0], int):
            raise GenreError(f"`{self.name}[...]` takes a list of sites; for one, use `{self.name}.at(...)`")
        return list(filter(None, map(self._marks.get, sites)))

    def each(self, places: Iterable[Iterable[Site]]) -> list[list[Literal]]:
        """`self[sites]` for each of many lists of sites."""
        mark_at = self._marks.get
        return [list(filter(None, map(mark_at, sites))) for sites in places]

    def at(self, site: Site) -> Literal:
        """That one site is marked."""
        return self._marks.get(site) or -self.has(site, self.values[0])

    def of(self, sites: Iterable[Site]) -> list[Variable]:
        """The variable at each of the sites."""
        made = self._variables
        return [made.get(site) or made.setdefault(site, self._variable(site)) for site in sites]

    @cached_property
    def _variables(self) -> dict[Site, Variable]:
        return {}

    def _variable(self, site: Site) -> Variable:
        """A site's literals are evenly spaced, even the two of a single Boolean."""
        first = self.has(site, self.values[0])
        return dict(zip(self.values, count(first, -2 * first if self.is_binary else 1), strict=False))

    @cached_property
    def marked(self) -> Graph:
        """The marked cells, as neighbors where they share a side."""
        return Graph(self._marks, self.neighbors)

    @cached_property
    def unmarked(self) -> Graph:
        return Graph({site: -literal for site, literal in self.marked.literals.items()}, self.neighbors)

    @cached_property
    def edges(self) -> list[Edge]:
        """In a layer of lines, each segment with its two ends."""
        marks: Iterable[tuple[Segment, Literal]] = self._marks.items()
        return [(literal, *segment.ends) for segment, literal in marks]

    @cached_property
    def _marks(self) -> dict[Any, Literal]:
        blanks = self.each_has(self.variable_at, self.values[0])
        return dict(zip(self.variable_at, map(neg, blanks), strict=True))

    @cached_property
    def neighbors(self) -> dict[Any, list[Any]]:
        """For each site, those beside it that have a variable too."""
        known, grid = self.variable_at, self.grid
        if list(known) == grid.cells:
            return grid.graph
        return {site: [other for other in grid.adjacent(site) if other in known] for site in known}


class Unknowns(ABC):
    """A layer as it is declared in the class. On a puzzle it reads as its `Variables`."""

    name: str
    outside: Value
    looks: tuple[Look, ...]

    def __init__(self, helper: bool) -> None:
        self.is_helper = helper

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, puzzle: None, owner: type) -> Self: ...
    @overload
    def __get__(self, puzzle: object, owner: type) -> Variables: ...
    def __get__(self, puzzle: Any, owner: type) -> Any:
        if puzzle is None:
            return self
        found = vars(puzzle)[self.name] = next(each for each in puzzle.board.layers if each.name == self.name)
        return found

    @abstractmethod
    def values_in(self, puzzle: Any) -> Sequence[Value]: ...

    @abstractmethod
    def tiles_in(self, puzzle: Any) -> Iterable[Sequence[Site]]: ...

    def variables(self, puzzle: Any, after: Layer | None) -> Variables:
        values, tiles = self.values_in(puzzle), self.tiles_in(puzzle)
        layer = Variables(
            values, tiles, name=self.name, outside=self.outside, is_helper=self.is_helper, after=after
        )
        if not values or len(layer.index_of) < len(values):
            raise GenreError(f"the layer {self.name!r} needs at least one value, and none twice")
        layer.grid = puzzle.grid
        return layer


class Values(Unknowns):
    """One of `values` in each cell: numbers, or single characters. A function may give them for a puzzle.

    The cells are those that are not blocked, or those that `on` gives. With `tiles`, the cells of a region
    share their value. A `helper` is no part of the answer.
    """

    outside: Value = HOLE

    def __init__(
        self,
        values: Sequence[Value] | Callable[[Any], Sequence[Value]],
        *,
        on: Callable[[Any], Iterable[Cell]] | None = None,
        tiles: Regions | None = None,
        helper: bool = False,
        look: Looks | None = None,
    ) -> None:
        super().__init__(helper)
        self.looks = looks_for("cells", Digits() if look is None else look)
        self._values, self._on, self.tiles = values, on, tiles
        self.letters = (
            [each for each in values if isinstance(each, str)] if isinstance(values, Sequence) else []
        )
        """Those of its values that are known to be characters before there is a puzzle."""

    def values_in(self, puzzle: Any) -> Sequence[Value]:
        values = blamed(self._values)(puzzle) if callable(self._values) else self._values
        if not isinstance(values, Sequence):
            raise GenreError(f"the layer {self.name!r} needs a list of values, not {quoted(values)}")
        return values

    def tiles_in(self, puzzle: Any) -> Iterable[Sequence[Site]]:
        if self.tiles:
            return map(list, puzzle.grid.regions(getattr(puzzle, self.tiles.name)))
        return zip(blamed(self._on)(puzzle) if self._on else puzzle.grid.cells)


class Marks(Values):
    """A mark, "#", or none, ".", in each cell. Sentences say that a cell is `noun`, or is `opposite`."""

    outside = UNMARKED

    def __init__(
        self,
        noun: str = "shaded",
        opposite: str = "unshaded",
        *,
        on: Callable[[Any], Iterable[Cell]] | None = None,
        tiles: Regions | None = None,
        helper: bool = False,
        look: Looks | None = None,
    ) -> None:
        look = Shading() if look is None else look
        super().__init__((UNMARKED, MARKED), on=on, tiles=tiles, helper=helper, look=look)
        self.noun, self.opposite = noun, opposite


class Lines(Unknowns):
    """No line, "0", or up to `most` lines, along the "sides" of cells or the "links" between them.

    `tiles` may give a puzzle's stretches of segments that share their value. No line then runs elsewhere.
    """

    outside = "0"

    def __init__(
        self,
        along: str,
        *,
        most: int = 1,
        tiles: Callable[[Any], Iterable[Sequence[Segment]]] | None = None,
        helper: bool = False,
        look: Looks | None = None,
    ) -> None:
        super().__init__(helper)
        self.looks = looks_for("lines", Strokes() if look is None else look)
        if along not in ("sides", "links"):
            raise GenreError(f'lines run along "sides" or "links", not {quoted(along)}')
        self.along, self.most, self._tiles = along, most, tiles

    def values_in(self, puzzle: Any) -> Sequence[Value]:
        return tuple(map(str, range(self.most + 1)))

    def tiles_in(self, puzzle: Any) -> Iterable[Sequence[Site]]:
        return blamed(self._tiles)(puzzle) if self._tiles else zip(getattr(puzzle.grid, self.along))
