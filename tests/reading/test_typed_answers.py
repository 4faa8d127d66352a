"""Answers as players type them: marks among the clues, and drawn lines."""

import json

import pytest

from gridwright.api.reading import answer_in, read_one
from gridwright.model.errors import InputError
from gridwright.puzzle.answer_json import answer_to_json

AKARI = "akari\n. # .\n. 1 .\n"
NURIKABE = "nurikabe\n1 . 2\n. . .\n"
FENCES = "slitherlink\n3 .\n. .\n"
MASYU = "masyu\nb . .\n. . .\n"
LOOP = {"horizontal": ["11", "01", "10"], "vertical": ["101", "110"]}
RING = {"horizontal": ["11", "11"], "vertical": ["101"]}

ANSWERS = [
    *((AKARI, f"{bulb}#.\n.1{bulb}\n", ["#..", "..#"]) for bulb in "#*oOL@"),
    (AKARI, "o x -\n- x o\n", ["#..", "..#"]),
    (AKARI, "* # x\n? 1 *\n", ["#..", "?.#"]),
    (NURIKABE, "1 # 2\n# # .\n", [".#.", "##."]),
    (NURIKABE, "1x?\nxx.\n", [".#?", "##."]),
    (NURIKABE, "0 1 0\n1 1 0\n", [".#.", "##."]),
    ("tents\nrows: 1\ncolumns: 0 1 0\n# . .\n", "TA.\n", [".#."]),
    ("kakuro\n# 3\\\n\\3 .\n", "# 3\\\n\\3 3\n", [["#", "#"], ["#", 3]]),
    ("binairo\n0 .\n. .\n", "01\n?0\n", [[0, 1], [None, 0]]),
    (FENCES, "+-+-+\n|3  |\n+ +-+\n| |\n+-+ +\n", LOOP),
    (FENCES, "My loop\n\n  ·───·───·\n  │ 3     │\n  · x ·───·\n  │   │   x\n  ·───·   ·\n", LOOP),
    (FENCES, "horizontal:\n11\n01\n10\nvertical:\n1 0 1\n1 1 0\n", LOOP),
    (FENCES, "x x\nx -\n", LOOP),
    (FENCES, "##\n#.\n", LOOP),
    (FENCES, json.dumps(LOOP), LOOP),
    *(
        ("shikaku\n. . 3\n2 . 1\n", "{0} {0} {0}\n{1} {1} {2}\n".format(*labels), [[0, 0, 0], [1, 1, 2]])
        for labels in ("012", "123", "201", "BAC")
    ),
    ("shikaku\n. . 3\n2 . 1\n", "? 0 0\n1 1 1\n", [[None, 0, 0], [1, 1, 1]]),
    (FENCES, json.dumps({"answer": LOOP}), LOOP),
    (FENCES, "+?+ +\n\n+ + +\n?\n+ + +\n", {"horizontal": ["?0", "00", "00"], "vertical": ["000", "?00"]}),
    (MASYU, "b-+-+\n|   |\n+-+-+\n", RING),
    (MASYU, "┌─┐\n└─┘\n", RING),
    (MASYU, "se ew sw\nne ew nw\n", RING),
    ("hashi\n3 . 2\n1 . .\n", "3===2\n|\n1 . .\n", {"horizontal": ["22", "00"], "vertical": ["100"]}),
    (
        "yajilin\n. . .\n. . #\n",
        "+-+ #\n| |\n+-+ #\n",
        {"horizontal": ["10", "10"], "vertical": ["110"], "cells": ["..#", "..."]},
    ),
]


@pytest.mark.parametrize(("typed", "text", "expected"), ANSWERS, ids=range(len(ANSWERS)))
def test_a_typed_answer(typed, text, expected):
    puzzle = read_one(typed).puzzle
    assert answer_to_json(puzzle.board, answer_in(text, puzzle)) == expected


def test_janko_stores_a_loop_as_the_ways_out_of_each_cell():
    entry = read_one("begin\npuzzle masyu\nproblem\nb - -\n- - -\nsolution\nse ew sw\nne ew nw\nend\n")
    assert entry.to_json()["answer"] == RING


@pytest.mark.parametrize(
    ("typed", "text", "message"),
    [
        (FENCES, "+-+-+\n|   |\n+-+-+\n| |\n", "takes 5 lines, but this has 4"),
        (FENCES, "+-+-+\n|   |\n+ +/+\n| |\n+-+ +\n", "line 3, character 4: expected a line"),
        (FENCES, "+-+--+\n|   |\n+ +-+\n| |\n+-+ +\n", "3 points at even distances"),
        (MASYU, "se ew sw\nne ew up\n", "line 2: row 2, column 3: expected a turn"),
        (MASYU, "b=+-+\n|   |\n+-+-+\n", "expected 0, 1 or \\?, found '2'"),
        (NURIKABE, "1 x .\nx x o\n", "line 2: row 2, column 3"),
    ],
)
def test_a_bad_answer_is_placed(typed, text, message):
    with pytest.raises(InputError, match=message):
        answer_in(text, read_one(typed).puzzle)
