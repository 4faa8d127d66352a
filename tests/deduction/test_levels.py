import json
import random

import pytest

from gridwright.api.explaining import explain, grade
from gridwright.genres.numbrix.backtracker import backtracker_steps
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.reasoning import grading
from gridwright.reasoning.deduction.tactic import Level, Reach
from gridwright.reasoning.generation.drafts import Draft
from gridwright.reasoning.generation.thinning import needed
from gridwright.recipes import Sketch
from tests.deduction.judges import EASIEST_GAMES, spearman
from tests.deduction.puzzles import answer_of, full, is_solved_at, sparse
from tests.support import corpus, tathams_ids

KINDS = [("slant", 8), ("numbrix", 5), ("hidato", 4), ("double", 7), ("latin", 5)]
LEVELS = [Level.EASY, Level.MEDIUM, Level.HARD]


@pytest.mark.parametrize(("kind", "size"), KINDS)
def test_the_level_is_the_least_that_solves_and_explain_agrees(kind, size):
    for seed in range(3):
        puzzle = sparse(kind, size, seed)
        least = next((level for level in LEVELS if is_solved_at(puzzle, level)), Level.EXPERT)
        assert grading.grade(puzzle).level == explain(puzzle).level == str(least)
        assert Draft(None, Sketch(puzzle, answer_of(puzzle)), []).standing(Reach(Level.EXPERT)).level == least


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("kind", "size"), KINDS)
def test_thinning_by_halves_is_the_same_as_one_clue_at_a_time(kind, size, level):
    for seed in range(2):
        puzzle = fewer = full(kind, size, seed)
        places = [clue.at for clue in puzzle.given_clues()]
        random.Random(seed).shuffle(places)
        groups = [tuple(places[start : start + seed + 1]) for start in range(0, len(places), seed + 1)]
        for group in groups:
            if is_solved_at(rest := fewer.with_clues(dict.fromkeys(group)), level):
                fewer = rest
        draft = Draft(None, Sketch(puzzle, answer_of(puzzle)), groups)
        assert draft.showing(needed(draft, groups, Reach(level))).puzzle == fewer


@pytest.mark.parametrize(("code", "easy"), [("de", True), ("dh", False)])
def test_sgt_slant_calls_the_same_puzzles_easy(code, easy):
    games = tathams_ids("slant", 20, f"9x8{code}#7")
    assert [grade(game, genre="slant").level == "easy" for game in games] == [easy] * 20


def test_fewer_clues_score_higher():
    assert grading.grade(full("numbrix", 5, 0)).score < grading.grade(sparse("numbrix", 5, 0)).score


@pytest.mark.parametrize(("givens", "verdict"), [([[None, None]], "multiple"), ([[1, 1]], "impossible")])
def test_only_a_puzzle_with_one_answer_has_a_level(givens, verdict):
    graded = grade(Numbrix(givens))
    assert (graded.verdict, graded.level, graded.score) == (verdict, None, None)


def test_the_backtracker_counts_each_number_tried_in_a_square():
    def tries(puzzle):
        given = {clue.at: clue.value for clue in puzzle.given_clues()}
        count = 0

        def follow(cell, path):
            nonlocal count
            count, number = count + 1, len(path) + 1
            if given.get(cell) != number and (cell in given or cell in path or number in given.values()):
                return False
            near = puzzle.neighbors[cell]
            return number == len(puzzle.neighbors) or any(follow(other, [*path, cell]) for other in near)

        assert any(follow(cell, []) for cell in puzzle.neighbors)
        return count

    for seed in range(4):
        puzzle = sparse("numbrix", 5, seed)
        assert grade(puzzle).to_json()["backtracker_steps"] == tries(puzzle)
        assert backtracker_steps(puzzle, most=20) == 20


@pytest.mark.parametrize("genre", EASIEST_GAMES)
def test_tathams_easiest_puzzles_need_no_supposition(genre):
    game, parameters = EASIEST_GAMES[genre]
    games = tathams_ids(game, 10, f"{parameters}#7")
    assert sum(grade(each, genre=genre).level in ("easy", "medium") for each in games) >= 9


@pytest.mark.slow
def test_scores_rank_sudokus_as_peoples_times_do():
    lines = corpus("sudoku-human-times.jsonl").read_text(encoding="utf-8").splitlines()
    records = list(map(json.loads, lines))
    scores = [grade(record).score for record in records]
    assert spearman(scores, [record["human_time"] for record in records]) >= 0.75
