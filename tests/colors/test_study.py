import json
import pickle
import random
from itertools import product

import numpy as np
import pytest
from PIL import Image

from gridwright.api.painting import paint, presets
from gridwright.api.studying import hidden_groups, replay, study
from gridwright.colors.study.figures import Choices, choice_means
from gridwright.model.errors import InputError
from tests.colors.oracle import (
    all_grids,
    blocks,
    groups_of,
    is_crowded,
    is_overdrawn,
    obeys,
    quotas_of,
    rules_of,
    tiny_rules,
)
from tests.support import json_lines, run


@pytest.fixture(scope="module")
def featured():
    return study("featured", seed=1, grids=8, steps=2000)


def corners(height, width):
    return {
        (r, c) for r in range(16) for c in range(32) if min(r, 15 - r) < height and min(c, 31 - c) < width
    }


def test_the_featured_rules_hide_groups_in_their_corners(featured):
    assert featured.to_json()["groups"] == 88
    assert set(featured.hidden_groups[0].cells) == corners(1, 2)
    assert set(featured.hidden_groups[1].cells) == corners(2, 4) - corners(1, 2)
    assert (
        featured.hidden_groups[0].text
        == "8 cells, 2 of each color: rows 1, 16 + columns 1, 2, 31, 32 − ring 8"
    )
    assert hidden_groups("featured-no-rings") == hidden_groups("first") == ()


def test_each_hidden_group_is_the_sum_of_its_terms_and_has_its_counts():
    rules, grid = presets()["featured"].to_json(), paint("featured", seed=2).answer
    stated = {spec["kind"]: groups_of(rules, spec) for spec in rules["distribution"]}
    groups = hidden_groups(rules, 20)
    assert len(groups) == 20
    for hidden in groups:
        total = np.zeros((16, 32))
        for name, number, weight in hidden.terms:
            total[*np.transpose(stated[name][number])] += weight
        assert {cell: total[cell] for cell in np.ndindex(16, 32) if total[cell]} == dict.fromkeys(
            hidden.cells, 1
        )
        assert tuple(np.bincount([grid[r][c] for r, c in hidden.cells], minlength=4)) == hidden.counts


def hidden_by_brute_force(rules):
    cells = list(np.ndindex(rules["rows"], rules["columns"]))
    stated = [frozenset(group) for group, _ in quotas_of(rules)]
    matrix = np.array([[cell in group for cell in cells] for group in stated], float)
    subsets = np.array(list(product((0, 1), repeat=len(cells)))[1:])
    made = subsets[np.abs(subsets @ np.linalg.pinv(matrix) @ matrix - subsets).max(axis=1) < 1e-6]
    sets = [frozenset(cell for cell, held in zip(cells, subset, strict=True) if held) for subset in made]
    return {found for found in sets if found not in stated and not any(other < found for other in sets)}


def random_maps(seed):
    rng = random.Random(seed)
    maps = [
        " ".join("".join(rng.choices("abcde"[: rng.randint(2, 5)], k=4)) for _ in range(3)) for _ in "abc"
    ]
    return rules_of(
        3, 4, 1, "", [rng.choice(["rows", "columns"]), *[{"kind": "map", "map": m} for m in maps]]
    )


@pytest.mark.parametrize("seed", range(20))
def test_hidden_groups_are_those_of_a_brute_force(seed):
    rules = random_maps(seed)
    found = hidden_groups(rules, 1000)
    assert {frozenset(group.cells) for group in found} == hidden_by_brute_force(rules)
    assert [len(group.cells) for group in found] == sorted(group.counts[0] for group in found)


def test_the_smallest_come_first_even_where_not_all_are_listed(monkeypatch):
    rules = rules_of(8, 16, 4, "", ["rows", "columns", "rings", blocks(2, 4)])
    sizes = [len(group.cells) for group in hidden_groups(rules, 3)]
    monkeypatch.setattr("gridwright.colors.study.minimal._FINDS_BEFORE_A_BOUND", 1)
    bounded = study(rules, hidden=3, grids=0, steps=0)
    assert [len(group.cells) for group in bounded.hidden_groups] == sizes
    assert bounded.hidden_total is None


def test_lookalike_rows_do_not_hide_a_hidden_group():
    corner = "\n".join(("a" if row < 6 else "b") * 6 + "b" * 6 for row in range(12))
    rules = rules_of(12, 12, 2, "", ["rows", "columns", {"kind": "map", "map": corner}])
    assert len(hidden_groups(rules)[0].cells) == 36


