import io
import json
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

import gridwright
from gridwright.api.screenshots import read_screenshot
from gridwright.drawing.picture import picture_of
from gridwright.genres.hidato import Hidato
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.model.errors import InputError
from tests.vision import puzzles
from tests.vision.prints import THEMES, Style, box_of, printed
from tests.vision.puzzles import essence, half_played
from tests.vision.wear import WEAR, encoded, on_page

MAKERS = {"slant": puzzles.slant, "numbrix": puzzles.numbrix, "crossapix": puzzles.crossapix}
NUMBRIX = puzzles.numbrix(random.Random(5), 5, 5)[0]


def only_entry(image, genre=None):
    (entry,) = read_screenshot(encoded(image), genre).entries
    return entry


def doubts(entry):
    """Random puzzles may well have several answers."""
    return [note for note in entry.notes if "several answers" not in note]


@pytest.mark.slow
@pytest.mark.parametrize("wear", WEAR)
@pytest.mark.parametrize("genre", MAKERS)
def test_worn_prints_read_exactly(genre, wear):
    rng = random.Random(genre + wear)
    puzzle, answer = MAKERS[genre](rng, 5, 6)
    marks = None if genre == "numbrix" else half_played(rng, puzzle, answer)
    entry = only_entry(WEAR[wear](printed(puzzle, Style(32, rng.choice(list(THEMES))), marks)))
    assert (essence(entry.puzzle), entry.answer) == (essence(puzzle), marks)


@pytest.mark.parametrize("genre", MAKERS)
def test_our_own_drawings_read_back_from_their_pixels(genre):
    rng = random.Random(1)
    puzzle, answer = MAKERS[genre](rng, 6, 7)
    marks = None if genre == "numbrix" else half_played(rng, puzzle, answer)
    entry = only_entry(picture_of(puzzle, marks).image(width=360))
    assert (essence(entry.puzzle), entry.answer, doubts(entry)) == (essence(puzzle), marks, [])


@pytest.mark.slow
@pytest.mark.parametrize("style", [Style(17, "pastel", digits=0.72, thick=0.18), Style(30, boxed_clues=True)])
def test_double_clues_that_are_crowded_or_boxed(style):
    puzzle, _ = puzzles.crossapix(random.Random(2), 22, 24, double=True)
    assert essence(only_entry(printed(puzzle, style)).puzzle) == essence(puzzle)


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["pastel", "sand"])
def test_a_grid_does_not_grow_into_a_grainy_page(theme):
    puzzle = puzzles.slant(random.Random(13), 9, 9)[0]
    image = printed(puzzle, Style(26, theme)).convert("L")
    tilted = image.rotate(4, Image.Resampling.BICUBIC, expand=True, fillcolor=image.getpixel((0, 0)))
    page = np.pad(np.asarray(tilted), ((0, 0), (150, 150)), "edge")
    grainy = page + np.random.default_rng(0).normal(0, 8, page.shape)
    assert only_entry(Image.fromarray(grainy.clip(0, 255).astype(np.uint8))).puzzle == puzzle


@pytest.mark.parametrize(("share", "cell", "radius"), [(0.85, 24, 0.35), (1, 36, 0.37), (0.95, 48, 0.42)])
def test_slant_with_crowded_circles(share, cell, radius):
    puzzle, _ = puzzles.slant(random.Random(11), 8, 8, share)
    assert only_entry(printed(puzzle, Style(cell, "gray", radius=radius))).puzzle == puzzle


def test_a_solved_picture_keeps_the_tiles_under_its_shading():
    puzzle, answer = puzzles.crossapix(random.Random(12), 12, 12)
    assert essence(only_entry(picture_of(puzzle, answer).image()).puzzle) == essence(puzzle)


def test_absent_line_clues_stay_absent():
    puzzle = puzzles.crossapix(random.Random(3), 6, 6)[0]
    puzzle = puzzle.with_clues({("row_counts", 0): None, ("column_counts", 3): None})
    assert essence(only_entry(printed(puzzle)).puzzle) == essence(puzzle)


@pytest.mark.parametrize("open_holes", [False, True])
def test_hidato_with_holes(open_holes):
    puzzle = Hidato(puzzles.numbrix(random.Random(4), 6, 6, holes=4)[0].givens)
    assert only_entry(printed(puzzle, Style(open_holes=open_holes)), "hidato").puzzle == puzzle


def test_a_hidato_that_is_not_named_is_a_numbrix_with_a_note():
    entry = only_entry(printed(gridwright.read("example:hidato")[0].puzzle))
    assert (entry.puzzle.genre, entry.notes[-1]) == (
        "numbrix",
        "It fits Hidato; to choose, give --genre hidato.",
    )


def test_several_puzzles_come_in_reading_order():
    rng, page = random.Random(6), Image.new("RGB", (600, 600), "white")
    made = [MAKERS[genre](rng, 5, 5)[0] for genre in ("crossapix", "slant", "numbrix", "slant")]
    for puzzle, corner in zip(made, [(0, 20), (300, 0), (0, 300), (300, 310)], strict=True):
        page.paste(printed(puzzle, Style(30)), corner)
    entries = read_screenshot(encoded(page)).entries
    assert [essence(entry.puzzle) for entry in entries] == [essence(puzzle) for puzzle in made]


def test_a_solution_beside_its_puzzle_is_left_out_with_a_note():
    (puzzle, answer), page = puzzles.slant(random.Random(7), 5, 5), Image.new("RGB", (650, 330), "white")
    page.paste(printed(puzzle, marks=answer))
    page.paste(printed(puzzle), (325, 0))
    entry = only_entry(page)
    assert (entry.puzzle, entry.answer) == (puzzle, None)
    assert "solved" in entry.notes[0]


