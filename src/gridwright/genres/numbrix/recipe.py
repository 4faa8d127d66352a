"""Random paths for Numbrix and Hidato, and the newspaper layout."""

from collections.abc import Collection, Hashable, Iterator

from gridwright.algorithms.backbite import Walk
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.model.answers import Answer
from gridwright.model.errors import InputError
from gridwright.model.geometry import Cell
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.generation.cookbook import RECIPES
from gridwright.recipes.recipe import USUAL_SIDE, Option, Order, Recipe, Sketch

_MIXING_MOVES_FOR_EACH_CELL = 60
_MOST_MOVES_IN_A_CHANGE = 20


@RECIPES.register(Numbrix)
class PathRecipe(Recipe[list[Cell]]):
    options = (Option("layout", "newspaper: givens on alternate border cells.", str, ("newspaper",)),)
    takes_symmetry = True

    def __init__(self) -> None:
        super().__init__(side=USUAL_SIDE)

    def require_possible(self, order: Order) -> None:
        if order.symmetry != "none" and "layout" in order.options:
            raise InputError("a layout has a symmetry of its own; give only one of the two")

    def thins(self, order: Order) -> bool:
        return "layout" not in order.options

    def plan(self, order: Order) -> list[Cell]:
        neighbors, moves = order.puzzle().neighbors, _MIXING_MOVES_FOR_EACH_CELL * len(order.grid.cells)
        while not (walk := Walk(neighbors, order.rng)).cover(moves):
            pass
        walk.mix(moves)
        return walk.path

    def reworked(
        self, order: Order, plan: list[Cell], spot: Cell, doubts: Collection[Cell]
    ) -> list[Cell] | None:
        """Only where the givens' places are fixed, as a change renumbers much of the path."""
        if self.thins(order):
            return None
        walk = Walk(order.puzzle().neighbors, order.rng, plan)
        walk.mix(order.rng.randint(1, _MOST_MOVES_IN_A_CHANGE))
        return walk.path

    def sketch(self, order: Order, plan: list[Cell]) -> Sketch:
        numbers, grid = {cell: number for number, cell in enumerate(plan, 1)}, order.grid
        givens = {
            (row, column): number
            for (row, column), number in numbers.items()
            if "layout" not in order.options
            or ((row in (0, grid.rows - 1) or column in (0, grid.columns - 1)) and (row + column) % 2 == 0)
        }
        return Sketch(order.puzzle(givens=order.filled(givens)), order.filled(numbers))

    def guises(self, puzzle: Puzzle, answer: Answer) -> Iterator[Hashable]:
        """Counting from the other end of the path makes no new puzzle either."""
        end = len(puzzle.board.values) + 1
        yield from super().guises(puzzle, answer)
        yield from super().guises(puzzle.with_clues({at: end - n for at, n in puzzle.given_clues()}), answer)
