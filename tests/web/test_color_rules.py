"""The rule form: the keys of format 2, reasons and remedies, and painting around pins."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

import gridwright
from gridwright.api.painting import presets, read_rules
from gridwright.colors import repainting
from gridwright.web.tasks import colors as tasks
from tests.web.conftest import DESKTOP, PHONE
from tests.web.easel import field, open_document, painted_by, stated_rules, with_first_grid
from tests.web.studio import answer_to, click_cell, drag, press, settle, tab

LATIN = {"rows": 4, "columns": 4, "colors": list("abcd"), "distribution": ["rows", "columns"]}
SQUARE = [[0, 1, 2, 3], [1, 0, 3, 2], [2, 3, 0, 1], [3, 2, 1, 0]]


def test_state_every_key_of_format_2(studio):
    painted_by(studio, "quilt")
    tab(studio, "Rules")
    for ban in ("horizontal", "vertical"):
        studio.locator("#adjacency").get_by_label(ban).click()
    for summary in studio.locator("#rules summary").all():
        summary.click()
    typed = {"rows": 9, "columns": 9, "slack": 4, "spacing": 1, "colors.0.weight": 1.5, "colors.1.stock": 12}
    for path, value in (typed | {"colors.2.spacing": 3, "distribution.0.slack": 6}).items():
        field(studio, path).fill(str(value))
    field(studio, "distribution.1.weights").fill("3:2:1:1:1\n1, 1, 1, 2, 0.5")
    field(studio, "wrap").select_option("across")
    field(studio, "symmetry").select_option("rotational")
    press(studio, "Diamond")
    press(studio, "Keep two colors apart")
    studio.get_by_label("Second of pair 1").select_option(label="indigo")
    press(studio, "Remove color 4")
    rules = read_rules(painted_by(studio, "Paint again"))
    assert (rules.slack, rules.wrap, rules.symmetry) == (4, "across", "rotational")
    assert (rules.apart, rules.shape.split()[:2]) == ((("rust", "indigo"),), ["....#....", "...###..."])
    assert (rules.colors[0].weight, rules.colors[1].stock, rules.colors[2].spacing) == (1.5, 12, 3)
    assert (rules.distribution[0].slack, rules.distribution[1].weights) == (6, ((3, 2, 1, 1), (1, 1, 1, 0.5)))


def test_presets_of_format_2_pass_through_the_form_and_a_shape_through_every_view(studio):
    for name in ("scrap", "sunset", "rosette"):
        painted_by(studio, name)
        assert stated_rules(studio) == presets()[name]
    tab(studio, "Groups")
    with answer_to(studio, "hidden"):
        press(studio, "Show hidden groups")
    tab(studio, "Replay")
    expect(studio.locator("#fill-step")).to_contain_text("749 of 749 cells")
    tab(studio, "Pins")
    drag(studio, (0.5, 9.5), (0.5, 13.5))
    expect(studio.locator("#pin-count")).to_have_text("2 cells pinned.")


@pytest.mark.parametrize(("name", "rows", "columns"), [("featured", 10, 10), ("uneven", 16, 30)])
def test_each_remedy_that_is_offered_paints(studio, name, rows, columns):
    painted_by(studio, name)
    tab(studio, "Rules")
    field(studio, "rows").fill(str(rows))
    field(studio, "columns").fill(str(columns))
    remedies = studio.locator("#reasons .remedies button")
    expect(remedies.first).to_be_visible()
    for remedy in remedies.all_text_contents():
        press(studio, remedy)
        painted_by(studio, "Paint again")
        press(studio, "Undo")
        press(studio, "Undo")


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_reasons_against_a_fifth_color_are_in_view(new_page, screen):
    page = with_first_grid(new_page(**screen))
    tab(page, "Rules")
    press(page, "Add a color")
    expect(page.locator("#reasons .reason").first).to_contain_text("5 colors")
    expect(page.locator("#reasons .remedies button").first).to_be_in_viewport()
    expect(page.locator("#reasons .reason").first).to_be_in_viewport(ratio=1)


def test_a_mistake_names_its_field(studio):
    tab(studio, "Rules")
    field(studio, "cell_aspect").fill("0")
    expect(studio.locator("#reasons")).to_contain_text("Cell height: Expected a number from 0.05 to 20")
    field(studio, "cell_aspect").fill("")
    field(studio, "distribution.2.rows").fill("")
    tab(studio, "Presets")
    studio.refusals = 1
    press(studio, "Paint again")
    expect(field(studio, "distribution.2.rows")).to_be_focused()
    expect(studio.locator("#reasons")).to_contain_text("Set 3, Rows: This is missing.")


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"rows": None}, ("rows",)),
        ({"spacing": 99}, ("spacing",)),
        ({"shape": "##"}, ("shape",)),
        ({"apart": [["a", "b"], ["a", "z"]]}, ("apart", 1)),
        ({"colors": ["a", {"name": "b", "stock": -1}]}, ("colors", 1, "stock")),
        ({"distribution": [{"kind": "rows", "weights": [[1, "x", 1, 1]]}]}, ("distribution", 0, "weights")),
    ],
)
def test_the_server_finds_the_field_of_a_mistake(change, place):
    assert [found["field"] for found in tasks.glance(LATIN | change)["obstacles"]] == [place]


def test_a_conflict_of_pins_offers_to_free_one_and_clears_with_them(studio):
    tab(studio, "Pins")
    studio.locator("#pin-colors").get_by_label("red").check()
    drag(studio, (2.5, 3.5), (2.5, 4.5))
    press(studio, "Repaint the rest")
    expect(studio.locator("#trouble")).to_contain_text("No grid obeys these rules")
    expect(studio.locator("#reasons .remedies button").first).to_contain_text("Free")
    press(studio, "Free all")
    expect(studio.locator(".problem")).to_have_count(0)


def test_repainting_gives_another_grid_or_says_that_there_is_none(studio):
    open_document(studio, {"genre": "colors", "rules": LATIN, "answer": SQUARE})
    expect(studio.locator("#status")).to_have_text("4×4")
    tab(studio, "Pins")
    drag(studio, (0.5, 0.5), (0.5, 3.5), (1.5, 3.5), (1.5, 0.5), (2.5, 0.5))
    grids = [SQUARE]
    for _ in range(4):
        with answer_to(studio, "paint") as painted:
            press(studio, "Repaint the rest")
        grids.append(painted.value.json()["grid"]["answer"])
        settle(studio)
    assert [grid == SQUARE for grid in grids] == [True, False, True, False, True]  # only two are left
    click_cell(studio, 2, 2)
    press(studio, "Repaint the rest")
    expect(studio.locator("#trouble")).to_contain_text("the only grid")


def test_the_solver_finds_the_other_grid_that_no_seed_gave(monkeypatch):
    monkeypatch.setattr(repainting, "_MORE_SEEDS", 0)
    first = gridwright.paint(LATIN | {"pins": "abcd badc c... ...."}, seed=1)
    other = repainting.other_than(first)
    assert (other.answer != first.answer, other.seed) == (True, None)
    assert not gridwright.check(other.to_json()).broken
    monkeypatch.setattr("gridwright.colors.model._MOST_BOOLEANS", 0)
    assert repainting.other_than(first) == first


def test_paint_like_a_picture_and_then_like_another(studio):
    def paint_like(image):
        image.save(content := io.BytesIO(), "PNG")
        file = {"name": "view.png", "mimeType": "image/png", "buffer": content.getvalue()}
        with answer_to(studio, "paint") as painted:
            studio.get_by_label("Choose a picture").set_input_files(file)
        expect(studio.locator("#status")).to_contain_text(f"seed {painted.value.json()['grid']['seed']}")

    def light_cells_above(grid):
        return sum(map(sum, grid["answer"][:6]))

    open_document(studio, {"rows": 12, "columns": 12, "colors": ["black", "white"]})
    expect(studio.locator("#status")).to_contain_text("12×12")
    tab(studio, "Rules")
    paint_like(Image.linear_gradient("L"))
    assert light_cells_above(painted_by(studio, "Paint again")) < 28
    paint_like(Image.linear_gradient("L").rotate(180))
    grid = painted_by(studio, "Paint again")
    assert (light_cells_above(grid) > 44, len(grid["rules"]["distribution"])) == (True, 1)
    for ban in ("horizontal", "vertical"):
        studio.locator("#adjacency").get_by_label(ban).click()
    press(studio, "The same again")
    expect(studio.locator("#trouble")).to_contain_text("too little room for the picture")
