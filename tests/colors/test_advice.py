"""The remedies that come with a conflict."""

import time
from dataclasses import replace

import pytest

from gridwright.api.painting import obstacles, paint, presets, read_rules
from gridwright.colors.painter import painter_for
from gridwright.engines.anneal.search import Annealer
from tests.colors.oracle import all_grids, pins, rules_of, tiny_format_2, tiny_rules
from tests.support import json_lines, run

FEATURED = presets()["featured"]


def remedies_in(conflict):
    return {remedy.text: remedy.rules for obstacle in conflict for remedy in obstacle.remedies}


@pytest.mark.parametrize(
    ("rules", "offered", "withheld"),
    [
        (replace(FEATURED, rows=10, columns=10), "Use 12×8", "Use 8×8"),
        (replace(FEATURED, rows=6, columns=6), "Set slack = 1", "Use 2 colors"),
        (replace(presets()["uneven"], columns=30), "Use 16×32", "Set slack = 1"),
        (replace(presets()["quilt"], slack=None), "Set slack = 1", "Use 3 colors"),
        (replace(FEATURED, colors=FEATURED.colors[:2]), "Drop the rule corner", "Use 3 colors"),
        (rules_of(4, 6, 3, symmetry="quarter"), "Use 4×4", 'Set symmetry = "mirror"'),
        (rules_of(5, 5, 2, "horizontal", wrap="both"), "Wrap only down", "Wrap only across"),
        (rules_of(1, 3, 2, "", ["rows"]) | {"colors": ["colour 3", "b"]}, "Use 3 colors", "Use 4 colors"),
        (
            rules_of(2, 3, 2, "", ["rows"], symmetry="full", spacing=2),
            "Drop the symmetry, set slack = 1 and drop the spacing",
            "Drop the symmetry",
        ),
        (rules_of(9, 9, 8, spacing=3), "Set spacing = 2", "Drop the spacing"),
        (
            rules_of(4, 4, 3, "vertical", pins=pins((0, 0, 0), (1, 0, 0))),
            "Free the cell at row 1, column 1",
            "Use 4×5",
        ),
    ],
)
def test_every_remedy_paints_from_its_json(rules, offered, withheld):
    remedies = remedies_in(paint(rules, seed=1).conflict)
    assert offered in remedies
    assert withheld not in remedies
    assert all(paint(after.to_json(), seed=2).answer for after in remedies.values())


@pytest.mark.parametrize(
    "rules",
    [
        rules_of(2, 3, 2, "", [{"kind": "rows", "counts": [[1, 2], [2, 1]]}], symmetry="quarter"),
        rules_of(3, 2, 2, "", [{"kind": "rows", "span": 2, "counts": [[2, 2]]}]),
    ],
)
def test_a_change_that_leaves_groups_without_counts_is_no_remedy(rules):
    remedies = remedies_in(paint(rules, seed=1).conflict)
    assert remedies
    assert all(paint(after.to_json(), seed=2).answer for after in remedies.values())


def test_random_conflicts_get_remedies_that_brute_force_confirms():
    conflicts = 0
    for rules in [*map(tiny_rules, range(20)), *map(tiny_format_2, range(30))]:
        if conflict := paint(rules, seed=0).conflict:
            conflicts += 1
            after = min(remedies_in(conflict).values(), key=lambda each: each.rows * each.columns)
            assert read_rules(after.to_json()) == after
            stated = {"adjacency": [], "distribution": []} | after.to_json()
            stated["pins"] = pins(*[(*cell, color) for cell, color in after.pinned().items()])
            assert next(all_grids(stated), None), rules
    assert conflicts > 15


def test_compiling_does_not_use_up_the_time_for_advice(monkeypatch):
    clock, waits = time.monotonic, []
    monkeypatch.setattr(time, "monotonic", lambda: clock() + sum(waits))
    warm_up = Annealer.warm_up
    monkeypatch.setattr(Annealer, "warm_up", lambda annealer: (warm_up(annealer), waits.append(1000)))
    painter_for.cache_clear()
    assert "Set slack = 1" in remedies_in(paint(rules_of(3, 11, 2, "", ["rows"]), time_limit=100).conflict)


def test_the_command_prints_the_remedies_that_the_studio_gets(tmp_path):
    (path := tmp_path / "quilt.toml").write_text(replace(presets()["quilt"], slack=None).to_toml())
    (record,) = json_lines(run("paint", path, "--json"))
    assert record["conflict"] == [obstacle.to_json() for obstacle in obstacles(path)]
    assert "Seen to paint: set slack = 1; or use " in record["conflict"][0]["text"]
    assert read_rules(record["conflict"][0]["remedies"][0]["rules"]) == presets()["quilt"]
