"""Every genre is played, explained and edited on the desk."""

import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import gridwright
from gridwright.web.dispatch import perform
from tests.web.desk import GENRES, finish, marks, play
from tests.web.studio import press, tab

AKARI = {"genre": "akari", "clues": [[1, None, None], [None, "#", 1]]}
NONOGRAM = {"genre": "nonogram", "row_clues": [[1, 1], [1]], "column_clues": [[2], [], [1]]}
LOOP = {"genre": "slitherlink", "clues": [[4, 1]]}
TENTS = {"genre": "tents", "trees": ["#."], "row_counts": [1], "column_counts": [0, 1]}
KILLER = {"genre": "sudoku", "givens": [[None] * 4] * 4, "cages": [{"cells": [[0, 0], [0, 1]], "total": 3}]}


def call(task, status=200, **request):
    reply = perform(task, json.dumps(request).encode(), 60)
    assert reply.status == status, reply.content
    return json.loads(reply.content)


@pytest.mark.parametrize("genre", GENRES)
def test_a_sheet_can_be_drawn_checked_and_opened_again(genre):
    solution = gridwright.solve(f"example:{genre}")
    sheet = call("edit", grid=json.loads(gridwright.convert(solution.puzzle, "json")))
    grid = sheet["puzzle"] | {"answer": sheet["answer"]}
    assert call("draw", grid=grid)["svg"].startswith("<svg")
    assert not call("check", grid=grid)["is_solved"]
    assert call("check", grid=grid | {"answer": solution.to_json()["answer"]})["is_solved"]
    assert call("read", text=sheet["link"])["sheets"][0]["clues"] == sheet["clues"]
    assert sheet["is_path"] == (genre in ("numbrix", "hidato"))


@pytest.mark.parametrize(
    ("grid", "change", "field", "value"),
    [
        (NONOGRAM, {"clue": [["row_clues", 1], [1, 1]]}, "row_clues", [[1, 1], [1, 1]]),
        (KILLER, {"clue": [["cages", 0], 7]}, "cages", [{"cells": [[0, 0], [0, 1]], "total": 7}]),
        (
            {"genre": "masyu", "pearls": [[None, None]]},
            {"clue": [[0, 1], "black"]},
            "pearls",
            [[None, "black"]],
        ),
        (
            {"genre": "yajilin", "clues": [[None, None]]},
            {"clue": [[0, 1], [0, "left"]]},
            "clues",
            [[None, [0, "left"]]],
        ),
        (
            {"genre": "kakuro", "clues": [["#", None]]},
            {"clue": [[0, 0], [4, None]]},
            "clues",
            [[[4, None], None]],
        ),
        (AKARI, {"clue": [[0, 0], None]}, "clues", [["#", None, None], [None, "#", 1]]),
        (NONOGRAM, {"typed": [["row_clues", 1], " 1 1"]}, "row_clues", [[1, 1], [1, 1]]),
        (AKARI, {"hole": [0, 0]}, "clues", [[None, None, None], [None, "#", 1]]),
        (AKARI, {"hole": [0, 1]}, "clues", [[1, "#", None], [None, "#", 1]]),
        ({"genre": "nurikabe", "clues": [[1, None]]}, {"hole": [0, 1]}, "clues", [[1, "?"]]),
        (TENTS, {"hole": [0, 0]}, "trees", [".."]),
        (TENTS, {"hole": [0, 1]}, "trees", ["##"]),
        ({"genre": "lits", "regions": [[0, 0]]}, {"walls": [[[0, 0], [0, 1]]]}, "regions", [[1, 2]]),
        (
            {"genre": "lits", "regions": [[0, 0]] * 2},
            {"walls": [[[0, 0], [0, 1]]]},
            "borders",
            [[[0, 0], [0, 1]]],
        ),
    ],
)
def test_edits_follow_from_the_fields(grid, change, field, value):
    assert call("edit", grid=grid, **change)["puzzle"][field] == value


@pytest.mark.parametrize(
    ("grid", "change", "message"),
    [
        (NONOGRAM, {"clue": [["row_clues", 0], 3]}, "row_clues, entry 1: expected a list"),
        (AKARI, {"clue": [[0, 0], [1]]}, "expected 0 to 4"),
        (AKARI, {"clue": [[5, 0], 1]}, "no clue can stand there"),
        (AKARI, {"hole": [-1, 0]}, "no hole"),
        (LOOP, {"hole": [0, 0]}, "no hole"),
        (LOOP, {"typed": [[0, 0], "many"]}, "expected a number"),
        (KILLER, {"walls": [[[0, 0], [0, 1]]]}, "has 16 cells, not 4"),
    ],
)
def test_bad_edits_are_refused(grid, change, message):
    assert message in call("edit", 400, grid=grid, **change)["error"]


def test_the_name_of_a_picture_is_never_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("auto", "mine.png"):
        Image.linear_gradient("L").save(name, "PNG")
    assert call("generate", genre="nonogram", seed=1)["picture"] in call("choices")["pictures"]
    refusal = call("generate", 400, genre="nonogram", picture_name="mine.png")["error"]
    assert re.fullmatch("picture: no such picture as 'mine.png'; .*the menu names them all", refusal)


def test_a_wrong_line_is_counted_marked_and_erased():
    grid = LOOP | {"answer": {"horizontal": ["?1", "??"], "vertical": ["???"]}}
    assert call("check", grid=grid)["wrong"] == 1
    hint = call("hint", grid=grid)
    assert hint["erases"] == [[0, 1, "horizontal"]]
    assert "s-conflict" in call("draw", grid=grid, marks=hint["what"]["marks"])["svg"]


@pytest.mark.parametrize("genre", GENRES)
def test_each_example_is_explained_edited_and_finished_by_gestures(shared_page, genre):
    play(page := shared_page, f"example:{genre}")
    for label in ("Hint", "Why?", "Show me", "Fill it in", "Check"):
        press(page, label)
    expect(page.locator("#advice")).to_contain_text("All right so far")
    assert marks(page)
    tab(page, "Edit")
    expect(page.locator("#verdict")).to_have_text("Exactly one answer.")
    tab(page, "Explain")
    press(page, "Next step")
    expect(page.locator("#board .f-ruler").first).to_be_attached()
    tab(page, "Play")
    press(page, "Undo")
    finish(page, f"example:{genre}")
    expect(page.locator("#advice")).to_contain_text("Solved")
