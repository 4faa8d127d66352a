"""`--resume` goes on with a batch that release 1.0 began. The fixtures are its finished files."""

import json

import pytest

import gridwright
from tests.support import FIXTURES, run

pytestmark = pytest.mark.slow

FOLDER = FIXTURES / "batches-1.0"
KEPT = 3


def whole_lines(name):
    return (FOLDER / name).read_bytes().splitlines(keepends=True)


def resumed(name, kept, arguments, folder, status=0):
    """The records that 1.0 wrote, and today's after 1.0 was stopped halfway through a line."""
    lines, file = whole_lines(name), folder / name
    file.write_bytes(b"".join(lines[:kept]) + lines[kept][: len(lines[kept]) // 2])
    done = run(*arguments.split(), "--resume", "-o", file, cwd=FOLDER)
    assert done.returncode == status, done.stderr
    written = file.read_bytes().splitlines(keepends=True)
    assert (written[:kept], len(written)) == (lines[:kept], len(lines))
    return list(map(json.loads, lines)), list(map(json.loads, written))


def only(records, *keys):
    return [[record.get(key) for key in keys] for record in records]


@pytest.mark.parametrize(
    ("ids", "puzzles", "status"), [("named", "named.jsonl", 2), ("unnamed", "generate.jsonl", 0)]
)
class TestBatchesOfPuzzles:
    """The named batch begins with a unique puzzle, an impossible one and a bad one."""

    def test_solve(self, ids, puzzles, status, tmp_path):
        then, now = resumed(f"solve-{ids}.jsonl", KEPT, f"solve {puzzles}", tmp_path, status)
        assert only(now, "id", "verdict", "answer") == only(then, "id", "verdict", "answer")

    def test_grade(self, ids, puzzles, status, tmp_path):
        then, now = resumed(f"grade-{ids}.jsonl", KEPT, f"grade {puzzles}", tmp_path, status)
        assert only(now, "id", "verdict") == only(then, "id", "verdict")
        assert now[-1]["level"] == gridwright.grade(whole_lines(puzzles)[-1]).level


@pytest.mark.parametrize("seed", ["", "--seed 1"])
class TestBatchesOfSeeds:
    def test_generate(self, seed, tmp_path):
        arguments = f"generate slant --rows 4 --count 4 --level easy {seed}"
        _, now = resumed("generate.jsonl", KEPT, arguments, tmp_path)
        assert len({str(record["clues"]) for record in now}) == len({record["seed"] for record in now}) == 4
        again = gridwright.generate("slant", 4, level="easy", seed=now[-1]["seed"])
        assert again.to_json()["clues"] == now[-1]["clues"]

    def test_paint(self, seed, tmp_path):
        then, now = resumed("paint.jsonl", KEPT, f"paint first --count 4 {seed}", tmp_path)
        assert only(now, "rules") == only(then, "rules")
        assert len({record["seed"] for record in now}) == 4
        check = gridwright.check(now[-1])
        assert (check.complete, list(check.broken)) == (True, [])


def test_patterns_that_were_cut_off_are_found_again(tmp_path):
    then, now = resumed("patterns.jsonl", 0, "patterns slant --window 1x2", tmp_path)
    keys = ("window", "assignments", "classes", "impossible", "forcing")
    assert only(now, *keys) == only(then, *keys)


def test_finished_patterns_are_left_alone(tmp_path):
    (finished,) = whole_lines("patterns.jsonl")
    (file := tmp_path / "patterns.jsonl").write_bytes(finished)
    assert run("patterns", "slant", "--window", "1x2", "--resume", "-o", file).returncode == 0
    assert file.read_bytes() == finished
