import json
from html.parser import HTMLParser

import pytest

from gridwright.api.explaining import explain
from gridwright.jobs.clock import OutOfTime, limited_to
from gridwright.puzzle.documents import puzzle_to_json
from gridwright.reasoning.deduction.deducer import Deducer
from gridwright.reasoning.explanation import explaining
from tests.deduction.puzzles import sparse
from tests.support import json_lines, run

IMPOSSIBLE = '{"genre": "numbrix", "id": "typo", "givens": [[1, null], [null, 2]]}'
EASY = '{"genre": "slant", "clues": [[1, null, 1], [null, null, null]]}'
AMBIGUOUS = '{"genre": "numbrix", "id": "loose", "givens": [[1, null], [null, null]]}'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def test_the_json_of_explain_sets_every_cell_once():
    (record,) = json_lines(
        run("explain", "-", "--json", stdin=json.dumps(puzzle_to_json(sparse("double", 7, 0))))
    )
    assert {"id", "level", "steps"} <= record.keys()
    assert all(step["because"] for step in record["steps"])
    assert all(rule["text"] and rule["cells"] for step in record["steps"] for rule in step["because"])
    sets = sorted(setting for step in record["steps"] for setting in step["sets"])
    assert sets == [[r, c, value] for r, row in enumerate(record["answer"]) for c, value in enumerate(row)]


def test_a_hint_reads_the_answer_from_a_file(tmp_path):
    (tmp_path / "mine.txt").write_text("/?\n")
    done = run("explain", "-", tmp_path / "mine.txt", "--hint", stdin=EASY)
    assert done.returncode == 0
    assert "row 1, column 1 is a mistake" in done.stdout


def test_an_impossible_puzzle_exits_1_and_an_ambiguous_one_says_so():
    assert run("explain", "-", stdin=IMPOSSIBLE).returncode == 1
    done = run("explain", "-", stdin=AMBIGUOUS)
    assert done.returncode == 0
    assert "Logic goes no further" in done.stdout


def test_grade_gives_a_line_for_each_puzzle():
    done = run("grade", "-", "--json", stdin=f"{EASY}\n{AMBIGUOUS}\n{IMPOSSIBLE}\n")
    assert [record["level"] for record in json_lines(done)] == ["easy", None, None]
    assert done.returncode == 1


def test_the_page_stands_alone_and_keeps_a_name_as_text(tmp_path):
    document = puzzle_to_json(sparse("numbrix", 5, 0)) | {"id": "<script>alert(1)</script>"}
    assert run("explain", "-", "-o", tmp_path / "steps.html", stdin=json.dumps(document)).returncode == 0
    page, steps = Page((tmp_path / "steps.html").read_text(encoding="utf-8")), explain(document).steps
    assert document["id"] in page.text
    assert steps
    assert all(step.text in page.text for step in steps)
    assert page.tags.count("svg") >= len(steps)
    assert "script" not in page.tags
    assert not {"src", "href"} & page.attributes


def test_a_page_takes_one_puzzle(tmp_path):
    done = run("explain", "-", "-o", tmp_path / "steps.html", stdin=f"{AMBIGUOUS}\n{AMBIGUOUS}\n")
    assert done.returncode == 2
    assert not (tmp_path / "steps.html").exists()


@pytest.mark.parametrize("seed", range(3))
def test_groups_cover_the_steps_and_join_only_easy_ones(seed):
    explanation = explain(sparse("slant", 8, seed))
    groups = explanation.groups()
    assert [index for group in groups for index in group] == list(range(len(explanation.steps)))
    assert {explanation.steps[index].level for group in groups if len(group) > 1 for index in group} == {
        "easy"
    }


def test_the_time_limit_is_heeded_between_clues():
    deducer = Deducer(sparse("slant", 8, 0), shown=())
    with limited_to(1e-6), pytest.raises(OutOfTime):
        deducer.switch_on(deducer.clues)


def test_steps_found_in_time_are_kept(monkeypatch):
    def too_late(*_):
        raise OutOfTime

    puzzle = next(p for seed in range(10) if explain(p := sparse("slant", 8, seed)).level == "hard")
    monkeypatch.setattr("gridwright.reasoning.deduction.course.soonest_refuted", too_late)
    explanation = explaining.explain(puzzle)
    assert explanation.steps
    assert explanation.status == 3
    assert "Out of time" in explanation.ending()
