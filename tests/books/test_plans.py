"""Reading a plan, and what is said of its mistakes."""

import json
import struct
import tomllib
from pathlib import Path

import pytest

import gridwright
from gridwright import InputError
from gridwright.api.books.plan import read_plan
from gridwright.drawing.type.fonts import plain_face
from tests.support import FIXTURES, run

SLANT = '[[section]]\ngenre = "slant"\nrows = 4\n'
NONOGRAM = '[[section]]\ngenre = "nonogram"\n'
SOUND = f'title = "Café"\n{SLANT}'


@pytest.fixture
def no_work(monkeypatch):
    monkeypatch.setattr("gridwright.api.books.gathering.gather", lambda *_: pytest.fail("work began"))


@pytest.mark.usefixtures("no_work")
@pytest.mark.parametrize(
    ("section", "message"),
    [
        ('genre = "slnat"', "unknown genre 'slnat'; did you mean 'slant'"),
        ("count = 3", "it needs a genre"),
        ('genre = "slant"\ncolums = 4', "did you mean 'columns'"),
        ('genre = "slant"\npaper = "a5"', "paper is for the whole book"),
        ('genre = "slant"\nlevels = ["easy", "hrad"]', "did you mean 'hard'"),
        ('genre = "slant"\ncount = 1\nlevels = ["easy", "hard"]', "1 puzzle cannot have 2 levels"),
        ('genre = "slant"\ncount = "6"', "count: expected a whole number"),
        ('genre = "slant"\ncount = 5000', "at most 5,000 puzzles"),
        ('genre = "slant"\nstars = 2', "no choice of stars"),
        ('genre = "slant"\nrows = 40\nper_page = 6', "fewer to a page"),
        ('genre = "slant"\nnote = "\\U00010D00"', "note: no font here has .* Noto Sans Hanifi"),
        ('genre = "sudoku"\nrows = 7', "try jigsaw = true"),
        ('genre = "nonogram"\npicture = "catt"', "did you mean 'cat'"),
        ('genre = "nonogram"\npicture = "cat"\ncount = 2', "it makes one puzzle"),
        ('files = ["absent.json"]', "there is no file absent.json"),
        ('files = ["example:slant"]\nrows = 5', "rows is for puzzles that are generated"),
        ('files = ["example:slant", "example:akari"]', "a section of its own"),
    ],
)
def test_a_mistake_is_named_with_its_section_before_any_work(section, message):
    with pytest.raises(InputError, match=f"^section 2.*{message}"):
        gridwright.book(f"{SOUND}[[section]]\n{section}\n")


@pytest.mark.usefixtures("no_work")
@pytest.mark.parametrize(
    ("plan", "message"),
    [
        (SLANT, "needs a title"),
        ('title = "T"\n[section]\ngenre = "slant"', r"\[\[section\]\]"),
        (f"format = 2\n{SOUND}", "format 2 is newer"),
        (f"rows = 5\n{SOUND}", "rows is for a section"),
        (f'paper = "6x9"\n{SOUND}', "such as 6x9in"),
        (f"margin = 12\n{SOUND}", "margin: expected a length"),
        (f'margin = "9cm"\n{SOUND}', "the margins leave"),
        (f'font = "absent.ttf"\n{SOUND}', "font: there is no file"),
        (f"font = {json.dumps(__file__)}\n{SOUND}", "no TrueType or OpenType font"),
        (f"font = '{'x' * 300}'\n{SOUND}", r"font: there is no file 'x+\.\.\.;"),
        pytest.param(f"{SOUND}count = 0x{'f' * 4000}", "line 5: this number is too long", id="endless"),
        (f"{SOUND}count =\n", "line 5, column 8: not valid TOML"),
        (f'{SOUND}{NONOGRAM}picture = "cat"\n{NONOGRAM}picture = "Cat"', "section 3 .* that of section 2"),
    ],
)
def test_a_mistake_in_the_whole_is_named(plan, message):
    with pytest.raises(InputError, match=message):
        gridwright.book(plan)


