"""Charts are read back as a maker reads them: by the numbers around the grid, and by the runs."""

import random
import re
import subprocess
from collections import Counter, namedtuple
from itertools import chain
from xml.etree import ElementTree

import pytest
from PIL import Image

import gridwright
from gridwright.colors.palettes import PALETTES
from gridwright.model.errors import InputError
from tests.support import program, run

Word = namedtuple("Word", "text x y")
XHTML = "{http://www.w3.org/1999/xhtml}"
NAMES = ["rust", "cream", "moss", "teal"]


def scattered(rows, columns, names=NAMES, is_left_out=lambda row, column: False, **rules):
    lots = random.Random(rows * columns)
    answer = [
        ["#" if is_left_out(row, column) else lots.randrange(len(names)) for column in range(columns)]
        for row in range(rows)
    ]
    shape = "\n".join("".join("." if cell == "#" else "#" for cell in row) for row in answer)
    rules |= {"rows": rows, "columns": columns, "colors": names, "shape": shape}
    return {"genre": "colors", "rules": rules, "answer": answer}


def initials(grid):
    return {
        (row + 1, column + 1): NAMES[index][0].upper()
        for row, line in enumerate(grid["answer"])
        for column, index in enumerate(line)
        if index != "#"
    }


def printed(path):
    """The words of each page, each at its center."""
    found = subprocess.run([program("pdftotext"), "-bbox", path, "-"], capture_output=True, check=True)

    def word(element):
        left, right, top, bottom = (float(element.get(key)) for key in ("xMin", "xMax", "yMin", "yMax"))
        return Word(element.text, (left + right) / 2, (top + bottom) / 2)

    pages = ElementTree.fromstring(found.stdout).iter(f"{XHTML}page")
    return [list(map(word, page)) for page in pages]


def cells_on(page):
    """Each symbol that has a number beside its row on both sides, by that and the one above its column."""
    numbers = [word for word in page if word.text.isdigit()]
    found = {}
    for word in page:
        beside = [number for number in numbers if abs(number.y - word.y) < 2]
        if word.text in "RCMT" and len(beside) == 2 and beside[0].text == beside[1].text:
            over = [number for number in numbers if abs(number.x - word.x) < 0.5 and number.y < word.y]
            found[int(beside[0].text), int(max(over, key=lambda number: number.y).text)] = word.text
    return found


@pytest.mark.parametrize(
    ("grid", "paper", "is_split"),
    [
        (scattered(9, 7), "a4", False),
        (scattered(12, 24, cell_aspect=3), "letter", False),
        (scattered(61, 104, is_left_out=lambda row, column: row > 40 and column > 30), "a4", True),
    ],
)
def test_the_pages_give_every_cell_under_its_numbers(tmp_path, grid, paper, is_split):
    gridwright.draw(grid, chart=True, paper=paper, output=tmp_path / "chart.pdf")
    sections = list(filter(None, map(cells_on, printed(tmp_path / "chart.pdf"))))
    assert set(chain(*(section.items() for section in sections))) == set(initials(grid).items())
    assert (len(sections) > 1) == is_split
    for section in sections:
        top, left = min(section)
        earlier = set(chain(*sections[: sections.index(section)]))
        repeated = {(r, c) for r, c in section if (top > 1 and r < top + 2) or (left > 1 and c < left + 2)}
        assert repeated == earlier & section.keys()


def test_the_runs_and_the_legend_give_the_grid():
    grid = scattered(14, 30, is_left_out=lambda row, column: row == 3 or (row + column) % 9 < 2)
    text, built = gridwright.draw(grid, chart=True).text(), {}
    for row, runs in re.findall(r"Row (\d+): (.*)", text):
        line = ""
        for skipped, times, symbol in re.findall(r"skip (\d+)|(?:(\d+)×)?([A-Z])", runs):
            line += " " * int(skipped) if skipped else symbol * int(times or 1)
        built |= {(int(row), column): symbol for column, symbol in enumerate(line, 1) if symbol != " "}
    assert built == initials(grid)
    legend = {symbol: int(count) for symbol, count in re.findall(r"(\w)  #\w{6} +(\d+)", text)}
    assert legend == Counter(built.values())


