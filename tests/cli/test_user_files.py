"""No command loses or mixes what is in a user's files."""

import json
import os
import re
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import gridwright
from gridwright import GridwrightError, InputError
from gridwright.cli.app import build_app
from tests.support import COMMAND, run

pytestmark = pytest.mark.slow

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's shell, links and devices")

RULES = 'rows = 2\ncolumns = 2\ncolors = ["red", "blue"]\n'
ENDLESS_COUNT = json.dumps({"genre": "slant", "clues": [[None] * 10] * 10}) + "\n"


def numbrix(*rows):
    return "".join(json.dumps({"genre": "numbrix", "givens": [row]}) + "\n" for row in rows)


RISING, FALLING, OPEN, TWICE = [1, None, None], [3, None, None], [None] * 3, [1, None, 1]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.jsonl").write_text(numbrix(RISING, TWICE, FALLING))
    (tmp_path / "one.json").write_text(numbrix(RISING))
    (tmp_path / "answer.json").write_text('{"answer": [[1, 2, 3]]}\n')
    (tmp_path / "rules.toml").write_text(RULES)
    (tmp_path / "out.jsonl").write_text('{"precious": 1}\n')
    return tmp_path


def command(line):
    """Runs in this process, which is many times quicker. A refusal is raised."""
    return CliRunner().invoke(build_app(), line.split(), catch_exceptions=False)


def shell(line):
    script = f'gridwright() {{ "$0" -m gridwright "$@"; }}; gridwright {line}'
    return subprocess.run(["sh", "-c", script, sys.executable], capture_output=True, text=True)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_refused(folder, line, cause):
    before = contents(folder)
    with pytest.raises(GridwrightError, match=cause):
        command(line)
    assert contents(folder) == before


def records(path):
    return [json.loads(line) | {"seconds": 0} for line in path.read_text().splitlines()]


def drop_fingerprints(path):
    """Makes the file that release 1.0 would have written."""
    path.write_text(re.sub(r',"fingerprint":"\w+"', "", path.read_text()))


@pytest.mark.parametrize("has_fingerprints", [True, False])
@pytest.mark.parametrize(
    ("first", "then", "puzzles"),
    [
        ("solve", "solve", [FALLING, TWICE, RISING, RISING]),
        ("solve", "solve", [RISING, [2, None, 2], FALLING, RISING]),
        ("solve", "solve", [[1, None], TWICE, FALLING, RISING]),
        ("solve", "solve", ["nonsense", TWICE, FALLING, RISING]),
        ("solve", "solve", [RISING]),
        ("solve", "solve --count", None),
        ("solve --no-diagnosis", "solve", None),
        ("grade", "solve", None),
        ("grade --time-limit 1e-9", "solve", None),
        ("solve", "grade", None),
        ("explain", "grade", None),
        ("convert --to json", "solve", None),
    ],
)
def test_another_batch_is_not_resumed(folder, first, then, puzzles, has_fingerprints):
    (folder / "out.jsonl").unlink()
    command(f"{first} a.jsonl -o out.jsonl")
    if not has_fingerprints:
        drop_fingerprints(folder / "out.jsonl")
    (folder / "b.jsonl").write_text(numbrix(*puzzles or [RISING, TWICE, FALLING, RISING]))
    assert_refused(folder, f"{then} b.jsonl --resume -o out.jsonl", "another batch")


@pytest.mark.parametrize("name", ["solve", "grade"])
def test_a_fingerprint_tells_apart_puzzles_that_share_an_answer(folder, name):
    command(f"{name} one.json -o out.jsonl")
    (folder / "b.jsonl").write_text(numbrix(OPEN, RISING))
    assert_refused(folder, f"{name} b.jsonl --resume -o out.jsonl", "result 1 is of another puzzle")


@pytest.mark.parametrize("name", ["solve", "solve --count", "grade"])
def test_a_batch_goes_on_from_wherever_it_was_cut(folder, name):
    (folder / "a.jsonl").write_text(numbrix(RISING, "nonsense", TWICE, OPEN))
    out, line = folder / "out.jsonl", f"{name} a.jsonl -o out.jsonl"
    command(line)
    whole, expected = out.read_bytes(), records(out)
    ends = [place for place, byte in enumerate(whole) if byte == ord("\n")]
    for cut in [0, 1, 9, 30, *(end + step for end in ends for step in (-1, 0, 1, 2))]:
        out.write_bytes(whole[:cut])
        assert command(f"{line} --resume").exit_code == 2
        assert records(out) == expected, cut


