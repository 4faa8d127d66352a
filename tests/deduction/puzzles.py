"""Seeded puzzles of every genre and level, made without the generator."""

import random
from dataclasses import dataclass
from functools import cache

from gridwright.algorithms.backbite import Walk
from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Sum
from gridwright.engines.sat import Sat
from gridwright.genres.crossapix.puzzle import CrossAPix
from gridwright.genres.hidato import Hidato
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.genres.slant.geometry import touching
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.board import Board
from gridwright.model.geometry import cells, describe, grid_of
from gridwright.model.rules import Rule
from gridwright.model.scene import GridLines, Scene
from gridwright.plugin import Puzzle
from gridwright.reasoning.deduction.closure import close
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.deduction.tactic import Reach
from gridwright.reasoning.solving import solve_puzzle


@dataclass(frozen=True)
class Latin(Puzzle):
    """A genre with rules and nothing else, as a plug-in would be."""

    genre, title, instructions, size_limit = "latin", "Latin square", "Use each number once a line.", 9
    clue_fields = ("givens",)
    givens: tuple

    def make_board(self):
        return Board(len(self.givens), len(self.givens), range(1, len(self.givens) + 1))

    def rules(self):
        for axis, name in enumerate(("Row", "Column")):
            for index in range(self.board.rows):
                line = [cell for cell in self.board.variable_at if cell[axis] == index]
                for value in self.board.values:
                    once = Sum([self.board.has(cell, value) for cell in line], 1)
                    yield Rule("once", once, line, f"{name} {index + 1} has one {value}.")

    def clue_rule(self, at, value):
        return Rule("given", Clause([self.board.has(at, value)]), [at], f"{value} is at {describe(at)}.")

    def draw(self, answer=None):
        return Scene(self.board.rows, self.board.columns, [GridLines()])

    validate = to_text = from_table = lambda *_: None


def _random_answer(blank, rng):
    board, chosen = blank.board, []
    with Sat(board, blank.all_rules()) as sat:
        for cell in rng.sample(list(board.variable_at), len(board.tiles)):
            claims = [board.has(cell, value) for value in rng.sample(board.values, len(board.values))]
            chosen.append(next(claim for claim in claims if sat.solve([*chosen, claim])))
        return sat.answer()


def _slant(size, rng):
    answer = _random_answer(Slant([[None] * (size + 1)] * (size + 1)), rng)

    def lines(point):
        return sum(answer[r][c] == slant for (r, c), slant in touching(point, size, size).items())

    return Slant(grid_of(size + 1, size + 1, lines))


def _path(genre, size, rng):
    walk = Walk(genre([[None] * size] * size).neighbors, rng)
    walk.cover(10_000)
    walk.mix(500)
    return genre(grid_of(size, size, lambda cell: list(walk.path).index(cell) + 1))


def _crossapix(size, rng, runs):
    while True:
        tile = {}
        for row, column in cells(size, size):
            near = [tile[other] for other in ((row - 1, column), (row, column - 1)) if other in tile]
            tile[row, column] = rng.choice(near) if near and rng.random() < 0.6 else len(tile)
        shade = {label: rng.choice("#.") for label in tile.values()}
        rows = ["".join(row) for row in grid_of(size, size, lambda cell: shade[tile[cell]])]  # noqa: B023
        both = rows, ["".join(column) for column in zip(*rows, strict=True)]
        counts = [[line.count("#") for line in lines] for lines in both]
        stretches = [[len(line.replace(".", " ").split()) for line in lines] for lines in both]
        puzzle = CrossAPix(grid_of(size, size, tile.get), *counts, *stretches * runs)
        if is_unique(puzzle):
            return puzzle


MAKERS = {
    "slant": _slant,
    "numbrix": lambda size, rng: _path(Numbrix, size, rng),
    "hidato": lambda size, rng: _path(Hidato, size, rng),
    "crossapix": lambda size, rng: _crossapix(size, rng, runs=False),
    "double": lambda size, rng: _crossapix(size, rng, runs=True),
    "latin": lambda size, rng: Latin(_random_answer(Latin([[None] * size] * size), rng)),
}


def is_solved_at(puzzle, level):
    close(deducer := Deducer(puzzle, level), Reach(level))
    return deducer.is_solved


def is_unique(puzzle):
    return solve_puzzle(puzzle, diagnosis=False).verdict == "unique"


def answer_of(puzzle):
    return solve_puzzle(puzzle).answer


@cache
def full(kind, size, seed):
    """A puzzle with every clue."""
    return MAKERS[kind](size, random.Random(seed))


@cache
def sparse(kind, size, seed):
    """A puzzle with one answer and no clue to spare, so that it needs all kinds of steps."""
    puzzle = full(kind, size, seed)
    for at, _ in random.Random(seed).sample(puzzle.given_clues(), len(puzzle.given_clues())):
        if is_unique(fewer := puzzle.with_clues({at: None})):
            puzzle = fewer
    return puzzle
