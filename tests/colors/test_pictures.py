import json

import pytest

from gridwright.api.drawings.draw import draw
from gridwright.api.painting import paint, read_painting
from gridwright.api.solving import check
from gridwright.api.studying import replay, study
from gridwright.colors.palettes import PALETTES, letters_of
from gridwright.model.errors import InputError
from tests.colors.oracle import blocks, rules_of
from tests.support import ROOT, run

RULES = rules_of(4, 8, 2, "", ["rows", blocks(2, 4), blocks(4, 2)], cell_aspect=2)
INKS = "#ff0000, 00f"
BRIGHT = [(255, 0, 0), (0, 0, 255)]


def cells_drawn(painting):
    image = painting.picture().image(160).convert("RGB")
    across, down = image.width / 8, image.height / 4
    return {
        (r, c): image.getpixel(((c + 0.5) * across, (r + 0.5) * down)) for r in range(4) for c in range(8)
    }


def bright_cells(**look):
    painting = paint(RULES, seed=1, palette=INKS, **look)
    return {(r, c) for (r, c), ink in cells_drawn(painting).items() if ink == BRIGHT[painting.answer[r][c]]}


def test_cells_have_their_ink_and_their_shape():
    assert len(bright_cells()) == len(bright_cells(outline="blocks-2")) == 32
    assert paint(RULES).picture().image(160).size == (160, 160)


def test_alternate_blocks_darken_like_a_chessboard():
    assert bright_cells(darken="Blocks") == {(r, c) for r in range(4) for c in range(8) if (r < 2) == (c < 4)}


def test_only_the_groups_of_a_cell_stay_lit():
    shared = {(r, c) for r in range(4) for c in range(8) if r == 0 or c < 2 or (r < 2 and c < 4)}
    assert bright_cells(groups_of=(0, 0)) == shared


@pytest.mark.parametrize("ending", ["png", "svg"])
def test_a_picture_is_valid_input(tmp_path, ending):
    title = {"title": "</metadata> & <b>"}
    painting = paint(RULES | title, seed=9, palette="colorblind", darken="rows")
    painting.picture().save(path := tmp_path / f"grid.{ending}", "3cm")
    read = read_painting(path)
    assert (read.puzzle, read.answer) == (painting.puzzle, painting.answer)
    assert not check(path).broken
    assert draw(path).svg() == paint(RULES | title, seed=9).picture().svg()


@pytest.mark.parametrize("ending", ["json", "png", "svg"])
def test_a_grid_stored_in_the_first_format_still_opens(ending):
    stored = json.loads((ROOT / "tests/fixtures/colors-1.json").read_text(encoding="utf-8"))
    opened = read_painting(ROOT / f"tests/fixtures/colors-1.{ending}").to_json()
    assert all(opened[key] == stored[key] for key in ("rules", "seed", "answer"))


@pytest.mark.parametrize(
    ("side", "width", "message"), [(8, 2001, "at most 2,000 wide"), (400, 100, "100,000 cells")]
)
def test_a_gif_that_is_too_large_is_refused_before_the_search(tmp_path, side, width, message):
    (tmp_path / "rules.json").write_text(json.dumps(rules_of(side, side, 2)))
    done = run("paint", "rules.json", "--width", width, "-o", "fill.gif", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_a_fill_under_way_has_the_outlines_of_its_look():
    painting = paint(RULES, seed=1, outline="blocks")
    assert replay(painting).picture_at(32, painting.look).image() == painting.picture().image()


@pytest.mark.parametrize(
    ("look", "message"),
    [
        ({"palette": "oceen"}, "did you mean 'ocean'"),
        ({"palette": "#123456"}, "has 1 color, but the grid has 2"),
        ({"palette": "#123456,nope"}, "expected a hex color"),
        ({"darken": "block"}, "did you mean 'blocks'"),
        ({"groups_of": (4, 0)}, "row 5, column 1 is off the 4×8 grid"),
        ({"groups_of": "1,2"}, r"expected \(row, column\)"),
        ({"groups_of": (1.5, 2)}, r"expected \(row, column\)"),
        ({"palette": 5}, "expected a name or hex values"),
    ],
)
def test_a_look_that_does_not_fit_is_refused(look, message):
    with pytest.raises(InputError, match=message):
        paint(RULES, **look)


def test_inks_and_letters_tell_colors_apart():
    assert all(len(set(inks)) == len(inks) >= 8 for inks in PALETTES.values())
    assert letters_of(["blue", "black", "brown", "青"]) == "BLRA"
    assert len(set(letters_of(["x"] * 32))) == 32


def test_a_cell_that_is_left_out_is_in_no_group_of_a_picture():
    rules = rules_of(4, 4, 2, "", ["rows"], shape="....\n####\n.##.\n....")
    groups = study(rules, grids=0).figures()["groups-rows"]
    assert groups.caption == "Rows: 2 groups"
    for picture in (groups, paint(rules, outline="rows").picture(), paint(rules, groups_of=(0, 0)).picture()):
        image = picture.image(200).convert("L")
        assert image.crop((0, 0, 200, 40)).getextrema() == (255, 255)
