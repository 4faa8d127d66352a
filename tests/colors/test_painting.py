import json
import pickle
import subprocess
import sys
import time
from itertools import islice

import pytest

from gridwright.api.painting import paint, paint_many, presets
from gridwright.api.solving import check, solve
from gridwright.colors.puzzle import ColorGrid
from gridwright.engines.anneal.search import Search
from gridwright.engines.sat import Sat
from gridwright.model.errors import GridwrightError, InputError
from gridwright.model.symmetry import Symmetry
from tests.colors.oracle import all_grids, blocks, obeys, pins, rules_of, tiny_rules
from tests.support import corpus, json_lines, run

UNDECIDED = rules_of(
    16, 32, ["horizontal"] * 2 + ["vertical"] * 2, "corner", ["rows", "columns", blocks(2, 2)]
)


@pytest.fixture
def useless_search(monkeypatch):
    """A local search that stalls at once, and so leaves everything to SAT."""

    def idle(search, work):
        search.work += work

    monkeypatch.setattr(Search, "run", idle)
    monkeypatch.setattr(Search, "stalled", True)


@pytest.mark.parametrize("name", presets())
def test_each_preset_passes_the_independent_checker(name):
    script, rules = corpus("..", "tools", "check_grid.py"), corpus("..", "rulesets", f"{name}.toml")
    record = json.dumps(paint(rules, seed=1).to_json())
    done = subprocess.run([sys.executable, script, rules], input=record, capture_output=True, text=True)
    assert done.stdout.startswith("1 valid"), done.stderr


@pytest.mark.parametrize("seed", range(0, 150, 50))
def test_verdicts_and_counts_match_brute_force(seed):
    verdicts = set()
    for rules in map(tiny_rules, range(seed, seed + 50)):
        grids, painting = set(all_grids(rules)), paint(rules, seed=seed)
        assert painting.answer in grids if grids else painting.verdict == "impossible"
        assert solve(ColorGrid(rules), count=True, diagnosis=False).count == len(grids)
        verdicts.add(painting.verdict)
    assert verdicts == {"painted", "impossible"}


def test_pins_are_kept_and_the_rest_is_painted_anew():
    first = paint("corner-4", seed=1).answer
    kept = pins(*[(row, column, first[row][column]) for row in range(4) for column in range(36)])
    second = paint(presets()["corner-4"].to_json() | {"pins": kept}, seed=2).answer
    assert second[:4] == first[:4]
    assert second[4:] != first[4:]


def test_sat_finishes_at_random_and_repeatably(useless_search):
    rules = rules_of(8, 8, 4, "corner", ["rows", "columns"], pins=pins((2, 2, 1)))
    grids = [paint(rules, seed=seed).answer for seed in (0, 1, 2, 3, 0)]
    assert all(obeys(rules, grid) for grid in grids)
    assert grids[0] == grids[-1]
    assert len(set(grids)) == 4


def test_sat_finishes_a_pattern_on_which_the_real_search_stalls(monkeypatch):
    found, answer = [], Sat.answer
    monkeypatch.setattr(Sat, "answer", lambda sat: found.append(answer(sat)) or found[-1])
    rules = rules_of(3, 300, 3, "horizontal vertical slash")  # any two neighbors settle every other cell
    assert [paint(rules, seed=1).answer] == found
    assert obeys(rules, found[0])


def test_a_search_that_decides_nothing_ends_as_unknown(useless_search, monkeypatch):
    monkeypatch.setattr("gridwright.colors.prospects._MOST_STEPS", 0)
    painting = paint(UNDECIDED, seed=1)
    assert (painting.verdict, painting.status, painting.conflict) == ("unknown", 3, ())


def test_a_wrong_grid_is_never_shown(monkeypatch):
    monkeypatch.setattr(Search, "run", lambda search, work: ((0, 0),))
    with pytest.raises(GridwrightError, match="wrong grid"):
        paint(rules_of(1, 2, 2, "horizontal"))


@pytest.mark.parametrize(
    "rules", [rules_of(1, 1, 1), rules_of(3, 3, 1, "island", ["rings"]), rules_of(1, 9, 2, "corner")]
)
def test_the_smallest_rule_sets_paint(rules):
    assert obeys(rules, paint(rules, seed=0).answer)


def test_each_seed_of_a_batch_makes_its_grid_again():
    batch = list(islice(paint_many("slash", count=10**30, seed=7), 3))
    assert batch == [paint("slash", seed=painting.seed) for painting in batch]
    assert len({painting.answer for painting in batch}) == 3
    assert pickle.loads(pickle.dumps(batch)) == batch


@pytest.mark.parametrize("options", [{"count": -1}, {"count": 1, "seed": -1}, {"count": 1, "time_limit": 0}])
def test_bad_options_are_refused_before_the_first_grid(options):
    with pytest.raises(InputError):
        paint_many("first", **options)


def test_check_names_the_rules_that_a_changed_cell_breaks():
    record = paint("featured", seed=1).to_json()
    record["answer"][5][5] = record["answer"][4][4]
    broken = check(record).broken
    assert {reason.name for reason in broken} >= {"rows", "columns", "blocks", "rings", "corner"}
    assert all((5, 5) in reason.cells for reason in broken)


def test_the_command_prints_the_same_grids_on_two_processes():
    done = run("paint", "mixed", "--count", 4, "--jobs", 2, "--json")
    records, seed = json_lines(done), int(done.stderr.split()[-1])
    assert list(records[0]) == ["format", "genre", "rules", "seed", "answer", "seconds"]
    again = [painting.to_json() for painting in paint_many("mixed", count=4, seed=seed)]
    assert [record | {"seconds": 0} for record in records] == [record | {"seconds": 0} for record in again]


def test_a_cut_batch_resumes(tmp_path):
    whole = [painting.to_json() for painting in paint_many("first", count=3, seed=4)]
    (path := tmp_path / "grids.jsonl").write_text(json.dumps(whole[0]) + '\n{"format":1,"ge')
    assert run("paint", "first", "--count", 3, "-o", path, "--resume").returncode == 0
    assert [json.loads(line)["answer"] for line in path.read_text().splitlines()] == [
        r["answer"] for r in whole
    ]
    assert run("paint", "slash", "--count", 4, "-o", path, "--resume").returncode == 2


def test_exit_statuses(tmp_path):
    late = run("paint", "-", "--json", "--time-limit", 0.05, stdin=ColorGrid(UNDECIDED).to_text())
    assert (late.returncode, json_lines(late)[0]["verdict"]) == (3, "unknown")
    (path := tmp_path / "odd.toml").write_text(text := ColorGrid(rules_of(3, 3, 2, "", ["rows"])).to_text())
    impossible = run("paint", path, "--json", "--count", 5)
    (record,) = json_lines(impossible)
    assert (impossible.returncode, record["verdict"]) == (1, "impossible")
    assert record["conflict"][0]["cells"] == [[0, 0], [0, 1], [0, 2]]
    assert run("paint", path, "-o", path).returncode == 2
    assert path.read_text() == text


@pytest.mark.parametrize("columns", [40, 41])
def test_the_cells_of_a_symmetry_are_visited_under_the_time_limit(monkeypatch, columns):
    """The clock moves on only with each image of a cell that is worked out."""
    visited, image = [], Symmetry.cell
    monkeypatch.setattr(Symmetry, "cell", lambda *given: visited.append(1) or image(*given))
    monkeypatch.setattr(time, "monotonic", lambda: len(visited))
    assert paint(rules_of(40, columns, 3, symmetry="full"), time_limit=50).verdict == "unknown"
    assert len(visited) < 100
