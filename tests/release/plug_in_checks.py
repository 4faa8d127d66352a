"""What a user does with the plug-ins of release 1.0, through the public API and the commands alone.

`test_plug_ins.py` runs this file. To run it by hand, put `tests/fixtures/plugins-1.0` on PYTHONPATH.
"""

import json
import pickle
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import gridwright
from gridwright import plugin
from gridwright.web.tasks.sheets import sheet_of
from tests.support import FIXTURES, json_lines, run

FOLDER = FIXTURES / "plugins-1.0"
RECORDED = json.loads((FOLDER / "recorded.json").read_text(encoding="utf-8"))
VERDICTS = ("unique", "multiple", "impossible")


@pytest.fixture(params=RECORDED)
def genre(request):
    return request.param


@pytest.fixture
def recorded(genre):
    return RECORDED[genre]


@pytest.fixture
def puzzle(recorded):
    return opened(recorded["unique"]["puzzle"])


def opened(source):
    (entry,) = gridwright.read(source)
    return entry.puzzle


def assert_solved_as_recorded(result, case):
    assert (result["verdict"], result["count"]) == (case["verdict"], case["count"])
    if case["verdict"] == "unique":
        assert result["answer"] == case["answer"]
    elif case["verdict"] == "multiple":
        assert result["answer"] != result["other"]
    else:
        repairs = [[repair[key] for key in ("at", "was", "value", "unique")] for repair in result["repairs"]]
        assert sorted(repairs, key=str) == case["repairs"]
        assert result["conflict"]
        assert all(rule["text"] and rule["cells"] for rule in result["conflict"])


def test_the_entry_point_leads_to_the_plug_in(genre, puzzle):
    assert type(puzzle).__module__ == f"gridwright_{genre}"
    assert isinstance(puzzle, plugin.Puzzle)


def test_a_puzzle_is_an_immutable_value(puzzle):
    assert {pickle.loads(pickle.dumps(puzzle)), replace(puzzle)} == {puzzle}
    assert replace(puzzle, id="another").id == "another"
    with pytest.raises(AttributeError):
        puzzle.id = "another"


def test_clues_are_listed_and_changed(puzzle, recorded):
    given = dict(puzzle.given_clues())
    assert given == {tuple(at): value for at, value in recorded["clues"]}
    assert len(puzzle.clue_places()) == recorded["places"]
    bare = puzzle.with_clues(dict.fromkeys(given))
    assert bare.clue_places() == dict.fromkeys(puzzle.clue_places())
    assert bare.with_clues(given) == puzzle


def test_a_blank_has_no_clues(puzzle, recorded):
    blank = type(puzzle).blank(*recorded["size"])
    assert [blank.board.rows, blank.board.columns] == recorded["size"]
    assert list(blank.given_clues()) == []
    assert gridwright.solve(blank).verdict == "multiple"


def test_what_validate_refuses_is_bad_input(puzzle, recorded):
    field = puzzle.clue_fields[0]
    with pytest.raises(gridwright.InputError, match=f"{field}, row 1, column 1: expected"):
        gridwright.read(recorded["unique"]["puzzle"] | {field: [["what"]]})


@pytest.mark.parametrize("verdict", VERDICTS)
def test_it_is_solved(recorded, verdict):
    case = recorded[verdict]
    assert_solved_as_recorded(gridwright.solve(case["puzzle"], count=True).to_json(), case)


def test_it_is_checked(puzzle, recorded):
    right = gridwright.check(puzzle, recorded["unique"]["answer"])
    assert (right.complete, list(right.broken)) == (True, [])
    wrong = gridwright.check(puzzle, recorded["wrong"]["answer"])
    assert sorted({rule.name for rule in wrong.broken}) == recorded["wrong"]["broken"]
    sentences = tuple(
        rule.sentence() if callable(rule.sentence) else rule.sentence
        for rule in (*puzzle.rules(), *(puzzle.clue_rule(at, value) for at, value in puzzle.given_clues()))
    )
    assert all(rule.text.startswith(sentences) and rule.cells for rule in wrong.broken)


def test_it_is_explained_and_graded(puzzle):
    explanation, grade = gridwright.explain(puzzle), gridwright.grade(puzzle)
    assert explanation.grid_after(len(explanation.steps)) == gridwright.solve(puzzle).answer
    assert all(step.text and step.because for step in explanation.steps)
    assert "<svg" in explanation.to_html()
    assert grade.level == explanation.level
    assert grade.level in ("easy", "medium", "hard", "expert")
    assert grade.score > 0


def test_a_hint_goes_on_from_a_partial_answer(puzzle):
    answer = gridwright.solve(puzzle).answer
    started = [answer[0], *([None] * len(row) for row in answer[1:])]
    assert not gridwright.check(puzzle, started).complete
    step = gridwright.explain(puzzle, started, hint=True).steps[-1]
    assert step.because
    assert all(row > 0 and answer[row][column] == value for row, column, value in step.sets)


