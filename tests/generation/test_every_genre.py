"""Every genre at every level, judged by `grade`, a second engine and the corpus's own checker."""

import json
import os
import subprocess
import sys

import pytest

import gridwright
from gridwright.api.generating import request_of
from gridwright.model.checker import broken_rules
from gridwright.puzzle.registry import genre_named, genre_names
from gridwright.reasoning.generation.cookbook import can_be_generated, recipe_of
from gridwright.reasoning.generation.judging import LONGEST_CHAIN, MOST_SUPPOSITIONS
from tests.generation.confirming import confirm
from tests.support import corpus

GENRES = [name for name in genre_names() if can_be_generated(genre_named(name))]
NOT_IN_THE_CHECKER = {"slant", "numbrix", "hidato", "crossapix", "kurodoko"}
VARIANTS = [
    ("sudoku", {"jigsaw": True}),
    ("sudoku", {"cages": True}),
    ("sudoku", {"rows": 5, "jigsaw": True, "cages": True}),
    ("starbattle", {"rows": 10, "stars": 2}),
    ("binairo", {"rows": 8, "distinct_lines": True}),
    ("tents", {"blanks": True}),
    ("nonogram", {"blanks": True}),
]


def confirm_by_the_checker(made):
    lines = "".join(json.dumps(each.to_json()) + "\n" for each in made)
    checker = corpus("..", "tools", "check_puzzle.py")
    done = subprocess.run([sys.executable, checker], input=lines, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("genre", GENRES)
def test_each_level_at_the_usual_size(genre):
    made = {level: gridwright.generate(genre, level=level, seed=1) for level in ("easy", "medium", "hard")}
    for level, each in made.items():
        confirm(each, level)
    assert len({each.answer for each in made.values()}) == 3
    steps = gridwright.explain(made["hard"].puzzle).steps
    chains = [len(step.chain) for step in steps if step.technique == "supposition"]
    assert 1 <= len(chains) <= MOST_SUPPOSITIONS
    assert max(chains) <= LONGEST_CHAIN
    if genre not in NOT_IN_THE_CHECKER:
        confirm_by_the_checker(made.values())


@pytest.mark.slow
@pytest.mark.parametrize(("genre", "options"), VARIANTS)
def test_the_options_that_genres_declare(genre, options):
    made = gridwright.generate(genre, level="medium", seed=1, **options)
    confirm(made, "medium")
    assert made.options == {name: value for name, value in options.items() if name != "rows"}
    confirm_by_the_checker([made])


@pytest.mark.parametrize("genre", GENRES)
def test_a_reworked_plan_is_still_true(genre):
    recipe, order = recipe_of(genre_named(genre)), request_of(genre, 6).order(1)
    plan = next(filter(None, (recipe.plan(order) for _ in range(50))))
    for turn in range(12):
        doubts = order.rng.sample(order.grid.cells, 20)
        plan = recipe.reworked(order, plan, doubts[0], doubts if turn % 3 else ()) or plan
        puzzle, answer = recipe.sketch(order, plan)
        assert not any(broken_rules(puzzle.board, puzzle.all_rules(), answer))


@pytest.mark.parametrize("genre", GENRES)
def test_the_smallest_grids_give_a_puzzle_or_a_message(genre):
    for rows, columns in (1, 1), (1, 4), (2, 2), (3, 2), (4, 4):
        try:
            made = gridwright.generate(genre, rows, columns, seed=0)
        except gridwright.GridwrightError as error:
            assert isinstance(error, gridwright.InputError) or "found no" in str(error)  # noqa: PT017
        else:
            assert gridwright.solve(made.puzzle).answer == made.answer


@pytest.mark.parametrize(("genre", "low", "high"), [("slant", 300, 400), ("skyscrapers", 500, 900)])
def test_a_range_of_scores(genre, low, high):
    made = gridwright.generate(genre, 6, score=f"{low}-{high}", seed=1)
    assert low <= gridwright.grade(made.puzzle).score <= high


@pytest.mark.parametrize(("genre", "technique"), [("sudoku", "naked pair"), ("hitori", "sandwich")])
def test_a_practice_puzzle_needs_its_technique(genre, technique):
    made = gridwright.generate(genre, needs=technique.upper().replace(" ", "-"), seed=1)
    assert technique in {step.technique for step in gridwright.explain(made.puzzle).steps}


@pytest.mark.slow
def test_a_seed_makes_the_same_puzzle_in_another_process():
    """Sets of strings are ordered by a hash that differs between processes."""
    script = f"import gridwright as g\nfor n in {GENRES}: print(g.generate(n, 6, seed=3).to_json())"
    outputs = {
        subprocess.run(
            [sys.executable, "-c", script],
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        ).stdout
        for seed in "12"
    }
    assert len(outputs) == 1
