"""Recipes on one loop that fills the board: with any clues that it obeys, with pearls, or with arrows."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from gridwright.algorithms.inside import Faces, can_flip, corners, sides_gained, ways, winding
from gridwright.algorithms.partitions import beside
from gridwright.jobs.clock import in_time
from gridwright.model.answers import CellAnswer, LineAnswer
from gridwright.model.errors import InputError
from gridwright.model.geometry import SIDES, Cell, cells, grid_of, shifted
from gridwright.model.square_grid import COMPASS
from gridwright.recipes.from_rules import with_true_clues
from gridwright.recipes.recipe import Order, Recipe, Sketch
from gridwright.schema.clue_types import Pointer
from gridwright.schema.fields import Field

_NEAR = [(row - 1, column - 1) for row, column in cells(3, 3)]
_STRAIGHT = (True, False, False, True), (False, True, True, False)
_WORTH = {None: 0, "white": 1, "black": 2.2}
_SWEEPS_FOR_PEARLS = 10
_MISSED_WHEN_EASY, _MISSED = 0.34, 0.28
"""The share of the cells that a Yajilin's loop leaves out."""
_PULL = 2
"""Toward that share, for each cell. A loop gives up cells in pairs, which it does not if they cost more."""


class Loop(Recipe[set[Cell]]):
    """Along the sides of the cells."""

    takes_symmetry = True

    def plan(self, order: Order) -> set[Cell]:
        grid, rng = order.grid, order.rng
        inside = winding(grid.rows, grid.columns, rng)
        for face in rng.choices(grid.cells, k=4 * len(grid.cells)):  # tendrils alone would leave no 0
            if can_flip(inside, face) and sides_gained(inside, face) > -1.7 * rng.expovariate(1):
                inside ^= {face}
        return inside

    def reworked(
        self, order: Order, plan: set[Cell], spot: Cell, doubts: Collection[Cell]
    ) -> set[Cell] | None:
        return plan ^ {spot} if doubts and can_flip(plan, spot) else None

    def sketch(self, order: Order, plan: set[Cell]) -> Sketch:
        answer = _lines(plan, order.grid.rows + 1, order.grid.columns + 1)
        return Sketch(with_true_clues(order.puzzle(), answer), answer)

    def thins(self, order: Order) -> bool:
        return True


class Pearls(Recipe[set[Cell]]):
    """Through the centers of the cells, annealed toward many places for pearls, and black ones above all."""

    def __init__(self, pearls: Field[Any], *, side: int = 10) -> None:
        super().__init__(side=side)
        self.pearls = pearls

    def require_possible(self, order: Order) -> None:
        _require_room(order)

    def plan(self, order: Order) -> set[Cell]:
        rows, columns = order.grid.rows - 1, order.grid.columns - 1
        faces = order.rng.choices(cells(rows, columns), k=_SWEEPS_FOR_PEARLS * rows * columns)
        return self._annealed(order, winding(rows, columns, order.rng), faces)

    def reworked(
        self, order: Order, plan: set[Cell], spot: Cell, doubts: Collection[Cell]
    ) -> set[Cell] | None:
        faces = sorted(
            {face for near in (spot, *order.grid.touching(spot)) for face in _faces_near(order, near)}
        )
        shaken = set(plan)
        for face in order.rng.choices(faces, k=order.rng.randint(1, 8)):
            shaken ^= {face} if can_flip(shaken, face) else set()
        inside = self._annealed(order, shaken, order.rng.choices(faces, k=40))
        return None if inside == plan else inside

    def sketch(self, order: Order, plan: set[Cell]) -> Sketch:
        pearls = order.filled({cell: _pearl(plan, cell) for cell in order.grid.cells})
        return Sketch(
            order.puzzle(**{self.pearls.name: pearls}), _lines(plan, order.grid.rows, order.grid.columns)
        )

    def thins(self, order: Order) -> bool:
        return True

    def _annealed(self, order: Order, inside: set[Cell], faces: Iterable[Cell]) -> set[Cell]:
        for face in in_time(faces):
            if can_flip(inside, face):
                points = {near for corner in corners(face) for near in beside(corner)}
                gain = 0.2 * sides_gained(inside, face) - _worth(inside, points)
                inside ^= {face}
                if gain + _worth(inside, points) < -0.6 * order.rng.expovariate(1):
                    inside ^= {face}
        return inside


def _worth(inside: Faces, points: Iterable[Cell]) -> float:
    return sum(_WORTH[_pearl(inside, at)] for at in points)


def _pearl(inside: Faces, point: Cell) -> str | None:
    if not any(own := ways(inside, point)):
        return None
    next_ones = [at for at, is_taken in zip(shifted(point, SIDES), own, strict=True) if is_taken]
    go_straight = all(ways(inside, at) in _STRAIGHT for at in next_ones)
    if own in _STRAIGHT:
        return None if go_straight else "white"
    return "black" if go_straight else None


