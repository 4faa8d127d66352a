"""The recipe that needs only a genre's fields and rules: random structure, and the solver's answer to it."""

import math
from collections.abc import Collection, Iterator, Sequence
from copy import copy
from functools import partial
from typing import Any, NamedTuple, Self

from gridwright.algorithms import partitions
from gridwright.algorithms.partitions import Piece
from gridwright.model.answers import HOLE, MARKED, UNMARKED, Answer, values_in
from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell
from gridwright.model.layer import Literal
from gridwright.model.rules import Reason
from gridwright.puzzle.base import Place, Puzzle
from gridwright.recipes import bordered, fitting, paths
from gridwright.recipes.from_rules import answer_near, random_wishes, with_true_clues
from gridwright.recipes.orbits import orbit, orbits
from gridwright.recipes.recipe import Group, Order, Recipe, Sketch
from gridwright.schema.border_clues import BorderClues
from gridwright.schema.cages import Cage, Cages
from gridwright.schema.fields import Field, Numbers, Regions, Setting, Walls
from gridwright.schema.genre import Genre
from gridwright.schema.grid_clues import HIDDEN, GridClues
from gridwright.schema.line_clues import LineClues
from gridwright.schema.paths import Paths

_REDRAWN_WITHIN = 2.3
"""Cells this near to a change get new random wishes."""
_CHANCE_OF_NEW_STRUCTURE = 0.7
_CHANCE_OF_NARROWING = 0.6
_ROUNDS_OF_FITTING = 12
_CHANGES_FOR_A_FAULT = 6
_CLUES_FOR_A_DOUBT = 2
_MOST_CROWDING = 1.5
"""Walls leave less to deduce, so the search would drift toward ever more of them."""


class _Layout(NamedTuple):
    pieces: list[Piece]
    """The regions or the cages."""
    places: frozenset[Cell]
    """The walls, or the cells in which clues stand."""
    paths: Sequence[Piece] = ()


class _Plan(NamedTuple):
    layout: _Layout
    puzzle: Puzzle
    """Without clues."""
    answer: Answer


