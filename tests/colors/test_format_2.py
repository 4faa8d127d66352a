"""The keys of format 2, in random mixes, against brute force."""

import json
import random

import pytest

from gridwright import Gallery, check, paint, solve, study
from gridwright.colors.puzzle import ColorGrid
from tests.colors.oracle import all_grids, answer_of, cells_of, obeys, tiny_format_2
from tests.exports.solvers import answers
from tests.support import OUTSIDE_ENGINES, ROOT

SAMPLER = ROOT / "tests" / "fixtures" / "rules-2.toml"


@pytest.mark.parametrize("first", range(0, 120, 40))
def test_verdicts_counts_and_checks_match_brute_force(first):
    verdicts = set()
    for seed in range(first, first + 40):
        rules, rng = tiny_format_2(seed), random.Random(seed)
        grids, painting = set(all_grids(rules)), paint(rules, seed=seed)
        assert painting.answer in grids if grids else painting.verdict == "impossible", seed
        assert solve(ColorGrid(rules), count=True, diagnosis=False).count == len(grids), seed
        verdicts.add(painting.verdict)
        for _ in range(5):
            colors = {cell: rng.randrange(len(rules["colors"])) for cell in cells_of(rules)}
            answer = answer_of(rules, colors)
            assert bool(check(ColorGrid(rules), answer).broken) == (answer not in grids), seed
    assert verdicts == {"painted", "impossible"}


def test_the_filler_of_a_study_finishes_where_there_is_a_grid():
    finished = 0
    for rules in map(tiny_format_2, range(60)):
        meets_itself = "wrap" in rules and min(rules["rows"], rules["columns"]) < 3
        if not meets_itself and next(all_grids(rules), None):
            found = study(rules, seed=1, grids=1)
            assert found.filler.finished, rules
            assert obeys(rules, found.fill.answer)
            assert all(step.both for step in found.fills[0].choices)
            finished += 1
    assert finished > 10


def test_the_gallery_keeps_a_shape(tmp_path):
    painting = paint(SAMPLER, seed=1)
    with Gallery(tmp_path / "grids.sqlite") as gallery:
        saved = gallery.get(gallery.save(painting).id)
    assert (saved.painting.answer, saved.painting.rules) == (painting.answer, painting.rules)
    assert (saved.measures.horizontal, saved.measures.largest_block) == (0, 1)  # the holes are no block


def test_a_grid_stored_in_format_2_opens_and_its_seed_paints_it_again():
    stored = json.loads((path := SAMPLER.with_name("colors-2.json")).read_text(encoding="utf-8"))
    assert not check(path).broken
    again = paint(path, seed=stored["seed"]).to_json()
    assert (again["rules"], again["answer"]) == (stored["rules"], stored["answer"])


@pytest.mark.parametrize("solver", [*OUTSIDE_ENGINES, "dimacs"])
def test_each_export_has_just_the_grids_of_brute_force(solver):
    for rules in map(tiny_format_2, range(24)):
        if len(grids := set(all_grids(rules))) < 8:
            puzzle = ColorGrid(rules)
            assert set(answers(solver, puzzle.board, puzzle.all_rules())) == grids, rules
