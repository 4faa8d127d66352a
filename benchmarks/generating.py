"""The generator against its targets. Parts: slant, numbrix, picture, engines, hardest, unique.

`unique` makes 100 puzzles of each genre and level, which takes some minutes; `unique:slant` does one genre.
"""

import io
import sys
from collections import Counter
from functools import partial
from statistics import median

from PIL import Image, ImageDraw

import gridwright
from benchmarks.depth import depth_needed
from benchmarks.support import game_ids, run_parts, show, timed
from gridwright.engines.choice import ENGINES, engine_named, second_opinion
from gridwright.reasoning.deduction.tactic import Level

SIDES = {"slant": 10, "numbrix": 7, "hidato": 7, "crossapix": 12}
EXPERT_SIDES = {"slant": 10, "numbrix": 6, "hidato": 6, "crossapix": 15}
ENGINE_SECONDS = 60


def tatham_ids(rows, columns, count):
    return game_ids("slant", f"{columns}x{rows}dh", count)


def median_seconds(count, *arguments, **options):
    return median(timed(gridwright.generate, *arguments, seed=seed, **options)[0] for seed in range(count))


def slant():
    """Whole batches, with the proof and the grade of each puzzle, but without Python's start."""
    gridwright.generate("slant", 60, level="medium", seed=0)  # large enough to load the machine code
    for rows, columns, count, most in (10, 12, 100, 10), (30, 30, 5, 3):
        theirs, _ = timed(tatham_ids, rows, columns, count)
        ours, _ = timed(
            list, gridwright.generate_many("slant", rows, columns, level="medium", count=count, seed=0)
        )
        figure = f"{ours / count * 1000:.0f} ms / {theirs / count * 1000:.0f} ms = {ours / theirs:.2f}×"
        show(
            f"medium Slant {columns}×{rows} / sgt-slant Hard",
            figure,
            f"at most {most}×",
            ours <= most * theirs,
        )


def numbrix():
    seconds = median_seconds(15, "numbrix", 9, level="hard")
    show("hard 9×9 Numbrix, median", f"{seconds:.2f} s", "under 2 s", seconds < 2)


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


def unique(genres=SIDES, count=100):
    engine = second_opinion("sat")
    for genre in genres:
        for level in map(str, Level):
            side = (EXPERT_SIDES if level == "expert" else SIDES)[genre]
            batch = gridwright.generate_many(genre, side, level=level, count=count, seed=0, jobs=None)
            confirmed = sum(is_confirmed(made, level, engine) for made in batch)
            what = f"{level} {side}×{side} {genre}: unique by {engine}"
            show(what, f"{confirmed} of {count}", f"all {count}", confirmed == count)


def is_confirmed(made, level, engine):
    solution = gridwright.solve(made.puzzle, engine=engine)
    return (solution.verdict, solution.answer, made.level) == ("unique", made.answer, level)


def main():
    parts = {part.__name__: part for part in (slant, numbrix, picture, engines, hardest, unique)}
    by_genre = {f"unique:{genre}": partial(unique, [genre]) for genre in SIDES}
    run_parts(parts | by_genre, sys.argv[1:] or list(parts))


if __name__ == "__main__":
    main()
