import json
import sys
from subprocess import check_output

import pytest

import gridwright
from gridwright.cli.batch import attempts
from gridwright.model.errors import GenreError
from tests.support import json_lines, run


def numbrix(name, givens):
    return json.dumps({"format": 1, "genre": "numbrix", "id": name, "givens": givens}) + "\n"


UNIQUE, MULTIPLE, IMPOSSIBLE = numbrix("u", [[1, None]]), numbrix("m", [[None, None]]), numbrix("i", [[1, 1]])


@pytest.mark.parametrize(
    ("text", "status"), [(UNIQUE, 0), (MULTIPLE, 0), (IMPOSSIBLE, 1), ("{nonsense\n", 2)]
)
def test_the_exit_status_follows_the_verdict(text, status):
    assert run("solve", "-", stdin=text).returncode == status


def test_a_batch_keeps_its_order_and_outlives_a_bad_item():
    done = run(
        "solve", "-", "--json", "--jobs", "2", stdin=MULTIPLE + '{"genre": "slnt"}\n' + IMPOSSIBLE + UNIQUE
    )
    multiple, bad, impossible, unique = json_lines(done)
    assert sorted([multiple["answer"], multiple["other"]]) == [[[1, 2]], [[2, 1]]]
    assert "line 2" in bad["error"]
    assert "did you mean 'slant'" in bad["error"]
    assert {"at": [0, 1], "was": 1, "value": 2}.items() <= impossible["repairs"][1].items()
    assert (unique["id"], unique["verdict"], unique["answer"]) == ("u", "unique", [[1, 2]])
    assert done.returncode == 2


def test_no_diagnosis_skips_it():
    (record,) = json_lines(run("solve", "-", "--json", "--no-diagnosis", stdin=IMPOSSIBLE))
    assert record.keys() == {"id", "verdict", "answer", "seconds"}


def test_the_time_limit_holds_while_a_huge_model_is_built():
    givens = [[None] * 40 for _ in range(40)]
    for step in range(6):
        givens[7 * step][0] = 1 + 281 * step
    done = run("solve", "-", "--json", "--time-limit", "0.5", stdin=numbrix("sparse", givens))
    assert (json_lines(done)[0]["verdict"], done.returncode) == ("unknown", 3)


def test_check_takes_what_solve_printed(tmp_path):
    answer = tmp_path / "answer.json"
    assert run("solve", "example:numbrix", "-o", answer).returncode == 0
    assert json_lines(run("check", "example:numbrix", answer, "--json"))[0]["broken"] == []
    answer.write_text("2 1\n")
    done = run("check", "-", answer, stdin=UNIQUE)
    assert done.returncode == 1
    assert "1 is given at row 1, column 1" in done.stdout


def test_a_resumed_batch_loses_and_doubles_nothing(tmp_path):
    puzzles, results = tmp_path / "puzzles.jsonl", tmp_path / "results.jsonl"
    puzzles.write_text(IMPOSSIBLE + UNIQUE + MULTIPLE)
    run("solve", puzzles, "-o", results)
    first, second, _ = results.read_text().splitlines(keepends=True)
    results.write_text(first + second[:20])
    assert run("solve", puzzles, "-o", results, "--resume").returncode == 1
    assert results.read_text().startswith(first)
    assert [json.loads(line)["id"] for line in results.read_text().splitlines()] == ["i", "u", "m"]
    assert "another batch" in run("solve", "-", "-o", results, "--resume", stdin=UNIQUE).stderr


def test_an_input_is_never_overwritten(tmp_path):
    path = tmp_path / "puzzle.json"
    path.write_text(UNIQUE)
    assert run("solve", path, "-o", path).returncode == 2
    assert path.read_text() == UNIQUE


def test_a_title_cannot_drive_the_terminal():
    assert "\x1b" not in run("solve", "-", stdin=numbrix("\x1b[2J", [[1]])).stdout


def test_solving_loads_no_heavy_library():
    script = (
        "import sys\nfrom gridwright.cli import main\nsys.argv[1:] = ['solve', 'example:slant']\n"
        "try: main()\nfinally: print('\\n', *sys.modules)"
    )
    loaded = (
        check_output([sys.executable, "-c", script], text=True, errors="replace").splitlines()[-1].split()
    )
    assert "pysat" in loaded
    assert not {"numba", "numpy", "PIL", "fastapi", "reportlab"} & set(loaded)


@pytest.mark.parametrize("pipe", ["-", *["/dev/stdin"] * (sys.platform == "linux")])
@pytest.mark.parametrize(("name", "faults"), [("check", "broken"), ("explain", "mistakes")])
def test_one_stream_of_answers_serves_a_batch(tmp_path, name, faults, pipe):
    puzzles = tmp_path / "puzzles.jsonl"
    puzzles.write_text(UNIQUE + MULTIPLE)
    solved = '{"id": "u", "answer": [[1, 2]]}\n{"id": "m", "answer": [[2, 1]]}\n'
    done = run(name, puzzles, pipe, "--json", "--jobs", "2", "--time-limit", "60", stdin=solved)
    assert [(record["id"], record[faults]) for record in json_lines(done)] == [("u", []), ("m", [])]


def test_a_bad_answer_from_a_pipe_is_named():
    assert "standard input: " in run("check", "example:slant", "-", stdin="1 2\n").stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [["convert", "-", "--to", "text"], ["study", "featured", "--seed", "1", "--grids", "3", "--steps", "9"]],
)
def test_workers_do_not_change_the_output(command):
    alone, spread = (run(*command, "--jobs", jobs, stdin=UNIQUE + MULTIPLE + IMPOSSIBLE) for jobs in "12")
    assert (spread.returncode, spread.stdout) == (0, alone.stdout)


def test_a_mistake_in_a_genre_is_announced_once():
    def work(entry):
        raise GenreError("it has no rules")

    (error,) = attempts(work, gridwright.read(UNIQUE), jobs=1)
    assert str(error) == "a mistake in the genre: it has no rules"
