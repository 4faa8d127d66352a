"""Makes Cross-a-Pix puzzles. Every line keeps its clues; it is the tiles that are chosen."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import count, groupby
from random import Random
from typing import TypeAlias

from gridwright.algorithms.union_find import UnionFind
from gridwright.genres.crossapix.joining import Join, Joiner, possible_joins
from gridwright.genres.crossapix.pieces import cut, labels_of, random_picture
from gridwright.genres.crossapix.puzzle import BLACK, WHITE, CrossAPix
from gridwright.model.answers import Answer, cells_in
from gridwright.model.geometry import Cell, Grid
from gridwright.model.symmetry import SYMMETRIES
from gridwright.puzzle.base import Place, Puzzle
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.generation.drafts import FEWEST_JUDGED, Draft, spot_of
from gridwright.reasoning.generation.setter import SETTERS, Setter

Hint: TypeAlias = Join | Place

_TRIALS_TIMES_CELLS = 40_000
_TRIES_WITH_ALL_CLUES = 0.6
_SMALLER_FOR_DOUBLE_CLUES = 0.8


@SETTERS.register(CrossAPix)
class CrossAPixSetter(Setter):
    choices = {"clues": ("single", "double")}
    takes_pictures = True
    judged_times_cells = 15_000

    def drafts(self, rng: Random, level: Level) -> Iterator[Draft[Hint]]:
        """Some pictures are too plain for a level however they are cut. Those lose some clues in the end."""
        for number in count():
            yield self._draft(rng, level, may_lose_clues=number > self.request.tries * _TRIES_WITH_ALL_CLUES)

    def _draft(self, rng: Random, level: Level, may_lose_clues: bool) -> Draft[Hint]:
        rows, columns = self.request.rows, self.request.columns
        picture = self.request.picture or random_picture(rows, columns, rng)
        # A line's clues can settle only so many tiles, so larger grids need larger ones.
        mean_size = (2 + rows * columns / (rows + columns) / 7) * rng.uniform(0.7, 1.2)
        is_double = self.request.clues == "double"
        if is_double and level > Level.EASY:
            mean_size *= _SMALLER_FOR_DOUBLE_CLUES
        pieces = _with_clues(cut(picture, mean_size, rng), picture, is_double)
        answer = tuple([tuple([BLACK if black else WHITE for black in row]) for row in picture])
        joins = possible_joins(pieces.board, answer)
        made = Joiner(pieces, answer, joins, rng).joins_for(min(level, Level.MEDIUM))
        clues = list(pieces.clue_places()) if may_lose_clues else []
        return TileDraft(pieces, answer, joins, rng.sample(made, len(made)), rng.sample(clues, len(clues)))

    @classmethod
    def symmetric_copies(cls, puzzle: Puzzle, answer: Answer) -> Iterator[Hashable]:
        """Labels do not matter, and neither does which of the two colors is black."""
        assert isinstance(puzzle, CrossAPix)
        return (
            (labels_of(turn.grid(puzzle.regions)), labels_of(turn.grid(cells_in(answer))))
            for turn in SYMMETRIES
        )


class TileDraft(Draft[Hint]):
    """`losable` lists the places of the clues that count as hints. The others always stand."""

    def __init__(
        self, pieces: CrossAPix, answer: Answer, joins: list[Join], made: list[Join], losable: list[Place]
    ) -> None:
        super().__init__(answer, [*joins, *losable], [*made, *losable])
        self.pieces, self.losable = pieces, losable

    def puzzle(self, hints: Iterable[Hint]) -> CrossAPix:
        lost: dict[Place, None] = dict.fromkeys(self.losable)
        tiles = UnionFind(len(self.pieces.board.tiles))
        for hint in hints:
            if hint in lost:
                del lost[hint]
            else:
                tiles.union(int(hint[0]), hint[1])
        regions = tuple([tuple([tiles.find(int(piece)) for piece in row]) for row in self.pieces.regions])
        puzzle = self.pieces.with_fields(regions=labels_of(regions))
        return puzzle.with_clues(lost) if lost else puzzle

    def spot(self, hint: Hint) -> Cell:
        first = hint[0]
        return self.pieces.board.tiles[first][0] if isinstance(first, int) else spot_of(self.pieces, hint)

    def needed(self, fixed: Sequence[Hint], judged: Sequence[Hint], level: Level) -> list[Hint]:
        """Each trial is a new puzzle, so a large grid has only some of its hints judged."""
        most = max(FEWEST_JUDGED, _TRIALS_TIMES_CELLS // len(self.pieces.board.variable_at))
        return [*judged[most:], *super().needed([*fixed, *judged[most:]], judged[:most], level)]


def _with_clues(regions: Grid[int], picture: Grid[bool], is_double: bool) -> CrossAPix:
    both_ways = picture, tuple(zip(*picture, strict=True))
    counts = [tuple(map(sum, lines)) for lines in both_ways]
    runs = [tuple([sum(black for black, _ in groupby(line)) for line in lines]) for lines in both_ways]
    return CrossAPix(regions, *counts, *(runs if is_double else ()))
