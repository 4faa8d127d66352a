"""Bad fields, size limits, and what a wrong answer is told."""

import re

import pytest

import gridwright
from gridwright.puzzle.registry import genre_named
from tests.genres.names import each_genre

_ = None
CAGE = {"cells": [[0, 0]], "total": 1, "operation": _}
EDGES = {"top": [_], "bottom": [_], "left": [_], "right": [_]}
COUNTS = {"row_counts": [_], "column_counts": [_, _]}


@pytest.mark.parametrize(
    ("genre", "fields", "message"),
    [
        ("sudoku", {"givens": [[_, _]]}, "givens: a Sudoku grid is a square, not 1×2"),
        ("sudoku", {"givens": [[_, 3], [_, _]], "regions": [[0, 0], [1, 1]]}, "givens, row 1, column 2"),
        ("calcudoku", {"size": "4", "cages": []}, "size: expected a number from 1 up"),
        ("calcudoku", {"size": 2, "cages": [CAGE, CAGE | {"operation": "%"}]}, "cages, entry 2: operation"),
        ("calcudoku", {"size": 2, "cages": [CAGE | {"cells": [[2, 0]]}]}, "row 3, column 1 is off the 2×2"),
        ("skyscrapers", {"givens": [[_]], **EDGES, "left": [0]}, "left, entry 1: expected a number from 1"),
        ("skyscrapers", {"givens": [[_]], **EDGES, "top": [1, 1]}, "top: expected a list of 1 clue"),
        ("skyscrapers", {"givens": [[_, _]], **EDGES, "top": [_, _], "bottom": [_, _]}, "is a square"),
        ("kakuro", {"clues": [["#", 7]]}, "clues, row 1, column 2: expected [across, down]"),
        ("kakuro", {"clues": [[[3, -1], _]]}, "clues, row 1, column 1: expected [across, down]"),
        ("binairo", {"givens": [[_, 2], [_, _]]}, "givens, row 1, column 2: expected 0 to 1"),
        ("binairo", {"givens": [[_, _]]}, "an even number of rows and columns, not 1×2"),
        ("binairo", {"givens": [[_, _], [_, _]], "distinct_lines": 1}, "distinct_lines: expected true or"),
        ("fillomino", {"givens": [[_, 0]]}, "givens, row 1, column 2: expected a number from 1 up"),
        ("shikaku", {"clues": [[2, "#"]]}, "clues, row 1, column 2"),
        ("nonogram", {"row_clues": [[1, 0]], "column_clues": [_]}, "row_clues, entry 1"),
        ("mosaic", {"clues": [[_], [10]]}, "clues, row 2, column 1: expected 0 to 9"),
        ("akari", {"clues": [[_, 5]]}, "clues, row 1, column 2: expected 0 to 4"),
        ("nurikabe", {"clues": [[0, _]]}, "clues, row 1, column 1"),
        ("hitori", {"numbers": [[1, _]]}, "numbers, row 1, column 2: expected a number"),
        ("heyawake", {"regions": [[0, 0]], "clues": [[_]]}, "clues: it is for 1×1 cells"),
        ("lits", {"regions": [[0, 0], [0, 0], [0]]}, "regions: row 3 has 1 entry"),
        ("starbattle", {"regions": [[0]], "stars": 0}, "stars: expected a number from 1 up"),
        ("tents", {"trees": ["#T"], **COUNTS}, "trees, row 1, column 2"),
        ("slitherlink", {"clues": [["2"]]}, "clues, row 1, column 1"),
        ("masyu", {"pearls": [[_, "gray"]]}, 'pearls, row 1, column 2: expected "white", "black"'),
        ("yajilin", {"clues": [[_, [1, "north"]]]}, "clues, row 1, column 2: expected a count with up"),
        ("hashi", {"islands": [[9, _]]}, "islands, row 1, column 1: expected 1 to 8"),
    ],
)
def test_a_bad_field_is_refused_with_its_place(genre, fields, message):
    with pytest.raises(gridwright.InputError, match=re.escape(message)):
        gridwright.read({"genre": genre, **fields})


