import pytest
from playwright.sync_api import expect

import gridwright
from gridwright.web.tasks.gallery import PAGE_SIZE
from tests.web.studio import downloaded, press, shown_inks, without_thumbnails

TITLE = "<img src=x onerror=alert(1)> & $name"


def grid(title, *rows):
    rules = {"title": title, "rows": len(rows), "columns": len(rows[0]), "colors": ["red", "blue"]}
    return {"genre": "colors", "rules": rules, "answer": [list(map(int, row)) for row in rows]}


@pytest.fixture
def save(ask):
    return lambda title, *rows: ask("save", grid=grid(title, *rows))["number"]


def test_a_saved_grid_has_a_link_that_works_anywhere(page, new_page):
    without_thumbnails(page)
    page.goto("/")
    page.get_by_label("Bauhaus").check()
    inks = shown_inks(page)
    press(page, "Save to gallery")
    page.get_by_role("link", name="Saved as no.").click()
    press(page, "Copy link")
    expect(page.locator("#toast")).to_have_text("Link copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    without_thumbnails(other := new_page())
    other.goto(link)
    assert not gridwright.check(downloaded(other, "PNG")[1]).broken
    assert shown_inks(other) == inks
    other.get_by_role("link", name="Open in the studio").click()
    expect(other.get_by_role("button", name="Paint again")).to_be_visible()
    assert shown_inks(other) == inks


def test_rank_and_compare(page, save):
    across, down, mixed = save(TITLE, "000", "111"), save(TITLE, "010", "010"), save(TITLE, "010", "101")
    page.goto("/gallery")
    page.get_by_label("Rules").select_option(label=f"{TITLE} (3)")
    expect(page.locator("#grids a")).to_have_text(
        [f"No. {number} · {TITLE}" for number in (mixed, down, across)]
    )
    for rank, best in {"horizontal": across, "vertical": down, "smallest-blocks": mixed}.items():
        page.get_by_label("Rank by").select_option(rank)
        expect(page.locator("#grids a").first).to_contain_text(f"No. {best} ")
    for number in (across, down):
        page.get_by_label(f"Compare no. {number}", exact=True).check()
    press(page, "Compare")
    expect(page.get_by_role("row", name="Alike across").get_by_role("cell")).to_have_text(["100.0%", "0.0%"])
    expect(page.locator("#compared img")).to_have_count(2)


def test_browse_pages_and_delete(page, save):
    oldest, *_ = [save("many", f"{number:06b}") for number in range(PAGE_SIZE + 1)]
    page.goto("/gallery")
    page.get_by_label("Rules").select_option(label=f"many ({PAGE_SIZE + 1})")
    expect(page.locator("#count")).to_have_text(f"{PAGE_SIZE + 1} saved grids")
    press(page, "Next")
    expect(page.locator("#grids a")).to_have_text([f"No. {oldest} · many"])
    page.locator("#grids a").click()
    press(page, "Delete…")
    press(page, "Delete")
    expect(page.get_by_label("Rules")).to_contain_text(f"many ({PAGE_SIZE})")
    page.refusals = 1
    page.goto(f"/gallery/{oldest}")
    expect(page.locator("#trouble")).to_have_text(f"The gallery has no grid {oldest}.")


def test_deleting_the_only_grid_of_a_page_keeps_the_ranking(page, save):
    *_, newest = [save("ranked", f"{number:06b}") for number in range(PAGE_SIZE + 1)]
    page.goto("/gallery")
    page.get_by_label("Rules").select_option(label=f"ranked ({PAGE_SIZE + 1})")
    page.get_by_label("Rank by").select_option("oldest")
    press(page, "Next")
    page.get_by_role("link", name=f"No. {newest} ").click()
    press(page, "Delete…")
    press(page, "Delete")
    expect(page.locator("#grids li")).to_have_count(PAGE_SIZE)
    expect(page.get_by_label("Rank by")).to_have_value("oldest")
    expect(page.locator("#count")).to_have_text(f"{PAGE_SIZE} saved grids")


def test_filters_of_one_name_are_told_apart(page, save, ask):
    save("twin", "01")
    save("twin", "010")
    for rules in ({"adjacency": ["corner"]}, {"colors": ["tan", "teal"]}):
        twin = grid("twin", "01")
        ask("save", grid=twin | {"rules": twin["rules"] | rules})
    page.goto("/gallery")
    labels = ["1×2, version 1", "1×3", "1×2, corner", "1×2, version 2"]
    expect(page.get_by_role("option", name="twin")).to_have_text([f"twin, {label} (1)" for label in labels])


def test_rename_a_grid_and_a_long_title_stays_on_its_card(page, save):
    title = "W" * 100
    number, twin = save("before", "0110"), save("taken", "0110")
    page.goto(f"/gallery/{number}")
    press(page, "Rename…")
    page.refusals = 1
    page.get_by_label("Title").fill("taken")
    press(page, "Rename")
    expect(page.locator("#refused")).to_contain_text(f"Grid {twin} is the same grid")
    page.get_by_label("Title").fill(title)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(f"No. {number} · {title}")
    page.get_by_role("link", name="All grids").click()
    card = page.locator("#grids li", has_text=title)
    assert card.evaluate("(card) => card.scrollWidth <= card.clientWidth")
    expect(page.get_by_role("option", name="before")).to_have_count(0)


def test_a_saved_grid_of_format_2_has_its_counts_and_its_chart(page, ask):
    painting = gridwright.paint("rosette", seed=1).to_json()
    page.goto(f"/gallery/{ask('save', grid=painting)['number']}")
    expect(page.locator("#about")).to_have_text("31×31 · quarter symmetry · seed 1")
    counts = [sum(row.count(index) for row in painting["answer"]) for index in range(4)]
    expect(page.locator("#legend td")).to_have_text(list(map(str, counts)))
    page.get_by_label("Paper size").select_option("a4")
    assert downloaded(page, "Chart")[1] == gridwright.draw(painting, chart=True).pdf()


def test_filter_the_catalog_and_read_a_proof(page):
    book = gridwright.pattern_book("slant")
    page.goto("/patterns")
    expect(page.locator("#cards li")).to_have_count(len(book.patterns))
    page.get_by_label("Window").select_option("2×3")
    page.get_by_role("combobox", name="Depth").select_option("2")
    chosen = book.select(window="2x3", depth=2)
    expect(page.locator("#cards li")).to_have_count(len(chosen))
    page.reload()
    expect(page.locator("#cards li")).to_have_count(len(chosen))
    page.locator("#cards button").first.click()
    first = next(pattern for pattern in chosen if pattern.forced)
    expect(page.locator("#proof li")).to_have_text([line.text for line in first.proof()])
    page.keyboard.press("Escape")
    expect(page.locator("#proof")).to_be_hidden()


def test_the_menus_of_the_catalog_show_their_words_on_a_phone(phone):
    phone.goto("/patterns")
    expect(phone.locator("#cards li").first).to_be_visible()
    cut_off = """(menus) => menus.filter((menu) => {
        const free = document.body.appendChild(menu.cloneNode(true));
        return menu.checkVisibility() && free.offsetWidth > menu.offsetWidth;
    }).map((menu) => menu.name)"""
    assert phone.locator("#filters select").evaluate_all(cut_off) == []