class _Arrowed(NamedTuple):
    inside: set[Cell]
    shaded: set[Cell]
    arrows: dict[Cell, str]


class Arrows(Recipe[_Arrowed]):
    """Each cell that the loop misses is shaded, or else has an arrow that counts shaded cells."""

    def __init__(self, arrows: Field[Any], *, side: int = 10) -> None:
        super().__init__(side=side)
        self.arrows = arrows

    def require_possible(self, order: Order) -> None:
        _require_room(order)

    def plan(self, order: Order) -> _Arrowed:
        grid, rng = order.grid, order.rng
        inside, faces = winding(grid.rows - 1, grid.columns - 1, rng), cells(grid.rows - 1, grid.columns - 1)
        missed = {cell for cell in grid.cells if not any(ways(inside, cell))}

        share = _MISSED_WHEN_EASY if order.level == "easy" else _MISSED

        def crowding(points: Iterable[Cell]) -> float:
            near = sum(len(missed.intersection(beside(at))) for at in points if at in missed)
            return near + _PULL * abs(len(missed) - share * len(grid.cells))

        for face in in_time(rng.choices(faces, k=25 * len(faces))):
            if can_flip(inside, face):
                before = crowding(corners(face))
                inside ^= {face}
                changed = {at for at in corners(face) if any(ways(inside, at)) == (at in missed)}
                missed ^= changed
                if crowding(corners(face)) - before >= 0.5 * rng.expovariate(1):
                    inside ^= {face}
                    missed ^= changed
        return _filled_in(order, _Arrowed(inside, set(), {}))

    def reworked(self, order: Order, plan: _Arrowed, spot: Cell, doubts: Collection[Cell]) -> _Arrowed | None:
        rng, (inside, shaded, arrows) = order.rng, plan
        in_line = [(at, way) for way in COMPASS for at in arrows if spot in order.grid.ray(at, way)]
        if in_line and rng.random() < 0.3:
            at, way = rng.choice(in_line)
            return None if arrows[at] == way else plan._replace(arrows=arrows | {at: way})
        if spot in shaded and doubts and rng.random() < 0.5:
            return _filled_in(order, _Arrowed(inside, shaded - {spot}, arrows | {spot: ""}))
        face = rng.choice(_faces_near(order, spot))
        if not can_flip(inside, face) or (sides_gained(inside, face) > 0 and doubts and rng.random() < 0.7):
            return None
        stay = {at: way for at, way in arrows.items() if at not in corners(face)}
        return _filled_in(order, _Arrowed(inside ^ {face}, shaded.difference(corners(face)), stay))

    def sketch(self, order: Order, plan: _Arrowed) -> Sketch:
        grid = order.grid
        clues = {
            at: Pointer(len(plan.shaded.intersection(grid.ray(at, way))), way)
            for at, way in plan.arrows.items()
        }
        answer = _lines(plan.inside, grid.rows, grid.columns, order.marks(plan.shaded))
        return Sketch(order.puzzle(**{self.arrows.name: order.filled(clues)}), answer)


def _filled_in(order: Order, plan: _Arrowed) -> _Arrowed:
    """Missed cells are shaded where they may be. A new arrow points along a line that is empty or crowded."""
    grid, rng, shaded, arrows = order.grid, order.rng, set(plan.shaded), dict(plan.arrows)
    missed = [
        at for at in grid.cells if at not in shaded and at not in arrows and not any(ways(plan.inside, at))
    ]
    for cell in rng.sample(missed, len(missed)):
        if shaded.isdisjoint(beside(cell)) and rng.random() < 0.85:
            shaded.add(cell)
        else:
            arrows[cell] = ""

    def worth(ray: list[Cell]) -> float:
        free, count = sum(at not in arrows for at in ray), len(shaded.intersection(ray))
        return rng.uniform(0.5, 1) * (free / 3 if not count else count * 7 / (free + 1))

    for cell in [at for at, way in arrows.items() if not way]:
        arrows[cell] = max(COMPASS, key=lambda way: worth(grid.ray(cell, way)))
    return _Arrowed(plan.inside, shaded, arrows)


def _require_room(order: Order) -> None:
    if min(order.grid.rows, order.grid.columns) < 2:
        raise InputError(f"the loop of a {order.genre.title} puzzle needs at least 2 rows and 2 columns")


def _faces_near(order: Order, point: Cell) -> list[Cell]:
    rows, columns = order.grid.rows - 1, order.grid.columns - 1
    return [(r, c) for r, c in shifted(point, _NEAR) if 0 <= r < rows and 0 <= c < columns]


def _lines(inside: Faces, rows: int, columns: int, marks: CellAnswer = ()) -> LineAnswer:
    """The loop on so many rows and columns of points."""
    across = grid_of(rows, columns - 1, lambda point: str(int(ways(inside, point)[2])))
    return LineAnswer(
        across, grid_of(rows - 1, columns, lambda point: str(int(ways(inside, point)[3]))), marks
    )