@pytest.mark.parametrize(("name", "trusted"), [("solve", ""), ("grade", "Kept 3 results on trust")])
def test_a_batch_without_fingerprints_goes_on(folder, name, trusted):
    (folder / "a.jsonl").write_text(numbrix(RISING, "nonsense", TWICE, OPEN))
    out = folder / "out.jsonl"
    command(f"{name} a.jsonl -o out.jsonl")
    drop_fingerprints(out)
    begun = out.read_text()
    assert command(f"{name} a.jsonl one.json --resume -o out.jsonl").stderr.partition(",")[0] == trusted
    assert json.loads(out.read_text().removeprefix(begun))["verdict"] == "unique"


@pytest.mark.parametrize(
    "text",
    [
        '{"precious": 1}',
        '{"precious": 1}\n',
        "{precious: 1",
        '{"id":"a"} and notes',
        '{"id":null}',
        '{"error":"mine"}\n',
        '{"seed":1,"patterns":[]}',
    ],
)
@pytest.mark.parametrize(
    "line", ["solve a.jsonl", "grade a.jsonl", "paint rules.toml", "generate slant", "patterns slant"]
)
def test_a_file_that_is_no_batch_is_not_resumed(folder, line, text):
    (folder / "out.jsonl").write_text(text)
    assert_refused(folder, f"{line} --resume -o out.jsonl", "cannot resume")


def test_a_batch_of_impossible_rules_is_whole_with_its_one_result(folder):
    (folder / "rules.toml").write_text(RULES + 'adjacency = ["horizontal", "vertical", "corner"]\n')
    line = "paint rules.toml --count 3 -o out.jsonl"
    assert [command(line).exit_code, command(f"{line} --resume").exit_code] == [1, 1]
    assert len(records(folder / "out.jsonl")) == 1


def test_an_animation_is_named_like_any_file_of_a_series(folder):
    command("paint rules.toml --seed 5 -o fill-{seed}.gif")
    assert [path.name for path in folder.glob("*.gif")] == ["fill-5.gif"]


def test_rule_sets_do_not_share_a_rule_file(folder):
    command("paint rules.toml --count 2 -o two.jsonl")
    assert_refused(folder, "convert two.jsonl --to toml -o both.toml", "a .toml file holds one")
    command("convert two.jsonl --to toml -o each-{n}.toml")
    assert [len(gridwright.read(path)) for path in folder.glob("each-*.toml")] == [1, 1]


def test_a_preview_is_not_added_to_a_batch(folder):
    assert_refused(folder, "generate crossapix --text A --preview --resume -o out.jsonl", "no batch")


@pytest.mark.parametrize(("first", "then"), [("--minimal", ""), ("", "--minimal")])
def test_patterns_resume_only_with_the_same_options(folder, first, then):
    line = "patterns slant --window 2x2 -o out.jsonl"
    command(f"{line} {first}")
    assert command(f"{line} {first} --resume").exit_code == 0
    assert_refused(folder, f"{line} {then} --resume", "another batch")


@pytest.mark.parametrize("resume", [["--resume"], []])
def test_a_running_batch_keeps_others_out_until_it_is_killed(folder, resume):
    out = folder / "new.jsonl"
    (folder / "slow.jsonl").write_text(numbrix(RISING, "nonsense") + ENDLESS_COUNT)
    first = [*COMMAND, "solve", "slow.jsonl", "--count", "--jobs", "1", "-o", out, *resume]
    with subprocess.Popen(first, stderr=subprocess.PIPE, text=True) as running:
        try:
            assert "error" in running.stderr.readline()  # so the first result is written
            for second in ("solve slow.jsonl --count --resume", "grade a.jsonl", "convert a.jsonl --to json"):
                with pytest.raises(GridwrightError, match="another command is writing it"):
                    command(f"{second} -o new.jsonl")
        finally:
            running.kill()
    assert command("solve slow.jsonl --count --time-limit 0.2 --resume -o new.jsonl").exit_code == 3
    assert ["error" in record for record in records(out)] == [False, True, False]


