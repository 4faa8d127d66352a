"""Makes Cross-a-Pix puzzles. Every line keeps its clues; it is the tiles that are chosen."""

from collections.abc import Collection, Hashable, Iterator
from itertools import groupby
from typing import NamedTuple

from gridwright.algorithms import partitions
from gridwright.algorithms.blots import blots
from gridwright.algorithms.partitions import Piece
from gridwright.algorithms.union_find import UnionFind
from gridwright.genres.crossapix.joining import Joiner, possible_joins
from gridwright.genres.crossapix.pieces import cut, labels_of
from gridwright.genres.crossapix.puzzle import CrossAPix
from gridwright.model.answers import Answer, cells_in
from gridwright.model.geometry import Cell, Grid, entries
from gridwright.model.symmetry import SYMMETRIES
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.generation.cookbook import RECIPES
from gridwright.recipes.recipe import BLANKS, USUAL_SIDE, Option, Order, Recipe, Sketch

_BLOTS_ACROSS = 6
_SMALLER_FOR_DOUBLE_CLUES = 0.75
_CELLS_FOR_A_SPLIT = 60


class _Plan(NamedTuple):
    picture: Grid[bool]
    tiles: list[Piece]


@RECIPES.register(CrossAPix)
class TileRecipe(Recipe[_Plan]):
    options = (
        Option("clues", "double: a count of runs beside each count of cells.", str, ("single", "double")),
        BLANKS,
    )
    takes_pictures = True

    def __init__(self) -> None:
        super().__init__(side=USUAL_SIDE)

    def plan(self, order: Order) -> _Plan:
        """Small pieces, which are joined wherever deduction gets stuck."""
        rows, columns, rng, level = order.grid.rows, order.grid.columns, order.rng, Level.named(order.level)
        spacing = max(1, min(rows, columns) / _BLOTS_ACROSS) * rng.uniform(0.7, 1.5)
        # A line's clues can settle only so many tiles, so larger grids need larger ones.
        mean_size = (2 + rows * columns / (rows + columns) / 7) * rng.uniform(0.7, 1.2)
        if order.options.get("clues") == "double":
            mean_size *= _SMALLER_FOR_DOUBLE_CLUES ** (level - Level.EASY)
            spacing = max(1, spacing / level)  # many runs say less
        picture = order.picture or blots(rows, columns, rng, spacing)
        pieces = order.grid.regions(cut(picture, mean_size, rng))
        puzzle, answer = self.sketch(order, _Plan(picture, list(pieces)))
        joiner = Joiner(puzzle, cells_in(answer), possible_joins(puzzle.board, cells_in(answer)), rng)
        tiles = UnionFind(len(pieces))
        for one, other in joiner.joins_for(min(level, Level.MEDIUM)):
            tiles.union(one, other)
        joined = order.filled({cell: tiles.find(at) for at, piece in enumerate(pieces) for cell in piece})
        return _Plan(picture, list(order.grid.regions(joined)))

    def reworked(self, order: Order, plan: _Plan, spot: Cell, doubts: Collection[Cell]) -> _Plan | None:
        """A join makes the puzzle easier, and a split harder."""
        rng, (picture, tiles) = order.rng, plan
        own = next(tile for tile in tiles if spot in tile)
        if doubts:
            rim = {near for cell in own for near in order.grid.neighbors(cell)}
            alike = {(r, c) for r, c in rim if picture[r][c] == picture[spot[0]][spot[1]]}
            if not (others := [tile for tile in tiles if tile is not own and not alike.isdisjoint(tile)]):
                return None
            old, new = [own, other := min(others, key=len)], [own + other]
        else:
            more = rng.sample(
                tiles, min(len(tiles), rng.randrange(1 + len(order.grid.cells) // _CELLS_FOR_A_SPLIT))
            )
            old = [tile for tile in dict.fromkeys([own, *more]) if len(tile) > 1]
            new = [half for tile in old for half in partitions.flooded(zip(rng.sample(tile, 2)), tile, rng)]
        return _Plan(picture, [tile for tile in tiles if tile not in old] + new) if old else None

    def sketch(self, order: Order, plan: _Plan) -> Sketch:
        both_ways = plan.picture, tuple(zip(*plan.picture, strict=True))
        clues = [tuple(map(sum, lines)) for lines in both_ways]
        if order.options.get("clues") == "double":
            clues += [
                tuple([sum(black for black, _ in groupby(line)) for line in lines]) for lines in both_ways
            ]
        puzzle = order.genre(partitions.labels(plan.tiles, order.grid.rows, order.grid.columns), *clues)
        return Sketch(puzzle, order.marks(cell for cell, is_black in entries(plan.picture) if is_black))

    def guises(self, puzzle: Puzzle, answer: Answer) -> Iterator[Hashable]:
        """Labels do not matter, and neither does which of the two colors is black."""
        assert isinstance(puzzle, CrossAPix)
        return (
            (labels_of(turn.grid(puzzle.regions)), labels_of(turn.grid(cells_in(answer))))
            for turn in SYMMETRIES
        )
