import io
import json

from PIL import Image
from playwright.sync_api import expect

import gridwright
from gridwright.api.painting import presets, read_rules
from gridwright.colors.palettes import PALETTES
from tests.web.easel import in_inks, open_document, painted_by
from tests.web.studio import (
    answer_to,
    click_cell,
    downloaded,
    drag,
    press,
    shown_inks,
    tab,
)


def lit_cells(page, grid):
    """The cells that are shown in their own ink, not darkened."""
    shown, own = shown_inks(page), in_inks(grid)
    return {(r, c) for r, row in enumerate(own) for c, ink in enumerate(row) if shown[r][c] == ink}


def test_start_from_a_thumbnail_and_paint_again(page):
    page.goto("/")
    expect(page.locator("#thumbnails button")).to_have_count(len(presets()))
    expect(page.get_by_role("button", name="corner-5").locator("img")).to_be_visible()
    first = painted_by(page, "corner-5")
    assert read_rules(first) == presets()["corner-5"]
    second = painted_by(page, "Paint again")
    assert second["answer"] != first["answer"]
    assert shown_inks(page) == in_inks(second)
    page.reload()
    expect(page.locator("#status")).to_contain_text(f"seed {second['seed']}")


def test_edit_every_part_of_the_rules(studio):
    tab(studio, "Rules")
    size = studio.get_by_role("group", name="Size")
    size.get_by_label("Rows").fill("6")
    size.get_by_label("Columns").fill("12")
    size.get_by_label("Title").fill("<b>mine</b>")
    press(studio, "Remove color 1")
    press(studio, "Remove color 1")
    press(studio, "Add a color")
    studio.keyboard.press("Control+a")
    studio.keyboard.type("<i>moss")
    studio.locator("#adjacency").get_by_label("corner").click()
    studio.get_by_role("group", name="Color 3").get_by_label("island").check()
    studio.get_by_role("group", name="Color 1").get_by_label("vertical").uncheck()
    for _ in range(3):
        press(studio, "Remove set 2")
    press(studio, "Add a set of groups")
    studio.get_by_label("Kind of set 2").select_option("map")
    studio.get_by_role("group", name="Set 2").get_by_text("Uneven counts").click()
    studio.get_by_role("group", name="Set 2").get_by_label("A line for each group").fill(
        "12 12 12\n12, 12, 12"
    )
    rules = read_rules(painted_by(studio, "Paint again"))
    assert (rules.rows, rules.columns, rules.adjacency) == (6, 12, ())
    assert [(color.name, color.adjacency) for color in rules.colors] == [
        ("blue", ()),
        ("purple", ("vertical",)),
        ("<i>moss", ("island",)),
    ]
    assert [(spec.kind, spec.counts) for spec in rules.distribution] == [
        ("rows", None),
        ("map", ((12,) * 3,) * 2),
    ]
    expect(studio.locator("h1")).to_have_text("<b>mine</b>")


def test_an_impossible_choice_says_why_beside_its_field(studio):
    tab(studio, "Rules")
    blocks, size = (studio.get_by_role("group", name=name) for name in ("Set 3", "Size"))
    blocks.get_by_label("Rows").fill("5")
    expect(blocks.locator(".problem").first).to_contain_text("5×4")
    blocks.get_by_label("Rows").fill("4")
    studio.get_by_label("Name of color 2").fill("red")
    expect(studio.get_by_role("group", name="Color 2").locator(".problem")).to_contain_text("taken")
    studio.get_by_label("Name of color 2").fill("gold")
    size.get_by_label("Rows").fill("15")
    press(studio, "Paint again")
    expect(studio.locator("#trouble")).to_contain_text("No grid obeys these rules")
    expect(studio.get_by_role("group", name="Set 2").locator(".problem").first).to_contain_text("15 cells")
    press(studio, "Use 16×32")
    expect(size.get_by_label("Rows")).to_have_value("16")
    expect(studio.locator(".problem")).to_have_count(0)


def test_cancel_a_long_painting(studio):
    tab(studio, "Rules")
    size = studio.get_by_role("group", name="Size")
    size.get_by_label("Rows").fill("256")
    size.get_by_label("Columns").fill("512")
    press(studio, "Paint again")
    press(studio, "Cancel")
    expect(studio.locator("#status")).to_have_text("Cancelled.")
    assert shown_inks(studio) == in_inks(studio.grid)
    tab(studio, "Presets")
    painted_by(studio, "first")


