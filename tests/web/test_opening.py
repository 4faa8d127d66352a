"""The ways onto the puzzle desk."""

import io
import json

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

import gridwright
from gridwright.puzzle.registry import genre_names
from gridwright.web.wording import for_the_page
from tests.support import missing
from tests.web.desk import (
    GENRES,
    NUMBRIX,
    SLANT,
    arrive,
    click_cell,
    finish,
    hand_over,
    marks,
    play,
    puzzle_of,
    reload,
    to_start,
)
from tests.web.studio import answer_to, press, tab

GAME_ID = "3x3:a2a0b2b3a1c0"
SNAKE = "1 . . . . 6\n. 11 . . 8 .\n13 . . . . 18\n. . 22 . . .\n. 26 . . 29 .\n36 . . . . 31"


def on_the_desk(page, heading):
    expect(page.locator("#desk")).to_be_visible()
    expect(page.locator("#name")).to_have_text(heading)
    return puzzle_of(page)


def picture_of(source):
    pytest.importorskip("cv2")
    return gridwright.draw(source).image(520).convert("RGB")


def as_png(image):
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_type_paste_or_drop_any_input(page):
    page.goto("/puzzles")
    page.get_by_label("Link, game ID or typed puzzle").fill(GAME_ID)
    press(page, "Open")
    assert on_the_desk(page, "Slant 3×3") == gridwright.read(GAME_ID)[0].puzzle
    hand_over(page, "paste", "https://puzz.link/p?tilepaint/6/6/mfttf5ovqrrvzv234232243331")
    on_the_desk(page, "Cross-a-Pix 6×6")
    page.go_back()
    on_the_desk(page, "Slant 3×3")
    page.go_back()
    page.locator("#open").get_by_label("Genre").select_option("hidato")
    hand_over(page, "drop", file=SNAKE.encode("utf-16"))
    on_the_desk(page, "Hidato 6×6")
    hand_over(page, "drop", file=SLANT.partition("3x3\n")[2].encode())  # the menu has served
    on_the_desk(page, "Slant 3×3")


def test_cells_of_a_spreadsheet_keep_their_blank_corner(page):
    page.goto("/puzzles")
    hand_over(page, "paste", "\t\t3\r\n\t5\t\r\n7\t\t\r\n", file=b"a picture of the cells")
    assert on_the_desk(page, "Numbrix 3×3").givens == ((None, None, 3), (None, 5, None), (7, None, None))


def test_stray_text_leaves_the_desk_as_it_was(page):
    play(page, SLANT)
    click_cell(page, 0, 0)
    address, page.refusals = page.url, 1
    for text in ("see you at noon", "9", "10 30"):
        hand_over(page, "paste", text)
        expect(page.locator("#notices")).to_contain_text("Nothing was opened.")
        press(page, "Close this message")
    assert (marks(page), page.url) == ({"0,0": "/"}, address)


