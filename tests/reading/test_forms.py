"""The typed form that follows from a genre's fields."""

import re
from dataclasses import replace
from random import Random

import pytest

from gridwright import plugin as gw
from gridwright.api.convert import convert
from gridwright.api.reading import read, read_one, stream_content
from gridwright.model.errors import InputError
from gridwright.puzzle.registry import detectable_names
from gridwright.reading.texts import entries_in
from gridwright.schema.clue_types import ClueType
from tests.reading.any_genre import GENRES, any_puzzle

_ = None
Sudoku, Nonogram, Calcudoku = (GENRES[name] for name in ("sudoku", "nonogram", "calcudoku"))
DIGITS = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
ROWS = [DIGITS[start : start + 9] for start in range(0, 81, 9)]
NINE = Sudoku([[None if sign == "." else int(sign) for sign in row] for row in ROWS])
FOUR = Sudoku([[1, _, _, _], [_] * 4, [_] * 4, [_, _, _, 4]])
GRID = "1 . . .\n. . . .\n. . . .\n. . . 4\n"
JIGSAW = replace(FOUR, regions=[*map(list, ["AAAB", "ACBB", "CCDB", "CDDD"])])
KILLER = replace(FOUR, cages=[gw.Cage(((0, 0), (0, 1)), 3), gw.Cage(((1, 0), (2, 0)), 7)])
PICTURE = Nonogram([[1, 1], [], [3]], [[1, 1], [1], [1, 1]])
KENKEN = Calcudoku(2, [gw.Cage(((0, 0), (1, 0)), 2, "*"), gw.Cage(((0, 1), (1, 1)), 1, "-")])
TOWERS = GENRES["skyscrapers"]([[_, _], [_, 1]], [2, _], [_, 2], [_, 1], [1, _])
TENTS = GENRES["tents"](["#..", "..#"], [1, _], [0, 2, _])
MASYU = GENRES["masyu"]([["white", "black", _], [_, _, _], [_, "white", "white"]])
KAKURO = GENRES["kakuro"]([["#", (_, 3), (_, 16)], [(10, _), _, _], [(9, _), _, _]])
ARROWS = GENRES["yajilin"]([[(1, "right"), "#", (0, "up")], [_, (2, "down"), (1, "left")]])
STARS = GENRES["starbattle"]([["A", "B"], ["A", "B"]], 2)


def boxed(between, rule):
    rows = [between.join(row[at : at + 3] for at in (0, 3, 6)) for row in ROWS]
    return "\n".join([*rows[:3], rule, *rows[3:6], rule, *rows[6:]]) + "\n"


SPACED = "\n".join(line if "+" in line else " ".join(line) for line in boxed("|", "--+--").split("\n"))

