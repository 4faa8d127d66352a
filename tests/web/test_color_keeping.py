"""What is saved or downloaded is what the color studio shows."""

import csv
import io
from dataclasses import replace

from PIL import Image, ImageColor
from playwright.sync_api import expect

import gridwright
from gridwright.api.painting import presets
from gridwright.colors.palettes import PALETTES
from tests.web.easel import field, in_inks, painted_by, stated_rules
from tests.web.studio import answer_to, click_cell, downloaded, press, settle, shown_inks, tab


def saved_by(page, ask):
    with answer_to(page, "save") as saved:
        press(page, "Save to gallery")
    return ask("saved", number=saved.value.json()["number"])


def test_one_swatch_changes_one_ink_of_a_palette(studio):
    studio.get_by_label("Ocean").check()
    tab(studio, "Rules")
    studio.get_by_label("Ink of color 2").fill("#123456")
    inks = [PALETTES["ocean"][0], "#123456", *PALETTES["ocean"][2:4]]
    for swatches in ("#rules", "#inks"):
        fields = studio.locator(f"{swatches} [type=color]").all()
        assert [each.input_value() for each in fields] == inks
    assert shown_inks(studio) == in_inks(studio.grid, inks)
    assert in_inks(painted_by(studio, "Paint again")) == shown_inks(studio)
    expect(studio.locator("h1")).to_have_text("featured")


def test_names_that_are_typed_after_painting_are_saved(studio, ask):
    grid = painted_by(studio, "scrap")
    tab(studio, "Rules")
    field(studio, "title").fill("Gran’s quilt")
    studio.get_by_label("Name of color 1", exact=True).fill("brick")
    saved = saved_by(studio, ask)
    assert (saved["label"], saved["grid"]["answer"]) == ("Gran’s quilt", grid["answer"])
    assert saved["grid"]["rules"]["apart"][0] == ["brick", "scarlet"]


def test_the_rule_file_is_the_forms_whether_it_paints_or_not(studio):
    tab(studio, "Pins")
    click_cell(studio, 0, 0)
    painted_by(studio, "Repaint the rest")
    press(studio, "Free all")
    tab(studio, "Rules")
    field(studio, "rows").fill("15")
    assert stated_rules(studio) == replace(presets()["featured"], rows=15)


def test_a_picture_keeps_its_inks_when_colors_come_and_go(studio):
    studio.get_by_label("Earth").check()
    tab(studio, "Rules")
    press(studio, "Remove color 1")
    press(studio, "Add a color")
    image = Image.open(io.BytesIO(downloaded(studio, "PNG")[1]))
    image = image.convert("RGB").resize((32, 16), Image.NEAREST)
    shown = shown_inks(studio)
    assert shown == in_inks(studio.grid, PALETTES["earth"])
    assert [[image.getpixel((x, y)) for x in range(32)] for y in range(16)] == [
        list(map(ImageColor.getrgb, row)) for row in shown
    ]


def test_a_pin_of_another_color_must_be_painted_before_it_is_kept(studio, ask):
    grid = painted_by(studio, "quilt")
    color = (grid["answer"][0][0] + 1) % 5
    tab(studio, "Pins")
    studio.locator("#pin-colors input").nth(1 + color).check()
    click_cell(studio, 0, 0)
    for button, note in {"Save to gallery": "#saved", "PNG": "#downloads"}.items():
        press(studio, button)
        expect(studio.locator(note)).to_contain_text("Repaint first")
    painted_by(studio, "Repaint the rest")
    expect(studio.locator(".keep .problem")).to_have_count(0)
    assert saved_by(studio, ask)["grid"]["answer"][0][0] == color


def test_a_download_is_the_picture_that_stands_in_for_the_grid(studio):
    tab(studio, "Groups")
    press(studio, "Show hidden groups")
    expect(studio.locator("#hidden-note")).to_contain_text("8 cells")
    lit = studio.locator("#board > svg > path[fill^='#']").first.get_attribute("d")
    assert f'd="{lit}"' in downloaded(studio, "SVG")[1].decode()
    tab(studio, "Replay")
    studio.get_by_label("Show the fill-order map").check()
    settle(studio)
    name, content = downloaded(studio, "PNG")
    fill = gridwright.study(studio.grid, grids=0, steps=0, hidden=0).fill
    assert (name.endswith("-map.png"), content) == (True, fill.order_map().png())
    studio.get_by_label("Cells filled").fill("100")
    assert downloaded(studio, "PNG")[1] == fill.picture_at(100).png()


def test_a_download_shows_that_it_is_under_way(studio):
    held = []
    studio.route("**/api/export", lambda route: held.append(route))
    press(studio, "Replay")
    expect(studio.locator("#downloads .busy")).to_have_text("Replay")
    with studio.expect_download():
        held[0].fulfill(body=b"GIF89a")
    expect(studio.locator("#downloads .busy")).to_have_count(0)


def test_download_a_chart_and_a_spreadsheet(studio):
    grid = painted_by(studio, "quilt")
    studio.get_by_label("Paper size").select_option("letter")
    name, chart = downloaded(studio, "Chart")
    assert name == f"quilt-{grid['seed']}-chart.pdf"
    assert chart == gridwright.draw(grid, chart=True, paper="letter").pdf()
    names = [color["name"] for color in grid["rules"]["colors"]]
    assert list(csv.reader(downloaded(studio, "CSV")[1].decode().splitlines())) == in_inks(grid, names)
