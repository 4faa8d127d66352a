"""Typed files, as people save them."""

import codecs
import re

import pytest

from gridwright.api.reading import read, read_one, stream_content
from gridwright.genres.crossapix.puzzle import CrossAPix
from gridwright.genres.hidato import Hidato
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.errors import InputError

_ = None
NUMBRIX = Numbrix([[1, _, _, 4], [_, _, _, _], [_, 10, _, _], [16, _, _, 13]])
WIDE = Numbrix([[1, _, _, _, 5], [_, _, _, _, _], [11, _, _, _, 15]])
SLANT = Slant([[1, _, _, 1], [_, _, 3, _], [_, 1, _, _], [0, _, 1, 1]])
TILES = CrossAPix([[1, 1, 2], [3, 4, 2]], [2, _], [1, 2, 0])
DOTS = "1 . . 4\n. . . .\n. 10 . .\n16 . . 13\n"
POINTS = "1 . . 1\n. . 3 .\n. 1 . .\n0 . 1 1\n"
COMMAS = "1,,,4\n,,,\n,10,,\n16,,,13\n"

NUMBRIX_SPELLINGS = {
    **{
        f"blank {blank}": DOTS.replace(".", blank)
        for blank in ["0", "00", "-", "--", "---", "?", "_", "__", "*", "·", "-1", "NaN", "None"]
    },
    **{f"separator {sign!r}": DOTS.replace(" ", sign) for sign in (",", ", ", ";", "\t", "|", "   ", "\xa0")},
    **{f"empty between {sign!r}": COMMAS.replace(",", sign) for sign in (",", " , ", ";", "\t")},
    **{f"size {size!r}": f"{size}\n{DOTS}" for size in ("4", "4 4", "4x4", "4 × 4", "4,4", "size 4", "4\n4")},
    "rows and cols": "rows 4\ncols 4\n" + DOTS,
    "padded size": "4,4,,\n" + COMMAS,
    "title": "Sunday's puzzle, 12 May\n2024-05-12\n\n" + DOTS + "\nGood luck!\n",
    "underlined title": "No. 7\n=====\n" + DOTS,
    "padded title": "Puzzle 7,,,\n,,,\n" + DOTS.replace(" ", ","),
    "comments": "# from the paper\n" + DOTS.replace("4\n", "4  # top row\n// the middle\n", 1),
    "double spaced": DOTS.replace("\n", "\n\n"),
    "an empty line inside": DOTS.replace("\n. 10", "\n\n. 10"),
    "trailing commas": COMMAS.replace("\n", ",\n"),
    "trailing commas and rows": "4\n" + COMMAS.replace("\n", ",,\n") + ",,,,,\n,,,,,\n",
    "margins": ",,,,,\n" + "".join(f",{row},\n" for row in DOTS.replace(" ", ",").split()) + ",,,,,\n",
    "blanks that are spaces": " 1        4\n\n   10\n16       13\n",
    "spaces under a size line": "4 4\n1        4\n\n   10\n16       13\n",
    "one stray tab": DOTS.replace("4\n", "4\t\n"),
    "indented by tabs": "".join(f"\t{row}\n" for row in DOTS.splitlines()),
    "tabs cut short": "1\t\t\t4\n\t\t\t\n\t10\n16\t\t\t13\n",
    "quoted": '"1","","","4"\n"","","",""\n"","10","",""\n"16","","","13"\n',
    "decimals": "1.0,,,4.0\n,,,\n,10.0,,\n16.0,,,13.0\n",
    "exponents": re.sub(r"\d+|\.", lambda word: f"{int(word[0].strip('.') or 0):.18e}", DOTS),
    "decimal commas": "sep=;\n1,0;;;4,0\n;;;\n;10,0;;\n16,0;;;13,0\n",
    "data frame": ",0,1,2,3\n0,1,,,4\n1,,,,\n2,,10,,\n3,16,,,13\n",
    "lettered columns": "A,B,C,D\n" + COMMAS,
    "full-width digits": DOTS.replace("16", "\uff11\uff16"),
    "lists": "board = [\n  [1, 0, 0, 4],\n  [0, 0, 0, 0],\n  [0, 10, 0, 0],\n  [16, 0, 0, 13],\n]\n",
    "lists on a line": "[[1,null,null,4],[null,null,null,null],[null,10,null,null],[16,null,null,13]]",
    "triples": "4\n5\n1 1 1\n1 4 4\n3 2 10\n4 1 16\n4 4 13\n",
    "triples from 0": "4x4\n0,0,1\n0,3,4\n2,1,10\n3,0,16\n3,3,13\n",
    "box art": "+--+--+--+--+\n".join(
        ["", "| 1|  |  | 4|\n", "|  |  |  |  |\n", "|  |10|  |  |\n", "|16|  |  |13|\n", ""]
    ),
    "drawn box": "┌──┬──┐\n│ 1 . │ . 4 │\n│ . . │ . . │\n├──┼──┤\n│ . 10 │ . . │\n│ 16 . │ . 13 │\n└──┴──┘\n",
    "markdown": "| 1 | | | 4 |\n|---|---|---|---|\n| | | | |\n| | 10 | | |\n| 16 | | | 13 |\n",
    **{
        f"markdown under {head}": f"{head}\n{rule}\n| 1 | | | 4 |\n| | | | |\n| | 10 | | |\n| 16 | | | 13 |\n"
        for head, rule in [
            ("| | | | |", "|:-:|:-:|:-:|:-:|"),
            ("| A | B | C | D |", "|--|--|--|--|"),
            ("|1|2|3|4|", "|-|-|-|-|"),
            ("| c1 | c2 | c3 | c4 |", "| --- | --- | --- | --- |"),
        ]
    },
    "fenced": f"```text\n{DOTS}```\n",
    "CRLF": DOTS.replace("\n", "\r\n"),
    "CR": DOTS.replace("\n", "\r"),
    **{encoding: DOTS.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32")},
    "utf-16 big-endian": codecs.BOM_UTF16_BE + DOTS.encode("utf-16-be"),
    "Windows code page": f"Rätsel\n{DOTS}".encode("cp1252"),
}


@pytest.mark.parametrize("spelling", NUMBRIX_SPELLINGS)
def test_every_spelling_of_a_grid_is_the_same_puzzle(spelling):
    assert read_one(NUMBRIX_SPELLINGS[spelling]).puzzle == NUMBRIX


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("3 3\n" + POINTS, SLANT),
        ("3\n" + POINTS.replace(" ", ""), SLANT),
        ("Slant no. 4\n" + POINTS.replace(".", "-").replace(" ", ""), SLANT),
        ("3,3,,\n1,,,1\n,,3,\n,1,,\n0,,1,1\n", SLANT),
        ("slant\n1-+-+-1\n| | | |\n+-+-3-+\n| |/| |\n+-1-+-+\n| | | |\n0-+-1-1\n", SLANT),
        ("2\n1--\n---\n--1\n", Slant([[1, _, _], [_, _, _], [_, _, 1]])),
        ("2\n0,,\n,,\n,,\n", Slant([[0, _, _], [_, _, _], [_, _, _]])),
        ("3 5\n1 . . . 5\n. . . . .\n11 . . . 15", WIDE),
        ("5x3\n1 . . . 5\n. . . . .\n11 . . . 15", WIDE),
        ("1,,,,5\n,,,,\n11,,,,15", WIDE),
        ("1,,\n,,\n,,\n12,,\n", Numbrix([[1, _, _], [_] * 3, [_] * 3, [12, _, _]])),
        ("1,,\n,,\n,,11\n,,\n", Numbrix([[1, _, _], [_] * 3, [_, _, 11], [_] * 3])),
        (",,,\n,5,12,\n,1,,\n", Numbrix([[_] * 4, [_, 5, 12, _], [_, 1, _, _]])),
        ("1 2\n. .\n", Numbrix([[1, 2], [_, _]])),
        ("2 2\n1 2\n. .\n", Numbrix([[1, 2], [_, _]])),
        ("3\n.\n.\n", Numbrix([[3], [_], [_]])),
        ("1 . 3", Numbrix([[1, _, 3]])),
        ("1 X\n. #\n", Numbrix([[1, "#"], [_, "#"]])),
        ("1 . .\n. . .\n. . 1\n", Numbrix([[1, _, _], [_, _, _], [_, _, 1]])),
        *[
            (f"{header}\n{DOTS}", Hidato(NUMBRIX.givens))
            for header in ("hidato", "# Hidato 4x4", "Genre: HIDATO")
        ],
        ("2 3\n1 2 0\n2 -\n1 1 2\n3 4 2\n", TILES),
        ("1 2 0\n2 -1\n1 1 2\n3 4 2\n", TILES),
        ("2,3,\n1,2,0\n2,,\n1,1,2\n3,4,2\n", TILES),
        ("2 3\n\n1 2 0\n2 -\n\n1 1 2\n3 4 2\n", TILES),
        (",1,2,0\n2,1,1,2\n,3,4,2\n", TILES),
        ("rows: 2 .\ncolumns: 1 2 0\n\n112\n342\n", TILES),
        ("begin\nrows 2\ncols 3\nclabels\n1 2 0\nrlabels\n2 -\nareas\n1 1 2\n3 4 2\nend\n", TILES),
        (
            "row counts: 1 2\ncolumn counts: 2 1\nAB\nCC\n",
            CrossAPix([["A", "B"], ["C", "C"]], [1, 2], [2, 1]),
        ),
        (
            "2 3\n1/1 2/1 0/0\n2/1 ./1\n1 1 2\n3 4 2\n",
            CrossAPix(TILES.regions, [2, _], [1, 2, 0], [1, 1], [1, 1, 0]),
        ),
    ],
)
def test_the_genre_and_shape_are_detected(text, puzzle):
    assert read_one(text).puzzle == puzzle


