"""Texts that read two ways, where the rules choose."""

from random import Random

import pytest

import gridwright
from gridwright.api.reading import read_one, stream_content
from gridwright.genres.hidato import Hidato
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.genres.slant.puzzle import Slant

_ = None
HOLED = "1 _ 3 H\nH 7 _ 4\n9 _ H 5\n_ 11 12 H\n"
GIVENS = [[1, _, 3, "#"], ["#", 7, _, 4], [9, _, "#", 5], [_, 11, 12, "#"]]
POINTS = "1 . . 1\n. . 3 .\n. 1 . .\n0 . 1 1\n"
SLANT = Slant([[1, _, _, 1], [_, _, 3, _], [_, 1, _, _], [0, _, 1, 1]])
SIGNS = ["-1", "0", "00", "*", ".", "__", "?"]


def notes(entry):
    return " ".join(entry.notes)


@pytest.mark.parametrize(("hole", "blank"), [(a, b) for a in SIGNS for b in SIGNS if a != b])
def test_holes_may_be_any_second_kind_of_blank(hole, blank):
    entry = read_one("hidato\n" + HOLED.replace("_", blank).replace("H", hole))
    assert entry.puzzle == Hidato(GIVENS)
    assert f"read with {hole!r} as holes" in notes(entry)


def test_holes_and_the_genre_are_found_together():
    entry = read_one(HOLED.replace("_", "0").replace("H", "-1"))
    assert entry.puzzle == Hidato(GIVENS)
    assert "read as Hidato with '-1' as holes" in notes(entry)


def test_two_kinds_of_hole_beside_one_blank():
    assert read_one(HOLED.replace("H", "*", 2).replace("H", "-1"), "hidato").puzzle == Hidato(GIVENS)


def test_the_only_blank_of_a_solved_grid_is_its_holes():
    assert read_one("1 2 3\n* 5 4\n7 6 *\n").puzzle == Numbrix([[1, 2, 3], ["#", 5, 4], [7, 6, "#"]])


def test_a_sound_puzzle_keeps_its_usual_reading():
    """With the dash as a hole it would have one answer too."""
    entry = read_one("1 . 3\n6 . 4\n7 8 -\n")
    assert entry.puzzle == Numbrix([[1, _, 3], [6, _, 4], [7, 8, _]])
    assert "if one marks holes" in notes(entry)


def test_where_no_reading_has_an_answer_the_usual_one_stands_and_another_is_named():
    entry = read_one("hidato\n1 0 -1\n0 0 0\n-1 0 2\n")
    assert entry.puzzle == Hidato([[1, _, _], [_, _, _], [_, _, 2]])
    assert "could also be read with" in notes(entry)


def test_a_bare_grid_is_hidato_only_if_that_makes_it_sound():
    diagonal = "1 3 .\n9 2 5\n8 7 6\n"
    assert (type(read_one(diagonal).puzzle), type(read_one(diagonal, "numbrix").puzzle)) == (Hidato, Numbrix)
    loose = read_one("1 . .\n. 6 .\n. . .\n")
    assert type(loose.puzzle) is Numbrix
    assert "could also be read as Hidato; --genre hidato" in notes(loose)


def test_a_typo_does_not_turn_a_numbrix_into_a_hidato():
    puzzle, random = read_one("example:numbrix").puzzle, Random(1)
    for at, value in random.sample(puzzle.given_clues(), 5):
        mistyped = puzzle.with_clues({at: value + 1})
        assert read_one(mistyped.to_text().partition("\n")[2]).puzzle == mistyped


@pytest.mark.parametrize("genre", [None, "slant"])
@pytest.mark.parametrize("blank", "59")
def test_a_number_may_be_the_blank_of_a_slant(blank, genre):
    entry = read_one(POINTS.replace(".", blank), genre)
    assert entry.puzzle == SLANT
    assert f"with '{blank}' as a blank" in notes(entry)


def test_a_lone_five_in_a_slant_is_bad_input():
    (error,) = stream_content("slant\n1 0\n0 5\n")
    assert "found 5" in str(error)


@pytest.mark.parametrize("first", [0, 1])
def test_triples_that_avoid_the_edges_are_counted_as_the_rules_allow(first):
    inner = {(1, 1): 7, (1, 2): 6, (2, 1): 10, (2, 2): 11, (1, 3): 5, (2, 3): 12}
    entry = read_one("4\n" + "".join(f"{r + first} {c + first} {n}\n" for (r, c), n in inner.items()))
    assert dict(entry.puzzle.given_clues()) == inner
    assert f"counted from {first}" in notes(entry)


def test_a_column_of_cells_is_folded_into_a_square():
    entry = read_one("1\n0\n3\n6\n0\n0\n7\n0\n9\n")
    assert entry.puzzle == Numbrix([[1, _, 3], [6, _, _], [7, _, 9]])
    assert gridwright.solve(entry).verdict == "unique"