def test_the_studio_opens_its_own_link_which_has_no_id(page, new_page):
    play(page, {"genre": "numbrix", "id": "secret", "givens": [[1, None], [None, 3]]})
    press(page, "Copy link")
    expect(page.locator("#toast")).to_have_text("Link copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    assert "secret" not in link
    (other := new_page()).goto("/puzzles")
    other.get_by_label("Link, game ID or typed puzzle").fill(link)
    press(other, "Open")
    assert on_the_desk(other, "Numbrix 2×2").givens == ((1, None), (None, 3))


def test_several_puzzles_and_their_names_stay_text(page):
    names = ["<script>alert(1)</script>", "second"]
    lines = [{"genre": "numbrix", "id": name, "givens": [[1, None]], "answer": [[1, 2]]} for name in names]
    page.goto("/puzzles")
    hand_over(page, "paste", "\n".join(map(json.dumps, lines)))
    on_the_desk(page, f"Numbrix 1×2 · {names[0]}")
    assert marks(page) == {}  # a stored solution is not shown
    page.get_by_label("Puzzles in what was opened").select_option(index=1)
    on_the_desk(page, "Numbrix 1×2 · second")


def test_bad_input_says_why(page):
    page.refusals = 2
    page.goto("/puzzles#3x3:a9")
    expect(page.locator("#open .problem")).to_contain_text("Game ID")
    assert "--" not in page.locator("#open .problem").inner_text()
    page.locator("#generate").get_by_label("Rows").fill("99999")
    press(page, "Generate")
    expect(page.locator("#generate .problem")).to_contain_text("limit of 250×250")


def test_a_warning_stays_until_it_is_closed(page):
    page.clock.install()
    play(page, "genre: numbrix\n1 .\n. 3")
    expect(page.locator("#notices")).to_contain_text("more than one answer")
    page.clock.run_for(60_000)
    press(page, "Close this message")
    expect(page.locator("#notices")).to_be_empty()


@pytest.mark.parametrize(
    "said",
    [
        "misprinted or misread. --overlay shows what was read.",
        "to choose, give --genre slant or --genre numbrix, or type that name on the first line",
        "found no hard puzzle; try another size, level or seed",
        "try --blanks, or another size, level or seed",
        "out of time; raise --time-limit",
    ],
)
def test_the_page_speaks_of_no_flag_and_no_seed(said):
    assert not any(word in for_the_page(said) for word in ("--", "seed"))


def test_a_screenshot_shows_beside_its_reading_with_doubts_to_settle(page):
    image = picture_of(SNAKE)
    for stroke in [(120, 366, 160, 394), (120, 394, 160, 366)]:  # crosses out the 26
        ImageDraw.Draw(image).line(stroke, "black", 4)
    page.goto("/puzzles")
    hand_over(page, "paste", file=as_png(image))
    expect(page.get_by_role("img", name="The screenshot")).to_be_visible()
    play(page, SLANT)
    page.go_back()
    on_the_desk(page, "Numbrix 6×6")
    reload(page)
    expect(page.locator("#screenshot .doubtful")).to_have_count(1)
    expect(page.locator("#board .s-reason")).to_have_count(1)
    page.locator("#doubts").get_by_role("button", name="Row 5, column 2:").click()
    page.keyboard.type("26")
    assert puzzle_of(page) == gridwright.read(SNAKE)[0].puzzle
    expect(page.locator(".doubtful")).to_have_count(0)

    tab(page, "Play")
    click_cell(page, 0, 1)
    page.keyboard.type("2")
    to_start(page)
    hand_over(page, "drop", file=as_png(image))
    assert on_the_desk(page, "Numbrix 6×6") == gridwright.read(SNAKE)[0].puzzle
    assert marks(page) == {"0,1": 2}


def test_the_puzzles_of_one_screenshot_keep_their_corrections_and_their_menu(page):
    both = Image.new("RGB", (1200, 600), "white")
    for left, source in [(40, SNAKE), (640, NUMBRIX)]:
        both.paste(picture_of(source), (left, 40))
    page.goto("/puzzles")
    hand_over(page, "drop", file=as_png(both))
    on_the_desk(page, "Numbrix 6×6")
    click_cell(page, 0, 1)
    page.keyboard.type("2")
    for index, heading in [(1, "Numbrix 4×4"), (0, "Numbrix 6×6")] * 2:
        page.get_by_label("Puzzles in what was opened").select_option(index=index)
        assert on_the_desk(page, heading).givens[0][1] == (None if index else 2)
        expect(page.get_by_role("img", name="The screenshot")).to_be_visible()
        reload(page)


def test_a_hidato_that_was_taken_for_numbrix_is_offered_as_what_it_is(page):
    hidato = gridwright.read("example:hidato")[0].puzzle
    page.goto("/puzzles")
    hand_over(page, "drop", file=as_png(picture_of(hidato)))
    expect(page.locator("#verdict")).to_contain_text("as Hidato it has exactly one")
    expect(page.locator("#board .s-conflict")).to_have_count(0)
    press(page, "Make it Hidato")
    expect(page.locator("#verdict")).to_have_text("Exactly one answer.")
    assert on_the_desk(page, "Hidato 7×7").givens == hidato.givens


def test_the_start_page_shows_each_genre_with_its_rules_and_its_example(page):
    page.goto("/puzzles")
    expect(page.get_by_role("link", name="example")).to_have_count(len(GENRES))
    card = page.locator("#genres li", has=page.get_by_role("heading", name="Masyu"))
    card.scroll_into_view_if_needed()
    expect(card).to_contain_text(gridwright.read("example:masyu")[0].puzzle.instructions)
    expect(card.locator("svg")).to_be_visible()
    card.get_by_role("button", name="Set your own").click()
    expect(page.locator("#blank").get_by_label("Genre")).to_have_value("masyu")
    card.get_by_role("link").click()
    on_the_desk(page, "Masyu 7×7 · example")


def generate_form(page, genre, *size):
    page.goto("/puzzles")
    form = page.locator("#generate")
    form.get_by_label("Genre").select_option(genre)
    form.get_by_label("Level").select_option("easy")
    for name, side in zip(("Rows", "Columns"), size, strict=False):
        form.get_by_label(name).fill(str(side))
    return form


def test_generate_a_puzzle_or_cancel(page):
    generate_form(page, "slant", 250, 250).get_by_label("Level").select_option("expert")
    press(page, "Generate")
    press(page, "Cancel")
    generate_form(page, "crossapix", 7, 8).get_by_label("Clues").select_option("double")
    press(page, "Generate")
    puzzle = on_the_desk(page, "Cross-a-Pix 7×8 · easy")
    assert puzzle.row_runs
    assert gridwright.grade(puzzle).level == "easy"


def test_the_form_has_each_genres_own_size_and_options(page):
    form = generate_form(page, "starbattle")
    expect(form.get_by_label("Stars")).to_be_visible()
    form.get_by_label("Genre").select_option("sudoku")
    expect(form.get_by_label("Rows")).to_have_value("9")
    for side in ("Rows", "Columns"):
        form.get_by_label(side).fill("5")
    page.refusals = 1
    press(page, "Generate")
    expect(form.locator(".problem")).to_contain_text("tick jigsaw")
    form.get_by_label("Jigsaw").check()
    form.get_by_text("More").click()
    form.get_by_label("Score").fill("1-100000")
    with answer_to(page, "generate") as response:
        press(page, "Generate")
    assert response.value.request.post_data_json["score"] == "1-100000"
    assert on_the_desk(page, "Sudoku 5×5 · easy").regions


def test_a_chosen_picture_can_give_way_to_a_word(page):
    form = generate_form(page, "crossapix")
    form.get_by_label("Or a picture").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": b"?"}
    )
    press(page, "Remove the picture")
    page.get_by_label("Or a word").fill("Hi")
    with answer_to(page, "generate") as response:
        press(page, "Generate")
    assert "picture" not in response.value.request.post_data_json
    arrive(page)
    word = gridwright.generate("crossapix", text="Hi", level="easy", seed=1).answer
    assert gridwright.solve(puzzle_of(page)).answer == word


def test_a_picture_is_chosen_by_name_or_left_out(page):
    page.goto("/puzzles")
    form = page.locator("#generate")
    form.get_by_label("Genre").select_option("nonogram")
    for label, name in (("Anchor", "anchor"), ("Random blots", None)):
        form.get_by_label("Hidden picture").select_option(label=label)
        with answer_to(page, "generate") as response:
            press(page, "Generate")
        assert response.value.json()["picture"] == name
        arrive(page)
        to_start(page)


def test_a_plug_in_genre_is_generated_and_played(page):
    if "kurodoko" not in genre_names():
        missing("examples/kurodoko")
    generate_form(page, "kurodoko", 4, 4)
    press(page, "Generate")
    finish(page, on_the_desk(page, "Kurodoko 4×4 · easy"))
    expect(page.locator("#advice")).to_contain_text("Solved")
