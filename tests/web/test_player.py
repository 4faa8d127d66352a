"""The page that plays, opened from disk with no server."""

import json
from itertools import count

import pytest
from playwright.sync_api import expect

import gridwright
from gridwright.puzzle.registry import genre_names
from tests.support import FIXTURES, missing
from tests.web.conftest import DESKTOP, PHONE
from tests.web.desk import (
    GENRES,
    NUMBRIX,
    SLANT,
    arrive,
    click_cell,
    enter,
    finish,
    reload,
    tap,
    view_and_answer,
)
from tests.web.studio import PATIENCE, downloaded, press

GENRE_OF_GESTURE = {
    "cycle": "starbattle",
    "type": "kakuro",
    "count": "hidato",
    "line": "hashi",
    "region": "shikaku",
}
MARKUP = "</script><img src=x onerror=alert(1)><!-- &amp; $title שלום"


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    """Writes a page, and gives its address."""
    folder, numbers = tmp_path_factory.mktemp("pages"), count()

    def drawn(*sources, **options):
        gridwright.draw(*sources, output=(path := folder / f"{next(numbers)}.html"), **options)
        return path.as_uri()

    return drawn


@pytest.fixture(scope="module")
def examples(drawn):
    return drawn(*(f"example:{genre}" for genre in GENRES))


@pytest.fixture(scope="module")
def slant(drawn):
    return drawn(SLANT)


@pytest.fixture
def visit(browser):
    """Opens an address in a browser that has kept nothing. It may log no error, and load only files."""
    contexts, errors, requested = [], [], []

    def visit(address, *, before="", device=DESKTOP):
        contexts.append(context := browser.new_context(offline=True, **device))
        context.set_default_timeout(PATIENCE)
        context.add_init_script(before)
        context.on("console", lambda entry: entry.type == "error" and errors.append(entry.text))
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on("request", lambda request: requested.append(request.url))
        return opened(context.new_page(), address)

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
    assert all(url.startswith("file:") and ".html" in url for url in requested)


def opened(page, address):
    page.goto("about:blank")
    page.goto(address)
    expect(page.locator("main:visible, iframe")).to_be_visible()
    return page


def keeping(records):
    """A script that gives the browser these records, unless it has some."""
    texts = {name: json.dumps(record) for name, record in records.items()}
    return f"if (location.protocol === 'file:' && !localStorage.length) Object.assign(localStorage, {texts})"


def expect_marks(page, number):
    expect(page.locator("#board .mark")).to_have_count(number)


def expect_advice(page, words):
    expect(page.locator("#advice")).to_contain_text(words)


def follow_hints(page):
    """Gives the last advice."""
    return page.evaluate(
        """() => {
            const [hint, advice] = ["hint", "advice"].map((id) => document.getElementById(id));
            const goesOn = () => !hint.disabled && !advice.textContent.includes("hints end");
            for (let clicks = 0; clicks < 5000 && goesOn(); clicks++) hint.click();
            return advice.textContent;
        }"""
    )


@pytest.mark.parametrize(("gesture", "genre"), GENRE_OF_GESTURE.items())
def test_each_gesture_solves_a_puzzle(visit, examples, gesture, genre):
    view, answer = view_and_answer(f"example:{genre}")
    assert [layer["gesture"] for layer in view["layers"]] == [gesture]
    page = visit(f"{examples}#{GENRES.index(genre) + 1}")
    expect(page.locator("#advice")).to_be_empty()
    enter(page, view, answer)
    expect_advice(page, "Solved.")
    expect_advice(page, "no hints")


def test_the_hints_solve_every_genre(visit, examples):
    page = visit(f"{examples}#1")
    for number, genre in enumerate(GENRES, 1):
        expect(page.locator("#game:not(.solved) #name")).to_have_text(f"{number}. example")
        assert follow_hints(page).startswith("Solved."), genre
        press(page, "All puzzles" if genre == GENRES[-1] else "Next puzzle")
    expect(page.locator("#score")).to_have_text(f"{len(GENRES)} of {len(GENRES)} solved")


