"""The generator against its targets. Parts: tatham, slant, levels, picture, icons, engines, hardest, unique.

`unique` makes three puzzles of each genre and level; `unique:slant` does one genre.
"""

import io
import sys
from collections import Counter
from functools import partial
from statistics import geometric_mean, median

from PIL import Image, ImageDraw

import gridwright
from benchmarks.depth import depth_needed
from benchmarks.support import game_ids, run_parts, show, timed
from gridwright.engines.choice import ENGINES, engine_named, second_opinion
from gridwright.reading.sources import example_names
from gridwright.reasoning.deduction import runner

GENRES = example_names()
LEVELS = "easy", "medium", "hard"
GAMES = {
    "sudoku": ("solo", "3x3di", 9),
    "calcudoku": ("keen", "6dh", 6),
    "skyscrapers": ("towers", "6dh", 6),
    "binairo": ("unruly", "10x10de", 10),
    "fillomino": ("filling", "10x10", 10),
    "shikaku": ("rect", "10x10", 10),
    "nonogram": ("pattern", "15x15", 15),
    "mosaic": ("mosaic", "10x10", 10),
    "akari": ("lightup", "10x10b20s2d1", 10),
    "hitori": ("singles", "8x8dk", 8),
    "tents": ("tents", "10x10dt", 10),
    "slitherlink": ("loopy", "10x10t0dn", 10),
    "masyu": ("pearl", "10x10dt", 10),
    "hashi": ("bridges", "11x11i30e10m2d1", 11),
}
"""Each of Tatham's games at our usual size and its middle level. Of two levels it is the higher."""
PUZZLES_IN_A_RACE = 30
ENGINE_SECONDS = 60


def tatham_ids(rows, columns, count):
    return game_ids("slant", f"{columns}x{rows}dh", count)


def median_seconds(count, *arguments, **options):
    return median(timed(gridwright.generate, *arguments, seed=seed, **options)[0] for seed in range(count))


def load_machine_code(genre):
    """Start-up is left out, and changing to machine code is part of it."""
    runner.SECONDS_BEFORE_LOADING = runner.SECONDS_BEFORE_COMPILING = 0
    for seed in range(1000, 1003):
        gridwright.generate(genre, level="medium", seed=seed)


def race(genre, game, parameters, rows, columns, count):
    """The ratio of whole batches, ours with the proof and the grade of each puzzle."""
    load_machine_code(genre)
    theirs = timed(game_ids, game, parameters, count + 1)[0] - timed(game_ids, game, parameters, 1)[0]
    ours, _ = timed(list, gridwright.generate_many(genre, rows, columns, level="medium", count=count, seed=0))
    figure = f"{ours / count * 1000:.0f} ms / {theirs / count * 1000:.1f} ms = {ours / theirs:.2f}×"
    show(f"medium {rows}×{columns} {genre} / sgt-{game} {parameters}", figure)
    return ours / theirs


def tatham():
    mean = geometric_mean(
        race(genre, game, parameters, side, side, PUZZLES_IN_A_RACE)
        for genre, (game, parameters, side) in GAMES.items()
    )
    show("geometric mean", f"{mean:.1f}×", "at most 10×", mean <= 10)


def slant():
    race("slant", "slant", "12x10dh", 10, 12, 100)
    ratio = race("slant", "slant", "30x30dh", 30, 30, 5)
    show("30×30 Slant", f"{ratio:.2f}×", "under 1×", ratio < 1)


def levels():
    for genre in GENRES:
        load_machine_code(genre)
        easy, medium, hard = (median_seconds(9, genre, level=level) for level in LEVELS)
        figure = f"{easy:.2f}, {medium:.2f}, {hard:.2f} s"
        show(f"{genre}: median of easy, medium, hard", figure, "hard under 2 s", hard < 2)


