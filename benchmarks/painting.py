"""Painting, in units of Y: the median time of the C yardstick on the featured rule set, in the same run."""

import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import tomllib
from functools import cache
from itertools import product
from pathlib import Path

from pysat.solvers import Minicard

import gridwright
from benchmarks.support import COMMAND, Skipped, corpus, grid_checker, run_parts, show, timed
from gridwright.api.painting import read_rules
from gridwright.colors.painter import Painter
from gridwright.colors.puzzle import ColorGrid
from gridwright.encoding.formula import Formula
from gridwright.model.rules import expand
from tests.anneal import uniformity

SEEDS = 50
TARGETS = {"featured-wide": 3, "featured-no-rings": 3, "uneven": 3, "featured-32x64": 60, "mural": 20}
OTHER_PRESETS = 0.2
CHECKED = ("quilt", "scrap", "sunset", "wallpaper", "rosette", "tight-king-5", "tight-slash-4")
BATCH = 1500
RIVAL_SEEDS, RIVAL_SECONDS = 3, 60

KING = ["corner", "horizontal", "vertical"]
DOWN, ACROSS = ["corner", "horizontal"], ["corner", "vertical"]
# Rows, columns, the rows and columns of a block, and the adjacency of each color.
HARD_MIXES = {
    "2 colors, rectangles": (18, 42, 6, 7, [["rectangle"]] * 2),
    "2 colors, one slash": (16, 32, 4, 4, [["slash"], []]),
    "3 colors, corners": (18, 36, 3, 6, [["corner"]] * 3),
    "3 colors, no borders": (18, 36, 3, 6, [["horizontal", "vertical"]] * 3),
    "3 colors, island bars": (18, 36, 3, 6, [["island", "rectangle"]] * 3),
    "4 colors, small blocks": (12, 24, 2, 4, [DOWN, ACROSS] * 2),
    "4 colors, two never touch": (16, 40, 4, 10, [KING, []] * 2),
    "5 colors, dots and bars": (15, 30, 5, 5, [KING, DOWN, ACROSS, KING, DOWN]),
    "6 colors, none touch": (18, 36, 3, 6, [KING] * 6),
    "7 colors, none touch": (14, 42, 7, 7, [KING] * 7),
    "8 colors, none touch": (16, 32, 4, 4, [KING] * 8),
}


@cache
def yardstick():
    source = corpus("..", "tools", "yardstick.c")
    if not source.exists() or not shutil.which("cc"):
        raise Skipped("the yardstick needs tools/yardstick.c beside the corpus, and a C compiler")
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "yardstick")
        subprocess.run(["cc", "-O3", "-march=native", source, "-o", program, "-lm"], check=True)
        lines = subprocess.check_output([program, "30"]).splitlines()
    median = statistics.median(json.loads(line)["seconds"] for line in lines)
    show("Y, the yardstick's median over 30 seeds", f"{median * 1000:.0f} ms")
    return median


def search_seconds(rules, count):
    paintings = list(gridwright.paint_many(rules, count=count, seed=1))
    assert all(painting.answer for painting in paintings)
    return [painting.seconds for painting in paintings]


def show_time(what, seconds, most):
    ratio = seconds / yardstick()
    show(what, f"{seconds * 1000:.1f} ms: {ratio:.3f} Y", f"at most {most} Y", ratio <= most)


def featured():
    yardstick()
    seconds = search_seconds("featured", SEEDS)
    show_time(f"featured, median of {SEEDS}", statistics.median(seconds), 1)
    show_time("  the same against the aim", statistics.median(seconds), 0.07)
    show_time("  slowest", max(seconds), 8)


def presets():
    yardstick()
    for name in gridwright.presets():
        if name not in ("featured", *CHECKED):
            median = statistics.median(search_seconds(name, 15))
            show_time(f"{name}, median of 15", median, TARGETS.get(name, OTHER_PRESETS))


def checked():
    """The presets of format 2 and the tight sets, each from a fresh start, under the outside checker."""
    checker = grid_checker()
    for name in CHECKED:
        rules = tomllib.loads(corpus("..", "rulesets", f"{name}.toml").read_text())
        paintings = [Painter(read_rules(rules)).paint(seed) for seed in range(15)]
        show_checked(name, rules, paintings, 1)
        shares = checker.agreement([painting.answer for painting in paintings])
        show("  cells that two grids share", f"mean {statistics.mean(shares):.2f}, most {max(shares):.2f}")


def show_checked(name, rules, paintings, most):
    median = statistics.median(painting.seconds for painting in paintings)
    show_time(f"{name}, median of {len(paintings)}", median, most)
    valid = sum(
        bool(each.answer) and not any(grid_checker().faults(rules, each.answer)) for each in paintings
    )
    show("  valid", str(valid), str(len(paintings)), valid == len(paintings))


def graded_mural():
    """The mural's size, colors and adjacency. Its rows shade from one end of the palette to the other."""
    stops = [[4, 3, 2, 1, 1, 1], [1, 2, 3, 3, 2, 1], [1, 1, 1, 2, 3, 4]]
    changes = {"format": 2, "slack": 1, "distribution": [{"kind": "rows", "weights": stops}]}
    return gridwright.presets()["mural"].to_json() | changes


