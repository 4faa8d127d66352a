"""Plug-ins beside the built-in genres, and programs that build on the classes of 1.0."""

import pickle
from dataclasses import dataclass, replace

import pytest

import gridwright
from gridwright import plugin as gw
from tests.schema.plug_ins import NEW, PUZZLE, installed
from tests.support import FIXTURES

FOLDER = FIXTURES / "plugins-1.0"
CAGES = [{"cells": [[row, left], [row, left + 1]], "total": 5} for row in range(4) for left in (0, 2)]
KILLER = {"genre": "sudoku", "givens": [[None] * 4] * 4, "cages": CAGES}


@pytest.fixture
def old_sudoku(tmp_path):
    source = (FOLDER / "gridwright_sudoku.py").read_text(encoding="utf-8")
    return installed(tmp_path, "sudoku", source, "Sudoku")


def test_a_plug_in_outranks_the_built_in_genre_of_its_name(tmp_path):
    document = PUZZLE | {"genre": "mosaic"}
    with installed(tmp_path, "mosaic", NEW.replace("Mines", "Mosaic"), "Mosaic"):
        assert gridwright.solve(document).verdict == "unique"
    assert gridwright.solve(document).verdict == "impossible"


@pytest.mark.parametrize("name", ["land-mines", "LandMines"])
def test_a_plug_ins_name_may_have_hyphens_and_capitals(name, tmp_path):
    source = NEW.replace("    shaded =", f"    genre = {name!r}\n    shaded =")
    with installed(tmp_path, name, source, "Mines"):
        puzzle = gridwright.solve(PUZZLE | {"genre": name}).puzzle
        for text in (gridwright.convert(puzzle, "text"), f"{name}\n0 1 1\n0 0 1\n0 0 0"):
            assert gridwright.read(text)[0].puzzle == puzzle


@pytest.mark.parametrize("name", ["sudoku.json", "sudoku.txt"])
def test_the_sudoku_files_of_1_0_open_either_way(name, old_sudoku):
    built_in = gridwright.solve(FOLDER / name)
    with old_sudoku:
        plugged_in = gridwright.solve(FOLDER / name)
    assert type(plugged_in.puzzle).__module__ == "trial" != type(built_in.puzzle).__module__
    assert (plugged_in.verdict, plugged_in.answer) == ("unique", built_in.answer)


@pytest.mark.parametrize("form", ["json", "text"])
def test_the_sudoku_plug_in_of_1_0_refuses_a_killer(form, old_sudoku):
    killer = gridwright.convert(KILLER, to=form)
    with old_sudoku, pytest.raises(gridwright.InputError):
        gridwright.solve(killer, genre="sudoku")


def test_a_killers_game_id_keeps_its_cages_beside_that_plug_in(old_sudoku):
    game_id = gridwright.convert(KILLER, to="tatham")
    with old_sudoku:
        assert len(gridwright.solve(game_id, genre="sudoku").puzzle.cages) == len(CAGES)


@dataclass(frozen=True)
class Signed(gridwright.Numbrix):
    author: str = ""


@dataclass(frozen=True)
class Cornered(gridwright.Slant):
    """The first cell has a given slant."""

    corner: str = "/"

    def rules(self):
        yield from super().rules()
        yield gw.Rule("corner", gw.Clause([self.board.has((0, 0), self.corner)]), [(0, 0)], "It is given.")


def test_a_dataclass_may_extend_numbrix():
    puzzle = Signed([[1, None], [4, None]], "Ada", id="mine")
    assert gridwright.solve(puzzle).answer == ((1, 2), (4, 3))
    assert gridwright.explain(puzzle).steps
    assert puzzle.with_clues({(0, 1): 2}) == replace(puzzle, givens=[[1, 2], [4, None]])
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle != replace(puzzle, author="Bo")
    assert '"author":"Ada"' in gridwright.convert(puzzle, to="json")


@pytest.mark.parametrize("slant", "/\\")
def test_a_dataclass_may_add_a_rule_to_slant(slant):
    puzzle = Cornered([[None, None], [None, None]], slant)
    solution = gridwright.solve(puzzle)
    assert (solution.verdict, solution.answer) == ("unique", ((slant,),))
    assert gridwright.explain(puzzle).steps[0].sets == ((0, 0, slant),)
    assert gridwright.draw(puzzle).svg()


