import json
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from gridwright.api.gallery import RANKINGS, Gallery
from gridwright.api.painting import paint, paint_many, read_painting
from gridwright.colors.gallery.measures import measures_of
from gridwright.model.errors import GridwrightError, InputError
from tests.colors.oracle import rules_of
from tests.support import COMMAND, ROOT, json_lines, run

FIXTURES = ROOT / "tests" / "fixtures"
SMALL, OTHER = rules_of(6, 6, 3, "", ["rows"]), rules_of(4, 8, 2, title="'); DROP TABLE grids; --\x1b[2J")


@pytest.fixture
def gallery(tmp_path):
    with Gallery(tmp_path / "my é grids?.sqlite") as opened:
        opened.save_all([*paint_many(SMALL, count=30, seed=1), *paint_many(OTHER, count=5, seed=1)])
        yield opened


def test_measures():
    assert measures_of(((0, 0, 0), (1, 0, 1))) == (2 / 4, 1 / 3, 4, 2)
    assert measures_of(((0,),)) == (0, 0, 1, 1)


def test_a_saved_grid_comes_back_and_is_kept_once(gallery):
    painting = paint("featured", seed=3)
    saved = gallery.save(painting.to_json())
    assert (saved.id, saved.painting.puzzle, saved.painting.answer) == (36, painting.puzzle, painting.answer)
    assert gallery.save(saved.to_json()) == gallery.get(36) == saved
    assert [count for _, count in gallery.rule_sets()] == [30, 5, 1]


def test_a_wrong_grid_saves_nothing(gallery):
    wrong = paint(SMALL, seed=99).to_json()
    wrong["answer"][0] = [0] * 6
    with pytest.raises(InputError, match="breaks its rules"):
        gallery.save_all([paint(SMALL, seed=98), wrong])
    with pytest.raises(InputError, match="every cell painted"):
        gallery.save("featured")
    assert gallery.page().total == 35


@pytest.mark.parametrize(
    ("rank", "key"),
    {
        "newest": lambda saved: -saved.id,
        "oldest": lambda saved: saved.id,
        "horizontal": lambda saved: -saved.measures.horizontal,
        "vertical": lambda saved: -saved.measures.vertical,
        "largest-blocks": lambda saved: -saved.measures.largest_block,
        "smallest-blocks": lambda saved: saved.measures.largest_block,
    }.items(),
)
def test_pages_hold_each_grid_once_in_rank(gallery, rank, key):
    pages = [gallery.page(rank, SMALL, 7, offset) for offset in range(0, 35, 7)]
    grids = [saved for page in pages for saved in page.grids]
    assert {page.total for page in pages} == {30}
    assert sorted(saved.id for saved in grids) == list(range(1, 31))
    assert grids == sorted(grids, key=key) == list(gallery.grids(rank, SMALL))


@pytest.mark.parametrize("where", ["", "WHERE rule_set = 1"])
def test_no_ranking_has_to_sort_the_gallery(gallery, where):
    with closing(sqlite3.connect(gallery.path)) as connection:
        for order in RANKINGS.values():
            plan = connection.execute(f"EXPLAIN QUERY PLAN SELECT id FROM grids {where} ORDER BY {order}")
            assert "TEMP B-TREE" not in str(plan.fetchall())


def test_deleting_is_all_or_none_and_frees_no_id(gallery):
    with pytest.raises(InputError, match="no grid 1000000000000000000000"):
        gallery.delete(35, 10**21)
    gallery.delete(31, 32, 33, 34, 35, 35)
    assert len(gallery.rule_sets()) == 1
    assert gallery.save(paint(OTHER, seed=1)).id == 36


def test_a_gallery_of_the_first_version_still_opens(tmp_path):
    with Gallery(shutil.copy(FIXTURES / "gallery-1.sqlite", tmp_path)) as old:
        stored = read_painting(FIXTURES / "colors-1.json")
        assert (old.get(1).painting.puzzle, old.get(1).painting.answer) == (stored.puzzle, stored.answer)
        assert old.save(stored).id == 1


