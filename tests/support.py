"""What tests share: the corpus, outside programs, and running the command."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
COMMAND = [sys.executable, "-m", "gridwright"]
OUTSIDE_ENGINES = ["cpsat", "glpk", "highs", "clingo", "minizinc"]
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def corpus(*parts):
    """A path in the corpus of other people's puzzles, which is not part of the project."""
    folder = os.environ.get("GRIDWRIGHT_CORPUS")
    if not folder:
        pytest.skip("GRIDWRIGHT_CORPUS does not name a corpus")
    return Path(folder, *parts)


def corpus_puzzles(genre):
    return recorded_puzzles(corpus("puzzles"), genre)


def recorded_puzzles(folder, genre):
    """Each puzzle document of a genre, paired with the record of its verdict and answer."""
    puzzles, answers = (
        [json.loads(line) for line in (folder / name).read_text(encoding="utf-8").splitlines()]
        for name in (f"{genre}.jsonl", f"{genre}.answers.jsonl")
    )
    assert puzzles, f"{folder} has no {genre}"
    records = {record["id"]: record for record in answers}
    return [(puzzle, records[puzzle["id"]]) for puzzle in puzzles]


def missing(what):
    """Skip on a user's machine, and fail in CI, which installs everything."""
    if os.environ.get("GRIDWRIGHT_REQUIRE_PROGRAMS"):
        pytest.fail(f"{what} is not installed")
    pytest.skip(f"{what} is not installed")


def program(name):
    """The path of an outside program. Debian keeps games off root's PATH."""
    return shutil.which(name) or shutil.which(name, path="/usr/games") or missing(name)


def tathams_ids(game, count, *arguments):
    """Game IDs from a game of Simon Tatham's collection. Parameters such as `9x8de#7` end in a seed."""
    command = [program(f"sgt-{game}"), "--generate", str(count), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout.split()


def with_pzpr(*arguments, cases=()):
    """Run Node, which finds pzpr.js in the project's folder, with a line of JSON for each case and result."""
    done = subprocess.run(
        [program("node"), *arguments],
        input="\n".join(map(json.dumps, cases)),
        capture_output=True,
        text=True,
        cwd=ROOT,
    )
    if "Cannot find module 'pzpr'" in done.stderr:
        missing("the npm package pzpr")
    assert done.returncode == 0, done.stderr
    return json_lines(done)


def run(*arguments, stdin="", env=None, cwd=None):
    """Run the command as a user would. No input may ever give a traceback."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"} | (env or {}),
        cwd=cwd,
        timeout=300,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]