@pytest.mark.parametrize("link", [os.link, pytest.param(os.symlink, marks=linux_only)])
@pytest.mark.parametrize(
    ("line", "read", "written"),
    [
        ("solve one.json a.jsonl -o", "a.jsonl", "x.jsonl"),
        ("grade a.jsonl --resume -o", "a.jsonl", "x.jsonl"),
        ("check one.json answer.json -o", "answer.json", "x.json"),
        ("explain one.json answer.json -o", "answer.json", "x.json"),
        ("explain one.json answer.json -o", "answer.json", "x.html"),
        ("convert one.json --to text -o", "one.json", "x.txt"),
        ("draw shot.png -o", "shot.png", "x.png"),
        ("solve shot.png --overlay", "shot.png", "x.png"),
        ("generate crossapix --rows 5 --picture shot.png --preview -o", "shot.png", "x.png"),
        ("paint rules.toml -o", "rules.toml", "x.gif"),
        ("study rules.toml -o", "rules.toml", "x.txt"),
        ("gallery export --gallery art.sqlite --rules rules.toml -o", "rules.toml", "x.jsonl"),
        ("gallery show 1 --gallery art.sqlite -o", "art.sqlite", "x.jsonl"),
    ],
)
def test_no_input_is_written_over_under_any_name(folder, link, line, read, written):
    gridwright.draw("one.json", output="shot.png")
    gridwright.Gallery("art.sqlite").close()
    link(read, written)
    assert_refused(folder, f"{line} {written}", "is an input too")


def test_a_figure_is_not_written_over_the_rules(folder):
    (folder / "rules.toml").write_text(RULES + '[[distribution]]\nkind = "rows"\n')
    (folder / "rules.toml").rename("groups-rows.svg")
    assert_refused(folder, "study groups-rows.svg --grids 0 --steps 0 --figures .", "is an input too")


def test_two_outputs_do_not_share_a_file(folder):
    assert_refused(folder, "solve one.json --overlay x.png -o ./x.png", "two outputs")


def test_the_api_does_not_draw_over_a_source(folder):
    gridwright.draw("one.json", output="one.svg")
    before = contents(folder)
    with pytest.raises(InputError, match="is an input too"):
        gridwright.draw({"genre": "numbrix", "givens": [RISING]}, folder / "one.svg", output="one.svg")
    assert contents(folder) == before


@linux_only
@pytest.mark.parametrize(
    "line",
    [
        "solve - -o a.jsonl < a.jsonl",
        "solve /dev/stdin -o a.jsonl < a.jsonl",
        "check one.json - -o answer.json < answer.json",
        "paint - -o rules.toml < rules.toml",
    ],
)
def test_the_file_behind_standard_input_is_an_input(folder, line):
    before, done = contents(folder), shell(line)
    assert (done.returncode, "is an input too" in done.stderr, contents(folder)) == (2, True, before)


@pytest.mark.parametrize(
    "line",
    [
        "solve nosuch.txt",
        "grade nosuch.txt answer.json",
        "check one.json nosuch.txt",
        "explain nosuch.txt",
        "convert nosuch.txt --to text --json",
    ],
)
def test_errors_alone_replace_no_file(folder, line):
    before, done = contents(folder), command(f"{line} -o out.jsonl")
    assert (done.exit_code, "left as it was" in done.stderr, contents(folder)) == (2, True, before)


@pytest.mark.parametrize("name", ["solve", "convert --to json --json"])
def test_errors_before_the_first_result_keep_their_lines(folder, name):
    (folder / "a.jsonl").write_text(numbrix("nonsense", RISING, "nonsense"))
    command(f"{name} a.jsonl -o out.jsonl")
    assert ["error" in record for record in records(folder / "out.jsonl")] == [True, False, True]


@linux_only
@pytest.mark.parametrize(
    "line",
    [
        "solve a.jsonl --json -o /dev/stdout >> out.jsonl",
        "grade a.jsonl --json -o /dev/fd/3 3>> out.jsonl",
        "convert a.jsonl --to json -o /dev/stderr 2>> out.jsonl",
        "solve a.jsonl --json -o /dev/stdout | cat >> out.jsonl",
    ],
)
def test_a_log_behind_a_stream_is_added_to(folder, line):
    shell(line)
    assert ["precious" in record for record in records(folder / "out.jsonl")] == [True, False, False, False]


def test_a_refusal_has_status_2(folder):
    done = run("solve", "a.jsonl", "--resume", "-o", "out.jsonl")
    assert (done.returncode, (folder / "out.jsonl").read_text()) == (2, '{"precious": 1}\n')
