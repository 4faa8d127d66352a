"""Runs in the peers' own environment: reads puzzle documents, and prints each peer's seconds and answer.

Each genre's function puts the puzzle in the peer's terms. It returns the call to time, and a function that
puts the result in ours. Neither translation is charged to the peer.
"""

import _thread
import json
import sys
import threading
import time
from contextlib import suppress
from functools import partial

import numpy as np
import puzzlekit
from puzzle_solver import slant_solver
from puzzle_solver.core.utils import get_pos

CAP_SECONDS = 2.0


def kit(kind, grid, **fields):
    options = {"num_search_workers": 1, "time_limit_sec": CAP_SECONDS}
    problem = {"num_rows": len(grid), "num_cols": len(grid[0]), "grid": grid, **fields}
    return lambda: puzzlekit.solve(problem, kind, options).solution_data["solution_grid"].matrix


def words(clues, spell=str):
    return ["-" if clue is None else "x" if clue == "#" else spell(clue) for clue in clues]


def table(rows, spell=str):
    return [words(row, spell) for row in rows]


def blank(rows, columns):
    return [["-"] * columns for _ in range(rows)]


def numbers(grid):
    return [["#" if word == "-" else int(word) for word in row] for row in grid]


def marks(grid, signs="x"):
    return ["".join("#" if word in signs else "." for word in row) for row in grid]


def lines(grid):
    """From the points of the compass to which the loop leaves each cell."""
    return {
        "horizontal": ["".join(str(int("e" in word)) for word in row[:-1]) for row in grid],
        "vertical": ["".join(str(int("s" in word)) for word in row) for row in grid[:-1]],
    }


def caged(kind, size, cages):
    clues, regions = blank(size, size), blank(size, size)
    for label, cage in enumerate(cages):
        row, column = min(cage["cells"])
        clues[row][column] = f"{cage['total']}{cage.get('operation') or ''}"
        for row, column in cage["cells"]:
            regions[row][column] = str(label)
    return kit(kind, clues, region_grid=regions), numbers


def on_regions(kind, regions, **fields):
    return kit(kind, blank(len(regions), len(regions[0])), region_grid=table(regions), **fields)


def akari(clues, **_):
    return kit("akari", table(clues)), partial(marks, signs="o")


def binairo(givens, **_):
    call = kit("binairo", table(givens, lambda bit: str(bit + 1)))
    return call, lambda grid: [[int(word) - 1 for word in row] for row in grid]


def calcudoku(size, cages, **_):
    return caged("ken_ken", size, cages)


def crossapix(regions, row_counts, column_counts, **_):
    return on_regions("tile_paint", regions, rows=words(row_counts), cols=words(column_counts)), marks


def heyawake(regions, clues, **_):
    return kit("heyawake", table(clues), region_grid=table(regions)), marks


def hidato(givens, **_):
    return kit("hidoku", table(givens)), numbers


def hitori(numbers, **_):
    return kit("hitori", table(numbers)), marks


def kakuro(clues, **_):
    def spell(clue):
        return "0" if clue is None else "-" if clue == "#" else f"{clue[1] or ''},{clue[0] or ''}"

    return kit("kakuro", [list(map(spell, row)) for row in clues]), numbers


def lits(regions, **_):
    return on_regions("lits", regions), partial(marks, signs="LITS")


def masyu(pearls, **_):
    return kit("masyu", table(pearls, lambda color: color[0])), lines


def mosaic(clues, **_):
    return kit("mosaic", table(clues)), marks


def nonogram(row_clues, column_clues, **_):
    rows, columns = ([words(runs or [0]) for runs in clues] for clues in (row_clues, column_clues))
    return kit("nonogram", blank(len(rows), len(columns)), rows=rows, cols=columns), marks


def nurikabe(clues, **_):
    return kit("nurikabe", table(clues)), marks


def shikaku(clues, **_):
    def owners(grid):
        cells = zip(np.ravel(grid), (clue for row in clues for clue in row), strict=True)
        labels = [label for label, clue in cells if clue is not None]
        return [list(map(labels.index, row)) for row in grid]

    return kit("shikaku", table(clues)), owners


def skyscrapers(givens, top, bottom, left, right, **_):
    edges = {"cols_top": top, "cols_bottom": bottom, "rows_left": left, "rows_right": right}
    fields = {name: words(clues) for name, clues in edges.items()}
    return kit("skyscraper", table(givens), val=len(givens), diagonal=False, **fields), numbers


def slant(clues, **_):
    rows, columns = range(len(clues) - 1), range(len(clues[0]) - 1)
    clues = np.array([[" " if clue is None else str(clue) for clue in row] for row in clues])
    return (
        lambda: slant_solver.Board(numbers=clues).solve_and_print(verbose=False)[0].assignment,
        lambda slants: ["".join(slants[get_pos(x=column, y=row)] for column in columns) for row in rows],
    )


def slitherlink(clues, **_):
    def sides(grid):
        """Each cell adds up 8, 4, 2 and 1 for its top, left, bottom and right."""
        cells = [[f"{int(word.replace('-', '0')):04b}" for word in row] for row in grid]
        tops = ["".join(cell[0] for cell in row) for row in cells]
        return {
            "horizontal": [*tops, "".join(cell[2] for cell in cells[-1])],
            "vertical": ["".join(cell[1] for cell in row) + row[-1][3] for row in cells],
        }

    return kit("slitherlink", table(clues)), sides


def starbattle(regions, stars, **_):
    return on_regions("starbattle", regions, num_stars=stars), marks


def sudoku(givens, regions=None, cages=None, **_):
    if cages:
        return caged("killer_sudoku", len(givens), cages)
    if regions:
        return kit("jigsaw_sudoku", table(givens), region_grid=table(regions)), numbers
    return kit("sudoku", table(givens)), numbers


def tents(trees, row_counts, column_counts, **_):
    grid = [["x" if sign == "#" else "-" for sign in row] for row in trees]
    return kit("tent", grid, rows=words(row_counts), cols=words(column_counts)), partial(marks, signs="o")


def yajilin(clues, **_):
    compass = {"up": "n", "down": "s", "left": "w", "right": "e"}
    call = kit("yajilin", table(clues, lambda arrow: f"{arrow[0]}{compass[arrow[1]]}"))
    return call, lambda grid: lines(grid) | {"cells": marks(grid)}


def run(call, translated):
    """The peer's own limit leaves out its modelling, which can take minutes, so that is interrupted."""
    alarm, started, found = threading.Timer(CAP_SECONDS, _thread.interrupt_main), time.process_time(), []
    with suppress(KeyboardInterrupt):
        alarm.start()
        started = time.process_time()
        found = call()
        alarm.cancel()
    seconds = time.process_time() - started
    return {"seconds": seconds, "answer": None if found in ([], [[]]) else translated(found)}


if __name__ == "__main__":
    for line in sys.stdin:
        document = json.loads(line)
        print(json.dumps(run(*globals()[document["genre"]](**document))), flush=True)
