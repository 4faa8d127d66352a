"""Every export of every genre goes through its real solver."""

import subprocess
from dataclasses import replace
from itertools import combinations, islice
from random import Random

import pytest

from gridwright.api.convert import MODELS, convert
from gridwright.api.reading import read_answer, read_one
from gridwright.constraints.clause import Clause
from gridwright.constraints.count import Sum
from gridwright.constraints.no_loop import NoLoop
from gridwright.constraints.runs import Runs
from gridwright.exports import acyclicity, dimacs
from gridwright.genres.crossapix.puzzle import CrossAPix
from gridwright.genres.hidato import Hidato
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.board import Board
from gridwright.model.errors import InputError
from gridwright.model.rules import Rule
from gridwright.reasoning.solving import solve_puzzle
from tests.exports.solvers import answers, brute_force
from tests.support import OUTSIDE_ENGINES, corpus_puzzles, program

_ = None
SOLVERS = [*OUTSIDE_ENGINES, "dimacs"]
RULE_FILE = """
rows = 2
columns = 3
adjacency = ["corner", "vertical"]
colors = [{ name = "%s", hex = "#ff0000" }, { name = "b", hex = "#00ff00" }, { name = "c", hex = "#0000ff" }]
"""
EVEN_ROWS = '[[distribution]]\nkind = "rows"\n'


def slant_with_only(lines):
    """A Slant whose every clue counts `lines`, whether or not they close a loop."""
    points = [[0] * (len(lines[0]) + 1) for _ in range(len(lines) + 1)]
    for r, row in enumerate(lines):
        for c, line in enumerate(row):
            points[r][c + (line == "/")] += 1
            points[r + 1][c + (line != "/")] += 1
    return Slant(points)


PUZZLES = {
    "slant, a short loop decides": (Slant([[0, _, _], [_, _, _], [0, _, 0]]), 1),
    "slant, ambiguous": (Slant([[1, _, _], [_, _, _], [0, _, 0]]), 2),
    "slant, only a long loop fits": (slant_with_only(["//\\", "///", "\\//"]), 0),
    "numbrix with a hole": (Numbrix([[1, _, _], ["#", _, _]]), 2),
    "numbrix, givens too far apart": (Numbrix([[1, _, _], [_, _, 2]]), 0),
    "numbrix, a given too large": (Numbrix([[9, _], [_, _]]), 0),
    "numbrix, no room for a path": (Numbrix([[_, "#", _]]), 0),
    "numbrix of two cells": (Numbrix([[_, 1]]), 1),
    "numbrix of one cell": (Numbrix([[_]]), 1),
    "hidato": (Hidato([[1, _], [_, 2]]), 2),
    "crossapix, runs decide": (CrossAPix([[1, 2, 3, 3]], [3], [_] * 4, [2], _), 1),
    "crossapix, ambiguous": (CrossAPix([[1, 2], [3, 4]], [1, 1], [1, 1]), 2),
    "crossapix, too many runs": (CrossAPix([[1, 1, 2]], [2], [_] * 3, [2], _), 0),
    "colors, impossible": (read_one(RULE_FILE % "a" + EVEN_ROWS).puzzle, 0),
}


@pytest.mark.parametrize("case", PUZZLES)
@pytest.mark.parametrize("solver", SOLVERS)
def test_the_solver_finds_just_the_answers_that_brute_force_does(solver, case):
    puzzle, count = PUZZLES[case]
    found = list(answers(solver, puzzle.board, puzzle.all_rules()))
    assert len(found) == count
    assert set(found) == brute_force(puzzle.board, puzzle.all_rules())


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_color_grid_obeys_its_rules(solver):
    puzzle = read_one(RULE_FILE.replace('"corner", ', "") % "a" + EVEN_ROWS).puzzle
    answer = next(answers(solver, puzzle.board, puzzle.all_rules()))
    assert answer in brute_force(puzzle.board, puzzle.all_rules())


