"""Books against their targets. Parts: hundred, thousand.

Each runs the command afresh with two jobs, on the sections of the example plan. Memory needs Linux or macOS.
"""

import json
import os
import subprocess
import sys
import tempfile
import tomllib
from functools import cache
from pathlib import Path

from benchmarks.support import COMMAND, run_parts, show, timed
from gridwright.api.books.plan import example_plan

MOST_GROWTH = 1.25


def plan_of(count):
    plan = tomllib.loads(example_plan())
    sections = plan.pop("section")
    tables = plan, *(section | {"count": count // len(sections)} for section in sections)
    texts = ("".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items()) for table in tables)
    return "[[section]]\n".join(texts)


@cache
def made(count):
    """The seconds, and the megabytes of the largest process and of the PDF."""
    with tempfile.TemporaryDirectory() as folder:
        plan, book = Path(folder, "plan.toml"), Path(folder, "book.pdf")
        plan.write_text(plan_of(count), encoding="utf-8")
        with subprocess.Popen([*COMMAND, "book", plan, "-o", book, "--jobs", "2"]) as process:
            seconds, (_, status, usage) = timed(os.wait4, process.pid, 0)
        assert status == 0
        return (
            seconds,
            usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3),
            book.stat().st_size / 1e6,
        )


def hundred():
    made(15)  # so that Numba's cache is filled
    seconds, memory, size = made(100)
    show("A book of 100 puzzles in five genres", f"{seconds:.0f} s", "under 60 s", seconds < 60)
    show("  its largest process, and its PDF", f"{memory:.0f} MB, {size:.1f} MB")


def thousand():
    (_, usual, _), (seconds, memory, size) = made(100), made(1000)
    show("A book of 1,000 puzzles in five genres", f"{seconds:.0f} s")
    is_flat = memory <= MOST_GROWTH * usual
    show("  its largest process, and its PDF", f"{memory:.0f} MB, {size:.1f} MB", "as for 100", is_flat)


if __name__ == "__main__":
    run_parts({"hundred": hundred, "thousand": thousand}, sys.argv[1:])
