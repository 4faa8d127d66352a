import json

from gridwright.puzzle.registry import genre_names
from tests.support import ROOT, run
from tools.genres_page import files


def test_each_genre_is_listed_with_its_rules_fields_options_and_formats():
    listed = {
        record["genre"]: record for record in map(json.loads, run("genres", "--json").stdout.splitlines())
    }
    assert list(listed) == genre_names()
    assert all(record["rules"] and all(f["holds"] for f in record["fields"]) for record in listed.values())
    assert [(f["name"], f["optional"]) for f in listed["sudoku"]["fields"]] == [
        ("givens", False),
        ("regions", True),
        ("cages", True),
    ]
    assert "tatham" in listed["slant"]["formats"]
    assert listed["crossapix"]["options"]["clues"] == ["single", "double"]


def test_genres_can_be_named():
    lines = run("genres", "Akari").stdout.splitlines()
    assert [line for line in lines if not line.startswith(" ")] == ["akari: Akari"]
    assert '  Field clues: a grid with, for each cell, 0 to 4, "#" or null' in lines
    refused = run("genres", "akari", "sodoku")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "sudoku" in refused.stderr


def test_the_page_of_genres_is_current():
    docs = ROOT / "docs"
    kept = [docs / "genres.md", *(docs / "images" / "genres").iterdir()]
    found, wanted = {p.relative_to(docs).as_posix(): p.read_text(encoding="utf-8") for p in kept}, files()
    stale = [path for path in found | wanted if found.get(path) != wanted.get(path)]
    assert stale == [], "run `python -m tools.genres_page`"
