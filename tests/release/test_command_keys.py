"""Each command's JSON keeps the keys, the lines and the exit status that it had in release 1.0."""

import json
import shutil

import pytest

from tests.release.keys import cases, lost_keys
from tests.support import FIXTURES, json_lines, run

pytestmark = pytest.mark.slow

CASES = cases("commands.json")


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_no_key_is_lost(case, tmp_path):
    (tmp_path / "input.json").write_text("".join(json.dumps(item) + "\n" for item in case["input"]))
    shutil.copy(FIXTURES / "gallery-1.sqlite", tmp_path / "gallery.sqlite")
    done = run(*case["arguments"].split(), cwd=tmp_path)
    assert done.returncode == case["status"], done.stderr
    for pinned, line in zip(case["lines"], json_lines(done), strict=True):
        assert lost_keys(pinned, line) == []


def test_a_lost_key_is_noticed_at_any_depth():
    pinned = "id steps steps[].text steps[].because[].name"
    assert lost_keys(pinned, {"id": None, "new": 1, "steps": [{"because": [{"name": ""}]}]}) == [
        "steps[].text"
    ]