SPELLINGS = [
    (f"genre: sudoku\nid: x\nsize: 4x4\n{GRID}", replace(FOUR, id="x")),  # as the 1.0 plug-in wrote it
    ("Sudoku\n" + GRID.replace(".", "0"), FOUR),
    ("Sudoku\n" + "\n".join(ROWS), NINE),
    ("Sudoku no. 3\n" + SPACED, NINE),
    ("sudoku\n" + boxed("|", "---+---+---"), NINE),
    ("sudoku\n" + boxed(" | ", "----+-----+----").replace(".", "0"), NINE),
    ("sudoku\n" + boxed(" ", ""), NINE),
    (DIGITS, NINE),
    (f"quizzes,solutions\n{DIGITS.replace('.', '0')},{'123456789' * 9}\n", NINE),
    (f"# from the paper\n{DIGITS}  # 1.2\n", NINE),
    (f"sudoku\n{GRID}\nregions:\nAAAB\nACBB\nCCDB\nCDDD\nGood luck!\n", JIGSAW),
    (f"Jigsaw Sudoku\nRegions\nA,A,A,B\nA,C,B,B\nC,C,D,B\nC,D,D,D\nGivens\n{GRID}", JIGSAW),
    (f"sudoku\n{GRID}cages:\naa..\nb...\nb...\n....\ntotals: 3 7\n", KILLER),
    (f"sudoku\n{GRID}cages\n3: R1C1, R1C2\n7 = r2c1 r3c1\n", KILLER),
    (f"begin\npuzzle sudoku\nsize 4\npatternx 2\npatterny 2\nproblem\n{GRID}areas\nend\n", FOUR),
    ("nonogram\nrows:\n1 1\n0\n3\n\ncolumns:\n1,1\n1\n1,1\n", PICTURE),
    ("Picross\nrows: 1 1 / 0 / 3\ncols: 1 1, 1, 1 1\n", PICTURE),
    ('title "x"\nwidth 3\nheight 3\n\ncolumns\n1,1\n1\n1,1\n\nrows\n1,1\n\n3\n\ngoal "101000111"\n', PICTURE),
    ("[begin]\npuzzle nonograms\nsize 3\n[solution]\nx - x\n- - -\nx x x\n[moves]\nZ2;\n[end]\n", PICTURE),
    ("KenKen\ntotals: 2x 1-\nab\nab\n", KENKEN),
    ("calcudoku\n2x2\ncages:\n2× r1c1 r2c1\n1− r1c2 r2c2\n", KENKEN),
    ("begin\npuzzle kendoku\nsize 2\nproblem\n2* 1-\n. .\nareas\n1 2\n1 2\nend\n", KENKEN),
    ("skyscrapers\ntop: 2 .\nbottom: . 2\nleft: . 1\nright: 1 .\n. .\n. 1\n", TOWERS),
    ("skyscrapers\n  2 .\n. . . 1\n1 . 1 .\n  . 2\n", TOWERS),
    ("towers\n,2,,\n,,,1\n1,,1,\n,,2,\n", TOWERS),
    ("puzzle skyscrapers\nsize 2\n[clabels]\n2 -\n- 2\n[rlabels]\n- 1\n1 -\n[problem]\n- -\n- 1", TOWERS),
    ("Tents and Trees\nrows: 1 .\ncolumns: 0 2 .\nT..\n..T\n", TENTS),
    ("tents\n. 0 2 .\n1 # . .\n. . . #\n", TENTS),
    ("masyu\nwb.\n...\n.ww\n", MASYU),
    ("masyu\n○ ● .\n. . .\n. ○ ○\n", MASYU),
    ("masyu\nWhite,Black,\n,,\n,White,White\n", MASYU),
    ("kakuro\n# 3\\ 16\\\n\\10 . .\n\\9 . .\n", KAKURO),
    ("kakuro\n- 3\\- 16\\-\n-\\10 0 0\n-\\9 0 0\n", KAKURO),
    ("Star Battle\nstars: 2\nAB\nAB\n", STARS),
    ("begin\npuzzle starbattle\nsize 2\ndepth 2\nproblem\n- -\n- -\nareas\nA B\nA B\nend\n", STARS),
    ("queens\nA B\nA B\n", replace(STARS, stars=1)),
    ("binairo\ndistinct lines: yes\n0 .\n. 1\n", GENRES["binairo"]([[0, _], [_, 1]], True)),
    ("nurikabe\n? 0\n. 2\n", GENRES["nurikabe"]([["?", _], [_, 2]])),
    ("slitherlink\n? 0\n? 2\n", GENRES["slitherlink"]([[_, 0], [_, 2]])),
    ("Light Up\n#0.\n.x?\n", GENRES["akari"]([["#", 0, _], [_, "#", _]])),
    ("yajilin\n1> # 0n\n. 2↓ 1left\n", ARROWS),
    ("Pearl's Numbrix\n1 .\n. 3\n", GENRES["numbrix"]([[1, _], [_, 3]])),
]  # fmt: skip


@pytest.mark.parametrize("name", GENRES)
def test_text_holds_every_field_in_its_order(name):
    random = Random(name)
    puzzles = [any_puzzle(GENRES[name], random, random.choice([2, 4, 6])) for _ in range(30)]
    texts = [convert(puzzle, "text") for puzzle in puzzles]
    for puzzle, text in zip(puzzles, texts, strict=True):
        entry = read_one(text)
        assert (entry.puzzle, entry.notes) == (puzzle, ()), text
    assert [entry.puzzle for entry in read("".join(texts))] == puzzles