def random_model(random):
    """Constraints that no genre makes: on three values, denied and repeated literals, and any graph."""
    board = Board(2, 2, random.choice(["ab", "abc", (5, 6, 7), (2, 4, 8)]))

    def literals(count):
        return [
            random.choice([1, -1]) * board.literal(random.randrange(4), random.randrange(len(board.values)))
            for _ in range(count)
        ]

    pairs = [*combinations([(0, point) for point in range(5)], 2), ((0, 0), (0, 0))]
    constraints = [
        Clause(literals(2)),
        Sum(literals(4), random.randint(2, 4), [random.randint(1, 3) for _ in range(4)]),
        Runs(literals(5), random.randint(1, 2)),
        NoLoop([(literal, *random.choice(pairs)) for literal in literals(7)]),
    ]
    return board, [Rule("any", each, (), "A rule.") for each in random.sample(constraints, 3)]


@pytest.mark.parametrize(
    ("solver", "rounds", "most"),
    [("dimacs", 150, 81), ("cpsat", 20, 81), ("glpk", 20, 81), ("clingo", 5, 3), ("minizinc", 5, 3)],
)
def test_any_mix_of_constraints(solver, rounds, most):
    random = Random(solver)
    while rounds:
        board, rules = random_model(random)
        if len(expected := brute_force(board, rules)) <= most:
            assert sorted(answers(solver, board, rules)) == sorted(expected), rules
            rounds -= 1


@pytest.mark.parametrize("most_neighbors", [0, 2])
def test_the_encodings_for_large_models_are_exact_too(monkeypatch, most_neighbors):
    monkeypatch.setattr(acyclicity, "_MOST_NEIGHBORS", most_neighbors)
    monkeypatch.setattr(dimacs, "_MOST_PARTIAL_SUMS", 0)
    random = Random(most_neighbors)
    for board, rules in (random_model(random) for _ in range(60)):
        assert set(answers("dimacs", board, rules)) == brute_force(board, rules)
    empty = Slant([[_] * 4] * 4)
    assert len(set(answers("dimacs", empty.board, empty.all_rules()))) == 384


@pytest.mark.parametrize(("puzzle", "count"), [(Slant([[_] * 4] * 4), 384), (Numbrix([[_] * 3] * 3), 40)])
def test_clingo_has_one_answer_set_for_each_answer(puzzle, count):
    clingo = pytest.importorskip("clingo")
    control = clingo.Control(["0"])
    control.add(convert(puzzle, "asp"))
    control.ground()
    with control.solve(yield_=True) as models:
        assert sum(1 for _ in models) == count


def test_minizinc_prints_an_answer_that_check_takes(tmp_path):
    for puzzle in (PUZZLES["slant, a short loop decides"][0], PUZZLES["numbrix with a hole"][0]):
        (tmp_path / "model.mzn").write_text(convert(puzzle, "minizinc"))
        printed = subprocess.check_output([program("minizinc"), tmp_path / "model.mzn"], text=True)
        assert read_answer(printed, puzzle) in brute_force(puzzle.board, puzzle.all_rules())


@pytest.mark.parametrize("genre", ["slant", "numbrix", "crossapix", "hidato"])
@pytest.mark.parametrize("solver", SOLVERS)
def test_a_published_puzzle_is_proved_unique(solver, genre):
    puzzles = (read_one(document).puzzle for document, record in corpus_puzzles(genre) if "answer" in record)
    puzzle = next(puzzle for puzzle in puzzles if 81 <= len(puzzle.board.variable_at) <= 100)
    assert list(islice(answers(solver, puzzle.board, puzzle.all_rules()), 2)) == [solve_puzzle(puzzle).answer]


@pytest.mark.parametrize("to", MODELS)
def test_rules_are_named_and_a_users_words_stay_in_comments(to):
    sign = {"lp": "\\", "dimacs": "c"}.get(to, "%")
    puzzle = read_one(RULE_FILE % "SNEAK *% */ é" + EVEN_ROWS).puzzle
    text = convert(replace(puzzle, id="%* x\nSNEAK\rSNEAK\u2028SNEAK\x0b" + "long " * 500), to)
    assert text.isascii()
    assert max(map(len, text.splitlines())) < 255
    assert {line[:2] for line in text.splitlines() if "SNEAK" in line} == {f"{sign} "}
    assert f"\n{sign} no loop: The lines form no loop.\n" in convert("2x2:i", to)


def test_a_model_past_the_limit_is_refused():
    rules = (RULE_FILE % "a").replace("rows = 2", "rows = 1000").replace("columns = 3", "columns = 1000")
    with pytest.raises(InputError, match="past the limit"):
        convert(rules.replace("}]", '}, { name = "d", hex = "#000000" }]'), "lp")
