"""Recipes: how the puzzles of a genre are invented. A genre names one as its `recipe`.

Their weights and chances decide how puzzles look and how soon a level turns up, never whether one is sound.
"""

from gridwright.recipes.bridges import Bridges
from gridwright.recipes.cross_sums import CrossSums
from gridwright.recipes.general import General, Rooms
from gridwright.recipes.islands import Islands
from gridwright.recipes.latin import Arithmetic, LatinSquare
from gridwright.recipes.loops import Arrows, Loop, Pearls
from gridwright.recipes.pictures import Picture
from gridwright.recipes.recipe import Option, Order, Recipe, Sketch
from gridwright.recipes.repeats import Repeats
from gridwright.recipes.stars import Stars
from gridwright.recipes.sudoku import Sudoku
from gridwright.recipes.tents import Tents
from gridwright.recipes.tetrominoes import Tetrominoes
from gridwright.recipes.tilings import Polyominoes, Rectangles

__all__ = [
    "Arithmetic",
    "Arrows",
    "Bridges",
    "CrossSums",
    "General",
    "Islands",
    "LatinSquare",
    "Loop",
    "Option",
    "Order",
    "Pearls",
    "Picture",
    "Polyominoes",
    "Recipe",
    "Rectangles",
    "Repeats",
    "Rooms",
    "Sketch",
    "Stars",
    "Sudoku",
    "Tents",
    "Tetrominoes",
]
