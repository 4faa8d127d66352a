import random

import pytest

from gridwright.api.explaining import explain
from gridwright.genres.crossapix.puzzle import CrossAPix
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.geometry import entries, grid_of
from gridwright.puzzle.documents import Entry
from gridwright.reasoning.checking import check_answer
from gridwright.reasoning.explanation.mistakes import with_settings
from tests.deduction.puzzles import answer_of, sparse
from tests.deduction.rederiving import rederive

KINDS = [("slant", 8), ("numbrix", 5), ("hidato", 4), ("double", 7), ("latin", 5)]


def some_of(answer, share, rng):
    return grid_of(
        len(answer), len(answer[0]), lambda at: answer[at[0]][at[1]] if rng.random() < share else None
    )


@pytest.mark.parametrize(("kind", "size"), KINDS)
def test_hints_alone_lead_to_the_answer(kind, size):
    puzzle = sparse(kind, size, 0)
    hint = explain(puzzle, hint=True)
    while hint.steps:
        assert len(hint.steps) == 1
        assert all(hint.start[row][column] is None for row, column, _ in hint.steps[0].sets)
        if hint.steps[0].groundwork:
            rederive(hint)
        assert hint.grid_after() != hint.start
        hint = explain(puzzle, hint.grid_after(), hint=True)
    assert hint.start == answer_of(puzzle)
    assert "already full" in hint.ending()


@pytest.mark.parametrize(("kind", "size"), KINDS)
def test_steps_go_on_from_any_right_marks(kind, size):
    puzzle = sparse(kind, size, 1)
    answer = answer_of(puzzle)
    explanation = explain(puzzle, some_of(answer, 0.3, random.Random(0)))
    assert not explanation.mistakes
    assert explanation.grid_after() == answer
    rederive(explanation)


@pytest.mark.parametrize(("kind", "size"), KINDS)
def test_a_mistake_comes_first_even_if_it_breaks_no_rule_yet(kind, size):
    quiet = 0
    for seed in range(12):
        rng, puzzle = random.Random(seed), sparse(kind, size, seed % 3)
        answer = answer_of(puzzle)
        cell, right = rng.choice(list(entries(answer)))
        unused = set(puzzle.board.values) - {clue.value for clue in puzzle.given_clues() if kind == "hidato"}
        wrong = (*cell, rng.choice(sorted(unused - {right})))
        marks = with_settings(some_of(answer, 0.3 * (seed % 2), rng), [wrong])
        hint, whole = explain(puzzle, marks, hint=True), explain(puzzle, marks)
        assert hint.mistakes == whole.mistakes == (wrong,)
        assert hint.steps == whole.steps[:1]
        assert (hint.steps[0].technique, hint.steps[0].rules_out) == ("mistake", (wrong,))
        assert whole.grid_after() == answer
        if not check_answer(puzzle, with_settings(hint.start, [wrong])).broken:
            quiet += 1
            rederive(hint)
    assert quiet


def test_a_number_out_of_range_is_a_mistake():
    hint = explain(Numbrix([[1, None], [4, None]]), [[None, 99], [None, None]], hint=True)
    assert hint.mistakes == ((0, 1, 99),)


def test_marks_may_choose_among_answers_but_not_mix_them():
    puzzle = Numbrix([[1, None], [None, None]])
    assert explain(puzzle).grid_after() == ((1, None), (None, 3))
    assert explain(puzzle, [[None, 2], [None, None]]).grid_after() == ((1, 2), (4, 3))
    assert explain(puzzle, [[None, 2], [2, None]]).mistakes == ((1, 0, 2),)


def test_a_half_marked_tile_is_finished_first():
    puzzle = CrossAPix([[0, 0, 1]], [2], [None] * 3)
    assert explain(puzzle, ["#??"], hint=True).steps[0].sets == ((0, 1, "#"),)


def test_a_stored_answer_is_a_key_unless_it_is_partial_or_wrong():
    puzzle = Slant([[1, None, 1], [None, None, None]])
    assert len(explain(Entry(puzzle, (("\\", "/"),))).steps) == 2
    assert len(explain(Entry(puzzle, (("\\", None),))).steps) == 1
    assert explain(Entry(puzzle, (("\\", "\\"),))).mistakes == ((0, 1, "\\"),)
