"""How fast hints and explanations come, how they read, and how levels and scores compare with other judges.

Parts: each genre's name, levels, people, ambiguous.
"""

import json
import random
import sys
from collections import Counter
from functools import partial
from statistics import median

import gridwright
from benchmarks.support import corpus, corpus_puzzles, game_ids, run_parts, show, timed
from gridwright.model.answers import is_complete
from gridwright.reading.sources import example_names
from tests.deduction.judges import EASIEST_GAMES, spearman
from tests.vision.puzzles import slant

GENRES = example_names()
MOST_CELLS, MOST_CELLS_TIMED = 400, 225
SGT_PUZZLES = 100


def cells_of(puzzle):
    return puzzle.board.rows * puzzle.board.columns


def on_the_corpus(genre):
    puzzles = [gridwright.read(document)[0].puzzle for document, _ in corpus_puzzles(genre)]
    runs = [timed(gridwright.explain, puzzle) for puzzle in puzzles if cells_of(puzzle) <= MOST_CELLS]
    runs = [(seconds, each) for seconds, each in runs if each.verdict == "unique"]
    done = sum(is_complete(each.grid_after()) for _, each in runs)
    show(f"{genre}: unique puzzles explained to the end", f"{done} of {len(runs)}", "all", done == len(runs))
    slowest, worst = max(runs, key=lambda run: run[0])
    show(f"  the slowest, {worst.puzzle.id}", f"{slowest:.2f} s", "under 60 s", slowest < 60)
    wholes, small = zip(*(run for run in runs if cells_of(run[1].puzzle) <= MOST_CELLS_TIMED), strict=True)
    hint = median(
        timed(gridwright.explain, each.puzzle, marks, hint=True)[0]
        for each in small
        for marks in (None, each.grid_after(len(each.steps) // 2))
    )
    show("  a hint, median", f"{hint * 1000:.1f} ms", "under 50 ms", hint < 0.05)
    show("  an explanation, median", f"{median(wholes) * 1000:.1f} ms", "under 0.5 s", median(wholes) < 0.5)
    levels, steps = Counter(each.level for each in small), [step for each in small for step in each.steps]
    show("  levels", tally(levels))
    show_share("  expert", levels["expert"], len(small), 0.15)
    show_share("  steps that set nothing", sum(not step.sets for step in steps), len(steps), 1 / 3)
    show_share(
        "  steps of over 40 words", sum(len(step.text.split()) > 40 for step in steps), len(steps), 0.01
    )


def show_share(what, count, total, most):
    show(what, f"{count / total:.1%}", f"at most {most:.0%}", count <= most * total)


def tally(levels):
    return ", ".join(f"{level} {count}" for level, count in levels.most_common())


def levels_of(game, parameters, genre):
    games = game_ids(game, parameters, SGT_PUZZLES)
    return Counter(gridwright.grade(each, genre=genre).level for each in games)


def against_tatham():
    for name, code, easy in (("Easy", "de", SGT_PUZZLES), ("Hard", "dh", 0)):
        levels = levels_of("slant", f"12x10{code}", "slant")
        show(f"sgt-slant's {name} 12x10 puzzles", tally(levels), f"easy {easy}", levels["easy"] == easy)
    for genre, (game, parameters) in EASIEST_GAMES.items():
        levels = levels_of(game, parameters, genre)
        is_met = levels["easy"] + levels["medium"] >= 0.9 * SGT_PUZZLES
        show(f"sgt-{game}'s {parameters}", tally(levels), "90% below hard", is_met)


def against_people():
    records = list(
        map(json.loads, corpus("sudoku-human-times.jsonl").read_text(encoding="utf-8").splitlines())
    )
    scores = [gridwright.grade(record).score for record in records]
    found = spearman(scores, [record["human_time"] for record in records])
    show(
        f"Spearman of score and time, {len(records)} Sudokus", f"{found:.2f}", "at least 0.75", found >= 0.75
    )


def ambiguous():
    """Slants that keep a random half of their clues."""
    for side in 30, 60, 100:
        seconds, _ = timed(gridwright.explain, slant(random.Random(1), side, side, share=0.5)[0])
        show(f"an ambiguous {side}×{side} Slant", f"{seconds:.1f} s", "under 10 s", seconds < 10)


def main():
    parts = {genre: partial(on_the_corpus, genre) for genre in GENRES}
    run_parts(
        parts | {"levels": against_tatham, "people": against_people, "ambiguous": ambiguous}, sys.argv[1:]
    )


if __name__ == "__main__":
    main()
