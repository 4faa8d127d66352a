"""Every export of every genre goes through its real solver."""

import subprocess
import tracemalloc
from dataclasses import replace
from itertools import islice

import pytest

from gridwright.api.convert import MODELS, convert
from gridwright.api.reading import read_answer, read_one
from gridwright.constraints.clause import Clause
from gridwright.exports import acyclicity, asp, dimacs, lp, minizinc, text
from gridwright.exports.model import Model
from gridwright.genres.crossapix.puzzle import CrossAPix
from gridwright.genres.hidato import Hidato
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.genres.slant.puzzle import Slant
from gridwright.model.board import Board
from gridwright.model.errors import InputError
from gridwright.reasoning.solving import checked_answers, solve_puzzle
from tests.constraints.boards import BOARDS
from tests.constraints.cases import rule_of
from tests.exports.solvers import answers, brute_force
from tests.support import OUTSIDE_ENGINES, corpus_puzzles, program

_ = None
SOLVERS = [*OUTSIDE_ENGINES, "dimacs"]
RULE_FILE = """
rows = 2
columns = 3
adjacency = ["corner", "vertical"]
colors = [{ name = "%s", hex = "#ff0000" }, { name = "b", hex = "#00ff00" }, { name = "c", hex = "#0000ff" }]
"""
EVEN_ROWS = '[[distribution]]\nkind = "rows"\n'


def slant_with_only(lines):
    """A Slant whose every clue counts `lines`, whether or not they close a loop."""
    points = [[0] * (len(lines[0]) + 1) for _ in range(len(lines) + 1)]
    for r, row in enumerate(lines):
        for c, line in enumerate(row):
            points[r][c + (line == "/")] += 1
            points[r + 1][c + (line != "/")] += 1
    return Slant(points)


PUZZLES = {
    "slant, a short loop decides": (Slant([[0, _, _], [_, _, _], [0, _, 0]]), 1),
    "slant, ambiguous": (Slant([[1, _, _], [_, _, _], [0, _, 0]]), 2),
    "slant, only a long loop fits": (slant_with_only(["//\\", "///", "\\//"]), 0),
    "numbrix with a hole": (Numbrix([[1, _, _], ["#", _, _]]), 2),
    "numbrix, givens too far apart": (Numbrix([[1, _, _], [_, _, 2]]), 0),
    "numbrix, a given too large": (Numbrix([[9, _], [_, _]]), 0),
    "numbrix, no room for a path": (Numbrix([[_, "#", _]]), 0),
    "numbrix of two cells": (Numbrix([[_, 1]]), 1),
    "numbrix of one cell": (Numbrix([[_]]), 1),
    "hidato": (Hidato([[1, _], [_, 2]]), 2),
    "crossapix, runs decide": (CrossAPix([[1, 2, 3, 3]], [3], [_] * 4, [2], _), 1),
    "crossapix, ambiguous": (CrossAPix([[1, 2], [3, 4]], [1, 1], [1, 1]), 2),
    "crossapix, too many runs": (CrossAPix([[1, 1, 2]], [2], [_] * 3, [2], _), 0),
    "colors, impossible": (read_one(RULE_FILE % "a" + EVEN_ROWS).puzzle, 0),
}


@pytest.mark.parametrize("case", PUZZLES)
@pytest.mark.parametrize("solver", SOLVERS)
def test_the_solver_finds_just_the_answers_that_brute_force_does(solver, case):
    puzzle, count = PUZZLES[case]
    found = list(answers(solver, puzzle.board, puzzle.all_rules()))
    assert len(found) == count
    assert set(found) == brute_force(puzzle.board, puzzle.all_rules())


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_color_grid_obeys_its_rules(solver):
    puzzle = read_one(RULE_FILE.replace('"corner", ', "") % "a" + EVEN_ROWS).puzzle
    answer = next(answers(solver, puzzle.board, puzzle.all_rules()))
    assert answer in brute_force(puzzle.board, puzzle.all_rules())


@pytest.mark.parametrize("most_neighbors", [0, 2, 20])
def test_dimacs_counts_the_forests_of_an_empty_slant(monkeypatch, most_neighbors):
    monkeypatch.setattr(acyclicity, "_MOST_NEIGHBORS", most_neighbors)
    empty = Slant([[_] * 4] * 4)
    assert len(set(answers("dimacs", empty.board, empty.all_rules()))) == 384


@pytest.mark.parametrize(("puzzle", "count"), [(Slant([[_] * 4] * 4), 384), (Numbrix([[_] * 3] * 3), 40)])
def test_clingo_has_one_answer_set_for_each_answer(puzzle, count):
    clingo = pytest.importorskip("clingo")
    control = clingo.Control(["0"])
    control.add(convert(puzzle, "asp"))
    control.ground()
    with control.solve(yield_=True) as models:
        assert sum(1 for _ in models) == count