@each_genre
def test_a_size_past_the_limit_is_refused(genre):
    kind = genre_named(genre)
    limit = kind.size_limit
    assert kind.blank(limit, limit).grid.rows == limit
    with pytest.raises(gridwright.InputError, match=f"past the limit of {limit}×{limit}"):
        kind.blank(limit + 1, limit + 1)


@each_genre
def test_the_example_has_one_answer(genre):
    assert gridwright.solve(f"example:{genre}").verdict == "unique"


@each_genre
def test_an_empty_board_gets_a_verdict(genre):
    """An editor starts from one. There, each cell is a region of its own."""
    verdicts = dict.fromkeys(["shikaku", "nurikabe", "heyawake", "lits", "starbattle", "hashi"], "impossible")
    expected = (verdicts | {"tents": "unique"}).get(genre, "multiple")
    assert gridwright.solve(genre_named(genre).blank(4, 4)).verdict == expected


@pytest.mark.parametrize(
    ("genre", "fields", "repair"),
    [
        ("calcudoku", {"size": 1, "cages": [CAGE | {"total": 10**30}]}, 1),
        ("skyscrapers", {"givens": [[_]], **EDGES, "top": [10**30]}, 1),
        ("kakuro", {"clues": [["#", [_, 4]], [[10**30, _], _]]}, [4, _]),
        ("fillomino", {"givens": [[10**30, _]]}, 2),
        ("shikaku", {"clues": [[10**30, _]]}, 2),
        ("heyawake", {"regions": [[0]], "clues": [[10**30]]}, 0),
        ("tents", {"trees": ["#."], **COUNTS, "row_counts": [10**30]}, 1),
    ],
)
def test_a_huge_clue_is_merely_wrong(genre, fields, repair):
    found = gridwright.solve({"genre": genre, **fields}).to_json()
    assert found["verdict"] == "impossible"
    assert [each["value"] for each in found["repairs"]] == [repair]


@pytest.mark.parametrize(
    ("genre", "fields", "answer", "sentence"),
    [
        (
            "kakuro",
            {"clues": [[[3, 4], _], [_, "#"]]},
            [["#", 3], [5, "#"]],
            "The digits in the run down from row 1, column 1 add up to 4. This answer has 5.",
        ),
        (
            "fillomino",
            {"givens": [[_, _, _]]},
            [[3, _, 1]],
            "Each number is the size of its group."
            " The group of the 3 at row 1, column 1 has room for 2 cells.",
        ),
        (
            "hashi",
            {"islands": [["?", _, "?"]]},
            {"horizontal": ["12"], "vertical": []},
            "A line along the way right from row 1, column 1 runs unchanged to row 1, column 3."
            " This answer changes on the way.",
        ),
    ],
)
def test_a_wrong_answer_is_told_just_what_it_breaks(genre, fields, answer, sentence):
    assert [rule.text for rule in gridwright.check({"genre": genre, **fields}, answer).broken] == [sentence]


def test_a_sum_in_the_wrong_half_of_a_clue_is_moved():
    found = gridwright.solve({"genre": "kakuro", "clues": [["#", [4, _]], [[4, _], _]]}).to_json()
    assert [(each["at"], each["value"]) for each in found["repairs"]] == [([0, 1], [_, 4])]


def test_a_group_without_a_given_may_outgrow_every_given():
    solution = gridwright.solve({"genre": "fillomino", "givens": [[1, *[_] * 11, 1]]}, count=True)
    assert not gridwright.check(solution.puzzle, [[1, *[11] * 11, 1]]).broken
    assert solution.count == len([each for each in compositions(11) if 1 not in (each[0], each[-1])])


def compositions(total, before=None):
    """The ways to cut a line into stretches, no two neighbors alike."""
    if not total:
        return [()]
    return [(n, *rest) for n in range(1, total + 1) if n != before for rest in compositions(total - n, n)]


def test_a_vast_empty_fillomino_is_solved_but_refused_before_an_export_fills_the_memory():
    empty = genre_named("fillomino").blank(40, 40)
    assert gridwright.solve(empty).verdict == "multiple"
    with pytest.raises(gridwright.InputError, match="room for a group of 1,600 cells"):
        gridwright.convert(empty, "dimacs")
