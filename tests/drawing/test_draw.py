import json
import re
from dataclasses import replace

import pytest
from PIL import Image

from gridwright.api.drawings.draw import draw
from gridwright.api.reading import read_one
from gridwright.drawing.picture import picture_of
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.errors import InputError
from gridwright.model.geometry import grid_of
from gridwright.puzzle.documents import Entry
from tests.books.reading import poppler
from tests.drawing import samples
from tests.drawing.samples import SOLVED
from tests.support import json_lines, run

STRIP = Numbrix([[1, None, None]], id="strip")
BROKEN = Numbrix([[None, 1, None]], id="broken")


def pages(path):
    return poppler("pdftotext", "-enc", "UTF-8", "-layout", path, "-").split("\f")[:-1]


def blank_slant(rows, columns):
    return Slant(grid_of(rows + 1, columns + 1, lambda _: None))


def batch(*puzzles):
    return "".join(json.dumps(Entry(puzzle).to_json()) + "\n" for puzzle in puzzles)


def test_a_puzzle_is_blank_unless_its_answer_is_asked_for():
    marks = ((1, None, 3),)
    assert draw(Entry(STRIP, marks)) == picture_of(STRIP)
    assert draw(Entry(STRIP, marks), answer=True) == picture_of(STRIP, marks)
    assert draw(STRIP, answer=True) == picture_of(STRIP, ((1, 2, 3),))


def test_several_puzzles_make_a_captioned_sheet():
    sheet = draw(Entry(STRIP, level="easy"), samples.HIDATO, BROKEN, answer=True)
    captions = [picture.caption for picture in sheet.pictures]
    assert captions == ["strip, easy", "2, one of several answers", "broken, no answer"]


def test_a_book_has_names_levels_rules_numbers_and_answers(tmp_path):
    name = "Café <b>&amp;</b> (1)"
    entries = [Entry(replace(STRIP, id=name), ((1, None, None),), "hard"), *[Entry(STRIP)] * 6]
    draw(*entries, output=tmp_path / "book.pdf", title="Über <i>")
    first, second, answers = pages(tmp_path / "book.pdf")
    assert all(
        words in first for words in ("Über <i>", "1 Café <b>&amp;</b>", "hard", STRIP.instructions, "6 strip")
    )
    assert "7 strip" in second
    assert answers.split()[0] == "Answers"
    assert len(re.findall(r"1 +2 +3", answers)) == 7
    assert not re.search(r"1 +2 +3", first)
    assert [page.split()[-1] for page in (first, second, answers)] == ["1", "2", "3"]


@pytest.mark.parametrize(("side", "on_a_page"), [(6, 6), (12, 4), (15, 2), (30, 1)])
@pytest.mark.parametrize(("paper", "size"), [("a4", "(A4)"), ("Letter", "(letter)")])
def test_larger_puzzles_get_more_room(tmp_path, side, on_a_page, paper, size):
    draw(*[blank_slant(side, side)] * 12, output=tmp_path / "book.pdf", answer=False, paper=paper)
    assert len(pages(tmp_path / "book.pdf")) == 12 // on_a_page
    assert size in poppler("pdfinfo", tmp_path / "book.pdf")


def test_a_very_wide_puzzle_turns_its_page(tmp_path):
    draw(blank_slant(30, 60), output=tmp_path / "book.pdf", answer=False)
    assert "841.89 x 595.28" in poppler("pdfinfo", tmp_path / "book.pdf")


def test_a_book_of_any_genres_is_vector_gray_and_inside_its_margins(tmp_path):
    plug_in = Entry(samples.Quarters([[1, None, None, None]] * 4), ((1, 2, 3, 4),) * 4)
    book = tmp_path / "book.pdf"
    draw(*(Entry(*pair) for pair in SOLVED.values()), plug_in, output=book)
    assert "Quarters: Fill each quarter." in pages(book)[0]
    assert len(poppler("pdfimages", "-list", book).splitlines()) == 2  # only the table's heading
    assert " no " not in poppler("pdffonts", book)  # every font is embedded
    poppler("pdftoppm", "-r", "72", "-png", book, tmp_path / "page")
    for path in sorted(tmp_path.glob("page*.png")):
        image = Image.open(path).convert("RGB")
        assert max(max(color) - min(color) for _, color in image.getcolors(100_000)) < 12
        left, top, right, bottom = image.convert("L").point(lambda gray: gray < 250).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 28


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"output": "a.jpg"}, "must end in"),
        ({"output": "a.pdf", "paper": "leter"}, "did you mean 'letter'"),
        ({"output": "a.png", "title": "Mine"}, "only a book has a title"),
        ({"output": "a.pdf", "columns": 2}, "a book sets its own columns"),
        ({"palette": "gray"}, "Numbrix is drawn without the option 'palette'"),
    ],
)
def test_settings_that_make_no_sense_are_refused(tmp_path, monkeypatch, settings, complaint):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=complaint):
        draw(STRIP, **settings)


@pytest.mark.parametrize("name", ["art.png", "art.svg"])
def test_a_color_grid_shows_its_cells_and_can_be_read_back(tmp_path, name):
    painted = Entry(read_one("featured").puzzle, samples.random_indexes(16, 32))
    picture = draw(painted, output=tmp_path / name, answer=False, darken="rings")
    assert picture.scene == painted.puzzle.draw(painted.answer, darken="rings")
    assert read_one(tmp_path / name).answer == painted.answer
    with pytest.raises(InputError, match="`paint` them first"):
        draw("featured")


def test_the_command_draws_to_the_terminal_or_a_file(tmp_path):
    assert picture_of(STRIP).text() in run("draw", "-", stdin=batch(STRIP)).stdout
    done = run("draw", "-", "-o", tmp_path / "é a.PNG", "--width", "2in", "--dpi", "100", stdin=batch(STRIP))
    assert (done.returncode, done.stdout) == (0, "")
    assert Image.open(tmp_path / "é a.PNG").width == 200


def test_a_bad_item_is_reported_and_the_others_are_drawn(tmp_path):
    lines = batch(STRIP) + '{"genre": "slant"}\n' + batch(BROKEN)
    done = run("draw", "-", "-o", tmp_path / "book.pdf", "--json", stdin=lines)
    assert done.returncode == 2
    assert [record.get("verdict", "error") for record in json_lines(done)] == [
        "unique",
        "error",
        "impossible",
    ]
    assert "no answer" in pages(tmp_path / "book.pdf")[-1]


def test_a_puzzle_without_an_answer_fails_the_command(tmp_path):
    done = run("draw", "-", "--answer", "-o", tmp_path / "a.svg", stdin=batch(BROKEN))
    assert done.returncode == 1
    assert "no answer" in done.stderr