@pytest.mark.parametrize(
    ("text", "puzzles"),
    [
        (f"{DOTS}\n{DOTS}", [NUMBRIX] * 2),
        (f"{DOTS}\n{DOTS}\n{DOTS}\n\n\n{DOTS}", [NUMBRIX] * 4),
        (f"{DOTS}-----\n{DOTS}", [NUMBRIX] * 2),
        (f"Puzzle 1\n{DOTS}Puzzle 2\n{DOTS}", [NUMBRIX] * 2),
        (f"# first one\n{DOTS}# second one\n{DOTS}", [NUMBRIX] * 2),
        (f"4 4\n{DOTS}3 3\n{POINTS}4\n{DOTS}", [NUMBRIX, SLANT, NUMBRIX]),
        (f"hidato\n{DOTS}\n{DOTS}\nslant\n{POINTS}", [Hidato(NUMBRIX.givens)] * 2 + [SLANT]),
        ("\n".join([NUMBRIX_SPELLINGS["box art"]] * 2), [NUMBRIX] * 2),
        ("\n".join([NUMBRIX_SPELLINGS["markdown under |1|2|3|4|"]] * 2), [NUMBRIX] * 2),
        ("\n".join(["1 . . . 5\n. . . . .\n11 . . . 15\n"] * 2), [WIDE] * 2),
        ("2 3\n1 2 0\n2 -\n1 1 2\n3 4 2\n" * 2, [TILES] * 2),
        (
            f"{DOTS}Monday: 3x3:1b1b3b1b0a11\n{TILES.to_text()}{SLANT.to_text()}",
            [NUMBRIX, SLANT, TILES, SLANT],
        ),
        (
            "1 . .\n. . .\n\n. . 9\n. . .\n13 . 15\n",
            [Numbrix([[1, _, _], [_] * 3, [_, _, 9], [_] * 3, [13, _, 15]])],
        ),
    ],
)
def test_a_file_divides_into_its_puzzles(text, puzzles):
    assert [entry.puzzle for entry in read(text)] == puzzles