def test_each_of_the_most_colors_has_a_symbol_that_shows_in_gray():
    grid = scattered(1, 32, [f"thread {number}" for number in range(32)]) | {"answer": [list(range(32))]}
    root = ElementTree.fromstring(gridwright.draw(grid, chart=True).svg())
    symbols = re.findall(r"  (.)  #", gridwright.draw(grid, chart=True).text())
    assert len({symbol.upper() for symbol in symbols}) == 32
    inks = {
        text.text: text.get("fill") or parent.get("fill")
        for parent in root.iter()
        for text in parent
        if text.text in symbols
    }
    for symbol, ground in zip(symbols, PALETTES["bold"], strict=True):
        one, other = (Image.new("RGB", (1, 1), ink).convert("L") for ink in (inks[symbol], ground))
        assert abs(one.getpixel((0, 0)) - other.getpixel((0, 0))) > 115


@pytest.mark.parametrize("paper", ["a6", "100x100mm"])
def test_a_long_legend_runs_on_over_small_pages(tmp_path, paper):
    grid = scattered(26, 20, [f"thread {number}" for number in range(32)])
    gridwright.draw(grid, chart=True, paper=paper, output=tmp_path / "chart.pdf")
    pages = [[word.text for word in page] for page in printed(tmp_path / "chart.pdf")]
    assert [word for word in chain(*pages) if word.startswith("#")] == list(PALETTES["bold"])
    sections = [str(number) for number, words in enumerate(pages, 1) if words[0] == "Rows"]
    assert len(sections) > 1
    assert set(sections) <= set(pages[0])  # the overview gives their pages


def test_names_stay_text_and_a_sheet_is_input_again(tmp_path):
    grid = scattered(3, 4, ["<b>&rust", "(cream\\"], title="</svg>" + "long " * 18)
    for name in ("chart.svg", "chart.png"):
        gridwright.draw(grid, chart=True, output=tmp_path / name)
        (entry,) = gridwright.read(tmp_path / name)
        assert list(map(list, entry.answer)) == grid["answer"]
    assert {"<b>&rust", "(cream\\"} <= set(ElementTree.parse(tmp_path / "chart.svg").getroot().itertext())


def test_each_page_can_have_a_file(tmp_path):
    chart = gridwright.draw(scattered(9, 7), scattered(5, 5), chart=True, output=tmp_path / "p{page}.png")
    sizes = [Image.open(path).size for path in sorted(tmp_path.iterdir())]
    assert sizes == [(1654, 2339)] * len(chart.pages()) != []  # A4 at 200 dpi


@pytest.mark.parametrize(
    ("sources", "options", "message"),
    [
        (["example:slant"], {}, "a chart is for a color grid"),
        (["quilt"], {}, "`paint` them first"),
        ([scattered(1, 2) | {"answer": [[0, None]]}], {}, "row 1, column 2: it is not painted"),
        ([scattered(2, 2)], {"grout": "8%"}, "without the option 'grout'"),
        ([scattered(2, 2)] * 2, {}, "a sheet holds one chart"),
    ],
)
def test_what_makes_no_chart_is_refused(tmp_path, sources, options, message):
    with pytest.raises(InputError, match=message):
        gridwright.draw(*sources, chart=True, output=tmp_path / "chart.png", **options)
    assert not any(tmp_path.iterdir())


def test_a_book_of_paintings_has_no_instructions(tmp_path):
    paintings = [gridwright.paint("quilt", seed=seed).to_json() for seed in (5, 6)]
    gridwright.draw(*paintings, output=tmp_path / "book.pdf")
    words = [word.text for word in chain(*printed(tmp_path / "book.pdf")) if not word.text[0].isdigit()]
    assert set(words) == {"Paintings", "quilt", "seed"}


def test_the_command_prints_the_legend_and_the_runs(tmp_path):
    gridwright.draw(scattered(2, 3) | {"answer": [[0, 0, 1], [2, 3, 3]]}, output=tmp_path / "grid.svg")
    assert "Row 1: 2×R, C\nRow 2: M, 2×T" in run("draw", tmp_path / "grid.svg", "--chart").stdout