@pytest.mark.parametrize(
    "source",
    [
        PUZZLES["slant, a short loop decides"][0],
        PUZZLES["numbrix with a hole"][0],
        {"genre": "akari", "clues": [[_, 2], [_, _]]},
        {"genre": "slitherlink", "clues": [[3, 3]]},
        {"genre": "hashi", "islands": [[2, _, _, 3], [_, _, _, _], [_, _, _, 1]]},
        {"genre": "hashi", "islands": [[1, _, 1]]},
        {"genre": "yajilin", "clues": [[_, _, _], [_, _, [1, "up"]]]},
    ],
)
def test_minizinc_prints_an_answer_that_check_takes(source, tmp_path):
    puzzle = read_one(source).puzzle
    (tmp_path / "model.mzn").write_text(convert(puzzle, "minizinc"))
    printed = subprocess.check_output([program("minizinc"), tmp_path / "model.mzn"], text=True)
    assert read_answer(printed, puzzle) in set(checked_answers(puzzle))


@pytest.mark.parametrize(
    "genre",
    [
        "slant",
        "numbrix",
        "crossapix",
        "hidato",
        "sudoku",
        "killer",
        "nonogram",
        "slitherlink",
        "akari",
        "nurikabe",
    ],
)
@pytest.mark.parametrize("solver", SOLVERS)
def test_a_published_puzzle_is_proved_unique(solver, genre):
    puzzles = (
        read_one(document).puzzle
        for document, record in corpus_puzzles(genre.replace("killer", "sudoku"))
        if "answer" in record and ("cages" in document) == (genre == "killer")
    )
    puzzle = next(puzzle for puzzle in puzzles if 81 <= puzzle.board.rows * puzzle.board.columns <= 225)
    assert list(islice(answers(solver, puzzle.board, puzzle.all_rules()), 2)) == [solve_puzzle(puzzle).answer]


@pytest.mark.parametrize(
    ("board", "names"),
    [
        ("marks", ["x_2_3", "at(2,3,", "x[2,3]", "c cell 2 3 1 "]),
        ("numbers", ["x_1_3_4", "at(1,3,4)", "x[1,3] = 4", "c cell 1 3 4 "]),
        ("sides", ["vertical_1_3", "vertical(1,3,", "vertical[1,3]", "c vertical 1 3 1 "]),
        ("double links", ["vertical_1_2_2", "vertical(1,2,2)", "vertical[1,2] = 2", "c vertical 1 2 2 "]),
        (
            "marks, and marks as helpers",
            ["helper1_in_1_2", "helper1_in(1,2,", "helper1_in[1,2]", "c helper1_in 1 2 "],
        ),
    ],
)
def test_variables_have_their_documented_names(board, names):
    model = Model(BOARDS[board], [rule_of(Clause([BOARDS[board].booleans]))])
    for export, name in zip((lp, asp, minizinc, dimacs), names, strict=True):
        assert name in "\n".join(export.lines(model))


@pytest.mark.parametrize("export", [lp, asp, minizinc, dimacs])
def test_a_large_constraint_passes_through_without_being_kept(export, monkeypatch):
    class Pairs(Clause):
        def encode(self, encoder):
            for first in self.literals:
                encoder.clauses([first, second] for second in self.literals)

    monkeypatch.setattr(text, "_IN_MEMORY", 1000)
    monkeypatch.setattr(text, "_BLOCK", 1000)
    monkeypatch.setattr(dimacs, "_CLAUSES_IN_MEMORY", 100)
    model = Model(Board(10, 10, ".#"), [rule_of(Pairs(range(1, 101)))])
    tracemalloc.start()
    try:
        lines = sum(block.count("\n") + 1 for block in export.lines(model))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert lines > 10_000
    assert peak < 40 * lines  # less than the smallest string or list for each


@pytest.mark.parametrize("to", MODELS)
def test_rules_are_named_and_a_users_words_stay_in_comments(to):
    sign = {"lp": "\\", "dimacs": "c"}.get(to, "%")
    puzzle = read_one(RULE_FILE % "SNEAK *% */ é" + EVEN_ROWS).puzzle
    model = convert(replace(puzzle, id="%* x\nSNEAK\rSNEAK\u2028SNEAK\x0b" + "long " * 500), to)
    assert model.isascii()
    assert max(map(len, model.splitlines())) < 255
    assert {line[:2] for line in model.splitlines() if "SNEAK" in line} == {f"{sign} "}
    assert f"\n{sign} no loop: The lines form no loop.\n" in convert("2x2:i", to)


def test_a_model_past_the_limit_is_refused():
    rules = (RULE_FILE % "a").replace("rows = 2", "rows = 1000").replace("columns = 3", "columns = 1000")
    with pytest.raises(InputError, match="past the limit"):
        convert(rules.replace("}]", '}, { name = "d", hex = "#000000" }]'), "lp")
