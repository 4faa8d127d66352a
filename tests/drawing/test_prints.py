"""Grout, margin and bleed, measured on the picture; spreadsheets; and a file for each grid."""

import csv
import io
import json
import re
from itertools import groupby

import pytest
from PIL import Image, ImageColor

import gridwright
from gridwright.model.errors import InputError
from tests.support import json_lines, run

RED, BLUE, WHITE, BLACK = map(ImageColor.getrgb, ("red", "blue", "white", "black"))


def grid(names=("red", "blue"), answer=((0, 1), (1, 0)), **more):
    rules = {"rows": 2, "columns": 2, "colors": list(names)} | more.pop("rules", {})
    return {"genre": "colors", "rules": rules, "answer": list(map(list, answer))} | more


def stretches(image, y):
    """The colors along a line of pixels, each with its length."""
    line = map(image.convert("RGB").getpixel, ((x, y) for x in range(image.width)))
    return [(color, len(list(pixels))) for color, pixels in groupby(line)]


@pytest.mark.parametrize(
    ("finish", "expected"),
    [
        ({"grout": "10%"}, [(BLACK, 5), (RED, 90), (BLACK, 10), (BLUE, 90), (BLACK, 5)]),
        ({"grout": "0.2in"}, [(BLACK, 10), (RED, 80), (BLACK, 20), (BLUE, 80), (BLACK, 10)]),
        ({"margin": "0.2in"}, [(WHITE, 20), (RED, 80), (BLUE, 80), (WHITE, 20)]),
        ({"margin": "100%"}, [(WHITE, 50), (RED, 50), (BLUE, 50), (WHITE, 50)]),
        ({"bleed": "2.54mm"}, [(RED, 110), (BLUE, 110)]),
        ({"margin": 20, "bleed": 10}, [(WHITE, 30), (RED, 80), (BLUE, 80), (WHITE, 30)]),
    ],
)
def test_a_finish_has_the_lengths_that_were_asked_for(finish, expected):
    color = {"grout_color": "black"} if "grout" in finish else {}
    image = gridwright.draw(grid(), **finish, **color).image("2in", 100)
    assert stretches(image, 70) == expected


def test_a_pdf_with_bleed_says_where_to_trim():
    pdf = gridwright.draw(grid(), bleed="0.25in").pdf("2in").decode("latin-1")
    media, trim = (
        re.search(rf"/{box} \[(.*?)\]", pdf, re.DOTALL)[1].split() for box in ("MediaBox", "TrimBox")
    )
    assert list(map(float, media + trim)) == pytest.approx([0, 0, 180, 180, 18, 18, 162, 162])


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        (grid(), {"grout": "60%"}, "grout: '60%' is 60% of a cell"),
        (grid(), {"grout": "wide"}, "grout: expected a length"),
        (grid(), {"grout_color": "red"}, "needs grout"),
        (grid(), {"grout": 2, "grout_color": "reddish"}, "grout color: expected a hex color"),
        (grid(), {"margin": "6cm", "width": "10cm"}, "leaves nothing"),
        (grid(), {"bleed": "-3mm"}, "bleed: expected a length"),
        ("example:slant", {"grout": "8%"}, "grout is for a color grid"),
    ],
)
def test_a_finish_that_cannot_be_is_refused(tmp_path, source, options, message):
    with pytest.raises(InputError, match=message):
        gridwright.draw(source, output=tmp_path / "print.png", **options)
    assert not any(tmp_path.iterdir())


def test_a_spreadsheet_has_each_cell_by_name_and_runs_no_formula():
    shaped = grid(['red, "deep"', "=1+1"], [[0, 1], ["#", 0]], rules={"shape": "##\n.#"})
    rows = list(csv.reader(io.StringIO(gridwright.convert(shaped, "csv"))))
    assert rows == [['red, "deep"', "'=1+1"], ["", 'red, "deep"']]


def test_paint_writes_a_spreadsheet_for_each_grid_of_a_series(tmp_path):
    done = run("paint", "quilt", "--count", 2, "--jobs", 1, "--json", "-o", tmp_path / "{n}-{seed}.csv")
    for number, record in enumerate(json_lines(done), 1):
        names = [color["name"] for color in record["rules"]["colors"]]
        lines = (tmp_path / f"{number}-{record['seed']}.csv").read_text(encoding="utf-8").splitlines()
        assert list(csv.reader(lines)) == [[names[index] for index in row] for row in record["answer"]]
    assert len(list(tmp_path.iterdir())) == 2


def test_the_names_of_a_series_sort_and_stay_in_their_folder(tmp_path):
    grids = [grid(id="../up"), *[grid(answer=[[1, 1], [1, 1]])] * 9]
    assert len(gridwright.draw(*grids, output=tmp_path / "{n} {id}.png", width=2)) == 10
    paths = sorted(tmp_path.iterdir())
    assert [path.name for path in paths] == ["01 _._up.png", *[f"{n:02} {n:02}.png" for n in range(2, 11)]]
    assert [Image.open(path).convert("RGB").getpixel((0, 0)) for path in paths] == [RED, *[BLUE] * 9]


def test_a_series_overwrites_neither_itself_nor_its_input(tmp_path):
    with pytest.raises(InputError, match="two grids would go to"):
        gridwright.draw(grid(seed=1), grid(seed=1), output=tmp_path / "{seed}.png")
    assert not any(tmp_path.iterdir())
    (source := tmp_path / "1.json").write_text(json.dumps(grid()), encoding="utf-8")
    done = run("convert", source, "--to", "csv", "-o", tmp_path / "{n}.json")
    assert (done.returncode, json.loads(source.read_text(encoding="utf-8"))) == (2, grid())


def test_convert_and_the_gallery_write_series_too(tmp_path):
    lines = "".join(json.dumps(each) + "\n" for each in (grid(), grid(answer=[[1, 1], [0, 0]])))
    run("convert", "-", "--to", "csv", "--jobs", 1, "-o", tmp_path / "c{n}.csv", stdin=lines)
    with gridwright.Gallery(tmp_path / "art.db") as gallery:
        gallery.save_all(map(json.loads, lines.splitlines()))
    run("gallery", "export", "--gallery", tmp_path / "art.db", "-o", tmp_path / "g{id}.csv")
    written = [path.read_text(encoding="utf-8") for path in sorted(tmp_path.glob("*.csv"))]
    assert written == ["red,blue\nblue,red\n", "blue,blue\nred,red\n"] * 2