def test_a_plug_in_genre_plays_too(visit, drawn):
    if "kurodoko" not in genre_names():
        missing("examples/kurodoko")
    puzzle = gridwright.generate("kurodoko", 4, seed=1).puzzle
    finish(page := visit(drawn(puzzle)), puzzle)
    expect_advice(page, "Solved.")


def test_a_check_counts_mistakes_and_a_hint_rubs_them_out(visit, slant):
    page = visit(slant)
    assert gridwright.solve(SLANT).answer[0][0] == "\\"
    click_cell(page, 0, 0)
    press(page, "Check")
    expect_advice(page, "1 cell will have to change")
    press(page, "Hint")
    expect(page.locator("#board .wrong")).to_be_visible()
    press(page, "Rub it out")
    expect_marks(page, 0)
    click_cell(page, 0, 0, button="right")
    press(page, "Check")
    expect_advice(page, "All right so far. 8 cells to go.")


def test_marks_and_history_follow_a_puzzle_to_another_page_and_tab(visit, drawn, slant):
    page = visit(slant)
    for cell in range(3):
        click_cell(page, cell, cell)
    page.keyboard.press("Control+z")
    renamed = json.loads(gridwright.convert(SLANT, "json")) | {"id": "Monday"}
    other = opened(page.context.new_page(), f"{drawn(NUMBRIX, renamed)}#2")
    expect_marks(other, 2)
    press(other, "Redo")
    expect_marks(page, 3)
    press(page, "Start over")
    expect_marks(page, 0)
    page.reload()
    press(page, "Undo")
    expect_marks(page, 3)


def test_the_clock_runs_only_while_a_puzzle_is_open_and_unsolved(visit, drawn):
    page = visit(address := drawn(SLANT, NUMBRIX))
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    opened(page, address)
    for seconds, time in ((65.1, "1:05"), (10, "1:15")):
        page.get_by_role("button", name="1. Slant").click()
        expect(page.locator("#board")).to_be_visible()
        page.clock.run_for(round(seconds * 1000))
        expect(page.get_by_role("timer")).to_have_text(time)
        page.go_back()
        expect(page.locator("#list")).to_be_visible()
        page.clock.run_for(30_000)
    opened(page, f"{address}#1")
    finish(page, SLANT)
    page.clock.run_for(30_000)
    press(page, "All puzzles")
    expect(page.locator("#cards .state")).to_have_text(["Solved in 1:15", ""])


def test_the_first_format_of_progress_opens_whole(visit, drawn):
    records = json.loads((FIXTURES / "player-progress-1.json").read_text(encoding="utf-8"))
    page = visit(drawn(SLANT, NUMBRIX), before=keeping(records))
    expect(page.locator("#cards .state")).to_have_text(["Solved in 1:23", "Begun"])
    page.get_by_role("button", name="1. Slant").click()
    expect_advice(page, "Solved. 1:23 · 1 hint")
    press(page, "Next puzzle")
    written = page.locator("#board .f-answer")
    expect(written).to_have_text(["2", "5", "6"])
    expect(page.locator("#board .pencil")).to_have_text("6")
    press(page, "Redo")
    expect(written).to_have_text(["2", "5", "6", "8"])
    for _ in range(3):
        press(page, "Undo")
    expect(written).to_have_text(["2"])


@pytest.mark.parametrize(
    "damage",
    [
        {"now": 3, "seconds": "long"},
        {"now": {"9,9": "/", "0,0": 7, "x": None}, "past": [], "future": []},
        {"now": {}, "past": [5], "future": [[None]]},
    ],
)
def test_damaged_progress_does_not_stop_play(visit, slant, damage):
    names = json.loads((FIXTURES / "player-progress-1.json").read_text(encoding="utf-8"))
    page = visit(slant, before=keeping(dict.fromkeys(names, damage | {"format": 1})))
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+y")
    finish(page, SLANT)
    expect_advice(page, "Solved. 0:")


