import io
import random
import re
import subprocess
import sys

import pytest

from gridwright.drawing.marks import BRACKETS, Mark
from gridwright.drawing.picture import Picture, picture_of
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.geometry import grid_of
from gridwright.model.scene import Borders, Mosaic, Scene, Text
from tests.drawing import samples
from tests.drawing.samples import SOLVED, marked, mosaic, random_indexes


class Terminal(io.TextIOWrapper):
    def __init__(self, encoding="utf-8"):
        super().__init__(io.BytesIO(), encoding)

    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def _plain_environment(monkeypatch):
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "COLORTERM", "WT_SESSION"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")


def without_color(text):
    return re.sub(r"\x1b\[[\d;]*m", "", text)


def test_slant_has_clues_on_points_and_lines_in_cells():
    assert picture_of(*SOLVED["slant"]).text().splitlines() == [
        "1━━━━━0",
        "┃╲ ╲ ╲┃",
        "┃ 2 · ┃",
        "┃╱ ╱ ╲┃",
        "┗━━━1━┛",
    ]


def test_numbrix_tells_givens_holes_and_the_path_apart_without_color():
    assert picture_of(*SOLVED["numbrix"]).text().splitlines() == [
        "┏━━━━━━━━━━━┓",
        "┃░1░─ 2 ─ 3 ┃",
        "┃   ┏━━━┓ │ ┃",
        "┃ 8 ┃███┃ 4 ┃",
        "┃ │ ┗━━━┛ │ ┃",
        "┃ 7 ─ 6 ─░5░┃",
        "┗━━━━━━━━━━━┛",
    ]


def test_hidato_shows_steps_that_cross():
    assert "╳" in picture_of(*SOLVED["hidato"]).text()


def test_crossapix_shows_double_clues_and_cells_known_to_be_white():
    partial = (("#", "#", "."), (None, None, "."))
    assert picture_of(samples.CROSSAPIX, partial).text(unicode=False).splitlines() == [
        "        1   2   0",
        "            1   0",
        "      +-------+---+",
        "2   1 |#######| x |",
        "      +---+---+   |",
        "    1 |   |   | x |",
        "      +---+---+---+",
    ]


@pytest.mark.parametrize("genre", SOLVED)
def test_color_and_ascii_change_nothing_else(genre):
    picture = marked(genre)
    assert without_color(picture.text(color=True)) == picture.text() != picture.text(color=True)
    plain = picture.text(unicode=False)
    assert plain.isascii()
    assert "?" not in plain
    assert list(map(len, plain.splitlines())) == list(map(len, picture.text().splitlines()))


@pytest.mark.parametrize("tone", BRACKETS)
def test_marks_are_brackets_around_cells_clues_and_empty_places(tone):
    opening, closing = BRACKETS[tone]
    text = picture_of(samples.SLANT, samples.SLANT_ANSWER, [Mark(tone, [(1, 0)], [(1, 1), (1, 2)])]).text()
    assert all(f"{opening}{inside}{closing}" in text for inside in "╱2·")


@pytest.mark.parametrize("width", [12, 25, 40, 61, 80])
def test_a_wide_puzzle_is_cut_into_strips_that_lose_no_cell(width):
    rng = random.Random(width)
    answer = grid_of(3, 45, lambda _: rng.choice("/\\"))
    lines = (
        picture_of(Slant(grid_of(4, 46, lambda _: 2)), answer).text(unicode=False, width=width).splitlines()
    )
    rows = [re.findall(r"[/\\]", line) for line in lines if re.search(r"[/\\]", line)]
    assert tuple(tuple(slant for strip in rows[row::3] for slant in strip) for row in range(3)) == answer
    assert max(len(line) for line in lines if not line.startswith("Columns")) <= width


def test_colors_become_letters_without_color():
    letters = [["ABC".index(letter) for letter in line.split()] for line in mosaic(4, 6).text().splitlines()]
    assert letters == list(map(list, random_indexes(4, 6)))


def test_a_mosaic_with_borders_keeps_its_own_letters():
    scene = Scene(1, 2, [Mosaic([[1, 0]], samples.PALETTE, "ry"), Borders([[0, 1]])])
    assert Picture(scene).text().splitlines()[1] == "┃ y ┃ r ┃"


@pytest.mark.parametrize("aspect", [0.5, 1, 2, 3])
def test_blocks_honor_the_shape_of_cells(aspect):
    lines = without_color(mosaic(4, 4, cell_aspect=aspect).text(color=True)).splitlines()
    assert 2 * len(lines) / len(lines[0]) == aspect


def test_a_wide_mosaic_says_what_it_leaves_out():
    *lines, remark = mosaic(100, 200).text(width=60).splitlines()
    assert {len(line) for line in lines} == {60}
    assert remark == "(the top left 30×60 of 100×200 cells)"


def test_the_stream_and_the_environment_decide(monkeypatch):
    picture = mosaic(2, 30)
    assert picture.text_for(io.StringIO()) == picture.text()
    assert "38;5;" in picture.text_for(Terminal())
    assert picture.text_for(Terminal("cp1252")).isascii()
    monkeypatch.setenv("COLORTERM", "truecolor")
    assert "2;214;40;40" in picture.text_for(Terminal())
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("COLUMNS", "40")
    assert picture.text_for(Terminal()) == picture.text(width=40) != picture.text()


def test_text_cannot_steer_the_terminal():
    assert "\x1b" not in Picture(Scene(1, 1, [Text((0.5, 0.5), "\x1b[2J")])).text()


def test_text_needs_no_heavy_library():
    program = (
        "import sys; from gridwright.genres.slant.puzzle import Slant;"
        "from gridwright.drawing.picture import picture_of; picture_of(Slant([[1, 0], [0, 1]])).text();"
        "print([name for name in ('numpy', 'PIL', 'reportlab') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
