import random
from itertools import product

import pytest

from gridwright import CrossAPix, InputError, Numbrix, Slant, check
from tests.core.brute import GENRES


def broken(puzzle, answer):
    return [(reason.name, set(reason.cells)) for reason in check(puzzle, answer).broken]


def test_a_loop_is_named_by_its_own_cells():
    assert broken(Slant.blank(2, 3), ["/\\/", "\\//"]) == [("no loop", {(0, 0), (0, 1), (1, 0), (1, 1)})]


def test_a_partial_answer_breaks_a_clue_only_once_it_is_past_saving():
    puzzle = Slant.blank(2, 2).with_clues({(1, 1): 3})
    assert broken(puzzle, ["/?", "??"]) == []
    assert [name for name, _ in broken(puzzle, ["/\\", "??"])] == ["clue"]
    assert not check(puzzle, ["/?", "??"]).complete


def test_path_faults_name_the_two_numbers():
    puzzle = Numbrix([[1, None], [None, None]])
    assert broken(puzzle, [[1, 2], [3, 4]]) == [("path", {(0, 1), (1, 0)})]
    assert broken(puzzle, [[1, 2], [2, None]])[0] == ("path", {(0, 1), (1, 0)})
    assert ("given", {(0, 0)}) in broken(puzzle, [[2, 1], [3, 4]])
    assert ("range", {(1, 0)}) in broken(puzzle, [[1, 2], [9, 3]])


def test_tiles_counts_and_runs():
    puzzle = CrossAPix([[0, 0, 1, 2]], [3], [None] * 4, [1], [None] * 4)
    assert broken(puzzle, ["###."]) == []
    assert [name for name, _ in broken(puzzle, ["##.#"])] == ["runs"]
    assert [name for name, _ in broken(puzzle, ["####"])] == ["count"]
    assert broken(puzzle, ["#.??"])[0] == ("tile", {(0, 0), (0, 1)})


def test_an_answer_of_another_size_is_bad_input():
    with pytest.raises(InputError, match="2×2"):
        check(Slant.blank(2, 2), ["//"])


@pytest.mark.parametrize("genre", GENRES)
def test_the_checker_passes_just_what_brute_force_finds(genre):
    make, brute_force = GENRES[genre]
    rng, tried = random.Random(2), 0
    while tried < 25:
        puzzle = make(rng)
        board = puzzle.board
        if len(board.values) ** len(board.tiles) > 300:
            continue
        tried += 1
        right = set(brute_force(puzzle))
        for indexes in product(range(len(board.values)), repeat=len(board.tiles)):
            answer = board.answer(indexes)
            assert (not check(puzzle, answer).broken) == (answer in right), (puzzle, answer)
            if answer in right:
                partial = board.answer([rng.choice([index, None]) for index in indexes])
                assert not check(puzzle, partial).broken
