"""Grids that show a picture from afar."""

import io
import json

import numpy as np
import pytest
from PIL import Image

from gridwright import paint
from gridwright.model.errors import InputError
from tests.colors.oracle import obeys, pins, rules_of
from tests.support import json_lines, run

GRAYS = "#000,#555,#aaa,#fff"
WAVES = np.fromfunction(lambda y, x: 128 + 120 * np.sin(x / 18 + 1) * np.sin(y / 14), (120, 120))


def png(pixels):
    Image.fromarray(np.asarray(pixels, np.uint8)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def from_afar(levels):
    return np.asarray(
        Image.fromarray(np.asarray(levels, np.float32)).resize((8, 8), Image.Resampling.BOX)
    ).ravel()


def correlation(painting):
    return np.corrcoef(from_afar(painting.answer), from_afar(WAVES))[0, 1]


@pytest.mark.parametrize(
    ("rules", "least"),
    [
        (rules_of(32, 32, 4), 0.97),
        (rules_of(32, 32, 4, "island", pins=pins((5, 5, 0), (5, 4, 0), (20, 9, 3))), 0.95),
        (rules_of(32, 32, 4, "horizontal vertical", wrap="both"), 0.85),
        (rules_of(32, 32, 4, "", ["rows", "columns"]), 0.85),
        (rules_of(16, 48, 4, cell_aspect=3), 0.95),
    ],
)
def test_the_grid_obeys_its_rules_and_shows_the_picture(rules, least):
    painting = paint(rules, seed=1, like=png(WAVES), palette=GRAYS)
    assert obeys(rules, painting.answer)
    assert correlation(painting) > least
    stored = json.loads(json.dumps(painting.to_json()))
    assert paint(stored, seed=1).answer == painting.answer
    again = paint(stored, seed=2)
    assert again.answer != painting.answer
    assert correlation(again) > least


def test_each_part_gets_the_ink_of_its_hue_and_a_wide_picture_loses_its_sides():
    flag = np.repeat([[[0, 0, 255], [255, 0, 0], [255, 255, 0], [0, 0, 255]]] * 20, 10, axis=1)
    shape = "\n".join([".#######", *["########"] * 7])
    painting = paint(rules_of(8, 8, 3, shape=shape), seed=1, like=png(flag))
    assert painting.answer == (("#", 0, 0, 0, 1, 1, 1, 1), *[(0, 0, 0, 0, 1, 1, 1, 1)] * 7)
    assert painting.resemblance == 1


def test_the_command_says_when_the_rules_leave_too_little_room(tmp_path):
    (tmp_path / "ramp.png").write_bytes(png(np.tile(np.arange(0, 256, 8), (32, 1))))
    for distribution, is_cramped in (("rows", False), ("columns", True)):
        rules = rules_of(16, 16, 4, "", [distribution])
        (tmp_path / "rules.json").write_text(json.dumps(rules))
        done = run("paint", "rules.json", "--like", "ramp.png", "--palette", GRAYS, "--json", cwd=tmp_path)
        (record,) = json_lines(done)
        assert obeys(rules, record["answer"])
        assert ("too little room" in done.stderr) == (record["resemblance"] < 0.5) == is_cramped


def test_impossible_rules_get_their_own_conflict():
    rules = rules_of(3, 3, 2, "", ["rows"])
    assert paint(rules, like=png(WAVES)).conflict == paint(rules).conflict != ()


@pytest.mark.parametrize("pixels", [[[7]], [[0] * 500], np.zeros((9, 9, 4))])
@pytest.mark.parametrize("rules", [rules_of(1, 1, 1), rules_of(1, 9, 2), rules_of(5, 3, 3, cell_aspect=20)])
def test_the_least_pictures_and_grids_paint(rules, pixels):
    assert obeys(rules, paint(rules, like=png(pixels)).answer)


@pytest.mark.parametrize(
    ("rules", "like", "message"),
    [
        ("quilt", "gone.jpg", "gone.jpg: no such file"),
        ("quilt", b"not a picture", "like: the image is damaged"),
        ("quilt", 7, "like: expected an image file"),
        (rules_of(2, 2, 2, "", ["whole"] * 16), png(WAVES), "these rules have all 16"),
    ],
    ids=range(4),
)
def test_what_cannot_be_imitated_is_refused(rules, like, message):
    with pytest.raises(InputError, match=message):
        paint(rules, like=like)
