"""The genres that are written as one file of rules."""

import pytest

GENRES = [
    *("sudoku", "calcudoku", "skyscrapers", "kakuro", "binairo", "fillomino", "shikaku"),
    *("nonogram", "mosaic", "akari", "nurikabe", "hitori", "heyawake", "lits", "starbattle", "tents"),
    *("slitherlink", "masyu", "yajilin", "hashi"),
]

each_genre = pytest.mark.parametrize("genre", GENRES)