@pytest.mark.parametrize(("text", "puzzle"), SPELLINGS, ids=range(len(SPELLINGS)))
def test_puzzles_as_people_type_them(text, puzzle):
    entry = read_one(text)
    assert (entry.puzzle, [note for note in entry.notes if "was skipped" not in note]) == (puzzle, [])


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("name", GENRES)
def test_text_that_went_through_a_spreadsheet(name, separator):
    puzzle = read_one(f"example:{name}").puzzle
    rows = [re.findall(r"^[a-z ]+:|\S+", line) for line in puzzle.to_text().splitlines() if line[:3] != "id:"]
    width = max(map(len, rows))
    text = "".join(separator.join(row + [""] * (width - len(row))) + "\r\n" for row in rows)
    assert read_one(text).puzzle == replace(puzzle, id=None)


def test_a_heading_of_another_genre_is_refused():
    *_, error = stream_content("genre: lits\nregions:\n1 1\nregions:\n1 1\n", "crossapix")
    assert "line 5: the heading 'regions' belongs to another genre" in str(error)


def test_a_bare_grid_stays_numbrix():
    assert read_one(SPACED).puzzle.genre == "numbrix"
    assert read_one(SPACED, "sudoku").puzzle == NINE
    assert {*detectable_names()} == {name for name, genre in GENRES.items() if genre.detectable}


def test_a_file_divides_into_puzzles_with_their_parts():
    jigsaw = f"{GRID}regions:\nAAAB\nACBB\nCCDB\nCDDD\n"
    text = (
        f"sudoku\n{jigsaw}\n{GRID}\n{jigsaw}Hard\n{GRID}{PICTURE.to_text()}masyu\nwb.\n...\n.ww\n{DIGITS}\n"
    )
    assert [entry.puzzle for entry in read(text)] == [JIGSAW, FOUR, JIGSAW, FOUR, PICTURE, MASYU, NINE]


def test_janko_areas_are_cages_if_they_outnumber_the_rows():
    totals, areas = "3 - 7 -\n7 - 3 -\n3 - 7 -\n7 - 3 -\n", "1 1 2 2\n3 3 4 4\n5 5 6 6\n7 7 8 8\n"
    killer = read_one(f"begin\npuzzle sudoku\nsize 4\nproblem\n{totals}areas\n{areas}end\n").puzzle
    assert [cage.total for cage in killer.cages] == [3, 7, 7, 3] * 2


@pytest.mark.parametrize("head", ["puzzle sudoku, diagonals", "puzzle sudoku\ndiagonals"])
def test_a_variant_of_janko_is_refused_by_name(head):
    with pytest.raises(InputError, match="the variant 'diagonals' is not supported"):
        read_one(f"begin\n{head}\nsize 4\nproblem\n" + "- - - -\n" * 4 + "end\n")


@pytest.mark.parametrize("title", ["Diagonal Sudoku", "puzzle sudoku, knights", "puzzle 12, the flower"])
def test_a_title_that_may_name_a_variant_gets_a_note(title):
    assert read_one(f"{title}\n{GRID}", "sudoku").notes == (f"line 1 was skipped: {title!r}",)


@pytest.mark.parametrize(
    "text",
    [
        "Skyscrapers\ntop: 2 .\nbottom: . .\nleft: . 1\nright: . .\n",
        "[begin]\npuzzle skyscrapers\nsize 2\n[clabels]\n2 -\n- -\n[rlabels]\n- 1\n- -\n"
        "[solution]\n1 2\n2 1\n[end]\n",
    ],
)
def test_clues_on_every_edge_need_no_grid(text):
    blank = [None, None]
    puzzle = GENRES["skyscrapers"]([blank] * 2, top=[2, None], bottom=blank, left=[None, 1], right=blank)
    assert [entry.puzzle for entry in read(text * 2)] == [puzzle] * 2


