import gc
import random
from dataclasses import FrozenInstanceError

import pytest

from gridwright import CrossAPix, Numbrix, Slant, solve
from gridwright.constraints import path
from gridwright.encoding.sums import add_parities, tighten_sums
from gridwright.engines.sat import Sat
from gridwright.reasoning.solving import checked_answers
from tests.core.brute import GENRES
from tests.support import corpus_puzzles


@pytest.mark.parametrize("genre", GENRES)
def test_whole_solution_sets_equal_those_of_brute_force(genre):
    make, brute_force = GENRES[genre]
    rng, verdicts = random.Random(1), set()
    for _ in range(120):
        puzzle = make(rng)
        expected = sorted(brute_force(puzzle), key=str)
        assert sorted(checked_answers(puzzle), key=str) == expected, puzzle
        verdict = solve(puzzle, diagnosis=False).verdict
        assert verdict == ["impossible", "unique", "multiple"][min(len(expected), 2)]
        verdicts.add(verdict)
    assert len(verdicts) == 3


@pytest.mark.parametrize("genre", GENRES)
def test_the_corpus_gets_its_recorded_verdicts_and_answers(genre):
    for document, record in corpus_puzzles(genre):
        found = solve(document).to_json()
        assert found["verdict"] == record["verdict"], document["id"]
        if record["verdict"] == "unique":
            assert found["answer"] == record["answer"], document["id"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("genre", "size", "count"),
    [
        (Numbrix, 3, 40),
        (Numbrix, 4, 552),
        (Numbrix, 5, 8648),
        (Slant, 2, 15),
        (Slant, 3, 384),
        (Slant, 4, 32625),
    ],
)
def test_empty_boards_have_their_known_counts(genre, size, count):
    solution = solve(genre.blank(size, size), count=True)
    assert (solution.count, solution.count_is_lower_bound) == (count, False)


def test_multiple_shows_where_two_answers_differ():
    solution = solve(Slant([[0, None, None], [None, None, None]]))
    assert solution.verdict == "multiple"
    assert solution.differences == ((0, 1),)
    assert [picture.caption for picture in solution.pictures()] == ["One answer", "Another answer"]


def test_a_large_board_with_one_given_is_walked():
    solution = solve(Numbrix.blank(20, 20).with_clues({(7, 9): 123}))
    assert solution.verdict == "multiple"
    assert solution.answer[7][9] == solution.other[7][9] == 123


def test_a_given_on_the_wrong_color_needs_no_search():
    solution = solve(Numbrix.blank(15, 15).with_clues({(0, 0): 2}), diagnosis=False)
    assert solution.verdict == "impossible"


def test_unequal_totals_need_no_search():
    puzzle = CrossAPix(CrossAPix.blank(24, 24).regions, [12] * 24, [12] * 23 + [11])
    assert solve(puzzle, diagnosis=False).verdict == "impossible"


def test_out_of_time_is_unknown_and_a_count_is_a_lower_bound():
    late = solve(Slant.blank(6, 6), time_limit=1e-9)
    assert (late.verdict, late.status) == ("unknown", 3)
    counted = solve(Slant.blank(8, 8), count=True, time_limit=1)
    assert (counted.verdict, counted.count_is_lower_bound, counted.status) == ("multiple", True, 3)


def test_results_are_immutable_and_show_in_a_notebook():
    solution = solve("example:slant")
    assert "<svg" in solution._repr_svg_()
    with pytest.raises(FrozenInstanceError):
        solution.verdict = "multiple"


@pytest.mark.parametrize("genre", GENRES)
def test_what_is_added_for_hard_puzzles_loses_no_answer(genre, monkeypatch):
    monkeypatch.setattr(path, "_LOOSE_CHOICES", 0)
    make, brute_force = GENRES[genre]
    rng = random.Random(8)
    for _ in range(60):
        puzzle = make(rng)
        with Sat(puzzle.board, puzzle.all_rules()) as sat:
            add_parities(sat._formula.cnf)
            tighten_sums(sat._formula.cnf)
            assert sorted(sat.answers(), key=str) == sorted(brute_force(puzzle), key=str), puzzle


def test_a_solve_leaves_the_garbage_collector_as_it_was():
    before = gc.get_threshold()
    try:
        for threshold in (0, 700):
            gc.set_threshold(threshold)
            solve(Slant.blank(2, 2))
            assert gc.get_threshold()[0] == threshold
    finally:
        gc.set_threshold(*before)
