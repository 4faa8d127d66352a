"""The desk under fingers, on a small screen."""

from playwright.sync_api import expect

from tests.web.desk import NUMBRIX, TILES, marks, play, spots, tap, touch
from tests.web.studio import press, settle, tab

ONE_TO_GO = {
    "genre": "numbrix",
    "givens": [[1, 2, 3, 4], [8, 7, 6, 5], [9, 10, 11, 12], [16, None, 14, 13]],
}


def key(page, name):
    page.locator("#keypad").get_by_role("button", name=name, exact=True).tap()


def test_fingers_mark_tiles_drag_and_use_the_keypad(phone):
    play(phone, TILES)
    tap(phone, 0.5, 1.5)
    key(phone, "Mark as empty")
    tap(phone, 1.5, 2.5)
    assert marks(phone) == {"0,0": "#", "0,1": "#", "0,2": ".", "1,2": "."}
    key(phone, "Mark as empty")
    tap(phone, 1.5, 0.5)
    expect(phone.locator("#advice")).to_contain_text("Solved")  # with a white cell unmarked
    play(phone, NUMBRIX)
    touch(phone, [(0.5, 0.5)], [(0.5, 1.5)], [(0.5, 2.5)])
    assert marks(phone) == {"0,1": 2, "0,2": 3}


def test_the_last_number_is_judged_when_whole_and_nothing_moves(phone):
    play(phone, ONE_TO_GO)

    def layout():
        return [phone.locator(part).bounding_box() for part in ("#board .sheet", "#keypad")]

    before = layout()
    tap(phone, 3.5, 1.5)
    with phone.expect_response("**/api/solved"):
        key(phone, "1")
    expect(phone.locator("#advice")).to_be_empty()
    key(phone, "4")
    expect(phone.locator("#advice")).to_contain_text("breaks the rules")
    settle(phone)
    assert layout() == before
    key(phone, "Erase")
    key(phone, "1")
    tap(phone, 0.5, 0.5)  # so 1 is all of it
    expect(phone.locator("#advice")).to_contain_text("breaks the rules")
    tap(phone, 3.5, 1.5)
    for digit in "15":
        key(phone, digit)
    expect(phone.locator("#advice")).to_contain_text("Solved")
    assert layout() == before


def test_a_pinch_zooms_and_two_fingers_pan_without_a_move(phone):
    play(phone, "example:crossapix")

    def corner_and_size():
        (left, top), (right, _) = spots(phone, (0, 0), (0, 1))
        return left, top, right - left

    *_, size = corner_and_size()
    touch(phone, [(7, 5.5)], [(7, 6.5)], [(7, 6.5), (7, 8.5)], [(7, 6), (7, 9)], [(7, 5), (7, 10)])
    left, top, zoomed = corner_and_size()
    assert zoomed > 2 * size
    touch(phone, [(7, 7)], [(7, 7), (7, 9)], [(6, 6), (6, 8)], [(5, 5), (5, 7)])
    panned = corner_and_size()
    assert panned[0] < left - zoomed
    assert panned[1] < top - zoomed
    assert marks(phone) == {}
    tap(phone, 9.5, 9.5)
    assert marks(phone)["9,9"] == "#"


def test_a_sentence_and_its_board_are_both_in_view(phone):
    play(phone, "example:sudoku")
    for stage in ("Hint", "Why?", "Show me"):
        press(phone, stage)
    for part in ("#board", "#advice > p >> nth=0", "#hint"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)
    tab(phone, "Explain")
    for _ in range(2):
        phone.locator("#print").scroll_into_view_if_needed()
        press(phone, "Next step")
        for part in ("#board", "#step > p >> nth=0"):
            expect(phone.locator(part)).to_be_in_viewport(ratio=0.99)
