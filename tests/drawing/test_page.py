"""The file of a page that plays. `tests/web/test_player.py` plays it."""

import json
import re
import time
import zlib
from base64 import b64decode
from types import SimpleNamespace

import pytest

import gridwright
from gridwright.jobs import clock
from gridwright.views.page.linking import linked
from tests.support import run

SLANT = "genre: slant\nsize: 3x3\n1 . . 1\n. . 3 .\n. 1 . .\n0 . 1 1"


def puzzles_in(path):
    found = re.search('type="application/json">(.*?)</script>', path.read_text(encoding="utf-8"))
    return json.loads(found[1])["puzzles"]


def key_of(record):
    return json.loads(zlib.decompress(b64decode(record["key"])))


def test_nothing_in_the_source_spoils_the_puzzle(tmp_path):
    made = gridwright.generate("nonogram", 10, picture="umbrella", seed=1)
    gridwright.draw(made, output=(path := tmp_path / "play.html"))
    source, key = path.read_text(encoding="utf-8"), key_of(*puzzles_in(path))
    rows = made.to_json()["answer"]
    assert ["".join(row) for row in key["answers"][0]] == rows
    step = key["hints"][0]["what"]["parts"][0]["text"]
    for spoiler in ("umbrella", step, rows[3], json.dumps(list(rows[3]), separators=(",", ":"))):
        assert spoiler not in source


def test_a_wrong_stored_answer_is_not_the_key(tmp_path):
    wrong = json.loads(gridwright.convert(SLANT, "json")) | {"answer": ["///"] * 3}
    for name, source in (("wrong", wrong), ("bare", SLANT)):
        gridwright.draw(source, output=tmp_path / f"{name}.html")
    assert (tmp_path / "wrong.html").read_bytes() == (tmp_path / "bare.html").read_bytes()


def test_with_too_many_answers_the_key_says_that_it_lacks_some(tmp_path, caplog):
    gridwright.draw("genre: slant\nsize: 3x3\n" + ". . . .\n" * 4, output=tmp_path / "play.html")
    key = key_of(*puzzles_in(tmp_path / "play.html"))
    assert (key["verdict"], key["has_every_answer"]) == ("multiple", False)
    assert "more than one answer" in caplog.text


def test_out_of_time_the_first_hints_are_kept(tmp_path, monkeypatch, caplog):
    def explain_for_too_long(puzzle):
        explanation = gridwright.explain(puzzle)
        monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + 7200))
        return explanation

    monkeypatch.setattr("gridwright.views.page.key.explain", explain_for_too_long)
    monkeypatch.setattr("gridwright.views.page.key._HINTS_OFF_THE_CLOCK", 20)
    gridwright.draw("example:sudoku", output=tmp_path / "play.html", time_limit=3600)
    key = key_of(*puzzles_in(tmp_path / "play.html"))
    assert (key["verdict"], len(key["hints"]), key["out_of_time"]) == ("unique", 20, True)
    assert "some hints are missing" in caplog.text


def test_the_command_writes_a_page_for_each_and_tells_of_one_without_an_answer(tmp_path):
    done = run("draw", SLANT, "1 1", "-o", "day-{n}.html", "--jobs", 1, cwd=tmp_path)
    assert done.returncode == 1
    assert "no answer" in done.stderr
    pages = sorted(tmp_path.iterdir())
    assert [key_of(*puzzles_in(page))["verdict"] for page in pages] == ["unique", "impossible"]


@pytest.mark.parametrize(
    ("sources", "options", "message"),
    [
        ([SLANT], {"answer": True}, "without the option 'answer'"),
        ([SLANT], {"width": "10cm"}, "without the option 'width'"),
        (["1 2"] * 501, {}, "at most 500"),
        (["genre: slant\nsize: 101x100\n" + (". " * 102 + "\n") * 101], {}, "limit of 10,000 cells"),
    ],
)
def test_refusals_write_nothing(tmp_path, sources, options, message):
    with pytest.raises(gridwright.InputError, match=message):
        gridwright.draw(*sources, output=tmp_path / "play.html", **options)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("line", ['import * as all from "./a.js";', "export let x = 1;", 'f("</script>");'])
def test_a_module_that_cannot_be_linked_is_refused(tmp_path, line):
    (tmp_path / "main.js").write_text(f"{line}\n")
    with pytest.raises(ValueError, match=r"main\.js cannot go into a page"):
        linked(tmp_path / "main.js")