def test_any_of_several_answers_counts_and_the_hints_stop_at_the_choice(visit, drawn):
    address = drawn("genre: slant\nsize: 1x2\n1 . .\n. . .", "1 1")
    for button in ("left", "right"):
        page = visit(f"{address}#1")
        expect(page.locator("#warning")).to_contain_text("more than one answer")
        assert "you have a choice to make" in follow_hints(page)
        click_cell(page, 0, 1, button=button)
        expect_advice(page, "Solved.")
    expect(opened(page, f"{address}#2").locator("#warning")).to_contain_text("no answer")
    expect(page.locator("#hint")).to_be_disabled()


def test_a_picture_is_credited_and_named_only_once_it_is_solved(visit, drawn):
    page = visit(drawn(gridwright.generate("nonogram", 10, picture="anchor", seed=1)))
    expect(page.locator("#credit")).to_contain_text("Font Awesome")
    assert "anchor" not in page.locator("body").inner_text()
    assert follow_hints(page).endswith("The picture: anchor")


def test_users_text_stays_text(visit, drawn):
    named = json.loads(gridwright.convert(SLANT, "json")) | dict.fromkeys(("id", "level", "picture"), MARKUP)
    page = visit(drawn(named, NUMBRIX, title=MARKUP))
    assert page.title() == page.locator("#list h1").text_content() == MARKUP
    page.get_by_role("button", name=MARKUP).click()
    expect(page.locator("#board")).to_be_visible()
    assert follow_hints(page).endswith(MARKUP)
    expect(page.locator("#name")).to_have_text(f"1. {MARKUP}")
    expect(page.locator("img")).to_have_count(0)
    expect(page.locator("#credit")).to_be_empty()


def test_the_studio_hides_a_picture_and_exports_it_as_a_page(page, visit, tmp_path):
    page.goto("/puzzles")
    form = page.locator("#generate")
    form.get_by_label("Genre").select_option("nonogram")
    expect(form).to_contain_text("Font Awesome")
    for side in ("Rows", "Columns"):
        form.get_by_label(side).fill("8")
    press(page, "Generate")
    arrive(page)
    made = gridwright.generate("nonogram", 8, picture="auto", seed=1)
    reload(page)
    finish(page, made.puzzle)
    expect_advice(page, f"The picture: {made.picture_name}")
    page.get_by_label("Format").select_option(label="Web page that plays")
    name, content = downloaded(page, "Export")
    (tmp_path / name).write_bytes(content)
    exported = visit((tmp_path / name).as_uri())
    expect_marks(exported, 0)
    assert follow_hints(exported).endswith(f"The picture: {made.picture_name}")


def test_a_phone_has_the_whole_game_in_sight_and_solves_it_by_touch(visit, drawn):
    page = visit(drawn(NUMBRIX, title="A title that is far too long for so narrow a screen"), device=PHONE)
    for part in ("#board", "#keypad", "#undo", "#zoom", "#check", "#clock"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    view, answer = view_and_answer(NUMBRIX)
    for ((row, column),) in view["layers"][0]["tiles"]:
        tap(page, row + 0.5, column + 0.5)
        for digit in str(answer[row, column]):
            page.locator("#keypad").get_by_role("button", name=digit, exact=True).tap()
    expect_advice(page, "Solved.")


@pytest.mark.parametrize("attributes", ["", 'width="640" height="480" sandbox="allow-scripts"'])
def test_it_plays_in_a_frame_and_leaves_the_page_around_it_alone(visit, drawn, tmp_path, attributes):
    host = tmp_path / "host.html"
    host.write_text(f'<input autofocus><iframe src="{drawn(NUMBRIX, SLANT)}" {attributes}></iframe>')
    page = visit(host.as_uri())
    frame, entries = page.frames[1], page.evaluate("history.length")
    expect(frame.locator("#list")).to_be_visible()
    expect(page.locator("input")).to_be_focused()
    frame.get_by_role("button", name="1. Numbrix").click()
    expect(frame.locator("#board")).to_be_visible()
    assert frame.locator("#board").bounding_box()["height"] > 150
    assert follow_hints(frame).startswith("Solved.")
    expect(frame.locator("#unsaved")).to_be_visible(visible="sandbox" in attributes)
    press(frame, "All puzzles")
    expect(frame.locator("#score")).to_have_text("1 of 2 solved")
    assert page.evaluate("history.length") == entries
