"""The layouts in which programs print and store a grid."""

import pytest

from gridwright.api.reading import read, read_one, stream_content
from gridwright.genres.hidato import Hidato
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.model.errors import InputError

_ = None
WIDE = Numbrix([[1, _, _, 4], [_, 7, _, _], [9, _, 11, "#"]])
ROWS = [["1", "", "", "4"], ["", "7", "", ""], ["9", "", "11", "X"]]
GRID = "1 . . 4\n. 7 . .\n9 . 11 X\n"
SQUARE, SMALL = Numbrix([[1, _, 3], [_, _, _], [7, _, 9]]), "1 0 3\n0 0 0\n7 0 9\n"
PLACED = [(r, c, word) for r, row in enumerate(ROWS) for c, word in enumerate(row) if word]


def boxed(above, below, border="+----+----+----+----+", bar="|", filled=False):
    def line(words):
        return bar + bar.join(word.center(4) for word in words) + bar

    lines = [border]
    for row in ROWS:
        padding = line(["####" if filled and word == "X" else "" for word in row])
        lines += [*[padding] * above, line(row), *[padding] * below, border]
    return "\n".join(lines) + "\n"


LAYOUTS = {
    "three lines tall": boxed(1, 1),
    "five lines tall": boxed(2, 2, "-" * 21),
    "two lines tall": boxed(0, 1),
    "filled holes": boxed(1, 1, filled=True),
    "drawn with box signs": boxed(1, 1, "├────┼────┼────┼────┤", "│"),
    "underlined cells": boxed(1, 0, "|____|____|____|____|"),
    "underlined low cells": boxed(0, 0, "|____|____|____|____|"),
    "tall without a frame": "\n".join(boxed(1, 1).splitlines()[1:-1]),
    "brackets": "[01][??][??][04]\n[??][07][??][??]\n[09][??][11][XX]\n",
    "empty brackets": "[ 1] [  ] [  ] [ 4]\n\n[  ] [ 7] [  ] [  ]\n\n[ 9] [  ] [11] [ X]\n",
    "header": "Q,C,3,4\n1,?,?,4\n?,7,?,?\n9,?,11,*\n",
    "count": "1\n3 4\n" + GRID,
    "x, y, value": "4 3\nx,y,value\n" + "".join(f"{c},{r},{word}\n" for r, c, word in PLACED),
    "x, y, value, rows first": "3x4\nx y v\n" + "".join(f"{c + 1} {r + 1} {word}\n" for r, c, word in PLACED),
    "row, column, value": "size 3x4\nrow;col;value\n" + "".join(f"{r};{c};{word}\n" for r, c, word in PLACED),
    "flags": "4,3,\n2,1,2,false\n" + "".join(f"{c + 1},{r + 1},{word},true\n" for r, c, word in PLACED),
    "a cell on each line": "3 4\n" + GRID.replace(" ", "\n"),
    "a cell on each line, width first": "4\n3\n" + GRID.replace(" ", "\n"),
    "a cell on each line, under more numbers": "2,7\n3,4,12,-1\n" + GRID.replace(" ", "\n"),
    "all cells on one line": "3 4\n" + GRID.replace("\n", " "),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_is_the_same_puzzle(layout):
    assert read_one(LAYOUTS[layout]).puzzle == WIDE


def test_tall_cells_keep_the_numbers_of_their_lines():
    (error,) = stream_content(boxed(1, 1).replace("11", "1O"))
    assert str(error).startswith("line 11: row 3, column 3")


def test_two_drawings_are_two_puzzles():
    assert [entry.puzzle for entry in read(boxed(1, 1) + "\n" + boxed(1, 1))] == [WIDE, WIDE]


def test_the_boxes_of_a_sparse_grid_are_not_tall_cells():
    band = "| {} |   |   | {} |\n|   |   |   |   |\n+---+---+---+---+\n"
    assert read_one(band.format(1, 4) + band.format(9, 12)).puzzle.board.rows == 4


@pytest.mark.parametrize(
    "text",
    [f"2\n\n3 3\n{SMALL}\n3 4\n{GRID}", f"2\n3 3\n{SMALL}3 4\n{GRID}", f"2\n3\n{SMALL}3 4\n{GRID}"],
)
def test_a_count_may_stand_before_the_sizes(text):
    entries = read(text)
    assert [entry.puzzle for entry in entries] == [SQUARE, WIDE]
    assert entries[0].notes == ("line 1 was read as the number of puzzles",)


def test_a_count_needs_no_sizes_and_a_wrong_one_is_noted():
    assert [entry.puzzle for entry in read(f"2\n\n{SMALL}\n{SMALL}")] == [SQUARE, SQUARE]
    assert "it says 5, but the file has 2" in read(f"5\n3 3\n{SMALL}3 3\n{SMALL}")[0].notes[0]


def test_a_header_names_the_steps():
    first, second = read("Q,CA,2,2\n1,#\n*,?\n\nQ,C,1,2\n1,?\n")
    assert (first.puzzle, second.puzzle) == (Hidato([[1, "#"], ["#", _]]), Numbrix([[1, _]]))


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("T,C,2,3\n#,1,#\n?,?,4\n", "triangular"),
        ("H,C,2,2\n1,?\n?,4\n", "hexagonal"),
        ("  1   .\n.   7   3\n  .   .\n", "hexagonal"),
        ("1   .   .\n  .   5   .\n.   .   9\n", "hexagonal"),
        ("Hexagonal Hidato\n1 . .\n. 5 .\n. . 9\n", "hexagonal"),
    ],
)
def test_other_cells_than_squares_are_refused_by_name(text, shape):
    with pytest.raises(InputError, match=f"boards of {shape} cells are not supported"):
        read(text, "hidato")


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Diagonals count too\n" + GRID, "line 1 was skipped: 'Diagonals count too'"),
        (GRID + "\nwraps around\n", "line 5 was skipped: 'wraps around'"),
        ("walls: 1 2 3\n" + GRID, "line 1 was skipped: 'walls: 1 2 3'"),
        ("From the paper\n3x3:1b1b3b1b0a11\n", "line 1 was skipped: 'From the paper'"),
        ("7 1 5\nNumbrix\n" + GRID, "line 1"),
        (LAYOUTS["flags"], "marked false were left out"),
    ],
)
def test_no_line_is_dropped_in_silence(text, note):
    (item,) = stream_content(text)
    assert note in (str(item) if isinstance(item, InputError) else " ".join(item.notes))


@pytest.mark.parametrize("title", ["Numbrix no. 3", "Puzzle 12", "2024-05-12", "# any comment"])
def test_a_genre_a_number_or_a_comment_needs_no_note(title):
    assert read_one(f"{title}\n{GRID}").notes == ()


def test_a_limit_counts_cells():
    assert read_one("hidato\n" + ("1" + " ." * 49 + "\n") + ("X " * 50 + "\n") * 2).puzzle.board.columns == 50
