import random
from itertools import product

import numpy as np
import pytest

from gridwright.api.painting import obstacles, paint, presets, read_rules
from gridwright.api.solving import solve
from gridwright.colors.adjacency import ADJACENCY, bans, separations
from gridwright.colors.impossible.density import most_cells
from gridwright.colors.impossible.inquiry import local_conflict
from gridwright.colors.impossible.patch import Patch
from gridwright.colors.model import Model
from gridwright.colors.painter import Painter
from gridwright.colors.puzzle import ColorGrid
from gridwright.jobs.clock import OutOfTime
from tests.colors.oracle import NAMES, all_grids, blocks, is_crowded, pins, rules_of, tiny_rules

APART = "corner horizontal vertical"


def fields_of(conflict):
    return [obstacle.field for obstacle in conflict]


def test_no_preset_has_an_obstacle():
    assert not any(map(obstacles, presets()))


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (
            rules_of(16, 30, 4, "", ["rows", "columns"]),
            "Row 1 has 30 cells, which 4 colors cannot share evenly.",
        ),
        (rules_of(16, 32, 4, "", [blocks(5, 4), "rows"]), "Blocks of 5×4 do not tile a 16×32 grid."),
        (rules_of(9, 8, 4, "", [{"kind": "rows", "span": 2}]), "Bands of 2 rows do not tile a 9×8 grid."),
        (rules_of(12, 24, 3, "", ["rings", "rows", "columns"]), "The center rectangle has 8 cells"),
    ],
)
def test_a_misfit_comes_with_sizes_that_work(rules, text):
    (obstacle,) = paint(rules).conflict
    assert obstacle.text.startswith(text)
    assert (obstacle.field, len(obstacle.sizes)) == (("distribution", 0), 3)
    for rows, columns in obstacle.sizes:
        assert f"{rows}×{columns}" in obstacle.text
        assert paint(rules | {"rows": rows, "columns": columns}, seed=0).answer
    assert solve(ColorGrid(rules)).verdict == "impossible"


def test_blocks_that_never_divide_get_other_blocks():
    (obstacle,) = obstacles(rules_of(12, 12, 4, "", [blocks(3, 3)]))
    assert obstacle.text.endswith(
        "use blocks of 4×3; or use blocks of 2×2; or use 3 colors; or use 9 colors."
    )


def test_counts_must_fill_their_group():
    conflict = obstacles(rules_of(2, 4, 2, "", [{"kind": "rows", "counts": [[2, 2], [2, 3]]}]))
    assert fields_of(conflict) == [("distribution", 0, "counts", 1)]
    assert conflict[0].text.startswith("Row 2 has 4 cells, but its counts add up to 5.")


def test_sets_must_agree_on_each_total():
    conflict = obstacles(rules_of(16, 32, 2, "", ["rows", blocks(16, 16, counts=[[130, 126], [128, 128]])]))
    assert "256 red cells" in conflict[0].text
    assert "258 red cells" in conflict[1].text


def test_counts_may_agree_in_total_and_still_contradict():
    halves = blocks(20, 40, counts=[[410, 390], [390, 410]])
    needing, giving = obstacles(rules_of(40, 40, 2, "", ["rows", halves]))
    assert "must have 400 red cells, but can get at most 390" in needing.text
    assert giving.field == ("distribution", 1, "counts", 1)


def test_adjacency_alone_fails_in_a_small_window_of_a_large_grid():
    conflict = obstacles(rules_of(180, 420, 3, APART, ["rows"]))
    assert {obstacle.name for obstacle in conflict} == set(APART.split())
    assert len({cell for obstacle in conflict for cell in obstacle.cells}) == 4


@pytest.mark.parametrize(
    ("rules", "text", "names"),
    [
        (
            rules_of(18, 42, [APART, "", ""], "", ["rows"]),
            "252 red cells, but adjacency leaves room for at most 189",
            APART,
        ),
        (
            rules_of(12, 36, ["horizontal vertical slash", ""], "", ["rows"]),
            "at most",
            "horizontal vertical slash",
        ),
        (
            rules_of(2, 32, ["horizontal slash", ""], "", [{"kind": "rows", "counts": [[17, 15], [0, 32]]}]),
            "Row 1 must have 17 red cells, but adjacency leaves room for at most 16",
            "horizontal",
        ),
    ],
)
def test_adjacency_caps_a_color_below_its_count(rules, text, names):
    first, *others = obstacles(rules)
    assert text in first.text
    assert {(other.name, other.field) for other in others} == {
        (n, ("colors", 0, "adjacency")) for n in names.split()
    }


@pytest.mark.parametrize("seed", range(25))
def test_the_cap_on_a_narrow_region_is_exact(seed):
    rng = random.Random(seed)
    rules = rules_of(3, 3, [" ".join(rng.sample(list(ADJACENCY), rng.randint(1, 3))), ""])
    region = np.array([[rng.random() < 0.85 for _ in range(3)] for _ in range(3)])
    grids = (dict(zip(np.ndindex(3, 3), colors, strict=True)) for colors in product((0, 1), repeat=9))
    most = max(
        sum(region[at] for at in grid if not grid[at]) for grid in grids if not is_crowded(rules, grid)
    )
    assert most_cells(region, list(bans(read_rules(rules))), [0]) == most


