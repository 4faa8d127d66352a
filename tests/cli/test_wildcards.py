import json
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from gridwright.cli import wildcards
from gridwright.cli.app import build_app


@pytest.fixture
def on(tmp_path, monkeypatch):
    """Runs a command as if on some platform, among a few puzzles."""
    monkeypatch.chdir(tmp_path)
    for name in ("a2", "b", "a1", "a[3]"):
        (tmp_path / f"{name}.txt").write_text(json.dumps({"genre": "numbrix", "id": name, "givens": [[1]]}))

    def on(platform, line):
        monkeypatch.setattr(wildcards, "sys", SimpleNamespace(platform=platform))
        done = CliRunner().invoke(build_app(), [*line.split(), "--json"], catch_exceptions=False)
        return done.exit_code, [json.loads(record).get("id") for record in done.stdout.splitlines()]

    return on


def test_windows_expands_wildcards_in_order(on):
    assert on("win32", "solve b.txt a*.txt") == (0, ["b", "a1", "a2", "a[3]"])
    assert on("win32", "grade a[3].* a?.txt") == (0, ["a[3]", "a1", "a2"])


def test_a_word_that_matches_nothing_stays_as_it_is(on):
    assert on("win32", "solve https://puzz.link/p?gokigen/1/1/1i")[0] == 0
    assert on("win32", "solve c*.txt") == (2, [None])


def test_a_single_input_takes_a_single_match(on):
    assert on("win32", "explain b*") == (0, ["b"])
    assert on("win32", "explain a*") == (2, [])


def test_elsewhere_wildcards_are_left_to_the_shell(on):
    assert on("linux", "solve a*.txt") == (2, [None])
