"""The command in a rough world: Ctrl-C, closed pipes, full disks, plain terminals and odd paths."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import COMMAND, run

pytestmark = pytest.mark.slow

posix_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and devices")

QUICK = json.dumps({"genre": "numbrix", "givens": [[1, None]]}) + "\n"
ENDLESS_COUNT = json.dumps({"genre": "slant", "clues": [[None] * 10] * 10}) + "\n"
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


def group_is_gone(group):
    """Whether every process of a group has ended, give or take those that wait to be reaped."""
    for _ in range(100):
        states = []
        for stat in Path("/proc").glob("[0-9]*/stat"):
            try:
                state, _, member_of = stat.read_text().rpartition(")")[2].split()[:3]
            except OSError:
                continue
            states += [state] if int(member_of) == group else []
        if set(states) <= {"Z"}:
            return True
        time.sleep(0.1)
    return False


@posix_only
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_keeps_what_was_printed_and_leaves_nothing_behind(tmp_path, jobs):
    puzzles = tmp_path / "puzzles.jsonl"
    puzzles.write_text(QUICK + ENDLESS_COUNT * 3)
    command = [*COMMAND, "solve", puzzles, "--count", "--json", "--jobs", jobs, "-o", tmp_path / "all.png"]
    with subprocess.Popen(command, start_new_session=True, **PIPES) as process:
        assert json.loads(process.stdout.readline())["count"] == 1
        os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=30) == ("", "")
    assert process.returncode == 130
    assert group_is_gone(process.pid)
    assert list(tmp_path.iterdir()) == [puzzles]


@posix_only
def test_workers_end_with_a_parent_that_is_killed(tmp_path):
    puzzles = tmp_path / "puzzles.jsonl"
    puzzles.write_text(QUICK + ENDLESS_COUNT * 3)
    command = [*COMMAND, "solve", puzzles, "--count", "--json", "--jobs", "2"]
    with subprocess.Popen(command, start_new_session=True, **PIPES) as process:
        assert process.stdout.readline()
        process.kill()
    assert group_is_gone(process.pid)


@posix_only
def test_a_closed_pipe_ends_the_command_quietly(tmp_path):
    puzzles = tmp_path / "puzzles.jsonl"
    puzzles.write_text(QUICK * 20_000)
    with subprocess.Popen([*COMMAND, "solve", puzzles, "--json"], **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == ""
    assert process.returncode == 141


@posix_only
def test_a_full_disk_is_one_plain_message():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, "solve", "example:slant"], **PIPES | {"stdout": full})
    assert (done.returncode, done.stderr) == (2, "error: cannot write the output: No space left on device\n")


@posix_only
def test_a_file_that_fills_up_keeps_only_whole_records(tmp_path):
    import resource

    results = tmp_path / "results.jsonl"
    done = subprocess.run(
        [*COMMAND, "solve", "-", "-o", results],
        input=QUICK * 50,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        **PIPES,
    )
    assert (done.returncode, done.stderr) == (2, f"error: cannot write {results}: File too large\n")
    assert {json.loads(line)["verdict"] for line in results.read_text().splitlines()} == {"unique"}


@pytest.mark.parametrize(
    "arguments", [["solve", "example:crossapix"], ["explain", "example:slant"], ["--help"]]
)
def test_a_terminal_without_utf8_gets_plain_text(arguments):
    done = run(*arguments, env={"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 0
    assert done.stdout
    assert done.stdout.isascii()
    assert "??" not in done.stdout


def test_paths_may_have_spaces_and_accents(tmp_path):
    folder = tmp_path / "mes grilles d’été"
    folder.mkdir()
    (folder / "énigme 1.json").write_text(QUICK)
    assert run("solve", folder / "énigme 1.json", "-o", folder / "réponse 1.svg").returncode == 0
    assert "<svg" in (folder / "réponse 1.svg").read_text(encoding="utf-8")
