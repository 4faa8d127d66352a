"""Making a book in the studio."""

import json
import tomllib

import pytest
from playwright.sync_api import expect

import gridwright
from tests.support import FIXTURES
from tests.web.studio import downloaded, press

SMALL = 'title = "Two"\n[[section]]\ngenre = "slant"\nrows = 4\ncount = 2\nsymmetry = "mirror"\n'


def plan_of(page):
    return tomllib.loads(page.locator("#plan").input_value())


def opened(page, text=None):
    page.goto("/books")
    expect(page.locator("#verdict")).to_have_text("24 puzzles")
    if text:
        page.locator("#plan").fill(text)
        expect(page.locator("#sections li")).to_have_count(1)
    return page


def test_the_form_and_the_text_keep_step_and_make_the_book_of_the_command(page):
    opened(page, SMALL).get_by_label("Title", exact=True).fill('A "<b>" \\ day')
    page.get_by_label("Paper").select_option("a5")
    page.get_by_label("Easy").check()
    press(page, "Add a section")
    second = page.locator("#sections li").nth(1)
    second.get_by_label("Genre").select_option("akari")
    second.get_by_label("Rows").fill("5")
    second.get_by_label("Puzzles").fill("2")
    second.get_by_label("Move up").click()
    expect(page.locator("#verdict")).to_have_text("4 puzzles")
    plan = plan_of(page)
    assert (plan["title"], plan["paper"]) == ('A "<b>" \\ day', "a5")
    assert plan["section"] == [
        {"genre": "akari", "count": 2, "levels": ["easy", "medium"], "rows": 5},
        {"genre": "slant", "rows": 4, "count": 2, "symmetry": "mirror", "levels": ["easy"]},
    ]
    page.reload()
    expect(page.locator("#sections li")).to_have_count(2)
    assert tomllib.loads(downloaded(page, "Download the plan")[1].decode()) == plan
    name, pdf = downloaded(page, "Make the book")
    assert name.endswith(".pdf")
    assert pdf == gridwright.book(plan).pdf()


def test_a_section_keeps_its_level_in_another_genre(page):
    opened(page, f'{SMALL}level = "hard"').get_by_label("Genre").select_option("akari")
    assert plan_of(page)["section"] == [{"genre": "akari", "count": 2, "level": "hard"}]


def test_a_mistake_shows_as_it_is_typed_and_nothing_is_lost(page):
    opened(page, SMALL).get_by_label("Rows").fill("200")
    expect(page.locator("#verdict")).to_contain_text("Section 1 ('slant'): a grid of 200×200")
    page.locator("#plan").fill("title = ")
    expect(page.locator("#verdict")).to_contain_text("not valid TOML")
    expect(page.get_by_label("Rows")).to_be_disabled()
    press(page, "Back to the example")
    press(page, "Keep it")
    expect(page.locator("#plan")).to_have_value("title = ")
    press(page, "Back to the example")
    press(page, "Discard it")
    expect(page.locator("#sections li")).to_have_count(5)


def test_a_long_book_can_be_cancelled(page):
    opened(page, SMALL.replace("count = 2", "count = 500").replace("rows = 4", "rows = 20"))
    press(page, "Make the book")
    press(page, "Cancel")
    expect(page.locator("#make")).to_be_enabled()
    expect(page.locator("#outcome")).to_be_empty()


def test_a_stored_plan_opens_and_its_pictures_can_be_switched_on(new_page, server):
    records = json.loads((FIXTURES / "studio-book-1.json").read_text(encoding="utf-8"))
    items = [{"name": name, "value": json.dumps(record)} for name, record in records.items()]
    page = new_page(storage_state={"cookies": [], "origins": [{"origin": server.url, "localStorage": items}]})
    page.goto("/books")
    expect(page.get_by_label("Pictures")).not_to_be_checked()
    page.get_by_label("Pictures").check()
    assert plan_of(page) == {"title": "Kept", "section": [{"genre": "nonogram", "count": 3}]}


def test_the_page_fits_a_phone(phone):
    assert opened(phone).evaluate("document.documentElement.scrollWidth") == phone.viewport_size["width"]


@pytest.mark.parametrize(
    "lines",
    [
        "[[section]]\nfiles = ['{}']",
        "[[section]]\ngenre = 'nonogram'\npicture = '{}'",
        "font = '{}'\n[[section]]\ngenre = 'slant'",
        "bold_font = '{}'\n[[section]]\ngenre = 'slant'",
    ],
)
def test_a_plan_from_the_browser_names_no_file(client, ask, tmp_path, lines):
    """The reply is the same whether the file exists or not."""
    (path := tmp_path / "mine.txt").write_text("1 . .")
    texts = [f"title = 'Mine'\n{lines.format(name)}" for name in (path, tmp_path / "absent.txt")]
    problems = {ask("plan", text=text)["problem"] for text in texts}
    assert problems == {client.post("/api/book", json={"text": text}).json()["error"] for text in texts}
    (problem,) = problems
    assert "can name no file" in problem