class General(Recipe[_Plan]):
    """Scatters walls or clue cells at some `density`, and cuts regions, cages or paths of about `size`."""

    def __init__(
        self, *, side: int = 10, symmetry: str = "none", density: float = 0.2, size: int = 5
    ) -> None:
        super().__init__(side=side, symmetry=symmetry)
        self.density, self.size = density, size
        self._fields: list[Field[Any]] = []

    def serving(self, genre: type[Puzzle]) -> Self:
        own = copy(self)
        own._fields = (
            [s for s in genre.fields.values() if not s.is_optional] if issubclass(genre, Genre) else []
        )
        if not genre.clue_fields and not any(
            isinstance(s, Regions | Walls | Numbers | Paths) for s in own._fields
        ):
            raise InputError(f"{genre.title} has no clues, so it has no puzzles to generate")
        if any(isinstance(spec, Numbers) for spec in own._fields):
            raise InputError(f"{genre.title} cannot be generated: its numbers need a `recipe`")
        if sum(isinstance(spec, Paths) for spec in own._fields) > 1:
            raise InputError(f"{genre.title} cannot be generated: its two kinds of path need a `recipe`")
        own.has_walls = any(map(_is_scattered, own._fields))
        own.takes_symmetry = own.has_walls or not any(
            isinstance(s, Regions | Cages | LineClues | BorderClues) for s in own._fields
        )
        return own

    def thins(self, order: Order) -> bool:
        """Not where a missing clue would leave a gap that shows."""
        has_cages = any(isinstance(spec, Cages) for spec in self._fields)
        return bool(order.genre.clue_fields) and not (has_cages or self._hides_numbers)

    def plan(self, order: Order) -> _Plan | None:
        grid, is_cut = order.grid, any(isinstance(spec, Regions | Cages) for spec in self._fields)
        groups = orbits(grid.cells, order.symmetry) if self.has_walls else []
        places = order.rng.sample(groups, round(len(groups) * self.density))
        layout = _Layout(self._cut(order, grid.cells) if is_cut else [], frozenset().union(*places))
        if any(isinstance(spec, Paths) for spec in self._fields):
            return self._with_paths(order, layout)
        return self._answered(order, layout, None, ()) or self._fitted(order, layout)

    def reworked(self, order: Order, plan: _Plan, spot: Cell, doubts: Collection[Cell]) -> _Plan | None:
        grid, (pieces, places, routes) = order.grid, plan.layout
        if not doubts and self.thins(order):
            return None
        if doubts and not order.genre.clue_fields and (narrower := self._narrowed(order, plan, doubts)):
            return narrower
        if order.rng.random() < _CHANCE_OF_NEW_STRUCTURE:
            if routes and (not (pieces or self.has_walls) or order.rng.random() < 0.5):
                routes = paths.changed(routes, spot, self.size, order.rng)
            elif pieces and (not self.has_walls or order.rng.random() < 0.5):
                pieces = self._recut(order, pieces, spot)
            elif self.has_walls:
                places = self._moved(order, places, spot, doubts)
        redrawn = {cell for cell in doubts or grid.cells if math.dist(cell, spot) < _REDRAWN_WITHIN}
        found = self._answered(order, layout := _Layout(pieces, places, routes), plan.answer, redrawn)
        return found or (self._fitted(order, layout, plan.answer, redrawn) if self.has_walls else None)

    def sketch(self, order: Order, plan: _Plan) -> Sketch:
        return Sketch(with_true_clues(plan.puzzle, plan.answer, self._clue_places(plan)), plan.answer)

    def _moved(
        self, order: Order, places: frozenset[Cell], spot: Cell, doubts: Collection[Cell]
    ) -> frozenset[Cell]:
        """A place comes or goes at a spot. Where there are enough, one near it goes too."""
        wanted = self.density * len(order.grid.cells)
        if self._hides_numbers:  # such clues are all that a solver has, and how many it takes shows only now
            wanted += _CLUES_FOR_A_DOUBT * len(doubts)
        if len(places) > wanted:
            places = _toggled(
                order, places, min(places, key=lambda at: math.dist(at, spot) + 3 * order.rng.random())
            )
        return _toggled(order, places, spot)

    @property
    def _hides_numbers(self) -> bool:
        return any(getattr(spec, "bare", None) == HIDDEN for spec in self._fields)

    def _with_paths(self, order: Order, layout: _Layout) -> _Plan | None:
        """Paths cover the grid. While that leaves no answer, half of them go."""
        routes = paths.covering(order.grid, self.size, order.rng)
        while routes:
            if found := self._answered(order, layout._replace(paths=routes), None, ()):
                return found
            routes = order.rng.sample(routes, len(routes) // 2)
        return None

    def _answered(
        self, order: Order, layout: _Layout, old: Answer | None, redrawn: Collection[Cell]
    ) -> _Plan | None:
        """With an answer that differs little from the old one, other than in the cells to be redrawn."""
        if (puzzle := self._puzzle(order, layout)) is None:
            return None
        board, wishes = puzzle.board, self._wishes(order, puzzle, layout)
        if old is None:
            answer = answer_near(puzzle, wishes)
            if answer is None and not any(layout):
                names = [spec.name for spec in self._fields if isinstance(spec, Setting) and not spec.is_size]
                settings = "".join(f", with {name} = {getattr(puzzle, name)}" for name in names)
                raise InputError(f"the rules of {puzzle.title} have no answer at this size{settings}")
        else:
            kept = fitting.claims(board, old, redrawn)
            fresh = [wish for wish in wishes if board.sites_of(wish)[0][:2] in redrawn]
            answer = answer_near(puzzle, [*fresh[:1], *order.rng.sample(kept, len(kept)), *fresh[1:]], 1)
        return None if answer is None else _Plan(layout, puzzle, answer)

    def _narrowed(self, order: Order, plan: _Plan, doubts: Collection[Cell]) -> _Plan | None:
        """Where regions are all that a solver has to go by, one gives up open cells that have no mark."""
        marked = frozenset(site[:2] for site, value in values_in(plan.answer) if value == MARKED)
        pieces = plan.layout.pieces
        if not pieces or any(map(marked.isdisjoint, pieces)) or order.rng.random() > _CHANCE_OF_NARROWING:
            return None
        if (found := bordered.narrowed(order, bordered.Layout(marked, pieces), doubts, 2)) is None:
            return None
        puzzle = self._puzzle(order, layout := plan.layout._replace(pieces=found.regions))
        is_kept = puzzle and not puzzle.board.has_helpers and not fitting.faults(puzzle, plan.answer)
        return _Plan(layout, puzzle, plan.answer) if puzzle and is_kept else None

    def _puzzle(self, order: Order, layout: _Layout) -> Puzzle | None:
        """None where the genre refuses the layout, as it may a region that is too large."""
        fields = {spec.name: held for spec in self._fields if (held := _held(order, spec, layout))}
        try:
            puzzle: Puzzle = order.puzzle(**fields)
        except InputError:
            return None
        return puzzle

    def _fitted(
        self, order: Order, layout: _Layout, old: Answer | None = None, redrawn: Collection[Cell] = ()
    ) -> _Plan | None:
        """The plan of a layout that is like this one, and has an answer."""
        puzzle_of, answer, rng = partial(self._puzzle, order), old, order.rng
        for _ in range(1 if old else _ROUNDS_OF_FITTING):
            if (puzzle := puzzle_of(layout)) is None:
                return None
            board = puzzle.board
            wishes = fitting.claims(board, answer) if answer else random_wishes(board, rng)
            changed = [-wish for wish in wishes if board.sites_of(wish)[0][:2] in redrawn]
            insisted = rng.sample(changed, min(1, len(changed)))
            if (answer := fitting.near_miss(puzzle, order.puzzle(), wishes, rng, insisted)) is None:
                return None
            layout, broken = fitting.fitted(layout, answer, puzzle_of, partial(self._changes, order))
            if len(layout.places) > _MOST_CROWDING * self.density * len(order.grid.cells):
                return None
            if not broken:
                return self._answered(order, layout, answer, ())
            for reason in broken:
                layout = next(self._changes(order, layout, reason), layout)
        return None

    def _changes(self, order: Order, layout: _Layout, reason: Reason) -> Iterator[_Layout]:
        """Layouts that differ from one around a rule that is broken."""
        grid, rng = order.grid, order.rng
        cells = rng.sample(reason.cells, min(len(reason.cells), _CHANGES_FOR_A_FAULT))
        for cell in cells if self.has_walls else ():
            yield layout._replace(places=_toggled(order, layout.places, cell))
        for cell in cells if layout.pieces else ():
            for moved in (cell, rng.choice(grid.neighbors(cell) or [cell])):
                yield layout._replace(pieces=self._recut(order, layout.pieces, moved))

    def _wishes(self, order: Order, puzzle: Puzzle, layout: _Layout) -> list[Literal]:
        """Marks go beside the places first, where clues can count them."""
        board, rng = puzzle.board, order.rng
        beside = [near for place in sorted(layout.places) for near in order.grid.neighbors(place)]
        marks = [
            board.has(cell, MARKED)
            for cell in rng.sample(beside, len(beside))
            if cell in board.variable_at and MARKED in board.layer_at(cell).index_of
        ]
        return marks + [wish for wish in random_wishes(board, rng) if -wish not in marks]

    def _clue_places(self, plan: _Plan) -> Collection[Place]:
        return plan.puzzle.clue_places()

    def _cut(self, order: Order, cells: Collection[Cell]) -> list[Piece]:
        sizes = dict.fromkeys(range(max(2, self.size // 2), self.size * 3 // 2 + 1), 1)
        return partitions.polyominoes(cells, sizes, order.rng)

    def _recut(self, order: Order, pieces: list[Piece], spot: Cell) -> list[Piece]:
        if order.rng.random() < 0.7 and (moved := partitions.handed_over(pieces, spot, order.rng, 2)):
            return moved
        return partitions.recut(pieces, spot, lambda cells: self._cut(order, cells), order.rng)


class Rooms(General):
    """Rectangular rooms, each with one clue in its corner. Full rooms and empty ones say most."""

    _CHANCE_OF_AN_EMPTY_ROOM = 0.12

    def removable(self, order: Order, puzzle: Puzzle) -> list[Group]:
        """Zeros go first, or little else would be left."""
        clues = puzzle.clue_places()
        return sorted(super().removable(order, puzzle), key=lambda group: clues[group[0]] != 0)

    def _wishes(self, order: Order, puzzle: Puzzle, layout: _Layout) -> list[Literal]:
        rooms = order.rng.sample(layout.pieces, len(layout.pieces))
        values = [UNMARKED if order.rng.random() < self._CHANCE_OF_AN_EMPTY_ROOM else MARKED for _ in rooms]
        return [
            puzzle.board.has(cell, value)
            for room, value in zip(rooms, values, strict=True)
            for cell in order.rng.sample(room, len(room))
        ]

    def _clue_places(self, plan: _Plan) -> Collection[Place]:
        return [room[0] for room in plan.layout.pieces]

    def _cut(self, order: Order, cells: Collection[Cell]) -> list[Piece]:
        return partitions.rectangles(cells, _weight_of_a_room, 5, order.rng)

    def _recut(self, order: Order, pieces: list[Piece], spot: Cell) -> list[Piece]:
        return partitions.recut(pieces, spot, lambda cells: self._cut(order, cells), order.rng)


def _weight_of_a_room(high: int, wide: int) -> float:
    area = high * wide
    return 0.1 if area == 1 else (1 if min(high, wide) == 1 else 3) / max(1, area / 6) ** 3


def _toggled(order: Order, places: frozenset[Cell], cell: Cell) -> frozenset[Cell]:
    return places.symmetric_difference(orbit(cell, order.symmetry, order.grid.rows, order.grid.columns))


def _is_scattered(spec: Field[Any]) -> bool:
    return isinstance(spec, Walls) or (isinstance(spec, GridClues) and spec.bare is not None)


def _held(order: Order, spec: Field[Any], layout: _Layout) -> Any:
    """What a field of structure holds in a layout. None for any other field."""
    if isinstance(spec, Regions):
        return partitions.labels(layout.pieces, order.grid.rows, order.grid.columns)
    if isinstance(spec, Cages):
        return [
            Cage(tuple(sorted(piece)), None, next(iter(spec.operations), None))
            for piece in sorted(layout.pieces)
        ]
    if isinstance(spec, Paths):
        return sorted(filter(layout.places.isdisjoint, layout.paths))
    if isinstance(spec, Walls):
        return order.filled(dict.fromkeys(layout.places, HOLE), UNMARKED)
    if isinstance(spec, GridClues) and spec.bare:
        return order.filled(dict.fromkeys(layout.places, spec.bare))
    return None
