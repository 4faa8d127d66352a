"""Nothing that an artist does in the color studio loses earlier work."""

import json

import pytest
from playwright.sync_api import expect

import gridwright
from gridwright.colors.palettes import PALETTES
from tests.support import FIXTURES
from tests.web.easel import field, in_inks, open_document, painted_by, stated_rules
from tests.web.studio import click_cell, drag, press, shown_inks, tab, without_thumbnails

OCEAN = PALETTES["ocean"][:4]
OTHER = {"genre": "colors", "rules": {"title": "other", "rows": 1, "columns": 2, "colors": ["tan", "teal"]}}


@pytest.fixture
def built(studio):
    """A studio with a title, a rule, pins and a palette of the artist's own."""
    studio.get_by_label("Ocean").check()
    tab(studio, "Pins")
    drag(studio, (2.5, 3.5), (2.5, 5.5))
    tab(studio, "Rules")
    field(studio, "title").press_sequentially("mine")
    field(studio, "slack").fill("2")
    tab(studio, "Presets")
    return studio


def assert_is_built(page, grid):
    expect(page.locator("h1")).to_have_text("mine")
    rules = stated_rules(page)
    assert (rules.slack, [pin.at for pin in rules.pins]) == (2, [(2, 3), (2, 4), (2, 5)])
    assert shown_inks(page) == in_inks(grid, OCEAN)


def new_tab(page):
    without_thumbnails(other := page.context.new_page())
    other.goto("/")
    return other


def put_in_storage(page, fixture):
    page.goto("/gallery")
    for key, record in json.loads((FIXTURES / fixture).read_text(encoding="utf-8")).items():
        page.evaluate("([key, text]) => (localStorage[key] = text)", [key, json.dumps(record)])
    without_thumbnails(page)
    page.goto("/")


@pytest.mark.parametrize("way", ["preset", "gallery"])
def test_undo_brings_back_what_other_work_replaced_after_a_reload_too(built, ask, way):
    if way == "preset":
        painted_by(built, "quilt")
    else:
        built.goto(f"/gallery/{ask('save', grid=OTHER | {'answer': [[0, 1]]})['number']}")
        built.get_by_role("link", name="Open in the studio").click()
    name = "quilt" if way == "preset" else "other"
    expect(built.locator("h1")).to_have_text(name)
    built.reload()
    press(built, "Undo")
    assert_is_built(built, built.grid)
    press(built, "Redo")
    expect(built.locator("h1")).to_have_text(name)


def test_the_link_of_a_deleted_grid_leaves_the_work_alone(built):
    built.refusals = 1
    built.goto("/gallery")
    built.goto("/#saved=99999")
    expect(built.locator("#trouble")).to_have_text("The gallery has no grid 99999.")
    assert_is_built(built, built.grid)


def test_a_word_and_a_drag_are_each_one_step(built):
    for left in [("mine", 3, OCEAN[0]), (None, 3, OCEAN[0]), (None, 0, OCEAN[0]), (None, 0, "#d62828")]:
        built.keyboard.press("Control+z")
        rules = stated_rules(built)
        assert (rules.title, len(rules.pins), rules.colors[0].hex) == left
    expect(built.get_by_role("button", name="Undo")).to_be_disabled()


def test_each_tab_keeps_its_work_and_a_closed_one_leaves_its_own_to_undo(built):
    built.reload()
    second = new_tab(built)
    expect(second.locator("h1")).to_have_text("mine")
    painted_by(second, "quilt")
    tab(second, "Rules")
    field(second, "title").fill("second")
    second.goto("/gallery")
    built.reload()
    assert_is_built(built, built.grid)
    built.goto("/gallery")
    third = new_tab(built)
    expect(third.locator("h1")).to_have_text("mine")
    press(third, "Undo")
    expect(third.locator("h1")).to_have_text("second")


def test_built_rules_outlast_more_steps_than_are_kept(built):
    painted_by(built, "quilt")
    built.evaluate("for (let n = 0; n < 110; n++) palettes.querySelector('input:not(:checked)').click()")
    built.reload()
    expect(built.locator("h1")).to_have_text("quilt")
    built.evaluate("while (!undo.disabled) undo.click()")
    assert_is_built(built, built.grid)


def test_a_browser_without_room_says_so(studio):
    studio.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('full') } }")
    studio.get_by_label("Earth").check()
    expect(studio.locator("#toast")).to_contain_text("cannot keep this work")
    press(studio, "Undo")
    assert shown_inks(studio) == in_inks(studio.grid)


@pytest.mark.parametrize("fixture", ["studio-storage-1.json", "studio-easel-1.json"])
def test_what_each_release_stored_opens_whole(page, fixture):
    put_in_storage(page, fixture)
    for _ in range(2):
        expect(page.locator("#status")).to_have_text("2×2 · seed 7")
        assert shown_inks(page) == [["#112233", "#ddeeff"], ["#ddeeff", "#112233"]]
        assert stated_rules(page).pinned() == {(0, 0): 0}
        page.reload()
    page.get_by_label("Your own").check()
    assert shown_inks(page)[0] == ["#d62828", "#1e5ac8"]


def test_a_grid_that_the_rules_have_left_behind_is_marked(studio):
    outdated = studio.locator("#outdated")
    tab(studio, "Rules")
    field(studio, "title").fill("looks alone")
    expect(outdated).to_be_hidden()
    studio.locator("#adjacency").get_by_label("vertical").click()
    studio.reload()
    expect(outdated).to_be_visible()
    tab(studio, "Rules")
    studio.locator("#adjacency").get_by_label("vertical").click()
    expect(outdated).to_be_hidden()
    tab(studio, "Pins")
    studio.locator("#pin-colors input").nth(1 + (studio.grid["answer"][0][0] + 1) % 4).check()
    click_cell(studio, 0, 0)
    expect(studio.locator("#status")).to_have_text("A pinned cell has another color.")
    open_document(studio, studio.grid | {"answer": [[0] * 32] * 16})
    expect(studio.locator("#status")).to_have_text("The grid breaks its rules.")


def test_a_rule_that_changes_during_a_search_outdates_its_grid(studio):
    held = []
    studio.route("**/api/paint", lambda route: held.append(route))
    tab(studio, "Rules")
    press(studio, "Paint again")
    expect(studio.get_by_role("button", name="Cancel")).to_be_visible()
    studio.locator("#adjacency").get_by_label("vertical").click()
    held[0].continue_(post_data=held[0].request.post_data_json | {"seed": 1})
    expect(studio.get_by_role("button", name="Paint again")).to_be_visible()
    assert shown_inks(studio) == in_inks(gridwright.paint("featured", seed=1).to_json())
    expect(studio.locator("#outdated")).to_be_visible()
