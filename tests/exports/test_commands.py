"""`convert` and `solve --engine`, as a user runs them."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from gridwright.engines.choice import engine_named
from gridwright.model.errors import GridwrightError
from tests.support import COMMAND, OUTSIDE_ENGINES, json_lines, missing, program, run

GAME_ID = "3x3:a2a0b2b3a1c0"
BATCH = f"{GAME_ID}\n3x3:a\n2x2:i\n"


def test_a_batch_converts_past_a_bad_item():
    done = run("convert", "-", "--to", "tatham", stdin=BATCH)
    assert (done.returncode, done.stdout) == (2, f"{GAME_ID}\n2x2:i\n")
    assert "standard input: line 2" in done.stderr
    records = json_lines(run("convert", "-", "--to", "TATHAM", "--json", stdin=BATCH))
    assert [record.get("text", "error" in record) for record in records] == [GAME_ID, True, "2x2:i"]


def test_a_file_is_written_whole_or_not_at_all(tmp_path):
    for arguments, status in [
        (("-", "--to", "lp"), 2),
        (("example:numbrix", "--to", "tatham"), 2),
        (("mural", "--to", "lp", "--time-limit", "0.5"), 3),
    ]:
        assert run("convert", *arguments, "-o", tmp_path / "out", stdin=BATCH).returncode == status
        assert not list(tmp_path.iterdir())
    assert run("convert", GAME_ID, "--to", "json", "-o", tmp_path / "out").returncode == 0
    assert json.loads((tmp_path / "out").read_text())["genre"] == "slant"


def test_a_second_engine_confirms_the_verdict():
    program("glpsol")
    (record,) = json_lines(run("solve", GAME_ID, "--engine", "glpk", "--verify", "--json"))
    assert record["verdict"] == "unique"


@pytest.mark.parametrize("engine", OUTSIDE_ENGINES)
def test_a_missing_engine_gets_its_install_line(engine, monkeypatch):
    module = engine_named(engine)
    monkeypatch.setattr(module, "available", lambda: False)
    with pytest.raises(GridwrightError, match=r"run: (pip|apt) install"):
        module.fillings(None, [])


def processes_in(folder):
    found = []
    for link in Path("/proc").glob("[0-9]*/cwd"):
        with suppress(OSError):
            found += [link] if link.readlink().is_relative_to(folder) else []
    return found


@pytest.mark.skipif(sys.platform != "linux", reason="looks for processes in /proc")
@pytest.mark.parametrize(
    ("engine", "interrupted"), [("minizinc", True), ("glpk", True), ("clingo", False), ("cpsat", False)]
)
def test_a_stopped_engine_leaves_nothing_behind(engine, interrupted, tmp_path):
    if not engine_named(engine).available():
        missing(engine)
    command = [
        *COMMAND,
        "solve",
        "featured",
        "--engine",
        engine,
        "--json",
        "--time-limit",
        "100" if interrupted else "2",
    ]
    with subprocess.Popen(
        command, env=os.environ | {"TMPDIR": str(tmp_path)}, stdout=subprocess.PIPE
    ) as process:
        if interrupted:
            while process.poll() is None and len(processes_in(tmp_path)) < (2 if engine == "minizinc" else 1):
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
        assert process.wait(60) == (130 if interrupted else 3)
    assert not processes_in(tmp_path)
    assert not list(tmp_path.iterdir())