def gradient():
    rules = graded_mural()
    show_checked("mural with a gradient", rules, list(gridwright.paint_many(rules, count=5, seed=1)), 2)


def mixes():
    """Tight rule sets that are no presets. Each is even in its rows, columns and blocks."""
    yardstick()
    for name, (rows, columns, height, width, adjacencies) in HARD_MIXES.items():
        rules = uniformity.rule_set(rows, columns, adjacencies, "rows", "columns")
        rules["distribution"].append({"kind": "blocks", "rows": height, "columns": width})
        show_time(f"{rows}×{columns}, {name}, median of 7", statistics.median(search_seconds(rules, 7)), 10)


def memory():
    """With an empty cache, since compiling takes more memory than painting does."""
    if sys.platform != "linux":
        raise Skipped("peak memory is read in the way of Linux")
    with tempfile.TemporaryDirectory() as folder:
        (graded := Path(folder, "gradient.json")).write_text(json.dumps(graded_mural()))
        for rules, run in product((Path("mural"), graded), ("first run, with compiling", "later run")):
            command = [*COMMAND, "paint", rules, "--seed", "1", "--json"]
            process = subprocess.Popen(
                command, stdout=subprocess.DEVNULL, env=os.environ | {"NUMBA_CACHE_DIR": folder}
            )
            seconds, (_, status, usage) = timed(os.wait4, process.pid, 0)
            assert status == 0
            megabytes = usage.ru_maxrss * 1024 / 1e6
            figure = f"{seconds:.1f} s, {megabytes:.0f} MB"
            show(f"{rules.stem}, whole process, {run}", figure, "under 500 MB", megabytes < 500)


def jobs():
    """Whole processes, so starting the workers counts."""

    def batch(workers):
        options = ["--count", str(BATCH), "--seed", "1", "--jobs", str(workers), "--json"]
        seconds, output = timed(subprocess.check_output, [*COMMAND, "paint", "featured", *options])
        return BATCH / seconds, [json.loads(line)["answer"] for line in output.splitlines()]

    gridwright.paint("featured")  # fills the cache
    (one, grids), (two, again) = batch(1), batch(2)
    figure = f"{one:.0f}, {two:.0f} a second: {two / one:.2f}×"
    show(f"{BATCH} featured grids, --jobs 1 and 2", figure, "at least 1.7×", two / one >= 1.7)
    show("  the same grids", str(grids == again), "True", grids == again)


def evenness():
    for name, rules in uniformity.TINY.items():
        grids = uniformity.solutions(rules)
        for label, redealing in ((f"{name}: distance from uniform", True), ("  the search alone", False)):
            counts = uniformity.painted(rules, 100 * len(grids), redealing)
            figure = f"{uniformity.distance(counts, grids):.3f}, noise {uniformity.noise(counts, grids):.3f}"
            show(label, figure, f"reach all {len(grids)}", set(counts) == grids)


def rivals():
    puzzle = ColorGrid(gridwright.presets()["featured"])
    constraints = [rule.constraint for rule in expand(puzzle.board, puzzle.all_rules())]
    formula = Formula(puzzle.board, constraints, native_counts=True)
    for constraint in constraints:
        formula.add(constraint)
    for name, solve in (("Minicard", minicard), ("CP-SAT on one worker", cpsat)):
        runs = [timed(solve, formula.cnf, seed) for seed in range(RIVAL_SEEDS)]
        figure = ", ".join(f"{seconds:.1f} s" if solved else "none" for seconds, solved in runs)
        show(f"featured by {name}, {RIVAL_SECONDS} s a seed", figure)


def minicard(cnf, seed):
    """Shuffled clauses and random phases make its grid a random one."""
    dice = random.Random(seed)
    with Minicard(bootstrap_with=dice.sample(cnf.clauses, len(cnf.clauses))) as solver:
        for literals, most in dice.sample(cnf.at_most, len(cnf.at_most)):
            solver.add_atmost(literals, most)
        solver.set_phases([dice.choice((boolean, -boolean)) for boolean in range(1, cnf.top + 1)])
        alarm = threading.Timer(RIVAL_SECONDS, solver.interrupt)
        alarm.start()
        solved = solver.solve_limited(expect_interrupt=True)
        alarm.cancel()
    return solved


def cpsat(cnf, seed):
    from ortools.sat.python import cp_model

    model, solver, booleans = cp_model.CpModel(), cp_model.CpSolver(), {}
    for number in range(1, cnf.top + 1):
        booleans[number] = model.new_bool_var("")
        booleans[-number] = ~booleans[number]
    for clause in cnf.clauses:
        model.add_bool_or([booleans[literal] for literal in clause])
    for literals, most in cnf.at_most:
        model.add(sum(booleans[literal] for literal in literals) <= most)
    solver.parameters.num_workers = 1
    solver.parameters.random_seed = seed
    solver.parameters.max_time_in_seconds = RIVAL_SECONDS
    return solver.solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)


def main(names=None):
    parts = (memory, featured, presets, checked, gradient, mixes, jobs, evenness, rivals)
    run_parts({part.__name__: part for part in parts}, names)


if __name__ == "__main__":
    main(sys.argv[1:])
