"""How fast hints and explanations come, and how the levels compare with sgt-slant's.

Run as `python -m benchmarks.explaining [corpus] [levels]`.
"""

import shutil
import subprocess
import sys
from collections import Counter
from statistics import median

from benchmarks.support import Skipped, corpus_puzzles, run_parts, show, timed
from gridwright.api.explaining import explain, grade
from gridwright.api.reading import read_one
from gridwright.puzzle.answer_json import answer_from_json

NEWSPAPER_CELLS = range(64, 226)
SGT_PUZZLES = 100


def on_the_corpus():
    for genre in ("slant", "numbrix", "hidato", "crossapix"):
        hints, wholes, slowest, levels, right, unique = [], [], (0, ""), Counter(), 0, 0
        for document, record in corpus_puzzles(genre):
            seconds, explanation = timed(explain, document)
            slowest = max(slowest, (seconds, document["id"]))
            board = explanation.puzzle.board
            if record["verdict"] == "unique":
                unique += 1
                right += explanation.grid_after() == answer_from_json(board, record["answer"])
                levels[explanation.level] += 1
                if board.rows * board.columns in NEWSPAPER_CELLS:
                    wholes.append(seconds)
                    halfway = explanation.grid_after(len(explanation.steps) // 2)
                    hints += [timed(explain, document, marks, hint=True)[0] for marks in (None, halfway)]
        show(
            f"{genre}: unique puzzles explained to their answer",
            f"{right} of {unique}",
            "all",
            right == unique,
        )
        show(f"{genre}: levels", ", ".join(f"{level} {count}" for level, count in levels.most_common()))
        show(
            f"{genre}: a hint, median", f"{median(hints) * 1000:.1f} ms", "under 100 ms", median(hints) < 0.1
        )
        show(
            f"{genre}: an explanation, median",
            f"{median(wholes) * 1000:.1f} ms",
            "under 1 s",
            median(wholes) < 1,
        )
        show(f"{genre}: the slowest, {slowest[1]}", f"{slowest[0]:.2f} s", "under 60 s", slowest[0] < 60)


def against_sgt_slant():
    program = shutil.which("sgt-slant") or shutil.which("sgt-slant", path="/usr/games")
    if not program:
        raise Skipped("sgt-slant is not installed")
    for name, code, easy in (("Easy", "de", SGT_PUZZLES), ("Hard", "dh", 0)):
        command = [program, "--generate", str(SGT_PUZZLES), f"12x10{code}#1"]
        games = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
        levels = Counter(grade(read_one(game, "slant")).level for game in games)
        figure = ", ".join(f"{level} {count}" for level, count in levels.most_common())
        show(f"sgt-slant's {name} 12x10 puzzles", figure, f"easy {easy}", levels["easy"] == easy)


def main():
    run_parts({"corpus": on_the_corpus, "levels": against_sgt_slant}, sys.argv[1:])


if __name__ == "__main__":
    main()
