"""Edit has a tool for each kind of field, and a verdict after each change."""

from itertools import product

import pytest
from playwright.sync_api import expect

import gridwright
from gridwright.puzzle.documents import puzzle_to_json
from gridwright.reasoning.solving import checked_answers
from tests.web.desk import (
    NUMBRIX,
    SLANT,
    click,
    click_cell,
    drag,
    marks,
    play,
    puzzle_of,
    reload,
    spots,
    start_blank,
)
from tests.web.studio import press, tab


def type_clue(page, point, clue):
    click(page, *point)
    page.keyboard.type(str(clue))


def test_the_verdict_follows_each_edit_and_counts_the_open_cells(page):
    start_blank(page, "slant", 2, 3)
    verdict = page.locator("#verdict")
    type_clue(page, (1, 1), 4)
    answers = list(checked_answers(puzzle_of(page)))
    still_open = [(r, c) for r, c in product(range(2), range(3)) if len({grid[r][c] for grid in answers}) > 1]
    expect(verdict).to_contain_text(f"Marked as still open: {len(still_open)} cells")
    expect(page.locator("#board .s-difference")).to_be_attached()
    page.keyboard.press("ArrowRight")
    page.keyboard.type("2")
    assert puzzle_of(page).clues == ((None,) * 4, (None, 4, 2, None), (None,) * 4)
    expect(verdict).to_have_text("Exactly one answer.")
    press(page, "Show the answer")
    answer = gridwright.solve(puzzle_of(page)).answer
    assert marks(page) == {f"{r},{c}": answer[r][c] for r, c in product(range(2), range(3))}
    page.refusals = 1
    page.keyboard.type("7")
    expect(page.locator("#notices")).to_contain_text("expected 0 to 4")
    reload(page)
    press(page, "Undo")
    expect(verdict).to_contain_text("More than one answer")


def test_draw_borders_and_tiles_with_double_clues(page):
    start_blank(page, "crossapix", 3, 3)
    page.get_by_label("Borders").check()
    drag(page, (0, 1), (2, 1))
    assert puzzle_of(page).regions == ((1, 1, 1),) * 3  # a border with a loose end
    reload(page)
    page.get_by_label("Borders").check()
    click(page, 2, 0.5)
    assert puzzle_of(page).regions == ((1, 2, 2), (1, 2, 2), (2, 2, 2))
    page.get_by_label("Regions").check()
    drag(page, (0.5, 2.5), (2.5, 2.5))
    assert puzzle_of(page).regions == ((1, 2, 3), (1, 2, 3), (2, 2, 3))
    page.keyboard.press("Shift+ArrowUp")
    assert puzzle_of(page).regions == ((1, 2, 3), (1, 2, 3), (2, 2, 4))
    press(page, "Add row runs and column runs")
    page.get_by_label("Clues").check()
    assert puzzle_of(page).row_runs
    type_clue(page, (0.5, -1.5), 2)
    type_clue(page, (0.5, -0.5), 2)
    type_clue(page, (-1.5, 2.5), 3)
    puzzle = puzzle_of(page)
    assert (puzzle.row_counts[0], puzzle.row_runs[0], puzzle.column_counts[2]) == (2, 2, 3)
    expect(page.locator("#verdict")).to_have_text("Exactly one answer.")


def test_borders_that_the_server_never_got_do_not_look_saved(page):
    start_blank(page, "lits", 4, 4)
    page.route("**/api/edit", lambda route: route.abort("connectionrefused"))
    page.refusals = 1
    drag(page, (0, 2), (4, 2))
    expect(page.locator("#notices")).to_contain_text("That edit was not made. The studio does not answer")
    expect(page.locator("#board .wall")).to_have_attribute("d", "")
    page.unroute("**/api/edit")
    drag(page, (0, 2), (4, 2))
    assert puzzle_of(page).regions == ((1, 1, 2, 2),) * 4
    expect(page.locator("#notices")).to_be_empty()


def test_a_jigsaw_counts_once_all_its_regions_are_drawn(page):
    start_blank(page, "sudoku", 4, 4)
    page.get_by_label("Regions").check()
    drag(page, (0.5, 0.5), (0.5, 3.5))
    expect(page.locator("#verdict")).to_contain_text("The borders do not count yet")
    drag(page, (2.5, 0.5), (2.5, 3.5))
    assert puzzle_of(page).regions == tuple((label,) * 4 for label in (1, 2, 3, 4))
    expect(page.locator("#verdict")).to_contain_text("More than one answer")


