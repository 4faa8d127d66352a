"""Answers that show a picture from the icon set."""

from random import Random

import numpy as np
import pytest
from PIL import Image

import gridwright
from gridwright.api.generating import request_of
from gridwright.reasoning.generation.icons.catalog import icon_named, icons
from gridwright.reasoning.generation.icons.glyphs import glyph_of
from gridwright.reasoning.generation.icons.parts import count_parts
from tests.support import json_lines, run


def blacks_of(made):
    return np.array([[value == "#" for value in row] for row in made.answer])


def likeness(blacks, name):
    """The share of cells that agree with the icon as Pillow shrinks it."""
    cells = Image.fromarray(blacks)
    cells = cells.crop(cells.getbbox())
    icon = Image.fromarray(glyph_of(icon_named(name).glyph)).convert("L")
    return np.mean((np.array(icon.resize(cells.size, Image.Resampling.BOX)) > 127) == np.array(cells))


def test_every_name_leads_to_its_own_glyph():
    assert [icon for icon in icons() if icon_named(icon.name) != icon] == []
    assert len({glyph_of(icon.glyph).tobytes() for icon in icons()}) == len(icons())


@pytest.mark.parametrize("genre", ["crossapix", "nonogram", "mosaic"])
@pytest.mark.parametrize("picture", ["random", "anchor"])
def test_the_one_answer_looks_like_the_picture_that_is_named(genre, picture):
    made = gridwright.generate(genre, 12, 14, level="easy", picture=picture, seed=1)
    solution = gridwright.solve(made.puzzle)
    assert (solution.verdict, solution.answer) == ("unique", made.answer)
    assert picture in ("random", made.picture_name)
    assert likeness(blacks_of(made), made.picture_name) > 0.8 > likeness(blacks_of(made), "scissors")
    assert gridwright.read(made.to_json())[0].picture == made.picture_name


def test_parts_are_counted_as_a_flood_fill_counts_them():
    def flooded(marked):
        left, parts = set(zip(*np.nonzero(marked), strict=True)), 0
        while left:
            part, parts = [left.pop()], parts + 1
            for row, column in part:
                near = left & {(row + down, column + across) for down in (-1, 0, 1) for across in (-1, 0, 1)}
                part += near
                left -= near
        return parts

    rng = Random(1)
    for share in (0.2, 0.5, 0.8) * 10:
        black = np.array([[rng.random() < share for _ in range(9)] for _ in range(7)])
        assert count_parts(black) == (flooded(black), flooded(~np.pad(black, 1)))


def test_a_batch_repeats_no_picture_and_is_the_same_with_workers_resumed_or_alone(tmp_path):
    order = "generate", "nonogram", "--rows", 8, "--level", "easy", "--picture", "random", "--seed", 1
    whole = run(*order, "--count", 10, "--jobs", 2, "--json")
    for count in (5, 10):
        run(*order, "--count", count, "--jobs", 1, "-o", "batch.jsonl", "--resume", cwd=tmp_path)
    assert (tmp_path / "batch.jsonl").read_text(encoding="utf-8") == whole.stdout
    records = json_lines(whole)
    listed = run("generate", "nonogram", "--rows", 8, "--list-pictures")
    assert len({record["picture"] for record in records} & set(listed.stdout.splitlines())) == 10
    assert "bicycle" not in listed.stdout
    assert "Font Awesome" in listed.stderr
    alone = gridwright.generate("nonogram", 8, level="easy", picture="random", seed=records[-1]["seed"])
    assert alone.to_json() == records[-1]


@pytest.mark.parametrize("typed", ["Light Bulb", " light-bulb ", "LIGHT_BULB", "lightbulb"])
def test_names_as_people_type_them(typed):
    assert request_of("mosaic", picture=typed) == request_of("mosaic", picture="light bulb")


def test_a_file_comes_before_a_name_as_in_release_1_0(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.frombytes("L", (2, 1), bytes([0, 255])).save("cat", "PNG")
    assert request_of("crossapix", picture="cat").picture == ((True, False),)


def test_a_named_picture_finds_its_size_or_warns_of_one_too_small(caplog):
    side = request_of("nonogram", picture="bicycle").rows
    assert caplog.text == ""
    request_of("nonogram", 9, picture="bicycle")
    assert f"hard to make out at 9×9; it reads well at {side}×{side}" in caplog.text


def test_invert_swaps_the_colors():
    plain, swapped = (request_of("mosaic", picture="cat", invert=invert).picture for invert in (False, True))
    assert (np.array(plain) != np.array(swapped)).all()


@pytest.mark.parametrize(("genre", "side"), [("slant", 4), ("nonogram", 5)])
def test_auto_does_without_where_no_picture_can_be_had(genre, side):
    made = gridwright.generate(genre, side, picture="auto", seed=1)
    assert made == gridwright.generate(genre, side, seed=1)


def test_a_contact_sheet_names_the_pictures_only_with_the_answers():
    made = [gridwright.generate("mosaic", 10, picture=name, seed=1) for name in ("heart", "anchor")]
    assert "2, anchor" in gridwright.draw(*made, answer=True).svg()
    assert "2, anchor" not in gridwright.draw(*made).svg()


@pytest.mark.parametrize(
    ("genre", "options", "message"),
    [
        ("nonogram", {"picture": "umbrela"}, "did you mean 'umbrella'"),
        ("nonogram", {"picture": "random", "rows": 7}, "none reads well at 7×7"),
        ("nonogram", {"picture": "cat", "threshold": 9}, "a picture from a file"),
        ("nonogram", {"picture": 7}, "expected a name"),
        ("sudoku", {"picture": "random"}, "cannot be a picture"),
    ],
)
def test_refusals(genre, options, message):
    with pytest.raises(gridwright.InputError, match=message):
        gridwright.generate(genre, **options)


def test_a_batch_of_one_picture_says_why_it_ends():
    with pytest.raises(gridwright.GridwrightError, match="with this picture; for a batch, try"):
        list(gridwright.generate_many("nonogram", 8, picture="heart", count=2, seed=1))
