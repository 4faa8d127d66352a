"""Races puzzlekit and multi-puzzle-solver on the corpus, from an environment of their own."""

import json
import random
import statistics
import subprocess
import sys
import time
import venv
from functools import partial
from math import isqrt
from pathlib import Path

import gridwright
from benchmarks.support import corpus_puzzles, run_parts, show
from tests.genres.names import GENRES

PACKAGES = ["puzzlekit==0.3.4", "multi-puzzle-solver==1.1.10"]
OF_PUZZLEKIT = sorted({*GENRES, "crossapix", "hidato"} - {"fillomino", "hashi"})
ENVIRONMENT = Path(__file__).parent.parent / ".venv-peers"
SAMPLE = 31
TIME_LIMIT = 10


def peer_python():
    python = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    if not (ENVIRONMENT / "installed").exists():
        venv.create(ENVIRONMENT, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PACKAGES], check=True)
        (ENVIRONMENT / "installed").touch()
    return python


def peers_can_take(document):
    """They know no double clues, holes, hidden numbers or distinct lines, and only square boxes."""
    cells = [clue for name in ("givens", "clues") for row in document.get(name, ()) for clue in row]
    if "row_runs" in document or document.get("distinct_lines") or "?" in cells:
        return False
    if document["genre"] == "sudoku" and not document.get("regions"):
        return isqrt(size := len(document["givens"])) ** 2 == size
    return document["genre"] != "hidato" or "#" not in cells


def sample(genre):
    """Drawn by lot. A small first puzzle, which is not counted, lets both sides load their code."""
    puzzles = [
        (document, record)
        for document, record in corpus_puzzles(genre)
        if record.get("verdict", "unique") == "unique" and peers_can_take(document)
    ]
    return [min(puzzles, key=lambda puzzle: len(str(puzzle[0]))), *random.Random(0).sample(puzzles, SAMPLE)]


def race(peer, ratios, genre):
    """The two take turns, so that a change in the machine's speed meets both."""
    ours, theirs, missed = [], [], []
    for document, record in sample(genre):
        print(json.dumps(document), file=peer.stdin, flush=True)
        result = json.loads(peer.stdout.readline())
        started = time.process_time()
        solution = gridwright.solve(document, time_limit=TIME_LIMIT)
        ours.append(time.process_time() - started)
        theirs.append(result["seconds"])
        assert solution.verdict != "unique" or solution.to_json()["answer"] == record["answer"]
        missed.append((solution.verdict != "unique", result["answer"] != record["answer"]))
    our_median, their_median = statistics.median(ours[1:]), statistics.median(theirs[1:])
    ratio = ratios[genre] = their_median / our_median
    figure = f"{our_median * 1000:.1f} ms, {their_median * 1000:.1f} ms: {ratio:.1f}×"
    we_missed, it_missed = map(sum, zip(*missed[1:], strict=True))
    show(f"{genre}: we leave {we_missed} unproved, the peer misses {it_missed}", figure, "1×", ratio >= 1)


def main(names=None):
    command, ratios = [peer_python(), Path(__file__).with_name("peer_runner.py")], {}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
        run_parts({genre: partial(race, peer, ratios, genre) for genre in (*OF_PUZZLEKIT, "slant")}, names)
    if raced := [ratios[genre] for genre in OF_PUZZLEKIT if genre in ratios]:
        mean = statistics.geometric_mean(raced)
        show(f"against puzzlekit, geometric mean of {len(raced)} genres", f"{mean:.1f}×", "3×", mean >= 3)


if __name__ == "__main__":
    main(sys.argv[1:])
