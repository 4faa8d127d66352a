"""What benchmarks share: the corpus, a stopwatch, and one way to print a figure beside its target."""

import os
import runpy
import shutil
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

from tests.support import recorded_puzzles

COMMAND = [sys.executable, "-m", "gridwright"]


class Skipped(Exception):
    """A benchmark lacks something that it needs. The message says what."""


def corpus(*parts):
    folder = os.environ.get("GRIDWRIGHT_CORPUS")
    if not folder:
        raise Skipped("GRIDWRIGHT_CORPUS does not name a corpus")
    return Path(folder, *parts)


def corpus_puzzles(genre):
    return recorded_puzzles(corpus("puzzles"), genre)


def grid_checker():
    """A checker of color grids that has none of the product's code."""
    if not (source := corpus("..", "tools", "check_grid.py")).exists():
        raise Skipped("the check needs tools/check_grid.py beside the corpus")
    return SimpleNamespace(**runpy.run_path(str(source)))


def game_ids(game, parameters, count):
    """Puzzles from one of Simon Tatham's games, from a fixed seed."""
    program = shutil.which(f"sgt-{game}") or shutil.which(f"sgt-{game}", path="/usr/games")
    if not program:
        raise Skipped(f"sgt-{game} is not installed")
    command = [program, "--generate", str(count), f"{parameters}#1"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def timed(function, *arguments, **options):
    """The seconds that a call takes, and what it returns."""
    started = time.perf_counter()
    value = function(*arguments, **options)
    return time.perf_counter() - started, value


def cpu_timed(function, *arguments, **options):
    """The same in processor time, which other work on the machine disturbs less."""
    started = time.process_time()
    value = function(*arguments, **options)
    return time.process_time() - started, value


def show(what, figure, target="", met=None):
    verdict = {None: "", True: "met", False: "MISSED"}[met]
    print(f"{what:<58} {figure:<30} {target:<18} {verdict}".rstrip(), flush=True)


def run_parts(parts, names=None):
    """Run the parts that are named, or all. `parts` maps a name to a function."""
    for name in names or parts:
        if name not in parts:
            sys.exit(f"unknown part {name!r}; choose from {', '.join(parts)}")
        try:
            parts[name]()
        except Skipped as reason:
            show(name, f"skipped: {reason}")
