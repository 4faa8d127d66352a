"""Each kind of constraint, alone and switched, against its own checker on every assignment."""

import random
from itertools import product

import pytest

from gridwright.algorithms.backbite import Walk
from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Sum
from gridwright.constraints.no_loop import NoLoop
from gridwright.constraints.runs import Runs
from gridwright.engines.balance import unbalanced
from gridwright.engines.sat import OutOfEffort, Sat
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.model.board import Board
from gridwright.model.filling import Filling
from gridwright.model.rules import Rule


def random_constraint(rng, board):
    def literals(most):
        return [rng.choice([1, -1]) * rng.randint(1, board.booleans) for _ in range(rng.randint(0, most))]

    some, distinct = literals(8), rng.sample(range(1, board.booleans + 1), 8)
    weights = [rng.randint(1, 5) for _ in some]
    points = [(0, index) for index in range(5)]
    return rng.choice(
        [
            Clause(literals(3)),
            Sum(some, rng.randint(0, 5)),
            Sum(distinct, rng.randint(0, 8)),
            Sum(some, rng.randint(0, 12), weights),
            Runs(some, rng.randint(0, 3)),
            NoLoop([(literal, *rng.sample(points, 2)) for literal in some]),
        ]
    )


@pytest.mark.parametrize("board", [Board(2, 4, "ab"), Board(1, 4, "abc")], ids=["binary", "ternary"])
def test_the_solver_finds_just_what_the_constraint_accepts(board):
    rng = random.Random(5)
    grids = [board.answer(indexes) for indexes in product(range(len(board.values)), repeat=len(board.tiles))]
    for _ in range(80):
        constraint = random_constraint(rng, board)
        expected = [grid for grid in grids if not any(constraint.faults(Filling(board, grid)))]
        with Sat(board, [Rule("rule", constraint, [], "")]) as sat:
            assert sorted(sat.answers()) == expected, constraint
        with Sat(board, []) as sat:
            switch = sat.add_optional(constraint)
            assert sorted(sat.answers([switch])) == expected, constraint
            assert sorted(sat.answers()) == grids


def test_effort_ends_a_hard_solve():
    board, holes = Board(13, 12, "ab"), range(12)
    pigeons = [[board.has((pigeon, hole), "b") for hole in holes] for pigeon in range(13)]
    apart = [
        [-one[hole], -other[hole]] for one in pigeons for other in pigeons if one < other for hole in holes
    ]
    rules = [Rule("rule", Clause(clause), [], "") for clause in pigeons + apart]
    with Sat(board, rules) as sat, pytest.raises(OutOfEffort):
        sat.solve(effort=20_000)


def test_addition_finds_the_sums_that_contradict():
    rows, columns = [({1: 1, 2: 1}, 1), ({3: 1, 4: 1}, 1)], [({1: 1, 3: 1}, 1), ({2: 1, 4: 1}, 1)]
    assert unbalanced(rows + columns) is None
    assert unbalanced([({5: 1, 6: 1}, 1), *rows, columns[0], ({-2: 1, -4: 1}, 0)]) == [1, 2, 3, 4]


def test_the_walk_reaches_every_path():
    walk, seen = Walk(Numbrix.blank(3, 3).neighbors, random.Random(6)), set()
    assert walk.cover(1000)
    for _ in range(3000):
        walk.mix(1)
        seen.add(tuple(walk.path))
    assert len(seen) == 40


def test_native_weighted_counts_agree_with_the_subset_graphs():
    """Fixed sums are native counts with repeated literals; switched ones are clauses."""
    rng, board, outcomes = random.Random(7), Board(1, 22, "ab"), set()
    for _ in range(100):
        hidden = {rng.choice([1, -1]) * boolean for boolean in range(1, 23)}
        sums = []
        for _ in range(rng.randint(6, 12)):
            literals = [rng.choice([1, -1]) * boolean for boolean in rng.sample(range(1, 23), 9)]
            weights = [rng.randint(1, 4) for _ in literals]
            total = sum(
                weight for literal, weight in zip(literals, weights, strict=True) if literal in hidden
            )
            sums.append(Sum(literals, total + (rng.random() < 0.05), weights))
        with Sat(board, [Rule("sum", each, [], "") for each in sums]) as native, Sat(board, []) as graphs:
            switches = [graphs.add_optional(each) for each in sums]
            assumed = [rng.choice([1, -1]) * boolean for boolean in rng.sample(range(1, 23), 3)]
            outcomes.add(solvable := native.solve(assumed))
            assert solvable == graphs.solve(switches + assumed)
            assert solvable or not graphs.solve(switches + native.core())
            assert sorted(native.answers()) == sorted(graphs.answers(switches))
    assert outcomes == {True, False}