@pytest.mark.parametrize("genre", ["slant", "numbrix"])
def test_a_blotted_clue_is_left_out_and_told(genre):
    puzzle = MAKERS[genre](random.Random(8), 6, 6)[0]
    at, image = puzzle.given_clues()[5].at, printed(puzzle)
    left, top, right, bottom = box_of(Style(), *at)
    middle = (left, top) if genre == "slant" else ((left + right) / 2, (top + bottom) / 2)
    ImageDraw.Draw(image).circle(middle, 12, "#202020")
    entry = only_entry(image)
    assert entry.puzzle == puzzle.with_clues({at: None})
    assert doubts(entry) == [f"Row {at[0] + 1}, column {at[1] + 1} is illegible, and was left out."]


@pytest.mark.parametrize("genre", MAKERS)
def test_a_clear_misprint_is_read_as_printed(genre):
    puzzle = MAKERS[genre](random.Random(9), 6, 6)[0]
    at, value = next(clue for clue in puzzle.given_clues() if clue.value != 4)
    misprinted = puzzle.with_clues({at: value + 1})
    entry = only_entry(printed(misprinted))
    assert essence(entry.puzzle) == essence(misprinted)
    is_impossible = gridwright.solve(misprinted).verdict == "impossible"
    assert any("misprinted or misread" in note for note in entry.notes) == is_impossible


def test_a_lost_column_is_told():
    (note,) = only_entry(printed(Numbrix([[1, None, 3], [8, None, 6], [9, None, 11]]))).notes
    assert note.startswith("As read, with 3×3 cells, the clues contradict")


def test_sparse_counts_beside_full_runs():
    puzzle = puzzles.crossapix(random.Random(2), 10, 10, double=True)[0]
    puzzle = puzzle.with_clues({("column_counts", line): None for line in (0, 2, 3, 6, 8)})
    assert essence(only_entry(printed(puzzle)).puzzle) == essence(puzzle)


@pytest.mark.parametrize("genre", MAKERS)
def test_a_grid_that_the_image_cuts_off_is_told(genre):
    image = printed(MAKERS[genre](random.Random(10), 7, 6)[0])
    entry = only_entry(image.crop((0, 0, image.width, box_of(Style(), 5.6, 0)[1])))
    assert entry.puzzle.board.rows == 5
    assert "run off" in entry.notes[0]


def test_the_result_places_each_clue_and_draws_itself():
    screenshot = read_screenshot(encoded(printed(NUMBRIX)))
    (reading,) = screenshot.readings
    assert reading.confidence.keys() == dict(NUMBRIX.given_clues()).keys()
    for clue in reading.clues:
        left, top, right, bottom = box_of(Style(), *clue.at)
        assert left < clue.box.left < clue.box.right < right
        assert top < clue.box.top < clue.box.bottom < bottom
    assert pickle.loads(pickle.dumps(screenshot)) == screenshot
    assert json.loads(json.dumps(screenshot.to_json()))["readings"][0]["puzzle"]["genre"] == "numbrix"
    overlay = np.asarray(Image.open(io.BytesIO(screenshot.overlay())))
    assert (overlay == (0, 0x7A, 0x55)).all(-1).any()


def letters_in_a_grid():
    image = printed(Numbrix([[None] * 4] * 4))
    for index, letter in enumerate("WORDGAMETHATFANS"):
        left, top, *_ = box_of(Style(), *divmod(index, 4))
        ImageDraw.Draw(image).text((left + 10, top + 6), letter, "black", ImageFont.load_default(22))
    return image


NO_PUZZLE = {
    "one pixel": lambda: Image.new("RGB", (1, 1)),
    "the longest strip": lambda: Image.new("RGB", (30_000, 20)),
    "a page of text": lambda: on_page(Image.new("RGB", (200, 200), "white")),
    "noise": lambda: Image.fromarray(np.random.default_rng(0).integers(0, 255, (160, 160), np.uint8)),
    "an empty grid": lambda: printed(Numbrix([[None] * 5] * 5)),
    "letters": letters_in_a_grid,
    "a Latin square": lambda: printed(Numbrix([[(r + c) % 5 + 1 for c in range(5)] for r in range(5)])),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", NO_PUZZLE)
def test_an_image_with_no_puzzle_is_refused(name):
    with pytest.raises(InputError, match=r"found no .* puzzle"):
        only_entry(NO_PUZZLE[name]())


def test_only_the_given_genre_is_tried():
    with pytest.raises(InputError, match="found no Slant puzzle"):
        only_entry(printed(NUMBRIX), "slant")


def test_a_path_is_read_and_named_in_errors(tmp_path):
    printed(NUMBRIX).save(tmp_path / "shot.png")
    assert read_screenshot(str(tmp_path / "shot.png")).entries[0].puzzle == NUMBRIX
    with pytest.raises(InputError, match=r"gone\.png: no such file"):
        read_screenshot(tmp_path / "gone.png")


def test_without_opencv_the_error_gives_the_install_line():
    script = (
        "import runpy, sys; sys.modules['cv2'] = None; runpy.run_module('gridwright', run_name='__main__')"
    )
    command = [sys.executable, "-c", script, "solve", "-"]
    done = subprocess.run(command, input=encoded(printed(NUMBRIX)), capture_output=True)
    assert b'pip install ".[vision]"' in done.stderr
    assert b"Traceback" not in done.stderr
