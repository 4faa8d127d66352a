"""A puzzle on the shelf is a document, and nothing takes its work away unasked."""

import json
import random
from dataclasses import dataclass, field

import pytest
from playwright.sync_api import expect

from tests.support import FIXTURES
from tests.web.desk import (
    NUMBRIX,
    SLANT,
    TILES,
    arrive,
    click_cell,
    finish,
    hand_over,
    marks,
    play,
    puzzle_of,
    reload,
    start_blank,
    to_start,
)
from tests.web.studio import press, tab

FILL_STORAGE = """() => {
    for (let size = 1 << 22, number = 0; size >= 1; )
        try { localStorage[`filler${number++}`] = "x".repeat(size); } catch { size >>= 1; }
}"""
REFUSE_STORAGE = """for (const name of ["localStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("refused", "SecurityError"); } });"""
ACTIONS = (
    ["mark"] * 8
    + ["undo", "tab"] * 3
    + ["redo", "paste"] * 2
    + ["restart", "reload", "stray", "shelf", "look"]
)


def shelf(page):
    return page.locator("#recent-puzzles li")


def take_down(page, text):
    shelf(page).get_by_role("link").filter(has_text=text).click()
    arrive(page)


def second_tab(page):
    (other := page.context.new_page()).goto(page.url)
    arrive(other)
    return other


def test_history_outlasts_a_reload_and_another_puzzle(page):
    play(page, SLANT)
    for column in range(2):
        click_cell(page, 0, column)
    press(page, "Start over")
    reload(page)
    press(page, "Undo")
    assert marks(page) == {"0,0": "/", "0,1": "/"}
    play(page, NUMBRIX)
    to_start(page)
    take_down(page, "Slant")
    press(page, "Undo")
    assert marks(page) == {"0,0": "/"}
    for _ in range(2):
        press(page, "Redo")
    assert marks(page) == {}


def test_two_tabs_share_moves_and_edits(page):
    play(page, SLANT)
    other = second_tab(page)
    click_cell(page, 0, 0)
    for mode in ("Explain", "Edit"):
        tab(other, mode)
    other.keyboard.press("Delete")
    assert puzzle_of(other).clues[0][0] is None
    expect(page.locator("#board .sheet text")).to_have_count(6)
    tab(other, "Play")
    click_cell(other, 1, 1)
    expect(page.locator("#board .mark")).to_have_count(2)
    reload(page)
    assert marks(page) == {"0,0": "/", "1,1": "/"}


def test_played_puzzles_stay_and_any_can_be_removed(page):
    play(page, TILES)
    finish(page, TILES)
    expect(page.locator("#advice")).to_contain_text("Solved")
    for length in range(2, 15):
        hand_over(page, "paste", json.dumps({"genre": "numbrix", "givens": [[1] + [None] * (length - 1)]}))
        expect(page.locator("#name")).to_have_text(f"Numbrix 1×{length}")
    to_start(page)
    press(page, "Show all 14")
    press(page, "Remove the 13 unplayed")
    expect(shelf(page)).to_contain_text(["Solved"])
    expect(shelf(page)).to_have_count(1)
    press(page, "Remove Cross-a-Pix 2×3")
    expect(shelf(page)).to_have_count(0)
    assert page.evaluate("localStorage.length") == 0
    press(page, "Put back")
    take_down(page, "Cross-a-Pix")
    expect(page.locator("#advice")).to_contain_text("Solved")


def test_a_second_empty_grid_leaves_the_first_alone(page):
    start_blank(page, "numbrix", 5, 5)
    page.keyboard.type("7")
    draft = puzzle_of(page)
    start_blank(page, "numbrix", 5, 5)
    assert not puzzle_of(page).given_clues()
    to_start(page)
    expect(shelf(page)).to_have_count(2)
    take_down(page, "Edited")
    assert puzzle_of(page) == draft


def test_full_storage_is_told_and_the_work_is_kept_once_there_is_room(page):
    play(page, NUMBRIX)
    play(page, SLANT)
    page.evaluate(FILL_STORAGE)
    click_cell(page, 0, 0)
    expect(page.locator("#notices")).to_contain_text("not keeping your work")
    to_start(page)
    press(page, "Remove Numbrix 4×4")
    expect(page.locator("#notices")).not_to_contain_text("not keeping your work")
    page.reload()
    take_down(page, "Slant")
    assert marks(page) == {"0,0": "/"}


def test_without_any_storage_the_page_itself_keeps_the_shelf(page):
    page.add_init_script(REFUSE_STORAGE)
    play(page, SLANT)
    expect(page.locator("#notices")).to_contain_text("not keeping your work")
    click_cell(page, 0, 0)
    hand_over(page, "paste", NUMBRIX)
    expect(page.locator("#name")).to_have_text("Numbrix 4×4")
    to_start(page)
    take_down(page, "Slant")
    assert marks(page) == {"0,0": "/"}
    with page.expect_event("dialog") as warning:
        page.close(run_before_unload=True)
    assert warning.value.type == "beforeunload"
    warning.value.accept()


def stored_in(fixture):
    return json.loads((FIXTURES / fixture).read_text(encoding="utf-8"))


@pytest.fixture
def desk_with(new_page, server):
    """Opens the desk in a browser that has stored some records."""

    def desk_with(records):
        items = [{"name": name, "value": json.dumps(record)} for name, record in records.items()]
        page = new_page(
            storage_state={"cookies": [], "origins": [{"origin": server.url, "localStorage": items}]}
        )
        page.goto("/puzzles")
        return page

    return desk_with


