"""Rule sets on which the search jams, and the tiles that get it out."""

import random
from itertools import combinations, product

import numpy as np
import pytest

from gridwright.api.painting import obstacles, paint, read_rules
from gridwright.colors.impossible.spacing import lack_of_space, most_spaced
from gridwright.colors.model import Model
from gridwright.colors.painter import Painter
from gridwright.colors.tiling import Tiling
from tests.colors.oracle import all_grids, blocks, is_crowded, obeys, pins, rules_of, tiny_format_2

KING, SLASH = "corner horizontal vertical", "horizontal vertical slash"
TIGHT = {
    "kings": rules_of(15, 35, 5, KING, ["rows", "columns", blocks(5, 5)]),
    "slashes": rules_of(16, 32, 4, SLASH, ["rows", "columns", blocks(4, 4)]),
    "pinned": rules_of(20, 30, 5, KING, ["rows", "columns"], pins=pins((0, 0, 0), (7, 7, 1), (12, 29, 4))),
    "uneven": rules_of(17, 33, 5, KING, ["rows", "columns", blocks(5, 5)], slack=1),
    "wrapped": rules_of(24, 24, 4, SLASH, ["rows", "columns", "rings"], wrap="both"),
    "spaced": rules_of(34, 34, 1, "", ["rows", "columns"], spacing=4)
    | {"colors": [{"name": f"ink {number}"} for number in range(17)]},
}


@pytest.mark.parametrize("name", TIGHT)
def test_a_tight_rule_set_is_painted_and_seeds_differ(name):
    first, second = (paint(TIGHT[name], seed=seed).answer for seed in (1, 2))
    assert obeys(TIGHT[name], first)
    assert obeys(TIGHT[name], second)
    assert np.mean(np.equal(first, second)) < 0.8


def test_a_grid_from_a_tile_does_not_depend_on_those_before_it():
    used = Painter(rules := read_rules(TIGHT["slashes"]))
    used.paint(1)
    assert used.paint(2).answer == Painter(rules).paint(2).answer


def test_the_search_wanders_off_a_pattern_where_the_rules_let_it():
    rules = rules_of(12, 24, 6, KING, ["rows", "columns"])
    stripes = np.fromfunction(lambda row, column: (2 * row + column + row // 3) % 6, (12, 24), dtype=int)
    search = Painter(read_rules(rules))._annealer.start(1, stripes)
    start = search.run(1_000_000)
    moved = search.wander()
    assert obeys(rules, moved)
    assert np.mean(np.equal(moved, start)) < 0.7


def test_a_tiling_obeys_the_rules_that_it_was_folded_from():
    tiled = 0
    for seed in range(120):
        rules = tiny_format_2(seed)
        painter = Painter(read_rules(rules))
        if "shape" not in rules and not painter.plain_conflict:
            grid = Tiling(painter.model).grid(seed)
            assert grid is None or obeys(rules, grid.tolist()), seed
            tiled += grid is not None
    assert tiled > 10


def test_a_square_with_more_cells_than_colors_is_named():
    (obstacle,) = obstacles(rules_of(30, 30, 8, spacing=3))
    assert (obstacle.field, len(obstacle.cells)) == (("spacing",), 9)
    assert "That takes 9 colors, not 8." in obstacle.text


def test_spacing_caps_a_color_below_its_share():
    rules = rules_of(10, 38, 7, "", ["rows"], slack=1)
    rules["colors"][0]["spacing"] = 3
    counts, spacing = obstacles(rules)
    assert "must have 15 red cells, but spacing leaves room for at most 13" in counts.text
    assert spacing.field == ("colors", 0, "spacing")


@pytest.mark.parametrize("wrap", ["none", "across", "both"])
def test_no_placing_beats_the_cap_of_a_spacing(wrap):
    rng, rules = random.Random(wrap), rules_of(4, 5, 1, spacing=2, **{"wrap": wrap} if wrap != "none" else {})
    for _ in range(5):
        region = [cell for cell in product(range(4), range(5)) if rng.random() < 0.6]
        mask = np.zeros((4, 5), bool)
        mask[*zip(*region, strict=True)] = True
        too_many = combinations(region, most_spaced(mask, 2, read_rules(rules).surface) + 1)
        assert all(is_crowded(rules, dict.fromkeys(cells, 0)) for cells in too_many)


def test_what_spacing_rules_out_has_no_grid():
    refuted = 0
    for seed in range(300):
        rng, rules = random.Random(seed), tiny_format_2(seed) | {"slack": 1}
        for color in rules["colors"]:
            color["spacing"] = rng.choice([1, 2, 2, 3])
        rules["distribution"] = [spec | {"slack": 1} for spec in rules["distribution"]]
        rules.pop("symmetry", None)
        if next(lack_of_space(Model(read_rules(rules))), None):
            assert next(all_grids(rules), None) is None, seed
            refuted += 1
    assert refuted > 30
