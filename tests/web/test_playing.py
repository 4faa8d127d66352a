import json
from urllib.parse import quote

from playwright.sync_api import expect

import gridwright
from gridwright.model.geometry import entries
from gridwright.puzzle.registry import genre_names
from tests.support import missing
from tests.web.studio import click_cell, drag, press, settle, spot, stored, tab

SLANT = "genre: slant\nsize: 3x3\n1 . . 1\n. . 3 .\n. 1 . .\n0 . 1 1"
NUMBRIX = "1 . . 4\n. 7 . .\n. . 11 .\n16 . . 13"
TILES = {
    "genre": "crossapix",
    "regions": [[1, 1, 2], [3, 4, 2]],
    "row_counts": [2, 1],
    "column_counts": [2, 1, 0],
}


def play(page, source):
    page.goto(f"/puzzles#{quote(source if isinstance(source, str) else json.dumps(source))}")
    expect(page.locator("#board > svg")).to_be_visible()
    return lambda: stored(page)["answer"]


def test_mouse_keys_undo_and_reload(page):
    marks = play(page, SLANT)
    click_cell(page, 0, 0)
    click_cell(page, 0, 1, button="right")
    for key in ("ArrowDown", "\\", "ArrowLeft", "Space", "Space", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator("#board [aria-live]")).to_have_text("Row 2, column 1: /")
    drag(page, (2.5, 0.5), (2.5, 2.5))
    played = [["\\", "/", None], ["/", "\\", None], ["\\"] * 3]
    assert marks() == played
    page.keyboard.press("Control+z")
    assert marks() == [*played[:2], [None] * 3]
    press(page, "Redo")
    page.reload()
    expect(page.locator("#board .s-answer")).to_be_attached()
    assert marks() == played
    press(page, "Start over")
    assert marks() == [[None] * 3] * 3
    press(page, "Undo")
    assert marks() == played


def test_numbers_are_typed_or_dragged_and_givens_stay(page):
    marks = play(page, NUMBRIX)
    page.keyboard.type("5")
    click_cell(page, 3, 1)
    page.keyboard.type("15")
    assert (marks()[0][0], marks()[3][1]) == (1, 15)
    press(page, "Undo")
    assert marks()[3][1] is None
    drag(page, (0.5, 0.5), (0.5, 3.5), (1.5, 3.5), (1.5, 0.5), (2.5, 0.5), (2.5, 3.5))
    drag(page, (3.5, 0.5), (3.5, 2.5))
    assert marks() == [[1, 2, 3, 4], [8, 7, 6, 5], [9, 10, 11, 12], [16, 15, 14, 13]]
    expect(page.locator("#advice")).to_have_text("Solved. Every rule holds.")


def test_touch_marks_whole_tiles_and_has_a_keypad(phone):
    marks = play(phone, TILES)
    for row, column in [(0.5, 1.5), (1.5, 2.5), (1.5, 2.5)]:
        phone.touchscreen.tap(*spot(phone, row, column))
    assert marks() == [["#", "#", "."], [None, None, "."]]
    phone.touchscreen.tap(*spot(phone, 1.5, 0.5))
    expect(phone.locator("#advice")).to_contain_text("Solved")  # with a white cell unmarked
    play(phone, NUMBRIX)
    expect(phone.locator("#name")).to_have_text("Numbrix 4×4")
    phone.touchscreen.tap(*spot(phone, 2.5, 1.5))
    for digit in "10":
        phone.get_by_role("button", name=digit, exact=True).tap()
    assert marks()[2][1] == 10


def test_a_check_spoils_nothing(page):
    marks, advice = play(page, NUMBRIX), page.locator("#advice")
    for number, verdict in [
        ("3", "All right so far"),
        ("6", "breaks the rules"),
        ("9", "1 cell will have to change"),
    ]:
        click_cell(page, 0, 2)
        page.keyboard.type(number)
        press(page, "Check")
        expect(advice).to_contain_text(verdict)
        settle(page)
        assert page.locator("#board .s-conflict").count() == (number == "6")
    assert sum(row.count(None) for row in marks()) == 9


def test_a_hint_comes_in_stages_and_a_mistake_comes_first(page):
    marks, advice = play(page, SLANT), page.locator("#advice")
    (step,) = gridwright.explain(SLANT, hint=True).steps
    press(page, "Hint")
    expect(page.locator("#board .s-reason").first).to_be_attached()
    press(page, "Why?")
    expect(advice).to_contain_text(step.because[0].text)
    assert step.text not in advice.inner_text()
    assert page.locator("#board .s-answer").count() == 0
    press(page, "Show me")
    expect(advice).to_contain_text(step.text)
    assert marks() == [[None] * 3] * 3
    press(page, "Fill it in")
    row, column, value = step.sets[0]
    assert marks()[row][column] == value

    click_cell(page, row, column, button="left" if value == "\\" else "right")
    press(page, "Hint")
    expect(advice).to_contain_text("There is a mistake")
    for stage in ("Why?", "Show me", "Rub it out"):
        press(page, stage)
    assert marks()[row][column] in (None, value)


def test_step_through_the_whole_explanation(page):
    puzzle = gridwright.generate("slant", 6, 6, level="hard", seed=1).puzzle
    steps = gridwright.explain(puzzle).steps
    play(page, puzzle.to_text())
    tab(page, "Explain")
    press(page, "Next step")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#step")).to_contain_text(steps[1].text)
    expect(page.locator("#board .s-reason").first).to_be_attached()
    supposing = next(number for number, step in enumerate(steps, 1) if step.chain)
    page.get_by_role("slider").fill(str(supposing))
    press(page, "Show where that would lead")
    expect(page.locator("#board .s-conflict").first).to_be_attached()
    page.get_by_role("slider").fill(str(len(steps) + 1))
    expect(page.locator("#step")).to_contain_text("That fills the grid")
    settle(page)
    assert page.locator("#board .s-answer").get_attribute("d").count("M") == 36


def generated(page, genre):
    page.goto("/puzzles")
    form = page.locator("#generate")
    form.get_by_label("Genre").select_option(genre)
    form.get_by_label("Level").select_option("easy")
    for side in ("Rows", "Columns"):
        form.get_by_label(side).fill("4")
    press(page, "Generate")
    expect(page.locator("#name")).to_have_text(f"{genre.title()} 4×4 · easy")
    return gridwright.read(stored(page)["puzzle"])[0].puzzle


def test_a_plug_in_genre_is_generated_and_played(page):
    if "creek" not in genre_names():
        missing("examples/creek")
    for cell, mark in entries(gridwright.solve(generated(page, "creek")).answer):
        click_cell(page, *cell, button="left" if mark == "#" else "right")
    expect(page.locator("#advice")).to_contain_text("Solved")


def test_a_sudoku_is_generated_played_and_edited(page):
    puzzle = generated(page, "sudoku")
    for row, numbers in enumerate(gridwright.solve(puzzle).answer):
        for column, number in enumerate(numbers):
            click_cell(page, row, column)
            page.keyboard.type(str(number))
    expect(page.locator("#advice")).to_contain_text("Solved")
    tab(page, "Edit")
    at, _ = puzzle.given_clues()[0]
    click_cell(page, *at)
    page.keyboard.press("Delete")
    settle(page)
    assert gridwright.read(stored(page)["puzzle"])[0].puzzle == puzzle.with_clues({at: None})
