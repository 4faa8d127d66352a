"""Levels, symmetry, layouts and the climb, on the genres of release 1.0."""

import pickle
from dataclasses import dataclass

import pytest

import gridwright
from gridwright.api.generating import request_of
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.geometry import cells
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.generation.cookbook import recipe_of
from gridwright.reasoning.generation.loop import NotFound, generate_puzzle
from gridwright.reasoning.generation.request import Request
from tests.deduction.puzzles import is_solved_at
from tests.generation.confirming import confirm

KINDS = [
    ("slant", {}),
    ("numbrix", {}),
    ("hidato", {}),
    ("crossapix", {}),
    ("crossapix", {"clues": "double"}),
]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(("genre", "options"), KINDS)
def test_puzzles_have_one_answer_and_the_level_asked_for(genre, options, level):
    for seed, (rows, columns) in enumerate([(7, 7), (7, 8)]):
        made = gridwright.generate(genre, rows, columns, level=level, seed=seed, **options)
        assert (len(made.answer), len(made.answer[0])) == (rows, columns)
        confirm(made, level)


@pytest.mark.slow
@pytest.mark.parametrize(("genre", "side"), [("slant", 10), ("numbrix", 7), ("crossapix", 15)])
def test_expert(genre, side):
    confirm(gridwright.generate(genre, side, level="expert", seed=0), "expert")


@pytest.mark.slow
@pytest.mark.parametrize(("genre", "side", "level"), [("slant", 24, "medium"), ("numbrix", 15, "hard")])
def test_larger_grids(genre, side, level):
    confirm(gridwright.generate(genre, side, level=level, seed=0), level)


@pytest.mark.parametrize("genre", ["slant", "numbrix"])
def test_no_clue_is_spare(genre):
    puzzle = gridwright.generate(genre, 6, level="medium", seed=3).puzzle
    assert is_solved_at(puzzle, Level.MEDIUM)
    assert not any(
        is_solved_at(puzzle.with_clues({at: None}), Level.MEDIUM) for at, _ in puzzle.given_clues()
    )


@dataclass(frozen=True)
class Bare(Slant):
    """Slant as a plug-in would give it."""

    recipe = gridwright.plugin.recipes.General()


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_a_genre_needs_only_rules_and_clues(level):
    made = generate_puzzle(Request(Bare, 3, 4, level), seed=1)
    assert gridwright.solve(made.puzzle).verdict == "unique"
    assert gridwright.grade(made.puzzle).level == str(level)
    assert len({generate_puzzle(Request(Bare, 3, 4, Level.EASY), seed).answer for seed in range(5)}) == 5


@pytest.mark.parametrize("genre", ["slant", "numbrix", "crossapix"])
def test_the_smallest_grids_give_a_puzzle_or_a_message(genre):
    for rows, columns in (1, 1), (1, 5), (2, 2):
        assert gridwright.solve(gridwright.generate(genre, rows, columns, seed=0).puzzle).verdict == "unique"
    with pytest.raises(NotFound, match="no expert 2×2"):
        gridwright.generate(genre, 2, level="expert", seed=0)


@pytest.mark.parametrize(
    ("symmetry", "image"),
    [
        ("rotational", lambda r, c: (6 - r, 6 - c)),
        ("quarter", lambda r, c: (c, 6 - r)),
        ("mirror", lambda r, c: (r, 6 - c)),
        ("diagonal", lambda r, c: (c, r)),
        ("full", lambda r, c: (6 - r, c)),
    ],
)
@pytest.mark.parametrize(("genre", "side"), [("numbrix", 7), ("slant", 6)])
def test_symmetry(genre, side, symmetry, image):
    places = {
        at for at, _ in gridwright.generate(genre, side, symmetry=symmetry, seed=2).puzzle.given_clues()
    }
    assert {image(*at) for at in places} == places


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_newspaper_layout_gives_alternate_border_cells(level):
    made = gridwright.generate("numbrix", 7, layout="newspaper", level=level, seed=0)
    expected = {(r, c) for r, c in cells(7, 7) if {r, c} & {0, 6} and r % 2 == c % 2 == 0}
    assert {at for at, _ in made.puzzle.given_clues()} == expected
    confirm(made, level)


def test_paths_are_well_mixed():
    """The walk starts in a corner, but an end should be there no more often than anywhere else."""
    recipe, order = recipe_of(gridwright.Numbrix), request_of("numbrix", 6).order(0)
    starts = [path[end] for path in (recipe.plan(order) for _ in range(150)) for end in (0, -1)]
    assert set(starts) == set(cells(6, 6))
    assert starts.count((0, 0)) < 30


@pytest.mark.parametrize(("genre", "side"), [("slant", 7), ("numbrix", 7), ("crossapix", 10)])
def test_hardest_climbs_within_the_level(genre, side):
    gains = []
    for seed in range(3):
        plain = gridwright.generate(genre, side, level="medium", seed=seed)
        climbed = gridwright.generate(genre, side, level="medium", seed=seed, hardest=True, effort=40)
        gains.append(climbed.score - plain.score)
        confirm(climbed, "medium")
    assert sum(gains) > 0


def test_a_result_pickles():
    made = gridwright.generate("slant", 4, symmetry="mirror", seed=0)
    assert pickle.loads(pickle.dumps(made)) == made


@pytest.mark.parametrize(
    ("genre", "options", "message"),
    [
        ("colors", {}, "no puzzles"),
        ("slant", {"rows": 0}, "rows: expected"),
        ("slant", {"rows": 10**9}, "past the limit"),
        ("slant", {"level": "hrad"}, "did you mean 'hard'"),
        ("slant", {"layout": "newspaper"}, "no choice of layout"),
        ("slant", {"text": "HI"}, "cannot be a picture"),
        ("slant", {"effort": 5}, "hardest"),
        ("slant", {"seed": -1}, "a seed is"),
        ("numbrix", {"rows": 4, "columns": 5, "symmetry": "quarter"}, "square"),
        ("numbrix", {"symmetry": "mirror", "layout": "newspaper"}, "only one"),
        ("crossapix", {"symmetry": "mirror"}, "beside the lines"),
        ("crossapix", {"clues": "triple"}, "single, double"),
        ("sudoku", {"rows": 7}, "try --jigsaw"),
        ("sudoku", {"stars": 2}, "its own options are jigsaw, cages"),
        ("starbattle", {"rows": 6, "stars": 2}, "at least 8 rows"),
        ("starbattle", {"rows": 6, "columns": 7}, "is a square"),
        ("kakuro", {"rows": 2}, "at least 3 rows"),
        ("slant", {"score": "900-500"}, "expected LOW-HIGH"),
        ("sudoku", {"needs": "nakd pair"}, "did you mean 'naked pair'"),
        ("sudoku", {"needs": "X-wing", "level": "easy"}, "makes a puzzle medium"),
    ],
)
def test_refusals(genre, options, message):
    with pytest.raises(gridwright.InputError, match=message):
        gridwright.generate(genre, **options)