@pytest.mark.parametrize(
    ("genre", "actions", "field", "expected"),
    [
        (
            "nonogram",
            [(0.5, -0.5), "1 12 1", "Backspace", "3", "ArrowDown", "0"],
            "row_clues",
            [[1, 12, 3], [], None],
        ),
        (
            "masyu",
            [(0.5, 0.5), (0.5, 1.5), (0.5, 1.5), "ArrowRight", "b", "Delete"],
            "pearls",
            [["white", "black", None]],
        ),
        (
            "yajilin",
            [(0.5, 1.5), "Shift+ArrowDown", "2", (0.5, 2.5), "1"],
            "clues",
            [[None, [2, "down"], [1, "up"]]],
        ),
        ("kakuro", [(0.2, 0.8), "12 4", (0.8, 1.2), "17"], "clues", [[[12, 4], [None, 17], None]]),
        ("hitori", [(0.5, 0.5), "3"], "numbers", [[3, 2, 3]]),
        ("numbrix", [(0.5, 0.5), "7", "=Holes", (0.5, 1.5), (0.5, 2.5), "Space"], "givens", [[7, "#", None]]),
        ("akari", [(0.5, 0.5), "2", "=Walls", (0.5, 2.5)], "clues", [[2, None, "#"]]),
        ("tents", ["=Trees", (0.5, 1.5)], "trees", [".#."]),
    ],
)
def test_each_type_of_clue_is_taken_in(shared_page, genre, actions, field, expected):
    """An action is a point to click, a tool after "=", a named key, or text to type."""
    start_blank(page := shared_page, genre, 3, 3)
    for action in actions:
        if isinstance(action, tuple):
            click(page, *action)
        elif action.startswith("="):
            page.get_by_label(action[1:]).check()
        else:
            (page.keyboard.press if action[0].isupper() else page.keyboard.type)(action)
    assert puzzle_to_json(puzzle_of(page))[field][: len(expected)] == expected


def test_larger_numbers_can_be_typed_once_a_hole_is_filled(page):
    play(page, {"genre": "numbrix", "givens": [[1] + [None] * 8 + ["#"]]})
    tab(page, "Edit")
    page.get_by_label("Holes").check()
    click_cell(page, 0, 9)
    assert puzzle_of(page).givens[0][9] is None
    page.get_by_label("Clues").check()
    type_clue(page, (0.5, 9.5), 10)
    assert puzzle_of(page).givens[0][9] == 10


def test_the_tools_follow_a_change_of_genre(page):
    play(page, {"genre": "akari", "clues": [[4, None, None, None]]})
    expect(page.get_by_label("Walls")).to_be_attached()
    press(page, "Make it Nurikabe")
    expect(page.locator("#edit-tools label")).to_have_text(["Clues", "Clue cells"])


def test_cages_are_drawn_extended_and_taken_away(page):
    start_blank(page, "calcudoku", 4, 4)
    drag(page, (0.5, 0.5), (0.5, 2.5))
    page.keyboard.press("Shift+ArrowDown")
    page.keyboard.type("24*")
    drag(page, (1.5, 0.5), (0.5, 0.5))
    page.keyboard.type("1-")
    click_cell(page, 3, 3)
    page.keyboard.type("4")
    cages = [
        {"cells": [[0, 1], [0, 2], [1, 2]], "total": 24, "operation": "*"},
        {"cells": [[0, 0], [1, 0]], "total": 1, "operation": "-"},
        {"cells": [[3, 3]], "total": 4, "operation": None},
    ]
    assert puzzle_to_json(puzzle_of(page))["cages"] == cages
    for _ in range(2):
        page.keyboard.press("Delete")
    assert puzzle_to_json(puzzle_of(page))["cages"] == cages[:2]


def test_the_first_cage_does_not_move_the_board(page):
    start_blank(page, "calcudoku", 4, 4)
    before = spots(page, (0, 0), (4, 4))
    drag(page, (0.5, 0.5), (0.5, 1.5))
    assert puzzle_of(page).cages
    assert spots(page, (0, 0), (4, 4)) == before


def test_settings_are_fields(page):
    start_blank(page, "starbattle", 4, 4)
    page.get_by_label("Stars").fill("2")
    page.keyboard.press("Enter")
    assert puzzle_of(page).stars == 2
    start_blank(page, "binairo", 4, 4)
    page.get_by_label("Distinct lines").select_option(label="Yes")
    assert puzzle_of(page).distinct_lines is True


def test_an_impossible_puzzle_shows_its_conflict_and_a_click_repairs_it(page):
    play(page, NUMBRIX.replace("16 . . 13", "16 . . 2"))
    expect(page.locator("#verdict")).to_contain_text("2 is given at row 4, column 4")
    expect(page.locator("#board .s-conflict").first).to_be_attached()
    expect(page.locator("#board .f-ruler")).to_contain_text("r4")
    page.get_by_role("button", name="says 2; with 13").click()
    expect(page.locator("#verdict")).to_have_text("Exactly one answer.")
    assert puzzle_of(page).givens[3][3] == 13


def test_undo_changes_only_what_is_in_sight(page):
    play(page, SLANT)
    click_cell(page, 0, 0)
    for mode in ("Explain", "Edit"):
        tab(page, mode)
        page.keyboard.press("Control+z")
    type_clue(page, (2, 2), 3)
    edited = puzzle_of(page)
    tab(page, "Play")
    assert marks(page) == {"0,0": "/"}
    for _ in range(2):
        page.keyboard.press("Control+z")
    assert (marks(page), puzzle_of(page)) == ({}, edited)


def test_an_edit_that_hides_marks_can_be_undone(page):
    play(page, NUMBRIX)
    type_clue(page, (0.5, 1.5), 2)
    tab(page, "Edit")
    type_clue(page, (0.5, 1.5), 3)
    assert puzzle_of(page).givens[0][1] == 3
    tab(page, "Play")
    assert marks(page) == {}
    type_clue(page, (1.5, 0.5), 8)
    tab(page, "Edit")
    press(page, "Undo")
    assert puzzle_of(page).givens[0][1] is None
    tab(page, "Play")
    assert marks(page) == {"0,1": 2, "1,0": 8}
