"""What is shown as the answer has been checked."""

import json
from itertools import repeat

import pytest

from gridwright import InputError, Numbrix, draw
from gridwright.api.drawings.plan import Plan
from gridwright.drawing.book.plates import Plate
from gridwright.drawing.picture import picture_of
from gridwright.puzzle.documents import Entry
from gridwright.web.tasks.exporting import export
from tests.support import json_lines, run

STRIP = Numbrix([[1, None, None]], id="strip")
RIGHT, WRONG, UNFINISHED = ((1, 2, 3),), ((1, 3, 2),), ((1, 2, None),)


@pytest.mark.parametrize("marks", [RIGHT, WRONG, UNFINISHED, ((3, 2, 1),), ((1, 2, 9),)])
def test_the_back_of_a_book_is_right_whatever_was_stored(marks, tmp_path, caplog):
    book = draw(Entry(STRIP, marks), output=tmp_path / "book.pdf")
    assert book.chapters[0].exhibits[0].key == Plate.of(picture_of(STRIP, RIGHT))
    assert ("set aside" in caplog.text) == (marks != RIGHT)


def test_a_picture_takes_no_wrong_key_either():
    assert draw(Entry(STRIP, WRONG), answer=True) == picture_of(STRIP, RIGHT)


def test_the_command_says_what_it_set_aside(tmp_path):
    stored = json.dumps(Entry(STRIP, WRONG).to_json())
    done = run("draw", "-", "-o", tmp_path / "book.pdf", "--json", stdin=stored)
    assert done.returncode == 0
    assert "set aside" in done.stderr
    assert "set aside" in json_lines(done)[0]["note"]


def test_a_color_grid_that_breaks_its_rules_is_drawn_with_a_note(caplog):
    rules = {"rows": 1, "columns": 2, "colors": ["red", "blue"], "adjacency": ["horizontal"]}
    draw({"genre": "colors", "rules": rules, "answer": [[0, 1]]})
    assert not caplog.text
    draw({"genre": "colors", "rules": rules, "answer": [[0, 0]]})
    assert "break the rule 'horizontal'" in caplog.text


def test_the_studio_exports_a_right_key_and_marks_the_faults_of_a_full_board():
    right, wrong = (Entry(STRIP, marks).to_json() for marks in (RIGHT, WRONG))
    assert export(wrong, "pdf") == export(right, "pdf")
    assert b"s-conflict" in export(wrong, "svg").content
    assert export(right, "svg").content.decode() == picture_of(STRIP, RIGHT).svg()


@pytest.mark.parametrize("name", ["book.pdf", "sheet.png"])
def test_too_many_puzzles_are_refused_before_any_is_drawn(name, tmp_path, monkeypatch):
    monkeypatch.delattr(Plan, "drawing")
    with pytest.raises(InputError, match="holds at most"):
        draw(*repeat(STRIP, 10_000), output=tmp_path / name)


def test_the_command_refuses_them_before_any_result(tmp_path):
    done = run("draw", "-", "-o", tmp_path / "book.pdf", "--json", stdin="1x1:d\n" * 10_000)
    assert (done.returncode, done.stdout) == (2, "")
    assert "at most 5,000" in done.stderr
