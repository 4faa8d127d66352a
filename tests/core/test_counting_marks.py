"""A count also says how many answers keep a player's marks."""

import json
from itertools import count
from types import SimpleNamespace

import pytest

import gridwright
from gridwright.jobs import clock
from gridwright.reasoning.solving import checked_answers
from tests.support import json_lines, run


def blank_slant(marks):
    clues = [[None] * (len(marks[0]) + 1)] * (len(marks) + 1)
    return {"format": 1, "genre": "slant", "clues": clues, "answer": marks}


@pytest.mark.parametrize("marks", [["/?", "??"], ["/\\", "\\?"], ["/\\", "\\/"], ["//", "//"]])
def test_it_agrees_with_sifting_all_answers(marks):
    solution = gridwright.solve(blank_slant(marks), count=True)
    pattern = "".join(marks)
    kept = sum(
        all(mark in ("?", value) for mark, value in zip(pattern, sum(answer, ()), strict=True))
        for answer in checked_answers(solution.puzzle)
    )
    assert (solution.verdict, solution.count, solution.count_with_marks) == ("multiple", 15, kept)
    assert not solution.count_with_marks_is_lower_bound


def test_nothing_is_said_without_marks_or_without_a_count():
    assert "count_with_marks" not in gridwright.solve(blank_slant(["??"]), count=True).to_json()
    assert "count_with_marks" not in gridwright.solve(blank_slant(["/?"])).to_json()


def test_marks_on_lines_count_too():
    puzzle = gridwright.solve("example:slitherlink")
    document = gridwright.read("example:slitherlink")[0].to_json() | {"answer": puzzle.to_json()["answer"]}
    assert gridwright.solve(document, count=True).count_with_marks == 1


@pytest.mark.parametrize(
    ("marks", "is_exact"), [(["//////"] * 5 + ["/////?"], True), (["/?????"] * 6, False)]
)
def test_out_of_time_it_is_exact_if_the_marks_leave_few_answers(monkeypatch, marks, is_exact):
    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=count().__next__))
    solution = gridwright.solve(blank_slant(marks), count=True, time_limit=3000)
    assert solution.count_is_lower_bound
    assert solution.count_with_marks_is_lower_bound != is_exact
    assert 0 < solution.count_with_marks <= solution.count
    assert (
        "\n2 answers keep" if is_exact else f"At least {solution.count_with_marks:,} answers keep"
    ) in str(solution)


def test_the_command_says_it_in_text_and_in_json():
    document = json.dumps(blank_slant(["/?"]))
    assert (
        "4 answers.\n2 answers keep the player's marks."
        in run("solve", "-", "--count", stdin=document).stdout
    )
    (record,) = json_lines(run("solve", "-", "--count", "--json", stdin=document))
    assert (record["count"], record["count_with_marks"]) == (4, 2)


def test_a_count_is_not_resumed_for_other_marks(tmp_path):
    command = "solve", "-", "--count", "-o", str(tmp_path / "counts.jsonl"), "--resume"
    for marks, status in (("/?", 0), ("/?", 0), ("//", 2)):
        assert run(*command, stdin=json.dumps(blank_slant([marks]))).returncode == status