@pytest.mark.parametrize("seed", range(12))
def test_the_cap_on_two_colors_that_stay_apart_is_exact(seed):
    rng = random.Random(seed)
    own = [" ".join(rng.sample(list(ADJACENCY), rng.randint(0, 2))) for _ in range(2)]
    size = rng.choice([(2, 3), (3, 2)])
    rules = rules_of(*size, ["", *own], apart=[NAMES[1:3]])
    region = np.reshape([rng.random() < 0.85 for _ in range(6)], size)
    grids = (dict(zip(np.ndindex(size), colors, strict=True)) for colors in product(range(3), repeat=6))
    most = max(sum(region[at] for at in grid if grid[at]) for grid in grids if not is_crowded(rules, grid))
    assert most_cells(region, [*bans(read := read_rules(rules)), *separations(read)], [1, 2]) == most


def test_two_colors_that_stay_apart_crowd_each_other():
    def rules(count):
        rows = {"kind": "rows", "counts": [[count, 10, 30 - count], [10, 10, 20]]}
        return rules_of(2, 40, ["rectangle", "rectangle", ""], "", [rows], apart=[NAMES[:2]])

    first, *others = obstacles(rules(12))
    assert f"42 {NAMES[0]} or {NAMES[1]} cells, but adjacency leaves room for at most 40" in first.text
    assert fields_of(others) == [("colors", 0, "adjacency"), ("colors", 1, "adjacency"), ("apart", 0)]
    assert not obstacles(rules(10))


@pytest.mark.parametrize(
    ("pinned", "fields"),
    [
        ([(0, 0, 0), (9, 9, 1), (0, 0, 2)], [("pins", 0), ("pins", 2)]),
        ([(9, 9, 1), (3, 3, 0), (3, 4, 0)], [("pins", 1), ("pins", 2), ("colors", 0, "adjacency")]),
        ([(row, 0, 0) for row in range(5)], [*[("pins", n) for n in range(5)], ("distribution", 1)]),
        (
            [(4, 4, 0), (4, 6, 1), (6, 4, 2), (6, 6, 3), (12, 20, 0)],
            [*[("pins", n) for n in range(4)], ("adjacency",)],
        ),
    ],
)
def test_pins_that_clash_are_named(pinned, fields):
    assert (
        fields_of(paint(presets()["featured"].to_json() | {"pins": pins(*pinned)}, seed=0).conflict) == fields
    )


def test_a_conflict_that_spans_the_grid_is_found_and_shrunk():
    conflict = paint(rules_of(8, 16, 2, "corner", ["rows", "columns", blocks(4, 4)]), seed=0).conflict
    assert len(conflict) <= 4
    assert ("adjacency",) in fields_of(conflict)


def test_pins_far_apart_clash_along_a_corridor():
    rules = rules_of(400, 400, 2, "horizontal vertical", pins=pins((3, 200, 0), (150, 20, 0)))
    conflict = local_conflict(Model(read_rules(rules)))
    assert {obstacle.field for obstacle in conflict} == {("pins", 0), ("pins", 1), ("adjacency",)}


@pytest.mark.parametrize("cut_short", ["_stencils", "_shrink"])
def test_a_proof_stands_when_time_runs_out_for_its_reason(monkeypatch, cut_short):
    def late(*_):
        raise OutOfTime("out of time")

    monkeypatch.setattr(Painter, "plain_conflict", ())
    monkeypatch.setattr(Painter, "local_conflict", ())
    monkeypatch.setattr(Patch, cut_short, late)
    painting = paint(rules_of(4, 8, 2, "corner", ["rows", "columns"], pins=pins((0, 0, 0))), seed=0)
    assert painting.verdict == "impossible"
    assert {obstacle.name for obstacle in painting.conflict} == {"pin", "rows", "columns", "corner"}


def test_the_rules_of_a_conflict_are_impossible_by_themselves():
    conflicts = [(rules, paint(rules, seed=0).conflict) for rules in map(tiny_rules, range(200, 300))]
    for rules, conflict in conflicts:
        if conflict:
            assert next(all_grids(only(rules, conflict)), None) is None, conflict
    assert sum(bool(conflict) for _, conflict in conflicts) > 30


def only(rules, conflict):
    """The rule set with nothing but the fields that the conflict names."""
    named = {(*obstacle.field[:2], obstacle.name) for obstacle in conflict}
    numbers = {obstacle.field[:2] for obstacle in conflict}
    return rules | {
        "adjacency": [name for name in rules["adjacency"] if ("adjacency", name) in named],
        "colors": [
            {
                "name": color["name"],
                "adjacency": [name for name in color["adjacency"] if ("colors", index, name) in named],
            }
            for index, color in enumerate(rules["colors"])
        ],
        **{
            key: [part for n, part in enumerate(rules[key]) if (key, n) in numbers]
            for key in ("pins", "distribution")
        },
    }
