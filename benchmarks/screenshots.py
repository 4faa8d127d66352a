"""How well and how fast pictures are read: `python -m benchmarks.screenshots [PART...]`.

GRIDWRIGHT_FONTS may name a folder of fonts for the prints. For a fair figure, use none that the digit
reader was trained on. Without it they are set in Pillow's own font, which is one such.
"""

import math
import os
import random
import sys
from collections import Counter
from pathlib import Path
from statistics import median

from benchmarks.support import corpus, cpu_timed, run_parts, show
from gridwright import solve
from gridwright.api.screenshots import read_screenshot
from gridwright.drawing.picture import picture_of
from gridwright.model.errors import InputError
from gridwright.reading.vision.loading import load
from tests.vision import puzzles
from tests.vision.prints import printed, random_style
from tests.vision.wear import WEAR, encoded, noisy, scaled

PRINTS = 18
"""For each kind of wear."""
FIRST_SEED = 1000
LARGE_PHOTOS = 15


def outcome(data, expected, marks=None):
    try:
        entries = read_screenshot(data).entries
    except InputError:
        return "refused"
    found = [(puzzles.essence(entry.puzzle), entry.answer) for entry in entries]
    if found == [(puzzles.essence(puzzle), marks) for puzzle in expected]:
        return "exact"
    return "wrong with a note" if any(entry.notes for entry in entries) else "wrong in silence"


def show_outcomes(what, outcomes):
    tally = Counter(outcomes)
    exact = f"{tally.pop('exact', 0)} of {len(outcomes)} exact"
    show(what, ", ".join([exact, *(f"{count} {name}" for name, count in tally.items())]))


def as_saved():
    """In processor time, once the libraries are loaded."""
    paths = sorted(corpus("screenshots").iterdir())
    read_screenshot(paths[0])
    for path in paths:
        seconds, result = cpu_timed(outcome, path.read_bytes(), puzzles.shown_in(path))
        show(path.name, f"{result}, {seconds:.2f} s", "exact, under 1 s", result == "exact" and seconds < 1)
    for path in sorted(corpus("screenshots-more").iterdir()):
        seconds, screenshot = cpu_timed(read_screenshot, path, path.stem)
        verdict = solve(screenshot.entries[0]).verdict
        show(
            path.name, f"{verdict}, {seconds:.2f} s", "unique, under 1 s", verdict == "unique" and seconds < 1
        )


def photos():
    """The corpus has no large photo, so its largest are scaled up to 12 megapixels and given grain."""
    shots = puzzles.photos(corpus("photos"))
    show_outcomes("photos", [outcome(path.read_bytes(), [puzzle]) for path, puzzle in shots])
    images = [(load(path.read_bytes()), puzzle) for path, puzzle in shots]
    results = []
    for image, puzzle in sorted(images, key=lambda pair: -math.prod(pair[0].size))[:LARGE_PHOTOS]:
        large = noisy(scaled(image, math.sqrt(12e6 / math.prod(image.size))), 4)
        results.append(cpu_timed(outcome, encoded(large, "JPEG", quality=90), [puzzle]))
    seconds, outcomes = zip(*results, strict=True)
    show_outcomes("photos of 12 megapixels", outcomes)
    show("their median processor time", f"{median(seconds):.2f} s", "under 3 s", median(seconds) < 3)
    show("their longest", f"{max(seconds):.2f} s", "under 3 s", max(seconds) < 3)


def worn(kinds=tuple(WEAR)):
    shots = [(load(path.read_bytes()), puzzles.shown_in(path)) for path in corpus("screenshots").iterdir()]
    for kind in kinds:
        show_outcomes(
            f"corpus, {kind}", [outcome(encoded(WEAR[kind](image)), shown) for image, shown in shots]
        )


def random_print(seed, fonts):
    """A third of each genre, a quarter drawn by the product, and many half played."""
    rng = random.Random(seed)
    size = rng.randint(4, 12), rng.randint(4, 12)
    if seed % 3 == 0:
        (puzzle, _), marks = puzzles.numbrix(rng, *size, holes=rng.choice([0, 0, 3, 6])), None
    else:
        puzzle, answer = (
            puzzles.slant(rng, *size) if seed % 3 == 1 else puzzles.crossapix(rng, *size, seed % 2)
        )
        marks = puzzles.half_played(rng, puzzle, answer) if rng.random() < 0.6 else None
    style = random_style(rng, fonts)
    if rng.random() < 0.25:
        return picture_of(puzzle, marks).image(width=(size[1] + 2) * style.cell).convert("RGB"), puzzle, marks
    return printed(puzzle, style, marks), puzzle, marks


def prints(kinds=tuple(WEAR)):
    folder = os.environ.get("GRIDWRIGHT_FONTS")
    fonts = sorted(Path(folder).rglob("*.[ot]tf")) if folder else [None]
    for kind in kinds:
        first = FIRST_SEED + PRINTS * list(WEAR).index(kind)
        made = [random_print(seed, fonts) for seed in range(first, first + PRINTS)]
        outcomes = [outcome(encoded(WEAR[kind](image)), [puzzle], marks) for image, puzzle, marks in made]
        show_outcomes(f"prints, {kind}", outcomes)


def main(names=None):
    run_parts({"corpus": as_saved, "photos": photos, "worn": worn, "prints": prints}, names)


if __name__ == "__main__":
    main(sys.argv[1:])