def test_other_files_are_refused_and_left_alone(gallery, tmp_path):
    (text := tmp_path / "notes.txt").write_text("not a database, but long enough to be read as one" * 3)
    for path, statement in (
        (tmp_path / "other.db", "CREATE TABLE t (x)"),
        (gallery.path, "PRAGMA user_version = 2"),
    ):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(statement)
    for path, message in (
        (text, "not a database"),
        (tmp_path / "other.db", "another program"),
        (gallery.path, "newer"),
    ):
        before = path.read_bytes()
        with pytest.raises(GridwrightError, match=message):
            Gallery(path)
        assert path.read_bytes() == before


def test_browsing_makes_no_file(tmp_path, monkeypatch):
    monkeypatch.setenv("GRIDWRIGHT_GALLERY", str(tmp_path / "data" / "usual.sqlite"))
    with Gallery(create=False) as usual:
        assert usual.page().total == 0
    with pytest.raises(InputError, match="no such gallery"):
        Gallery(tmp_path / "typo.sqlite", create=False)
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_two_writers_that_are_killed_lose_nothing_that_they_reported(tmp_path):
    path = tmp_path / "shared.sqlite"
    command = [*COMMAND, "paint", "first", "--count", "100000", "--jobs", "1", "--json", "--gallery", path]
    writers = [subprocess.Popen([*command, "--seed", seed], stdout=subprocess.PIPE) for seed in "12"]
    try:
        lines = [writer.stdout.readline() for _ in range(40) for writer in writers]
    finally:
        for writer in writers:
            writer.kill()
    for writer in writers:
        with writer:
            lines += [line for line in writer.stdout if line.endswith(b"\n")]
    with Gallery(path) as gallery:
        for record in map(json.loads, lines):
            assert gallery.get(record["gallery_id"]).to_json()["answer"] == record["answer"]


def test_the_commands_list_export_add_show_and_delete(gallery, tmp_path):
    def command(*arguments):
        return run("gallery", *arguments, env={"GRIDWRIGHT_GALLERY": str(gallery.path)}, cwd=tmp_path)

    table = command().stdout
    assert len(table.splitlines()) == 21
    assert "\x1b" not in table
    best = json_lines(command("list", "--rank", "vertical", "--limit", 2, "--page", 2, "--json"))
    assert best == [saved.to_json() for saved in gallery.page("vertical", None, 2, 2).grids]
    assert command("export", "-o", gallery.path).returncode == 2
    assert command("export", "--limit", 4, "-o", "sheet.png").returncode == 0
    assert "Saved 4 grids" in command("--gallery", "copy.sqlite", "add", "sheet.png").stderr
    assert command("delete", 1).returncode == 0
    shown = command("show", 1, 2, "--json")
    assert (shown.returncode, ["error" in record for record in json_lines(shown)]) == (2, [True, False])


def test_renaming_changes_one_grid_and_nothing_but_its_title(tmp_path):
    with Gallery(path := tmp_path / "art.db") as gallery:
        first, second = gallery.save_all(paint("quilt", seed=seed) for seed in (1, 2))
        assert run("gallery", "rename", first.id, "Gran’s", "--gallery", path).returncode == 0
        assert [(rules.title, count) for rules, count in gallery.rule_sets()] == [(None, 1), ("Gran’s", 1)]
        with pytest.raises(InputError, match="title: expected text of 1 to 100"):
            gallery.rename(first.id, "long" * 30)
        assert (gallery.rename(first.id, ""), gallery.get(second.id)) == (first, second)
        assert len(gallery.rule_sets()) == 1


def test_a_grid_without_a_seed_says_so(tmp_path):
    document = paint(rules_of(2, 2, 2)).to_json()
    del document["seed"]
    with Gallery(tmp_path / "grids.sqlite") as gallery:
        assert gallery.save(document).headline().endswith(": no seed, gallery number 1")
        with pytest.raises(InputError, match="unknown ranking"):
            gallery.page(None)
    assert not read_painting(document).picture().caption