def test_the_palette_changes_without_painting_again(studio):
    studio.get_by_label("Ocean").check()
    assert shown_inks(studio) == in_inks(studio.grid, PALETTES["ocean"])
    studio.get_by_label("Ink for red").fill("#123456")
    assert shown_inks(studio) == in_inks(studio.grid, ["#123456", *PALETTES["ocean"][1:]])


def test_pin_cells_and_repaint_the_rest(studio):
    tab(studio, "Pins")
    drag(studio, (2.5, 3.5), (2.5, 10.5))
    click_cell(studio, 2, 10)
    studio.locator("#pin-colors").get_by_label("purple").check()
    click_cell(studio, 9, 9)
    studio.keyboard.press("ArrowRight")
    studio.keyboard.press("Enter")
    expect(studio.locator("#pin-count")).to_have_text("9 cells pinned.")
    before, after = studio.grid["answer"], painted_by(studio, "Repaint the rest")["answer"]
    assert after != before
    assert (after[2][3:10], after[9][9:11]) == (before[2][3:10], [3, 3])
    click_cell(studio, 10, 9)
    expect(studio.locator("#pinned .problem").first).to_contain_text("pinned to purple")


def test_see_the_groups_of_a_set_of_a_cell_and_the_hidden_ones(studio):
    cells = {(row, column) for row in range(16) for column in range(32)}
    tab(studio, "Groups")
    press(studio, "Darken blocks")
    assert lit_cells(studio, studio.grid) == {(r, c) for r, c in cells if (r // 4 + c // 4) % 2 == 0}
    press(studio, "Outline rings")
    expect(studio.locator("#board svg > [stroke]")).to_have_count(1)
    click_cell(studio, 0, 0)
    ring = {(r, c) for r, c in cells if r in (0, 15) or c in (0, 1, 30, 31)}
    assert lit_cells(studio, studio.grid) == ring | {(r, c) for r, c in cells if r < 4 and c < 4}
    press(studio, "Show hidden groups")
    expect(studio.locator("#hidden-note")).to_contain_text("8 cells, 2 of each color")
    assert lit_cells(studio, studio.grid) == {(r, c) for r in (0, 15) for c in (0, 1, 30, 31)}


def test_replay_the_fill(studio):
    with answer_to(studio, "replay") as replay:
        tab(studio, "Replay")
    studio.get_by_label("Cells filled").fill("100")
    expect(studio.locator("#fill-step")).to_contain_text("100 of 512 cells")
    covered = studio.locator("#board .unfilled").get_attribute("d")
    assert covered == "".join(f"M{c} {r}h1v1h-1z" for r, c in replay.value.json()["order"][100:])
    studio.get_by_label("Cells filled").fill("500")
    press(studio, "Play")
    expect(studio.locator("#fill-step")).to_contain_text("512 of 512 cells")
    studio.get_by_label("Show the fill-order map").check()
    expect(studio.locator("#board")).to_contain_text("first")
    press(studio, "Enlarge the chart of choices")
    expect(studio.locator("#board")).to_contain_text("Adjacency")


def test_a_grid_of_pins_alone_has_no_fill_to_play(studio):
    rules = {"rows": 1, "columns": 2, "colors": ["red", "blue"], "pins": "RB"}
    open_document(studio, gridwright.paint(rules).to_json())
    expect(studio.locator("#status")).to_contain_text("2 pins")
    tab(studio, "Replay")
    expect(studio.locator("#fill-step")).to_contain_text("0 of 0 cells")
    expect(studio.locator("#play")).to_be_disabled()


def test_downloads_can_be_opened_again(studio):
    studio.get_by_label("Earth").check()
    files = dict(downloaded(studio, name) for name in ("PNG", "SVG", "Rule file"))
    stem = f"featured-{studio.grid['seed']}"
    assert list(files) == [f"{stem}.png", f"{stem}.svg", "featured.toml"]
    for name, content in files.items():
        (entry,) = gridwright.read(content)
        assert tuple(color.hex for color in entry.puzzle.rule_set.colors) == PALETTES["earth"][:4]
        assert json.loads(json.dumps(entry.answer)) == (
            None if name.endswith("toml") else studio.grid["answer"]
        )
    painted_by(studio, "first")
    picture = {"name": "a.png", "mimeType": "image/png", "buffer": files[f"{stem}.png"]}
    studio.locator("#rule-file").set_input_files(picture)
    expect(studio.locator("#status")).to_contain_text(f"seed {studio.grid['seed']}")
    assert Image.open(io.BytesIO(downloaded(studio, "Replay")[1])).n_frames > 10
