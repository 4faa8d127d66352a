"""What a phone or a publisher hands over: HEIC, PDF, and pages that are turned, shaded or crowded."""

import random
from pathlib import Path

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageDraw, ImageFont

import gridwright
from gridwright.reading.vision.pages import MOST_PAGES
from tests.support import missing
from tests.vision import puzzles
from tests.vision.prints import Style, printed
from tests.vision.wear import curled, encoded, photographed

SUDOKU = gridwright.read("example:sudoku")[0].puzzle


@pytest.fixture(scope="module")
def page():
    return gridwright.draw(SUDOKU).image(width=420).convert("RGB")


def read(data):
    (entry,) = gridwright.read_screenshot(data).entries
    return entry.puzzle.givens


def test_heic(page, tmp_path):
    pillow_heif.from_pillow(photographed(page)).save(tmp_path / "IMG_1.HEIC", quality=60)
    assert gridwright.read(tmp_path / "IMG_1.HEIC")[0].puzzle.givens == SUDOKU.givens


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_photo_that_was_taken_turned(page, degrees):
    assert read(encoded(page.rotate(degrees, expand=True))) == SUDOKU.givens


@pytest.mark.parametrize("width", [408, 420, 432])
def test_a_curled_page_with_a_soft_shadow_across_it(width):
    page = gridwright.draw(SUDOKU).image(width=width).convert("RGB")
    light = np.interp(np.arange(width), [190, 290], [1, 0.45])[:, None]
    shaded = Image.fromarray((np.asarray(curled(page)) * light).astype(np.uint8))
    assert read(encoded(shaded)) == SUDOKU.givens


def test_a_grid_does_not_grow_into_the_text_below_it(page):
    crowded = Image.new("RGB", (page.width, page.height + 150), "white")
    crowded.paste(page)
    text = "Fill in all the little lines, till it is full. " * 2
    for top in range(page.height - 8, crowded.height, 15):
        ImageDraw.Draw(crowded).text((top % 7, top), text, "black", ImageFont.load_default(16))
    assert read(encoded(crowded)) == SUDOKU.givens


def test_a_pdf_page_without_a_puzzle_is_passed_over(page):
    data = encoded(Image.new("RGB", page.size, "white"), "PDF", save_all=True, append_images=[page])
    (reading,) = gridwright.read_screenshot(data).readings
    assert (reading.page, reading.entry.puzzle.givens) == (1, SUDOKU.givens)


@pytest.mark.parametrize("crop", [b"8 0 9 9", b"9 9 20 20"])
def test_a_pdf_page_that_is_cropped_to_nothing_is_blank(crop):
    data = encoded(Image.new("L", (8, 8)), "PDF").replace(b"/MediaBox", b"/CropBox [%s] /MediaBox" % crop)
    with pytest.raises(gridwright.InputError, match="found no"):
        read(data)


def test_a_pdf_that_is_damaged_or_too_long_is_refused():
    with pytest.raises(gridwright.InputError, match="PDF is damaged"):
        read(b"%PDF-1.7\nnonsense")
    dot = Image.new("L", (8, 8))
    with pytest.raises(gridwright.InputError, match=f"{MOST_PAGES + 1} pages"):
        read(encoded(dot, "PDF", save_all=True, append_images=[dot] * MOST_PAGES))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["DejaVuSerif", "FreeMono", "FreeSerif", "LiberationSans-Bold"])
@pytest.mark.parametrize("make", [puzzles.slant, puzzles.numbrix])
def test_clear_digits_are_not_doubted(make, name):
    font = next(Path("/usr/share/fonts").rglob(f"{name}.ttf"), None) or missing(name)
    puzzle, _ = make(random.Random(name), 7, 7)
    (reading,) = gridwright.read_screenshot(encoded(printed(puzzle, Style(40, font=str(font))))).readings
    assert (reading.entry.puzzle, [clue for clue in reading.clues if clue.doubtful]) == (puzzle, [])
