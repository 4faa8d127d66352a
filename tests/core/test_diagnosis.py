import random

import pytest

from gridwright import Numbrix, Slant, read, solve
from gridwright.engines import conflicts
from gridwright.engines.sat import Sat
from gridwright.jobs.clock import OutOfTime
from gridwright.reasoning import diagnosis
from tests.core.brute import GENRES
from tests.support import corpus_puzzles


@pytest.mark.parametrize("genre", GENRES)
def test_conflicts_are_minimal_and_repairs_are_all_there(genre):
    make, brute_force = GENRES[genre]
    rng, tried = random.Random(3), 0

    def count(puzzle):
        return len(list(brute_force(puzzle)))

    while tried < 20:
        puzzle = make(rng)
        if count(puzzle):
            continue
        tried += 1
        solution, clues = solve(puzzle), puzzle.given_clues()
        assert solution.conflict
        assert all(reason.text and reason.cells for reason in solution.conflict)
        alone = puzzle.with_clues({clue.at: None for clue in clues if clue not in solution.conflicting_clues})
        assert count(alone) == 0
        assert all(count(alone.with_clues({at: None})) for at, _ in solution.conflicting_clues)
        expected = {
            (at, was, value, answers == 1)
            for at, was in clues
            for value in puzzle.clue_options(at)
            if (answers := count(puzzle.with_clues({at: value})))
        }
        assert {
            (repair.at, repair.was, repair.value, repair.unique) for repair in solution.repairs
        } == expected
        uniques = [repair.unique for repair in solution.repairs]
        assert uniques == sorted(uniques, reverse=True)


@pytest.mark.parametrize("genre", GENRES)
def test_the_true_value_of_a_miscopied_corpus_clue_is_among_the_repairs(genre):
    rng, tried = random.Random(4), 0
    puzzles = [read(doc)[0].puzzle for doc, record in corpus_puzzles(genre) if record["verdict"] == "unique"]
    puzzles = [puzzle for puzzle in puzzles if puzzle.board.rows <= 15]
    for _ in range(200):
        puzzle = rng.choice(puzzles)
        at, true = rng.choice(puzzle.given_clues())
        solution = solve(puzzle.with_clues({at: rng.choice(puzzle.clue_options(at))}))
        if solution.verdict == "impossible":
            tried += 1
            assert (at, true, True) in [
                (repair.at, repair.value, repair.unique) for repair in solution.repairs
            ]
        if tried == 12:
            break
    assert tried == 12


def test_a_repair_reads_as_a_sentence():
    solution = solve(Numbrix([[37, 2, 3], [6, 5, 4]]))
    assert [repair.text for repair in solution.repairs] == [
        "row 1, column 1 says 37; with 1 there is exactly one answer"
    ]


def test_the_loop_that_a_clue_forces_is_part_of_the_conflict():
    solution = solve(Slant.blank(4, 4).with_clues({(2, 2): 0}))
    assert [reason.name for reason in solution.conflict] == ["clue", "no loop"]
    assert set(solution.conflict[1].cells) == {(1, 1), (1, 2), (2, 1), (2, 2)}


@pytest.mark.parametrize(
    ("givens", "words"),
    [
        ({(0, 0): 1, (3, 3): 3}, "further apart"),
        ({(0, 0): 1, (0, 1): 5}, "a detour adds two"),
        ({(0, 0): 5, (2, 2): 5}, "only one cell"),
    ],
)
def test_a_path_conflict_names_its_two_numbers(givens, words):
    reason = solve(Numbrix.blank(4, 4).with_clues(givens)).conflict[-1]
    assert words in reason.text
    assert set(reason.cells) == set(givens)


def test_impossible_stands_when_the_diagnosis_runs_out_of_time(monkeypatch):
    def too_slow(*_):
        raise OutOfTime

    monkeypatch.setattr(diagnosis, "find_repairs", too_slow)
    solution = solve(Numbrix([[1, 1]]))
    assert (solution.verdict, solution.status, solution.repairs) == ("impossible", 1, None)
    assert solution.conflict


@pytest.mark.parametrize("genre", GENRES)
def test_a_conflict_that_is_cut_short_still_conflicts_and_has_every_repair(genre, monkeypatch):
    (make, brute_force), rng = GENRES[genre], random.Random(6)
    puzzles = [puzzle for puzzle in (make(rng) for _ in range(40)) if not any(brute_force(puzzle))]
    repairs = [set(solve(puzzle).repairs) for puzzle in puzzles]
    assert any(repairs)
    monkeypatch.setattr(conflicts, "_EFFORT_FOR_ALL_RULES", 0)
    monkeypatch.setattr(diagnosis, "_MOST_BOOLEANS", 0)
    for puzzle, expected in zip(puzzles, repairs, strict=True):
        solution = solve(puzzle)
        spared = {clue.at: None for clue in puzzle.given_clues() if clue not in solution.conflicting_clues}
        assert not any(brute_force(puzzle.with_clues(spared)))
        assert set(solution.repairs) == expected


def test_the_repairs_of_a_nearly_empty_path_need_no_vast_formula(monkeypatch):
    puzzle = Numbrix.blank(28, 28).with_clues({(0, 0): 1, (14, 14): 400})
    monkeypatch.setattr(Sat, "__init__", lambda *_: pytest.fail("a formula was built"))
    repair = next(diagnosis.find_repairs(puzzle, puzzle.given_clues()))
    assert (repair.at, repair.value % 2, repair.unique) == ((0, 0), 0, False)
