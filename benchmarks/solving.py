"""Solve-and-prove over the corpus, in part beside plain CP-SAT models; and the command's start-up."""

import statistics
import subprocess
import sys
from collections import Counter
from functools import partial
from random import Random

import gridwright
from benchmarks import plain_cpsat
from benchmarks.support import COMMAND, corpus, corpus_puzzles, cpu_timed, run_parts, show, timed
from gridwright.reading.sources import example_names
from tests.core.brute import sparse_numbrix
from tests.genres.names import GENRES

TARGETS = {"slant": 5, "numbrix": 5, "crossapix": 2}


def against_cpsat(genre):
    """Both sides start from the JSON document and end with a proved verdict."""
    puzzles, plain = corpus_puzzles(genre), getattr(plain_cpsat, genre)
    gridwright.solve(puzzles[0][0]), plain(puzzles[0][0])
    ours, theirs = [], []
    for document, record in puzzles:
        seconds, solution = timed(gridwright.solve, document, diagnosis=False)
        plain_seconds, verdict = timed(plain, document)
        assert solution.verdict == verdict == record["verdict"], document["id"]
        ours.append(seconds)
        theirs.append(plain_seconds)
    ratio, target = sum(theirs) / sum(ours), TARGETS[genre]
    figure = f"{sum(ours):.2f} s, {sum(theirs):.2f} s: {ratio:.1f}×"
    show(f"{len(puzzles)} {genre} against CP-SAT", figure, f"at least {target}×", ratio >= target)
    show("  our median and slowest", f"{statistics.median(ours) * 1000:.1f} ms, {max(ours) * 1000:.0f} ms")


def published(genre):
    """The corpus against its published answers. A second answer has passed the independent checker.

    The 10 s that a puzzle may take are processor time, so a busy machine does not change the count.
    """
    seconds, outcomes = [], Counter()
    for document, record in corpus_puzzles(genre):
        spent, solved = cpu_timed(gridwright.solve, document, time_limit=60, diagnosis=False)
        solution = solved.to_json()
        is_wrong = solution["verdict"] == "unique" and solution["answer"] != record["answer"]
        outcomes["wrong" if is_wrong else "unknown" if spent > 10 else solution["verdict"]] += 1
        seconds.append(spent)
    is_met = not (outcomes["wrong"] or outcomes["impossible"]) and outcomes["unknown"] <= len(seconds) / 20
    show(genre, ", ".join(f"{count} {name}" for name, count in outcomes.items()), "5% unknown", is_met)
    show("  median and slowest", f"{statistics.median(seconds) * 1000:.1f} ms, {max(seconds):.2f} s")


def setters():
    entries = gridwright.read(corpus("setters-links.txt"))
    seconds, solutions = zip(*(cpu_timed(gridwright.solve, entry) for entry in entries), strict=True)
    unique = sum(solution.verdict == "unique" for solution in solutions)
    show(f"{len(entries)} links of setters", f"{unique} unique", "all", unique == len(entries))
    show("  median and slowest", f"{statistics.median(seconds) * 1000:.1f} ms, {max(seconds):.2f} s")


def sparse():
    for seed in range(6):
        seconds, solution = cpu_timed(gridwright.solve, sparse_numbrix(40, seed)[0], time_limit=120)
        show(f"Numbrix 40×40 with an eighth given, seed {seed}", f"{solution.verdict}, {seconds:.1f} s")


def typos():
    """In each genre, one clue of each of a few corpus puzzles is changed by lot. The giants are left out."""
    rng, seconds = Random(0), {}
    for genre in GENRES:
        for document, _ in rng.sample(corpus_puzzles(genre)[:-4], 5):
            puzzle = gridwright.read(document)[0].puzzle
            at, _ = rng.choice(puzzle.given_clues() or [(None, None)])
            if options := at and puzzle.clue_options(at)[:9]:
                spent, solution = cpu_timed(gridwright.solve, puzzle.with_clues({at: rng.choice(options)}))
                seconds |= {document["id"]: spent} if solution.verdict == "impossible" else {}
    worst = max(seconds, key=seconds.get)
    figure = f"{statistics.median(seconds.values()) * 1000:.0f} ms, {seconds[worst]:.1f} s"
    show(f"{len(seconds)} typos, median and slowest ({worst})", figure)


def whole_process():
    for genre in example_names():
        command = [*COMMAND, "solve", f"example:{genre}"]
        seconds = statistics.median(
            timed(subprocess.run, command, capture_output=True, check=True)[0] for _ in range(9)
        )
        show(
            f"gridwright solve example:{genre}, whole process",
            f"{seconds:.2f} s",
            "under 0.4 s",
            seconds < 0.4,
        )


def main(names=None):
    parts = {genre: partial(against_cpsat, genre) for genre in TARGETS}
    parts |= {genre: partial(published, genre) for genre in GENRES}
    run_parts(parts | {"setters": setters, "sparse": sparse, "typos": typos, "process": whole_process}, names)


if __name__ == "__main__":
    main(sys.argv[1:])
