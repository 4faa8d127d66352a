"""The corpus's pictures: screenshots, photos, and those in the form of public ones."""

import pytest

import gridwright
from tests.support import corpus
from tests.vision.puzzles import essence, photos, shown_in


def answer_of(entry):
    return "/".join(" ".join(map(str, row)) for row in gridwright.solve(entry).answer)


def test_the_screenshots_read_exactly():
    paths = sorted(corpus("screenshots").iterdir())
    assert paths
    for path in paths:
        found = [essence(entry.puzzle) for entry in gridwright.read(path)]
        assert found == [essence(puzzle) for puzzle in shown_in(path)], path.name


@pytest.mark.parametrize(
    "genre", ["akari", "fillomino", "heyawake", "lits", "masyu", "nonogram", "skyscrapers", "slitherlink"]
)
def test_a_screenshot_of_a_named_genre_has_one_answer(genre):
    (entry,) = gridwright.read(corpus("screenshots-more", f"{genre}.png"), genre)
    assert (gridwright.solve(entry).verdict, entry.notes) == ("unique", ())


def test_a_nonogram_needs_no_name():
    (entry,) = gridwright.read(corpus("screenshots-more", "nonogram.png"))
    assert (entry.puzzle.genre, gridwright.solve(entry).verdict) == ("nonogram", "unique")


def test_nineteen_photos_in_twenty_read_exactly_and_the_rest_have_a_note():
    shots = photos(corpus("photos"))
    readings = ((gridwright.read(path), puzzle) for path, puzzle in shots)
    wrong = [found for found, puzzle in readings if [essence(e.puzzle) for e in found] != [essence(puzzle)]]
    assert len(wrong) <= len(shots) / 20
    assert all(any(entry.notes for entry in found) for found in wrong)


@pytest.mark.parametrize("genre", [None, "hidato"])
def test_a_beehive_is_refused_by_name(genre):
    with pytest.raises(gridwright.InputError, match="61 hexagonal cells"):
        gridwright.read(corpus("field", "beehive.png"), genre)


@pytest.mark.parametrize("name", ["tilepaint_two_clues.png", "tilepaint_two_clues_buttons.png"])
def test_a_tilepaint_with_two_clues(name):
    (entry,) = gridwright.read(corpus("field", name))
    tiles = [list(row) for row in ("AABC", "DEBC", "DEFF", "GGHH")]
    expected = type(entry.puzzle)(tiles, [None, None, 1, None], [None, 3, None, None])
    assert essence(entry.puzzle) == essence(expected)


def test_dark_boards():
    (tilepaint,) = gridwright.read(corpus("field", "tilepaint_dark_board.png"))
    assert answer_of(tilepaint).replace(" ", "") == "#####/.#.##/....#/##.##/.#..#"
    (numbrix,) = gridwright.read(corpus("field", "dark_row_lines_only.png"))
    assert answer_of(numbrix).startswith("1 2 3 4 5 6/12 11 10 9 8 7/")
    assert numbrix.puzzle.board.rows == 6


def test_a_solved_numbrix_beside_its_puzzle_is_left_out():
    (entry,) = gridwright.read(corpus("field", "numbrix_solved_left.png"))
    assert [clue.value for clue in entry.puzzle.given_clues()] == [4, 1, 6, 7, 11, 10, 13, 16]
    assert "solved" in entry.notes[0]
