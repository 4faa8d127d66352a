"""Solving beside release 1.0, taken from git. The two take turns. A puzzle counts with its least time."""

import os
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.support import Skipped, corpus, run_parts, show

ROOT = Path(__file__).parent.parent
RELEASE = "131d065"
GENRES = ("slant", "numbrix", "hidato", "crossapix")
ROUNDS = 5
SOLVE_ALL = """
import json, sys, time, gridwright
documents = [json.loads(line) for line in open(sys.argv[1], encoding="utf-8")]
gridwright.solve(documents[0])
for document in documents:
    started = time.process_time()
    gridwright.solve(document, diagnosis=False)
    print(time.process_time() - started)
"""


def seconds_with(source, puzzles):
    command, environment = (
        [sys.executable, "-c", SOLVE_ALL, puzzles],
        os.environ | {"PYTHONPATH": str(source)},
    )
    printed = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    return list(map(float, printed.split()))


def solving():
    archive = subprocess.run(["git", "archive", RELEASE, "src"], cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        raise Skipped(f"git has no commit {RELEASE}")
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder)
        for genre in GENRES:
            puzzles, sources = corpus("puzzles", f"{genre}.jsonl"), (ROOT / "src", Path(folder, "src"))
            rounds = [[seconds_with(source, puzzles) for source in sources] for _ in range(ROUNDS)]
            now, then = (sum(map(min, *side)) for side in zip(*rounds, strict=True))
            figure = f"{now:.2f} s / {then:.2f} s = {now / then:.2f}×"
            show(f"all corpus {genre}, now / in 1.0", figure, "at most 1.1×", now <= 1.1 * then)


if __name__ == "__main__":
    run_parts({"solving": solving})
