"""The corpus's typed files, each in the form of a public one."""

import pytest

import gridwright
from tests.support import corpus, run

pytestmark = pytest.mark.slow

HOLED = ("hidato", "1 2 3 #/# 6 5 4/7 8 # #/9 10 11 12")
SMALL = ("hidato", "1 2 3/6 5 4/7 8 9")
SNAKE = "1 2 3 4 5/10 9 8 7 6/11 12 13 14 15/20 19 18 17 16/21 22 23 24 25"
SLANT = ("slant", "/ / //\\ / //\\ \\ /")
ANSWERS = {
    "tall_cells.txt": [("hidato", SNAKE)],
    "count_then_size.txt": [SMALL, ("hidato", SNAKE)],
    "triples_inner_zero_based.txt": [("numbrix", SNAKE)],
    "prop_solved_star.txt": [("hidato", "1 2 3 4 5/# # 8 7 6/# 9 10 11 #")],
    "long_thin.txt": [("hidato", " ".join(map(str, range(1, 43))) + "/" + "# " * 41 + "43")],
    "pzprv3_tilepaint.txt": [("crossapix", "# # ./. # ./. . .")],
    **{name: [SMALL] for name in ("tall_cells_3x3.txt", "ascent_id.txt")},
    **{f"{name}_holes.txt": [HOLED] for name in ("minus_one", "zero", "double_zero", "dot")},
    "bracket_cells.txt": [HOLED],
    **{name: [("numbrix", SMALL[1])] for name in ("quads.csv", "cell_per_line.txt")},
    **{
        name: [SLANT]
        for name in ("slant_five_blank.txt", "tatham_save.sav", "pzprv3_gokigen.txt", "slant_table.tsv")
    },
}


@pytest.mark.parametrize("name", ANSWERS)
def test_a_file_has_its_one_answer(name):
    found = []
    for entry in gridwright.read(corpus("field", name)):
        solution = gridwright.solve(entry)
        assert solution.verdict == "unique"
        found.append((entry.puzzle.genre, "/".join(" ".join(map(str, row)) for row in solution.answer)))
    assert found == ANSWERS[name]


def test_the_files_with_a_header():
    (entry,) = gridwright.read(corpus("field", "prop_header.txt"), "hidato")
    assert (entry.puzzle.givens[1], gridwright.solve(entry).verdict) == (
        ("#", "#", None, 7, None),
        "multiple",
    )
    with pytest.raises(gridwright.InputError, match="triangular cells"):
        gridwright.read(corpus("field", "prop_triangles.txt"), "hidato")


def test_the_files_with_marks():
    (entry,) = gridwright.read(corpus("field", "tatham_save.sav"))
    assert entry.answer == (("/", None, None), (None,) * 3, (None,) * 3)
    words = run("solve", "--count", corpus("field", "count_with_marks.json")).stdout.split()
    assert {"15", "3"} <= set(words)