@dataclass(frozen=True)
class Untouched(gridwright.Slant):
    """Every clue reads as 0."""

    def clue_rule(self, at, value):
        return super().clue_rule(at, 0)


def test_a_subclass_may_override_clue_rule():
    assert gridwright.solve(Untouched([[1, None], [None, None]])).answer == (("/",),)


class Tagged(gw.Genre):
    """A shaded cell has one of three tags, and no two in a row have the same."""

    shaded = gw.Marks()
    tag = gw.Values((0, 1, 2, 3), helper=True)
    counts = gw.LineClues(gw.Number(), "left")
    above = gw.LineClues(gw.Number(), "top")

    def rules(self):
        for cell in self.grid.cells:
            one = gw.Count([self.shaded.at(cell), self.tag.has(cell, 0)], exactly=1)
            yield gw.Rule("tag", one, [cell], "Just the shaded cells have tags.")
        for tag in (1, 2, 3):
            row = self.grid.row(0)
            yield gw.Rule("once", gw.Count(self.tag.each_has(row, tag), at_most=1), row, "No tag repeats.")

    @counts.rule
    @above.rule
    def count(self, line, count):
        return gw.Rule("count", gw.Count(self.shaded[line], exactly=count), line, "It counts.")


@pytest.mark.parametrize("count", [False, True])
def test_helper_layers_do_not_count_toward_uniqueness(count):
    solution = gridwright.solve(Tagged([2], [1, 1, 0, 0]), count=count)
    assert (solution.verdict, solution.count) == ("unique", 1 if count else None)
    assert gridwright.solve(Tagged([2], [None] * 4), count=True).count == 6


def test_check_refuses_an_answer_that_no_helper_values_complete():
    puzzle = Tagged([None], [None] * 4)
    assert not gridwright.check(puzzle, ["###."]).broken
    assert {rule.name for rule in gridwright.check(puzzle, ["####"]).broken} == {"tag", "once"}


CLUES_ON_WHITE = (
    NEW.partition("    @clues.rule")[0]
    + """
    @clues.rule
    def around(self, at, value):
        near = self.grid.touching(at)
        yield gw.Rule("white", gw.Clause([-self.shaded.at(at)]), [at], "It is white.")
        yield gw.Rule("count", gw.Sum(self.shaded[near], value), near, "It counts.")
"""
)
CLUES_ON_A_HELPER = NEW.replace("self.shaded.each_has", "self.copy.each_has").replace(
    "    def rules(self):",
    """    copy = gw.Marks(helper=True)

    def rules(self):
        for at in self.grid.cells:
            yield gw.Rule("copy", gw.Sum([self.shaded.at(at), -self.copy.at(at)], 1), [at], "They are alike.")
""",
)


@pytest.mark.parametrize("source", [CLUES_ON_WHITE, CLUES_ON_A_HELPER], ids=["on white", "on a helper"])
def test_clues_that_an_answer_does_not_plainly_give_are_generated(source, tmp_path):
    with installed(tmp_path, "mines", source, "Mines"):
        made = gridwright.generate("mines", 4, 4, seed=1)
        solution = gridwright.solve(made.puzzle)
    assert (solution.verdict, solution.answer) == ("unique", made.answer)


def test_a_broken_plug_in_does_not_stop_the_reading_of_screenshots(tmp_path):
    pytest.importorskip("cv2")
    with installed(tmp_path, "mines", "1 / 0", "Mines"):
        assert gridwright.read(FIXTURES / "json-keys-1.0" / "screenshot.png")


def test_a_title_of_two_words_names_the_plug_in_and_not_the_genre_in_it(tmp_path):
    with installed(tmp_path, "minesudoku", NEW.replace("Mines", "MineSudoku"), "MineSudoku"):
        assert gridwright.read("Mine Sudoku no. 4\n0 1 1\n0 0 1\n0 0 0\n")[0].puzzle.genre == "minesudoku"
