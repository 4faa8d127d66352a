"""Moves by mouse and keyboard, checks, hints and explanations."""

import pytest
from playwright.sync_api import expect

import gridwright
from tests.web.desk import NUMBRIX, SLANT, TILES, click, click_cell, drag, marks, play, reload, spots
from tests.web.studio import press, settle, tab

SUDOKU = "genre: sudoku\n1 . . .\n. . 1 .\n. 3 . .\n. . . 4"
LOOP = {"genre": "slitherlink", "clues": [[3, 3]]}
BRIDGES = {"genre": "hashi", "islands": [[2, None, 3], [None] * 3, [None, None, 1]]}
RECTANGLES = {"genre": "shikaku", "clues": [[2, None, 2], [None, 2, None]]}


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def test_signs_are_cycled_by_mouse_and_keys(page):
    play(page, SLANT)
    click_cell(page, 0, 0)
    click_cell(page, 0, 1, button="right")
    keys(page, "ArrowDown", "\\", "ArrowLeft", "Space", "ArrowLeft")
    expect(page.locator("#board [aria-live]")).to_contain_text("Row 2, column 1: /")
    drag(page, (2.5, 0.5), (2.5, 2.5))
    first = {"0,0": "/", "0,1": "\\", "1,1": "\\", "1,0": "/"}
    assert marks(page) == first | {"2,0": "/", "2,1": "/", "2,2": "/"}
    keys(page, "Control+z")
    assert marks(page) == first
    expect(page.locator("#board .mark")).to_have_count(4)


def test_a_move_needs_no_server_and_dims_the_clue_that_it_meets(page):
    play(page, SLANT)
    settle(page)
    asked = len(page.requested)
    click_cell(page, 0, 0, button="right")
    expect(page.locator("#board .met")).to_have_text(["1"])
    click_cell(page, 0, 0, button="right")
    expect(page.locator("#board .met")).to_have_count(0)
    assert len(page.requested) == asked


def test_numbers_are_typed_whole_and_givens_stay(page):
    play(page, NUMBRIX)
    page.keyboard.type("5")
    click_cell(page, 3, 1)
    page.keyboard.type("15")
    assert marks(page) == {"3,1": 15}
    press(page, "Undo")
    assert marks(page) == {}
    page.keyboard.type("14")  # straight after a click on a button
    assert marks(page) == {"3,1": 14}
    page.get_by_role("button", name="Check").focus()
    keys(page, "ArrowRight", "1", "8")
    expect(page.locator("#notices")).to_contain_text("There is no 18 here")
    assert marks(page) == {"3,1": 14}
    press(page, "Undo")
    assert marks(page) == {}


def test_a_digit_that_was_taken_back_begins_no_number(page):
    play(page, NUMBRIX)
    click_cell(page, 0, 1)
    for take_back in (lambda: keys(page, "Control+z"), lambda: press(page, "Start over")):
        keys(page, "1")
        take_back()
        keys(page, "2")
        assert marks(page) == {"0,1": 2}
        keys(page, "Delete")


def test_a_drag_counts_toward_the_number_that_it_heads_for_and_retracts(page):
    play(page, "example:numbrix")
    drag(page, (0.5, 2.5), (0.5, 3.5))
    assert marks(page) == {"0,3": 44}
    press(page, "Undo")
    drag(page, (0.5, 4.5), (0.5, 5.5), (1.5, 5.5), (0.5, 5.5))
    assert marks(page) == {"0,5": 42}


def test_pencil_marks_lie_under_a_number(page):
    play(page, SUDOKU)
    click_cell(page, 0, 1)
    keys(page, "p", "4", "2", "3", "3", "p")
    expect(page.locator("#board .pencil text")).to_have_text(["2", "4"])
    keys(page, "2")
    expect(page.locator("#board .pencil")).to_have_count(0)
    keys(page, "Delete")
    expect(page.locator("#board [aria-live]")).to_contain_text("pencilled 2 4")
    press(page, "Check")
    expect(page.locator("#advice")).to_contain_text("12 cells to go")


def test_lines_are_drawn_erased_and_crossed_out(page):
    play(page, LOOP)
    drag(page, (0, 0), (0, 2), (1, 2))
    drag(page, (0, 1), (0, 2))
    click(page, 0.5, 1, button="right")
    assert marks(page) == {"0,0,horizontal": "1", "0,2,vertical": "1", "0,1,vertical": "0"}