@pytest.mark.parametrize("level", [None, "easy"])
def test_it_is_generated(genre, puzzle, recorded, level):
    made = gridwright.generate(genre, *recorded["size"], level=level, seed=1)
    solution = gridwright.solve(made.puzzle)
    assert type(made.puzzle) is type(puzzle)
    assert (solution.verdict, solution.answer) == ("unique", made.answer)
    assert [len(made.answer), len(made.answer[0])] == recorded["size"]
    assert gridwright.grade(made.puzzle).level == made.level == (level or made.level)


def test_its_json_and_its_text_are_those_of_1_0(puzzle, recorded):
    assert json.loads(gridwright.convert(puzzle, "json")) == recorded["unique"]["puzzle"]
    assert gridwright.convert(puzzle, "text") == recorded["text"]
    assert opened(recorded["text"]) == puzzle


@pytest.mark.parametrize("engine", ["clingo", "highs"])
def test_its_models_give_the_same_answer(puzzle, recorded, engine):
    solution = gridwright.solve(puzzle, engine=engine).to_json()
    assert (solution["verdict"], solution["answer"]) == ("unique", recorded["unique"]["answer"])


@pytest.mark.parametrize("model", ["dimacs", "lp", "asp", "minizinc"])
def test_its_models_carry_the_sentences_of_its_clues(puzzle, model):
    text = gridwright.convert(puzzle, model)
    for at, value in puzzle.given_clues():
        sentence = puzzle.clue_rule(at, value).sentence
        assert (sentence() if callable(sentence) else sentence) in text


def test_it_is_drawn(puzzle, recorded):
    bare, solved = gridwright.draw(puzzle), gridwright.solve(puzzle).picture()
    texts = [text.text for text in ElementTree.fromstring(bare.svg()).findall(".//{*}text")]
    assert sorted(texts) == sorted(str(value) for _, value in recorded["clues"])
    assert solved.image().tobytes() != bare.image().tobytes()
    assert solved.text() != bare.text()
    assert solved.png().startswith(b"\x89PNG")
    assert solved.pdf().startswith(b"%PDF")


@pytest.mark.parametrize("verdict", ["multiple", "impossible"])
def test_differences_and_conflicts_are_drawn(recorded, verdict):
    document = recorded[verdict]["puzzle"]
    assert gridwright.solve(document).picture().svg() != gridwright.draw(document).svg()


@pytest.mark.parametrize("name", ["picture.svg", "picture.png"])
def test_a_picture_carries_the_document_of_its_scene(name, tmp_path):
    puzzle = opened(RECORDED["kakurasu"]["text"])
    gridwright.draw(puzzle, output=tmp_path / name)
    assert opened(tmp_path / name) == puzzle


def test_the_commands_take_a_batch_of_all(tmp_path):
    cases = [recorded[verdict] for recorded in RECORDED.values() for verdict in VERDICTS]
    batch = "".join(json.dumps(case["puzzle"]) + "\n" for case in cases)
    solved = json_lines(run("solve", "-", "--count", "--json", "--jobs", 2, stdin=batch))
    for result, case in zip(solved, cases, strict=True):
        assert_solved_as_recorded(result, case)

    typed = "\n".join(recorded["text"] for recorded in RECORDED.values())
    graded = json_lines(run("grade", "-", "--json", stdin=typed))
    assert [grade["id"] for grade in graded if grade["level"]] == [f"{genre} one" for genre in RECORDED]
    assert run("draw", "-", "-o", tmp_path / "book.pdf", stdin=typed).returncode == 0
    assert (tmp_path / "book.pdf").read_bytes().startswith(b"%PDF")


def test_the_commands_of_the_tutorial_work():
    made = run("generate", "sudoku", "--rows", 6, "--columns", 6, "--level", "easy", "--seed", 1, "--json")
    (hint,) = json_lines(run("explain", "-", "--hint", "--json", stdin=made.stdout))
    assert hint["steps"][0]["because"]
    assert opened(run("convert", "-", "--to", "text", stdin=made.stdout).stdout) == opened(made.stdout)


def test_the_files_that_the_sudoku_plug_in_wrote_open():
    (stored,) = gridwright.read(FOLDER / "sudoku.json")
    assert opened(FOLDER / "sudoku.txt") == stored.puzzle
    assert gridwright.solve(stored.puzzle).answer == stored.answer


def test_the_studio_counts_along_a_path_and_nowhere_else(genre, recorded):
    (entry,) = gridwright.read(recorded["unique"]["puzzle"])
    sheet = sheet_of(entry)
    assert sheet["is_path"] == (sheet["view"]["layers"][0]["gesture"] == "count") == (genre == "knight")
