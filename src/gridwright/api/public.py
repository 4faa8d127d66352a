"""The names that `gridwright` exports. Every release keeps them working."""

from gridwright.api.books.making import book
from gridwright.api.convert import convert
from gridwright.api.drawings.draw import draw
from gridwright.api.explaining import explain, grade
from gridwright.api.gallery import Gallery
from gridwright.api.generating import generate, generate_many
from gridwright.api.painting import paint, paint_many, presets
from gridwright.api.patterns import pattern_book, patterns
from gridwright.api.reading import read
from gridwright.api.screenshots import read_screenshot
from gridwright.api.solving import check, solve
from gridwright.api.studying import study
from gridwright.genres.crossapix.puzzle import CrossAPix
from gridwright.genres.hidato import Hidato
from gridwright.genres.numbrix.puzzle import Numbrix
from gridwright.genres.slant.puzzle import Slant
from gridwright.jobs.clock import OutOfTime
from gridwright.model.errors import GridwrightError, InputError

__all__ = [
    "CrossAPix",
    "Gallery",
    "GridwrightError",
    "Hidato",
    "InputError",
    "Numbrix",
    "OutOfTime",
    "Slant",
    "book",
    "check",
    "convert",
    "draw",
    "explain",
    "generate",
    "generate_many",
    "grade",
    "paint",
    "paint_many",
    "pattern_book",
    "patterns",
    "presets",
    "read",
    "read_screenshot",
    "solve",
    "study",
]
