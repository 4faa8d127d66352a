"""Outside judges of difficulty: Simon Tatham's games, and people's times."""

from bisect import bisect_left, bisect_right
from statistics import correlation

EASIEST_GAMES = {
    "sudoku": ("solo", "3x3dt"),
    "nonogram": ("pattern", "10x10"),
    "slitherlink": ("loopy", "7x7t0de"),
    "akari": ("lightup", "7x7b20s4d0"),
}
"""The game that matches each genre, and the parameters of its easiest level."""


def spearman(first, second):
    return correlation(_ranks(first), _ranks(second))


def _ranks(values):
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]
