"""A rule file's object serves every command, as JSON or as a dict."""

import json

import pytest

from gridwright import InputError, check, convert, draw, paint, read, solve
from gridwright.colors.toml import toml_of
from gridwright.web.tasks.colors import load
from tests.support import json_lines, run

RULES = {"rows": 2, "columns": 2, "colors": ["red", "blue"], "adjacency": ["horizontal", "vertical"]}


@pytest.mark.parametrize("source", [RULES, json.dumps(RULES), json.dumps(RULES, indent=2).encode()])
def test_it_means_what_the_toml_means(source):
    assert read(source) == read(source, "colors") == read(toml_of(RULES))
    assert solve(source).verdict == "multiple"
    assert not check(source, [[0, 1], [1, 0]]).broken
    assert convert(source, "lp") == convert(toml_of(RULES), "lp")
    assert paint(source, seed=1) == paint(toml_of(RULES), seed=1)
    with pytest.raises(InputError, match="`paint` them first"):
        draw(source)


def test_as_a_file_and_in_the_studio(tmp_path):
    (tmp_path / "rules.json").write_text(json.dumps(RULES))
    assert json_lines(run("solve", tmp_path / "rules.json", "--json"))[0]["verdict"] == "multiple"
    assert load(grid=RULES)["rules"]["adjacency"] == RULES["adjacency"]


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ({"rows": 2, "colums": 2, "Colours": ["red"]}, "did you mean 'columns'"),
        ({"givens": [[1]]}, "'genre' is missing"),
    ],
)
def test_a_mistake_is_told_in_the_terms_of_what_was_meant(document, message):
    with pytest.raises(InputError, match=message):
        read(document)