@pytest.mark.parametrize(
    ("puzzle", "typed"),
    [
        (LOOP, "S-Right S-Down Right S-Right Right S-Down Down S-Left Left S-Left"),
        (BRIDGES, "S-Right S-Right Right Right S-Down"),
        (RECTANGLES, "Space Down Space Right Space Up Space Right Space Down Space"),
    ],
    ids=["lines", "bridges", "rectangles"],
)
def test_the_keyboard_alone_finishes_a_puzzle(shared_page, puzzle, typed):
    play(page := shared_page, puzzle)
    for key in typed.split():
        *shift, name = key.split("-")
        keys(page, "Shift+" * len(shift) + (name if name == "Space" else f"Arrow{name}"))
    expect(page.locator("#advice")).to_contain_text("Solved")


def test_a_large_board_starts_zoomed_and_follows_the_cursor(page):
    play(page, {"genre": "slant", "clues": [[None] * 66] * 41})
    page.set_viewport_size({"width": 900, "height": 600})
    reload(page)

    def cell_size():
        (left, _), (right, _) = spots(page, (0, 0), (0, 1))
        return right - left

    assert cell_size() > 20
    keys(page, *["ArrowRight"] * 40)
    expect(page.locator("#board .cursor")).to_be_in_viewport(ratio=1)
    click_cell(page, 1, 39)
    assert marks(page) == {"1,39": "/"}
    press(page, "Fit")
    assert cell_size() < 9


def test_a_check_spoils_nothing(page):
    play(page, NUMBRIX)
    for number, verdict in [
        ("3", "All right so far"),
        ("6", "breaks the rules"),
        ("9", "1 cell will have to"),
    ]:
        click_cell(page, 0, 2)
        page.keyboard.type(number)
        press(page, "Check")
        expect(page.locator("#advice")).to_contain_text(verdict)
        settle(page)
        assert page.locator("#board .s-conflict").count() == (number == "6")
        assert bool(page.locator("#board .f-ruler").count()) == (number == "6")
    assert marks(page) == {"0,2": 9}


def test_a_hint_comes_in_stages_and_a_mistake_comes_first(page):
    play(page, SLANT)
    advice, (step,) = page.locator("#advice"), gridwright.explain(SLANT, hint=True).steps
    row, column, value = step.sets[0]
    press(page, "Hint")
    expect(page.locator("#board .s-reason").first).to_be_attached()
    press(page, "Why?")
    expect(advice).to_contain_text(step.because[0].text)
    assert step.text not in advice.inner_text()
    assert marks(page) == {}
    press(page, "Show me")
    expect(advice).to_contain_text(step.text)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    press(page, "Fill it in")
    assert marks(page)[f"{row},{column}"] == value

    click_cell(page, row, column, button="left" if value == "/" else "right")
    press(page, "Hint")
    expect(advice).to_contain_text("There is a mistake")
    for stage in ("Why?", "Show me", "Rub it out"):
        press(page, stage)
    assert marks(page).get(f"{row},{column}") in (None, value)


def test_a_solved_puzzle_with_unmarked_whites_gets_no_hint(page):
    play(page, TILES | {"answer": ["##?", "#??"]})
    press(page, "Hint")
    expect(page.locator("#advice")).to_contain_text("Solved")
    expect(page.locator("#hint")).to_have_text("Hint")


def test_step_through_the_whole_explanation_across_a_reload(page):
    puzzle = gridwright.generate("slant", 6, 6, level="hard", seed=1).puzzle
    steps = gridwright.explain(puzzle).steps
    play(page, puzzle.to_text())
    tab(page, "Explain")
    press(page, "Next step")
    keys(page, "ArrowRight")
    expect(page.locator("#step")).to_contain_text(steps[1].text)
    reload(page)
    expect(page.locator("#step")).to_contain_text("Step 2 of")
    expect(page.locator("#board .s-reason").first).to_be_attached()
    supposing = next(number for number, step in enumerate(steps, 1) if step.chain)
    page.get_by_role("slider").fill(str(supposing))
    press(page, "Show where that would lead")
    expect(page.locator("#board .s-conflict").first).to_be_attached()
    page.get_by_role("slider").fill(str(len(steps) + 1))
    expect(page.locator("#step")).to_contain_text("That fills the grid")
    expect(page.locator("#board .mark")).to_have_count(36)