@pytest.mark.parametrize(
    ("change", "place"),
    [({"format": 10**5000}, "format"), ({"section": [{}, {"score": [1, 10**5000]}]}, "section 2: score")],
    ids=["book", "section"],
)
def test_a_number_that_python_cannot_write_is_named(change, place):
    with pytest.raises(InputError, match=f"^{place}: a number is too long"):
        gridwright.book(tomllib.loads(SOUND) | change)


@pytest.mark.usefixtures("no_work")
@pytest.mark.parametrize("table", [b"hmtx", b"glyf", b"loca"])
def test_a_font_that_has_lost_a_table_is_refused(tmp_path, table):
    font = bytearray(Path(plain_face(bold=False).path).read_bytes())
    start, length = struct.unpack_from(">II", font, font.index(table) + 8)
    font[start : start + length] = bytes(length)
    (path := tmp_path / "damaged.ttf").write_bytes(font)
    with pytest.raises(InputError, match=r"^font: .* is damaged"):
        gridwright.book(tomllib.loads(SOUND) | {"font": str(path)})


@pytest.mark.usefixtures("no_work")
@pytest.mark.parametrize(("name", "message"), [("book.png", "end in .pdf"), ("absent/book.pdf", "absent")])
def test_an_output_that_cannot_be_written_is_refused_first(tmp_path, name, message):
    with pytest.raises(gridwright.GridwrightError, match=message):
        gridwright.book(SOUND, tmp_path / name)


@pytest.mark.parametrize(
    "saved",
    [
        SOUND.encode("utf-8-sig"),
        SOUND.encode("utf-16"),
        SOUND.encode("cp1252"),
        SOUND.replace("\n", "\r\n").encode(),
        SOUND.replace('"Café"', "“Café”").encode(),
        f"```toml\n{SOUND}```\n".encode(),
    ],
)
def test_a_plan_as_people_save_it_is_the_same_plan(tmp_path, saved):
    (tmp_path / "plan.toml").write_bytes(saved)
    assert read_plan(tmp_path / "plan.toml") == read_plan(tomllib.loads(SOUND))


def test_a_plan_of_format_1_opens_whole():
    plan = read_plan(FIXTURES / "book-plan-1.toml")
    assert plan.titles == (
        "Every key",
        "A plan of format 1",
        "The Editors",
        ("First edition", "All puzzles are new."),
    )
    design = plan.design
    millimeters = [round(points / 72 * 25.4) for points in (*design.paper, design.margin, design.bleed)]
    assert (millimeters, design.gutter, design.has_inner_bleed) == ([170, 240, 14, 3], 18, False)
    assert [(s.title, s.count, s.seed, s.per_page, s.has_hints, s.has_example) for s in plan.sections] == [
        ("Diagonals", 4, 11, 4, True, True),
        ("Nonogram", 1, 3, 2, False, False),
        ("Cross-a-Pix", 1, 11, 1, True, True),
    ]
    assert [(str(request), request.symmetry, count) for request, count in plan.sections[0].orders] == [
        ("medium 5×6 Slant", "rotational", 2),
        ("easy 5×6 Slant", "rotational", 2),
    ]


def test_a_picture_is_a_file_beside_the_plan_or_else_a_name(tmp_path, monkeypatch):
    (folder := tmp_path / "plans").mkdir()
    (folder / "plan.toml").write_text(f'title = "T"\n{NONOGRAM}picture = "cat"\n')
    (tmp_path / "cat").write_text("no image")
    monkeypatch.chdir(tmp_path)
    assert read_plan(folder / "plan.toml").sections[0].orders[0][0].picture_name == "cat"
    (tmp_path / "cat").rename(folder / "cat")
    with pytest.raises(InputError, match=r"plans.cat"):
        read_plan(folder / "plan.toml")


def test_the_command_reports_a_mistake_and_leaves_the_old_book(tmp_path):
    (output := tmp_path / "book.pdf").write_text("old")
    done = run("book", "-", "-o", output, stdin=f"{SOUND}level = 3\n")
    assert (done.returncode, done.stdout, output.read_text()) == (2, "", "old")
    assert "standard input: section 1 ('slant'): level:" in done.stderr