def test_the_filler_finishes_just_when_there_is_a_grid():
    tried = [(rules, study(rules, seed=0, grids=0, hidden=0)) for rules in map(tiny_rules, range(120))]
    for rules, found in tried:
        assert bool(found.fill) == (next(all_grids(rules), None) is not None)
        assert not found.fill or (obeys(rules, found.fill.answer) and not found.fill.replayed)
    assert any(found.fill and found.filler.dead_ends and found.filler.deepest_backtrack for _, found in tried)


def test_without_rules_every_cell_is_a_fork():
    tried = study(rules_of(3, 4, 2), seed=0, grids=0).filler
    assert (tried.steps, tried.forks, tried.dead_ends, tried.deepest_backtrack, tried.finished) == (
        12,
        12,
        0,
        0,
        True,
    )


def test_a_replay_takes_the_most_constrained_cell_and_counts_its_choices():
    rules = rules_of(4, 6, ["island", "rectangle", "slash"], "", ["rows", blocks(2, 3)])
    fill, quotas, grid = replay(paint(rules, seed=3)), quotas_of(rules), {}

    def choices(cell):
        near = {color for color in range(3) if not is_crowded(rules, grid | {cell: color})}
        left = {color for color in range(3) if not is_overdrawn(quotas, grid | {cell: color})}
        return len(near), len(left), len(near & left)

    for step, (row, column) in enumerate(fill.order):
        assert fill.choices[step] == choices((row, column))
        assert fill.choices[step].both == min(choices(cell)[2] for cell in fill.order[step:])
        grid[row, column] = fill.answer[row][column]
    assert len(grid) == 24


def test_the_conflict_rate_is_the_chance_that_two_sets_of_colors_miss_each_other():
    means = choice_means([[Choices(2, 2, 1), Choices(1, 1, 1)]], 4)
    assert means["first_half"].conflict_rate == pytest.approx(1 / 6)
    assert means["second_half"].conflict_rate == pytest.approx(3 / 4)


def test_rings_draw_the_fill_to_the_center(featured):
    record = featured.to_json()
    assert record["center_step"] < 0.25 < record["center_step_without_rings"]
    assert not record["filler"]["finished"]
    assert record["fill"]["replayed"]
    assert "replayed" in str(featured)
    assert pickle.loads(pickle.dumps(featured)) == featured


def test_impossible_and_late_studies_keep_what_is_known():
    impossible = study(rules_of(3, 4, 2, "", ["rows", "columns", blocks(2, 2)]))
    assert (impossible.status, list(impossible.sets())) == (1, ["rows", "columns"])
    late = study("featured", time_limit=1e-6)
    assert (late.status, late.to_json()["verdict"], late.to_json()["groups"]) == (3, "unknown", 88)
    assert "88 groups" in str(late)
    with pytest.raises(InputError, match="limit of 100,000 cells"):
        study(rules_of(400, 400, 2))


@pytest.mark.parametrize(
    "rules", [rules_of(1, 1, 1), rules_of(1, 2, 2, pins="RY"), rules_of(1, 5, 2, "horizontal")]
)
def test_the_smallest_rule_sets_are_studied_and_drawn(rules):
    found = study(rules, seed=0, grids=2)
    assert json.loads(json.dumps(found.to_json()))["grids"] == 2
    assert "filler finished" in str(found)
    assert found.picture().svg().count("Mean order") == 1


def test_the_command_shows_the_fill_of_a_given_grid(tmp_path):
    painting = paint(rules_of(4, 8, 4, "corner", ["rows", "columns", "rings"]), seed=1)
    painting.picture().save(grid := tmp_path / "grid.svg")
    done = run(
        "study",
        grid,
        "--json",
        "--grids",
        2,
        "-o",
        tmp_path / "fill.gif",
        "--figures",
        tmp_path / "all",
        "--width",
        200,
    )
    assert json_lines(done)[0]["fill"] == replay(painting).to_json()
    assert {"groups-rings.svg", "hidden-1.png", "mean-order.png", "choices.svg"} <= {
        path.name for path in (tmp_path / "all").iterdir()
    }
    with Image.open(tmp_path / "fill.gif") as gif:
        assert gif.n_frames == 33
        gif.seek(32)
        assert gif.convert("RGB").tobytes() == painting.picture().image(200).convert("RGB").tobytes()


@pytest.mark.parametrize("preset", ["quilt", "scrap", "sunset", "wallpaper", "rosette"])
def test_a_replay_of_format_2_fills_each_cell_once(preset):
    painting = paint(preset, seed=1)
    cells = sum(value != "#" for row in painting.answer for value in row)
    order = replay(painting).order
    assert len(order) == len(set(order)) == cells