def test_janko_layout_brings_its_solution():
    solution = "\\ \\ /\n/ \\ \\\n\\ \\ \\\n"
    text = f"begin\nauthor A\nsize 3\nproblem\n{POINTS}solution\n{solution}moves\nZ2;aa,1;\nend\n"
    first, second = read(text * 2)
    assert first == second
    assert (first.puzzle, first.answer[0]) == (SLANT, ("\\", "\\", "/"))


@pytest.mark.parametrize("text", [",,,\n,5,9,\n,,,\n", "  |  |  \n  | 5| 9\n  |  |  \n"])
def test_an_empty_first_column_is_a_column(text):
    assert read_one(text).puzzle == Numbrix([[_, _, _], [_, 5, 9], [_, _, _]])


def test_zeros_beside_other_blanks_are_clues():
    assert read_one("0 . 0\n. . .\n0 . 1\n").puzzle == Slant([[0, _, 0], [_, _, _], [0, _, 1]])


@pytest.mark.parametrize(
    ("text", "puzzle", "advice"),
    [
        ("1 . .\n. . .\n. . .\n", Numbrix, "could be Slant; to choose, give --genre slant"),
        ("1 __ .\n__ 5 __\n", Numbrix, "'__' and '.' were read as blanks; if one marks holes, type X"),
        (POINTS, Slant, "could be Numbrix; to choose, give --genre numbrix"),
        ("1,,,\n,,,\n,,9,\n", Numbrix, "read as 3×3, but with the line `3x4` on top"),
        (
            "slant\n. . . .\n. . . .\n\n. . . .\n. . . .\n. . . .\n",
            Slant,
            "if it is one, take out the empty lines",
        ),
    ],
)
def test_two_readings_are_both_named(text, puzzle, advice):
    entry = read(text)[0]
    assert type(entry.puzzle) is puzzle
    assert advice in " ".join(entry.notes)


