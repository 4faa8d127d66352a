"""Every genre at every level, judged by `grade` and by a second engine."""

import pickle
from dataclasses import dataclass
from itertools import islice
from random import Random

import pytest
from gridwright.reasoning.generation.setter import setter_of

import gridwright
from gridwright.api.generating import request_of
from gridwright.engines.choice import second_opinion
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.checker import broken_rules
from gridwright.model.geometry import cells
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.generation.loop import NotFound, generate_puzzle
from gridwright.reasoning.generation.request import Request
from tests.deduction.puzzles import is_solved_at

KINDS = [
    ("slant", {}),
    ("numbrix", {}),
    ("hidato", {}),
    ("crossapix", {}),
    ("crossapix", {"clues": "double"}),
]


def confirm(made, level):
    solution = gridwright.solve(made.to_json(), engine=second_opinion("sat"))
    assert (solution.verdict, solution.answer) == ("unique", made.answer)
    grade = gridwright.grade(made.puzzle)
    assert (grade.level, grade.score) == (made.level, made.score)
    assert made.level == level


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

    setter = techniques = None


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
    setter, rng = setter_of(gridwright.Numbrix)(request_of("numbrix", 6)), Random(0)
    answers = [setter.answer(rng) for _ in range(150)]
    starts = [cell for answer in answers for cell in cells(6, 6) if answer[cell[0]][cell[1]] in (1, 36)]
    assert set(starts) == set(cells(6, 6))
    assert starts.count((0, 0)) < 30


def test_a_nudged_slant_draft_stays_true():
    setter = setter_of(Slant)(request_of("slant", 4))
    [draft] = islice(setter.drafts(Random(0), Level.EASY), 1)
    nudged = [setter.nudged(draft, cell) for cell in cells(4, 4)]
    assert any(other.answer != draft.answer for other in nudged)
    for other in nudged:
        puzzle = other.puzzle(other.hints)
        assert not any(broken_rules(puzzle.board, puzzle.all_rules(), other.answer))


@pytest.mark.parametrize(("genre", "side"), [("slant", 7), ("numbrix", 7), ("crossapix", 10)])
def test_hardest_climbs_within_the_level(genre, side):
    gains = []
    for seed in range(3):  # one may start on a peak
        plain = gridwright.generate(genre, side, level="medium", seed=seed)
        climbed = gridwright.generate(genre, side, level="medium", seed=seed, hardest=True, effort=20)
        gains.append(climbed.score - plain.score)
        confirm(climbed, "medium")
    assert min(gains) >= 0 < max(gains)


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
    ],
)
def test_refusals(genre, options, message):
    with pytest.raises(gridwright.InputError, match=message):
        gridwright.generate(genre, **options)
