"""Cross-a-Pix from an image or a word."""

import io
from collections import Counter
from random import Random
from statistics import mean

import pytest
from PIL import Image, ImageDraw

import gridwright
from gridwright.api.generating import request_of
from gridwright.model.geometry import SIDES, entries, shifted

KEY = [
    "............",
    ".####.......",
    ".#..#######.",
    ".#..#...#.#.",
    ".####...#...",
    "............",
]


def image_of(ink, paper, mode="RGB", scale=10):
    image = Image.new(mode, (len(KEY[0]), len(KEY)))
    image.putdata([ink if mark == "#" else paper for row in KEY for mark in row])
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def shown(rows=None, columns=None, **options):
    picture = request_of("crossapix", rows, columns, **options).picture
    return ["".join(".#"[black] for black in row) for row in picture]


def upright_by_exif():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(image_of(0, 255, "L").rotate(90, expand=True), "JPEG", exif=exif)


@pytest.mark.parametrize(
    "data",
    [
        saved(image_of((0, 0, 0), (255, 255, 255))),
        saved(image_of((150, 160, 150), (200, 190, 210)), "JPEG"),
        saved(image_of((0, 0, 0, 255), (0, 0, 0, 0), "RGBA")),
        saved(image_of((255, 255, 255, 255), (0, 0, 0, 0), "RGBA")),
        saved(image_of(1, 0, "P"), "GIF", transparency=0, palette=bytes([0, 0, 0, 90, 0, 0])),
        saved(image_of(9000, 60000, "I").convert("I;16")),
        upright_by_exif(),
    ],
    ids=["plain", "faint", "clear", "white on clear", "gif", "deep", "turned"],
)
def test_images_as_people_have_them_give_the_same_cells(data):
    assert shown(6, picture=data) == KEY


def test_size_threshold_and_invert():
    data = saved(image_of(100, 200, "L", scale=1))
    assert shown(picture=data) == shown(picture=data, threshold=150) == KEY
    assert shown(8, 12, picture=data) == ["." * 12, *KEY, "." * 12]
    assert shown(picture=data, invert=True)[0] == "#" * 12
    with pytest.raises(gridwright.InputError, match="all white"):
        shown(picture=data, threshold=50)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_answer_is_the_picture_at_any_level(level, tmp_path):
    image_of(0, 255, "L").save(tmp_path / "key.png")
    made = gridwright.generate("crossapix", 6, picture=tmp_path / "key.png", level=level, blanks=True, seed=1)
    assert gridwright.solve(made.puzzle).to_json()["answer"] == KEY
    assert gridwright.grade(made.puzzle).level == level


def test_every_clue_stays_unless_blanks_are_asked_for():
    puzzle = gridwright.generate("crossapix", text="Hi", clues="double", seed=1).puzzle
    assert None not in puzzle.clue_places().values()
    with pytest.raises(gridwright.GridwrightError, match="keeps all its clues; try --blanks"):
        gridwright.generate("crossapix", 7, text="I", clues="double", level="hard", seed=1)


def test_noise_can_be_a_picture_too():
    image = Image.frombytes("L", (16, 16), Random(0).randbytes(256))
    made = gridwright.generate("crossapix", picture=saved(image), seed=0)
    assert made.to_json()["answer"] == shown(picture=saved(image))


def test_tiles_are_whole_and_varied_and_do_not_show_the_picture():
    image = Image.new("L", (300, 300), 255)
    ImageDraw.Draw(image).ellipse((30, 40, 270, 260), outline=0, width=70)
    made = gridwright.generate("crossapix", 30, picture=saved(image), seed=0)
    tiles, color = made.puzzle.board.tiles, dict(entries(made.answer))
    for tile in tiles:
        reached = [tile[0]]
        for cell in reached:
            reached += [near for near in shifted(cell, SIDES) if near in tile and near not in reached]
        assert len(reached) == len(tile)
    assert len({tuple((r - tile[0][0], c - tile[0][1]) for r, c in tile) for tile in tiles}) > 50
    black, white = (mean(len(tile) for tile in tiles if color[tile[0]] == shade) for shade in "#.")
    assert 0.7 < black / white < 1.4
    region = dict(entries(made.puzzle.regions))
    borders = Counter(
        color[cell] == color[near]
        for cell in region
        for near in shifted(cell, SIDES)
        if region.get(near, region[cell]) != region[cell]
    )
    assert borders[True] > 4 * borders[False]


def test_text_is_legible_and_becomes_the_answer():
    assert shown(7, 7, text="L") == [".......", *["..#...."] * 4, "..###..", "......."]
    made = gridwright.generate("crossapix", 18, 24, text="Go on", seed=0)
    assert made.to_json()["answer"] == shown(18, 24, text="Go on")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"picture": b"not an image"}, "picture: the image is damaged"),
        ({"picture": "nowhere.png"}, "nowhere.png: no such file"),
        ({"picture": saved(Image.new("RGBA", (9, 9)))}, "all white"),
        ({"picture": b"", "text": "A"}, "not both"),
        ({"text": " "}, "1 to 100 characters"),
        ({"text": "WIDE", "rows": 5, "columns": 5}, "does not fit"),
        ({"text": "a\x1b"}, "no installed font"),
        ({"threshold": 9}, "goes with a picture"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(gridwright.InputError, match=message):
        gridwright.generate("crossapix", **options)
