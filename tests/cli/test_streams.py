"""Standard output and error that are closed, full, or not in UTF-8."""

import io
import json
import os
import subprocess
import sys

import pytest

from gridwright.cli import streams
from tests.support import COMMAND, run

pytestmark = pytest.mark.slow

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's shell and devices")

QUICK = json.dumps({"genre": "numbrix", "id": "Жук", "givens": [[1, None]]}) + "\n"
BAD = '{"genre": "slnt"}\n'


def redirected(redirection, *arguments, stdin=""):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *COMMAND, *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, text=True)


@linux_only
@pytest.mark.parametrize("redirection", [">&-", ">/dev/full"])
@pytest.mark.parametrize("arguments", [["solve", "example:slant"], ["--help"]])
def test_output_that_cannot_be_written_is_one_message(redirection, arguments):
    done = redirected(redirection, *arguments)
    assert (done.returncode, done.stderr.rpartition(":")[0]) == (2, "error: cannot write the output")


@linux_only
def test_a_batch_to_a_file_needs_no_stream(tmp_path):
    (puzzles := tmp_path / "puzzles.jsonl").write_text(QUICK * 3)
    results = tmp_path / "results.jsonl"
    assert redirected("<&- >&- 2>&-", "solve", puzzles, "--jobs", "2", "-o", results).returncode == 0
    assert [json.loads(line)["verdict"] for line in results.read_text().splitlines()] == ["unique"] * 3


@linux_only
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_a_batch_outlives_its_notes(redirection):
    done = redirected(redirection, "solve", "-", "--json", stdin=BAD + QUICK)
    assert ["error" in json.loads(line) for line in done.stdout.splitlines()] == [True, False]
    assert done.returncode == 2


@linux_only
@pytest.mark.parametrize(("stream", "word", "status"), [("stdout", "--help", 141), ("stderr", "--hlep", 2)])
def test_help_and_usage_meet_a_closed_pipe_like_all_else(stream, word, status):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        assert subprocess.run([*COMMAND, word], **{stream: pipe}).returncode == status


def test_redirected_text_is_utf8_whatever_the_code_page():
    done = run("solve", "-", "Жук.txt", stdin=QUICK, env={"PYTHONIOENCODING": "cp1252"})
    assert "Жук" in done.stdout
    assert "Жук" in done.stderr


def test_a_terminal_keeps_its_own_encoding(monkeypatch):
    class Terminal(io.BytesIO):
        def isatty(self):
            return True

    terminal = io.TextIOWrapper(Terminal(), "cp437")
    for name in ("stdout", "__stdout__"):
        monkeypatch.setattr(sys, name, terminal)
    streams.prepare_streams()
    streams.say("é 2×2")
    assert terminal.buffer.getvalue().strip() == "é 2x2".encode("cp437")