def test_what_the_first_release_stored_still_opens(desk_with):
    page = desk_with(stored_in("studio-storage-1.json"))
    take_down(page, "Numbrix")
    press(page, "Check")
    expect(page.locator("#advice")).to_contain_text("1 cell to go")
    page.get_by_role("link", name="Colors").click()
    expect(page.locator("#status")).to_have_text("2×2 · seed 7")
    expect(page.get_by_label("Ink for red")).to_have_value("#112233")


def assert_the_fixtures_puzzles_are_whole(page):
    expect(shelf(page).get_by_role("link")).to_contain_text(
        ["Numbrix 6×6", "Cross-a-Pix", "Slant", "Numbrix 4×4"]
    )
    take_down(page, "6×6")
    expect(page.get_by_role("tab", name="Edit")).to_have_attribute("aria-selected", "true")
    expect(page.locator("#doubts")).to_contain_text("Row 5, column 2")
    to_start(page)
    take_down(page, "Cross-a-Pix")
    expect(page.locator("#board .wall")).to_have_attribute("d", "M1 0v1M1 1v1")
    to_start(page)
    take_down(page, "Slant 4×4 · easy")
    assert marks(page) == {"0,0": "\\", "1,2": "/"}
    to_start(page)
    take_down(page, "Numbrix 4×4 · named")
    assert marks(page) == {"0,1": 2}


def test_a_whole_desk_of_the_first_release_moves_to_the_shelf(desk_with):
    """The fixture is what release 1.0 stored for a screenshot, a draft, and two puzzles in play."""
    records = stored_in("studio-desk-1.json")
    page, old = desk_with(records), records["gridwright.desk"]["puzzles"]
    assert_the_fixtures_puzzles_are_whole(page)
    assert page.evaluate("localStorage['gridwright.desk']") is None
    play(page, old[-1]["link"])  # a bookmark, with the id that such links had
    assert marks(page) == {"0,1": 2}
    page.goto("/puzzles")
    expect(shelf(page)).to_have_count(4)
    take_down(page, "6×6")
    expect(page.locator("#screenshot image")).to_have_attribute("href", old[0]["screenshot"]["image"])


def test_the_first_format_of_the_shelf_opens_with_its_history(desk_with):
    page = desk_with(stored_in("studio-shelf-1.json"))
    assert_the_fixtures_puzzles_are_whole(page)
    press(page, "Redo")
    assert marks(page) == {"0,1": 2, "0,2": 3}


def test_an_old_puzzle_whose_plug_in_is_missing_waits_for_it(desk_with):
    record = {"link": "x", "title": "Lost", "puzzle": {"genre": "lost"}, "answer": [[1]], "mode": "play"}
    old = {"puzzles": [record], "format": 1}
    page = desk_with({"gridwright.desk": old})
    page.refusals = 1
    expect(page.locator("#unopened")).to_contain_text("A Lost that this browser keeps cannot be opened")
    assert json.loads(page.evaluate("localStorage['gridwright.desk']")) == old


@dataclass
class Paper:
    """What a player has done to one puzzle: each state of its marks, and which of them is the present."""

    side: int
    states: list = field(default_factory=lambda: [{}])
    present: int = 0

    @property
    def source(self):
        return json.dumps({"genre": "slant", "clues": [[None] * (self.side + 1)] * (self.side + 1)})

    def become(self, state):
        if state != self.states[self.present]:
            self.present += 1
            self.states[self.present :] = [state]

    def turn(self, key):
        state = self.states[self.present]
        value = {None: "/", "/": "\\", "\\": None}[state.get(key)]
        self.become({site: mark for site, mark in (state | {key: value}).items() if mark})

    def travel(self, steps):
        self.present = min(max(self.present + steps, 0), len(self.states) - 1)


@pytest.mark.parametrize("seed", [1])
def test_a_random_walk_loses_no_mark(page, seed):
    chance, papers = random.Random(seed), [Paper(side) for side in (3, 4, 5)]
    play(page, papers[0].source)
    held = {page: papers[0], second_tab(page): papers[0]}
    for action in chance.choices(ACTIONS, k=100):
        paper = held[page]
        match action:
            case "mark":
                row, column = chance.randrange(paper.side), chance.randrange(paper.side)
                click_cell(page, row, column)
                paper.turn(f"{row},{column}")
            case "undo" | "redo":
                page.keyboard.press("Control+z" if action == "undo" else "Control+Shift+z")
                paper.travel(-1 if action == "undo" else 1)
            case "restart":
                press(page, "Start over")
                paper.become({})
            case "reload":
                reload(page)
            case "paste":
                held[page] = chance.choice(papers)
                hand_over(page, "paste", held[page].source)
                expect(page.locator("#notices .busy")).to_have_count(0)
            case "stray":
                hand_over(page, "paste", "9")
                expect(page.locator("#notices")).to_contain_text("Nothing was opened")
            case "tab":
                page = next(other for other in held if other is not page)
            case "shelf":
                to_start(page)
                take_down(page, f"{paper.side}×{paper.side}")
            case "look":
                tab(page, chance.choice(["Explain", "Edit"]))
                page.keyboard.press("Control+z")
                tab(page, "Play")
        for each, paper in held.items():
            expect(each.locator("#name")).to_have_text(f"Slant {paper.side}×{paper.side}")
            await_marks(each, paper.states[paper.present])


def await_marks(page, expected):
    """Another tab hears of a move a moment later."""
    for _ in range(100):
        if marks(page) == expected:
            break
        page.wait_for_timeout(50)
    assert marks(page) == expected