def test_janko_states_boxes_and_puts_totals_in_cells():
    head, blank = "begin\npuzzle sudoku\nsize {}\npatternx 2\npatterny {}\nproblem\n", "- - - - - -\n"
    assert read_one(head.format(6, 3) + blank * 6).puzzle.boxes()[0] == (
        *gw.Area((r, c) for r in range(3) for c in range(2)),
    )
    areas = "".join(f"{row} {row} {row} {row}\n" for row in range(4))
    killer = read_one(head.format(4, 2) + "- 10 - -\n" * 4 + "areas\n" + areas).puzzle
    assert ([cage.total for cage in killer.cages], killer.regions, len(killer.given_clues())) == (
        [10] * 4,
        None,
        4,
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sudoku\n" + GRID.replace("4", "5"), "line 5: givens, row 4, column 4: expected 1 to 4"),
        (f"sudoku\n{GRID}regions:\nAAAB\nAC.B\nCCDB\nCDDD\n", "line 8: row 2, column 3 needs the label"),
        (f"sudoku\n{GRID}regions:\nAAAB\nACBB\n", "line 7: regions: it is for 2×4 cells"),
        (f"sudoku\n{GRID}regoins:\n1112\n1322\n3342\n3444\n", "did you mean 'regions'"),
        (
            f"sudoku\n{GRID}cages:\n3 r1c1 r1c2\n4 r2c1 r2d2\n",
            "line 8: expected a cell such as r1c2, found 'r2d2'",
        ),
        (
            f"sudoku\n{GRID}cages:\n3 r1c1 r1c2\n4 r2c1 r2c5\n",
            "line 8: cages, entry 2: row 2, column 5 is off",
        ),
        ("kenken\nab\nab\n", "`totals:` is missing"),
        ("kenken\nab\nab\ntotals: 3+\n", "line 4: totals: expected 2 clues, found 1"),
        ("kenken\nab\nab\ntotals: 3+ 3%\n", "line 4: totals, entry 2: expected a total"),
        ("kenken\ncages:\n3+ r1c1 r1c2\n", "the size is missing"),
        ("nonogram\nrows:\n1\n1 x\ncolumns:\n1\n", "line 4: row clues, entry 2: expected a list of numbers"),
        (
            "nonogram\nsize: 3x3\nrows:\n1\n1\ncolumns:\n1\n1\n1\n",
            "line 4: row clues: expected 3 clues, found 2",
        ),
        ("nonogram\n1 1\n2\n", "`row clues:` is missing"),
        ("nonogram\n1 1\n2 2\nrows:\n1\ncolumns:\n1\n", "line 2: these rows need a heading"),
        ("width 1\nheight 1\nrows\n1a\ncolumns\n1a\n", "line 4: the variant with colors"),
        ("width 1\nheight 3\nrows\n1\ncolumns\n1\n", "line 3: expected 3 clues under `rows`, found 1"),
        ("tents\nrows: 1\n# .\n", "`column counts:` is missing"),
        ("masyu\nw .\n. g\n", 'line 3: row 2, column 2: expected "white", "black" or a blank'),
        ("yajilin\n2 .\n. .\n", "line 2: row 1, column 1: expected a count with an arrow"),
        ("binairo\ndistinct lines: maybe\n0 .\n. 1\n", "line 2: distinct lines: expected yes or no"),
        ("hitori\n1 2\n. 1\n", "line 3: numbers, row 2, column 1: expected a number"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_a_mistake_gets_its_line_and_place(text, message):
    (error,) = stream_content(text)
    assert isinstance(error, InputError)
    assert message in str(error)


def test_a_new_type_of_clue_spells_itself():
    class Span(ClueType):
        expected = "a least and a most"

        def parsed(self, value):
            return value if isinstance(value, tuple) and len(value) == 2 else None

        def options(self, room):
            return ()

    class Spans(gw.Genre):
        shaded = gw.Marks()
        clues = gw.CellClues(Span())

    puzzle = Spans([[(1, 12), _], [_, (_, 3)]])
    assert puzzle.to_text().endswith("1/12    .\n   .  ./3\n")
    assert [entry.puzzle for entry in entries_in(puzzle.to_text(), Spans)] == [puzzle]


@pytest.mark.parametrize("name", ["crossapix", "tents"])
def test_a_spreadsheet_may_quote_every_cell(name):
    puzzle = read_one(f"example:{name}").puzzle
    rows = (re.findall(r"[a-z ]+:|\S+", line) for line in puzzle.to_text().splitlines())
    assert read_one("".join(",".join(f'"{word}"' for word in row) + "\n" for row in rows)).puzzle == puzzle


def test_a_spreadsheet_may_write_a_total_with_decimals():
    text = "calcudoku\nsize: 2\ncages:\na b\nc b\ntotals: {} 3+ 2\n"
    assert read_one(text.format("1.0")).puzzle == read_one(text.format("1")).puzzle


def test_the_error_of_a_spreadsheet_is_no_region():
    with pytest.raises(InputError, match="found the error '#DIV/0!'"):
        read_one("genre: lits\n1,1,1\n1,#DIV/0!,2\n2,2,2\n")
