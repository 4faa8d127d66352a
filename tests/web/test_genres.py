"""Every genre opens on the desk, and what the page cannot do with one it says."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import gridwright
from gridwright.puzzle.registry import built_in_names
from gridwright.web.dispatch import perform
from tests.web.studio import click_cell, press, settle, spot, stored, tab

GENRES = [name for name in built_in_names() if name != "colors"]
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
        (KILLER, {"walls": []}, "has 16 cells, not 4"),
    ],
)
def test_bad_edits_are_refused(grid, change, message):
    assert message in call("edit", 400, grid=grid, **change)["error"]


def test_a_wrong_line_is_counted_marked_and_erased():
    grid = LOOP | {"answer": {"horizontal": ["?1", "??"], "vertical": ["???"]}}
    assert call("check", grid=grid)["wrong"] == 1
    hint = call("hint", grid=grid)
    assert hint["erases"] == [[0, 1, "horizontal"]]
    assert "s-conflict" in call("draw", grid=grid, marks=hint["what"]["marks"])["svg"]


def opened(page, source):
    page.goto(f"/puzzles#{quote(source if isinstance(source, str) else json.dumps(source))}")
    expect(page.locator("#board > svg")).to_be_visible()


def test_bulbs_are_played_around_walls_and_walls_are_edited(page):
    opened(page, AKARI)
    for cell in [(1, 1), (0, 1), (1, 0)]:
        click_cell(page, *cell)
    assert stored(page)["answer"] == [[".", "#", None], ["#", ".", "."]]
    press(page, "Check")
    expect(page.locator("#advice")).to_contain_text("touches 1 bulb")
    tab(page, "Edit")
    page.get_by_label("Walls").check()
    click_cell(page, 1, 1)
    settle(page)
    assert stored(page)["puzzle"]["clues"] == [[1, None, None], [None, None, 1]]


def test_a_list_cannot_be_typed_but_can_be_taken_away(page):
    opened(page, NONOGRAM)
    tab(page, "Edit")
    settle(page)
    page.mouse.click(*spot(page, 0.5, -0.55))
    page.keyboard.type("3")
    expect(page.locator("#toast")).to_contain_text("Only a single number")
    page.keyboard.press("Delete")
    settle(page)
    assert stored(page)["puzzle"]["row_clues"] == [None, [1]]


def test_lines_are_not_played_but_hints_draw_them(page):
    opened(page, LOOP)
    expect(page.locator("#play-help")).to_contain_text("cannot draw lines")
    for label in ("Hint", "Why?", "Show me", "Fill it in"):
        press(page, label)
    settle(page)
    assert "1" in stored(page)["answer"]["vertical"][0]
    page.get_by_role("link", name="New puzzle").click()
    expect(page.locator("#recent-puzzles")).to_contain_text("1×2")
    expect(page.locator("#blank option[value=nonogram]")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("genre", GENRES)
def test_each_example_goes_through_every_tab(page, genre):
    opened(page, f"example:{genre}")
    for label in ("Hint", "Why?", "Show me", "Fill it in", "Check"):
        press(page, label)
    expect(page.locator("#advice")).to_contain_text("All right so far")
    tab(page, "Edit")
    expect(page.locator("#verdict")).to_have_text("Exactly one answer.")
    tab(page, "Explain")
    press(page, "Next step")
    expect(page.locator("#step")).to_contain_text("Step 1 of")
