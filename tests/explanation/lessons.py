"""Small generated puzzles that need suppositions, and their explanations."""

from functools import cache

import gridwright

_ = None
PUZZLES = {
    "slant": "7x7:a11c1a0a21a41a1b2c11d12e2a2a0a13a3d3a232c0e",
    "numbrix": {"givens": [[_] * 5, [_, _, _, 7, _], [_, _, _, 6, _], [_] * 5, [_, 18, 21, _, 23]]},
    "hidato": {"givens": [[_, 25, _, 18, _], [_, _, 22, _, _], [2, _, _, _, _], [5, _, _, 15, 14], [_] * 5]},
    "crossapix": {
        "regions": [
            [0, 1, 2, 2, 3, 4],
            [5, 6, 7, 8, 9, 10],
            [11, 11, 12, 8, 8, 10],
            [13, 14, 12, 15, 16, 16],
            [13, 17, 18, 19, 20, 20],
            [21, 22, 18, 23, 24, 25],
        ],
        "row_counts": [4, 2, 0, 2, 4, 4],
        "column_counts": [5, 1, 2, 2, 3, 3],
    },
    "slitherlink": "example:slitherlink",
    "sudoku": "example:sudoku",
}
WITH_CHAINS = ("slant", "numbrix", "hidato", "crossapix")


@cache
def explained(genre):
    source = PUZZLES[genre]
    return gridwright.explain(source if isinstance(source, str) else {"format": 1, "genre": genre} | source)


def all_steps(steps):
    for step in steps:
        yield step
        yield from all_steps((*step.groundwork, *step.chain))


def first_with_a_chain(explanation):
    return next(index for index, step in enumerate(explanation.steps) if step.chain)


@cache
def hint_with_groundwork():
    """A hint that has to refute some numbers before it can place one."""
    whole = explained("numbrix")
    hints = (
        gridwright.explain(whole.puzzle, whole.grid_after(index), hint=True)
        for index, step in enumerate(whole.steps)
        if step.chain
    )
    return next(hint for hint in hints if any(part.chain for part in hint.steps[0].groundwork))