def test_a_size_line_over_packed_rows_leaves_no_doubt():
    entry = read_one("3 3\n" + POINTS.replace(" ", ""))
    assert (entry.puzzle, entry.notes) == (SLANT, ())


def test_the_genre_option_settles_it_without_a_note():
    entry = read_one("1 . .\n. . .\n. . .\n", "slant")
    assert (type(entry.puzzle), entry.notes) == (Slant, ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Title\n" + DOTS.replace(". 10", ". . 10"), "line 4: row 3 has 5 entries, not 4"),
        (DOTS.replace("10", "1O"), "line 3: row 3, column 2: expected a number or a blank, found '1O'"),
        (DOTS.replace("10", "ten"), "line 3: row 3, column 2"),
        (DOTS.replace("1 .", "one .", 1), "line 1: row 1, column 1"),
        (DOTS.replace("10", "1.5"), "found '1.5'"),
        (DOTS.replace("10", "-10"), "found '-10'"),
        ("3\n1..1\n.ab.\n.1..\n0.11\n", "line 3: row 2, column 2"),
        ("3 3\n" + POINTS.replace("3", "5"), "row 2, column 3: expected 0 to 4 or a blank, found 5"),
        ("7 7\n" + DOTS, "the size is given as 7×7, but the grid is 4×4"),
        ("slant\n4 4\n" + POINTS, "which takes 5×5 entries, but the grid is 4×4"),
        ("1 1 1\n1 4 4\n3 2 10\n4 1 16\n4 4 13\n", "row, column and value triples"),
        ("4\n2\n1 1 1\n5 4 4\n", "row 5, column 4 is outside the 4×4 grid"),
        ("hidatto\n" + DOTS, "did you mean 'hidato'?"),
        ("genre: slnt\n" + POINTS, "line 1: unknown genre 'slnt'; did you mean 'slant'?"),
        ("genre: slant\n", "the grid is missing"),
        ("2 3\n1 2\n2 -\n1 1 2\n3 4 2\n", "line 2: column counts: expected 3 clues, found 2"),
        ("row counts: 1\ncolum counts: 1 0\nA B\n", "did you mean 'column counts'?"),
        ("Dear diary,\nnothing today.\n", "no puzzle was found"),
        ("\n \n", "it is empty"),
        ("99 " * 41 + ("\n" + ". " * 41) * 39, "past the limit of 40×40"),
        (". " * 10_000 + "\n", "past the limit"),
        (b"\x00\x01\x02\x03 binary", "neither text nor an image"),
        (b"PK\x03\x04 workbook", "save the grid as CSV"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_bad_text_gets_one_message_with_the_place_and_cause(text, message):
    (error,) = stream_content(text)
    assert isinstance(error, InputError)
    assert message in str(error)


def test_a_bad_grid_does_not_stop_the_next():
    first, second, third = stream_content(f"{DOTS}\n{DOTS.replace('10', '1 0')}\n{DOTS}")
    assert first.puzzle == third.puzzle == NUMBRIX
    assert str(second) == "line 8: row 3 has 5 entries, not 4"


@pytest.mark.parametrize("text", ["A B\nXX 1\n. 2\n", "Numbrix,\n,\nA,B\nX,1\n.,2\n"])
def test_column_letters_above_a_wide_hole_or_below_an_empty_row(text):
    assert read_one(text).puzzle == Numbrix([["#", 1], [_, 2]])


def test_letters_that_are_clues_name_no_columns():
    assert read_one("Masyu\n,,\nw,b,\n,,\n").puzzle.pearls[1] == ("white", "black", None)


def test_a_header_without_a_grid_is_an_error_and_lends_the_next_puzzle_nothing():
    error, entry = stream_content("genre: hidato\nid: lost\nsize: 2x2\n\ngenre: numbrix\n1 .\n. 3\n")
    assert (str(error), entry.puzzle.id) == ("line 3: the grid is missing", None)