def sailboat():
    image, file = Image.new("L", (600, 600), 255), io.BytesIO()
    pen = ImageDraw.Draw(image)
    pen.polygon([(40, 440), (560, 440), (460, 570), (130, 570)], 0)
    pen.polygon([(290, 20), (290, 400), (50, 400)], 0)
    pen.polygon([(330, 90), (330, 400), (540, 400)], 0)
    pen.ellipse((450, 30, 570, 150), 0)
    image.save(file, "PNG")
    return file.getvalue()


def picture():
    for level in None, "easy", "medium", "hard":
        seconds = median_seconds(5, "crossapix", 30, picture=sailboat(), level=level)
        what = f"30×30 Cross-a-Pix from a picture, {level or 'any level'}, median"
        show(what, f"{seconds:.2f} s", "under 10 s", seconds < 10)


def icons():
    for genre in "crossapix", "nonogram", "mosaic":
        load_machine_code(genre)
        for level in LEVELS:
            order = partial(gridwright.generate, genre, 15, level=level, picture="auto")
            runs = [timed(order, seed=seed) for seed in range(10)]
            pictured = sum(made.picture_name is not None for _, made in runs)
            figure = f"{pictured} of {len(runs)}; {median(seconds for seconds, _ in runs):.2f} s"
            show(f"15×15 {genre}, {level}: seeds with a picture; median", figure)


def engines():
    """Each engine solves a generated double-clue puzzle and proves that its answer is the only one."""
    made = gridwright.generate("crossapix", 30, clues="double", level="hard", seed=0)
    for engine in ENGINES:
        what = f"30×30 hard double-clue Cross-a-Pix, {engine}"
        if not engine_named(engine).available():
            show(what, "skipped: not installed")
            continue
        solution = gridwright.solve(made.puzzle, engine=engine, time_limit=ENGINE_SECONDS)
        if solution.verdict == "unknown":
            show(what, f"over {ENGINE_SECONDS} s")
        else:
            is_right = (solution.verdict, solution.answer) == ("unique", made.answer)
            show(what, f"{solution.seconds:.2f} s", "the same answer", is_right)


def hardest():
    makers = {
        "sgt-slant Hard": lambda: [gridwright.read(game)[0].puzzle for game in tatham_ids(10, 12, 100)],
        "--level hard": partial(slants, 20, level="hard"),
        "--hardest": partial(slants, 10, hardest=True),
        "--hardest --level expert": partial(slants, 5, hardest=True, level="expert"),
    }
    for name, make in makers.items():
        puzzles = make()
        grades = [gridwright.grade(puzzle) for puzzle in puzzles]
        depths = [depth_needed(puzzle, gridwright.solve(puzzle).answer) for puzzle in puzzles]
        scores = [grade.score for grade in grades]
        show(f"12×10 {name}: median and highest score", f"{median(scores):.0f}, {max(scores)}")
        show("  levels", tally(grade.level for grade in grades))
        show("  depth of supposition, with counts and loops alone", tally(depths))


def slants(count, **options):
    return [
        made.puzzle
        for made in gridwright.generate_many("slant", 10, 12, count=count, seed=0, jobs=None, **options)
    ]


def tally(values):
    return ", ".join(f"{value}: {count}" for value, count in sorted(Counter(values).items()))


def unique(genres=GENRES, count=3):
    engine = second_opinion("sat")
    for genre in genres:
        made = [
            (each, level)
            for level in LEVELS
            for each in gridwright.generate_many(genre, level=level, count=count, seed=0, jobs=None)
        ]
        confirmed = sum(is_confirmed(each, level, engine) for each, level in made)
        show(f"{genre}: unique by {engine}", f"{confirmed} of {len(made)}", "all", confirmed == len(made))


def is_confirmed(made, level, engine):
    solution = gridwright.solve(made.puzzle, engine=engine)
    return (solution.verdict, solution.answer, made.level) == ("unique", made.answer, level)


def main():
    parts = {
        part.__name__: part for part in (tatham, slant, levels, picture, icons, engines, hardest, unique)
    }
    by_genre = {f"unique:{genre}": partial(unique, [genre]) for genre in GENRES}
    run_parts(parts | by_genre, sys.argv[1:] or list(parts))


if __name__ == "__main__":
    main()
