"""Joins pieces into tiles wherever deduction gets stuck. In Cross-a-Pix, a missing border is a hint."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from gridwright.genres.crossapix.puzzle import BLACK
from gridwright.jobs.clock import checkpoint
from gridwright.model.answers import CellAnswer
from gridwright.model.board import Board
from gridwright.model.geometry import shifted
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.tactic import Level

Join: TypeAlias = tuple[int, int]
"""Two pieces of one color that touch."""

_LINES_TRIED = 8
_PRICE_OF_SHORTFALL = 2.0


def possible_joins(board: Board, answer: CellAnswer) -> list[Join]:
    pairs = {
        (min(piece, other), max(piece, other))
        for (row, column), piece in board.variable_at.items()
        for near in shifted((row, column), ((0, 1), (1, 0)))
        if (other := board.variable_at.get(near, piece)) != piece
        and answer[near[0]][near[1]] == answer[row][column]
    }
    return sorted(pairs)


@dataclass(eq=False)
class _Tile:
    pieces: list[int]
    is_black: bool
    size: int
    weights: Counter[int]
    """Its cells in each line. Columns are numbered on from the rows."""
    is_known: bool = False


class Joiner:
    """Follows a solver through a puzzle whose tiles are the bare pieces, and helps it on with joins."""

    def __init__(self, puzzle: Puzzle, answer: CellAnswer, joins: Sequence[Join], rng: Random) -> None:
        board = puzzle.board
        self._deducer, self._rng = Deducer(puzzle), rng
        self._tile_of = [
            _Tile(
                [piece],
                answer[cells[0][0]][cells[0][1]] == BLACK,
                len(cells),
                Counter(line for row, column in cells for line in (row, board.rows + column)),
            )
            for piece, cells in enumerate(board.tiles)
        ]
        self._unknown = [
            [0, 0] for _ in range(board.rows + board.columns)
        ]  # white and black cells of each line
        self._joins_in: list[list[Join]] = [[] for _ in self._unknown]
        for tile in self._tile_of:
            for line, weight in tile.weights.items():
                self._unknown[line][tile.is_black] += weight
        for join in joins:
            for line in self._tile_of[join[0]].weights | self._tile_of[join[1]].weights:
                self._joins_in[line].append(join)

    def joins_for(self, level: Level) -> list[Join]:
        """Enough joins for `level` to solve the puzzle, unless they run out first."""
        made = []
        while self._catch_up(level) and (join := self._cheapest_join()):
            made.append(join)
            self._join(*join)
        return made

    def _catch_up(self, level: Level) -> bool:
        """Deduce all that the joins allow. The deducer sees only pieces, so it is told of whole tiles."""
        is_news = True
        while is_news:
            checkpoint()
            self._deducer.settle(level)
            indexes, is_news = self._deducer.indexes(), False
            for tile, index in zip(self._tile_of, indexes, strict=True):
                if not tile.is_known and (
                    index is not None or (len(tile.pieces) > 1 and self._is_forced(tile))
                ):
                    self._mark(tile)
                if tile.is_known and index is None:
                    is_news = True
            for piece, tile in enumerate(self._tile_of):
                if tile.is_known and indexes[piece] is None:
                    self._deducer.learn(self._deducer.board.literal(piece, tile.is_black))
        return bool(self._deducer.unfilled)

    def _is_forced(self, tile: _Tile) -> bool:
        """Whether it has more cells in some line than the other color has left there."""
        return any(weight > self._unknown[line][not tile.is_black] for line, weight in tile.weights.items())

    def _mark(self, tile: _Tile) -> None:
        tile.is_known = True
        for line, weight in tile.weights.items():
            self._unknown[line][tile.is_black] -= weight

    def _cheapest_join(self) -> Join | None:
        """A join that makes a small tile and soon settles it, in the lines nearest to being settled."""
        lines = [line for line, left in enumerate(self._unknown) if any(left)]
        lines.sort(key=lambda line: min(self._unknown[line]))
        for start in range(0, len(lines), _LINES_TRIED):
            if offers := [
                offer for line in lines[start : start + _LINES_TRIED] for offer in self._offers(line)
            ]:
                return min(offers)[1]
        return None

    def _offers(self, line: int) -> Iterator[tuple[float, Join]]:
        for join in self._joins_in[line]:
            one, other = self._tile_of[join[0]], self._tile_of[join[1]]
            weight = sum(tile.weights[line] for tile in (one, other) if not tile.is_known)
            if one is not other and weight:
                needed = 0 if one.is_known or other.is_known else self._unknown[line][not one.is_black] + 1
                shortfall = max(0, needed - weight)
                yield (
                    (one.size + other.size) * self._rng.uniform(1, 1.3) + _PRICE_OF_SHORTFALL * shortfall,
                    join,
                )

    def _join(self, first: int, second: int) -> None:
        one, other = self._tile_of[first], self._tile_of[second]
        if one.is_known != other.is_known:
            self._mark(other if one.is_known else one)
        one.pieces += other.pieces
        one.size += other.size
        one.weights += other.weights
        for piece in other.pieces:
            self._tile_of[piece] = one
