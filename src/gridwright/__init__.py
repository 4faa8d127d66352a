"""A workbench for rules on grids.

The names in `__all__` are the public API. Each loads on first use, so importing the package is instant.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from gridwright.puzzle.registry import register as _register
from gridwright.puzzle.registry import register_detectable as _register_detectable

__version__ = "1.1.0"

_register(
    slant="gridwright.genres.slant.puzzle:Slant",
    numbrix="gridwright.genres.numbrix.puzzle:Numbrix",
    crossapix="gridwright.genres.crossapix.puzzle:CrossAPix",
    hidato="gridwright.genres.hidato:Hidato",
    sudoku="gridwright.genres.sudoku:Sudoku",
    nonogram="gridwright.genres.nonogram:Nonogram",
    slitherlink="gridwright.genres.slitherlink:Slitherlink",
    akari="gridwright.genres.akari:Akari",
    nurikabe="gridwright.genres.nurikabe:Nurikabe",
    calcudoku="gridwright.genres.calcudoku:Calcudoku",
    skyscrapers="gridwright.genres.skyscrapers:Skyscrapers",
    kakuro="gridwright.genres.kakuro:Kakuro",
    binairo="gridwright.genres.binairo:Binairo",
    fillomino="gridwright.genres.fillomino:Fillomino",
    shikaku="gridwright.genres.shikaku:Shikaku",
    mosaic="gridwright.genres.mosaic:Mosaic",
    hitori="gridwright.genres.hitori:Hitori",
    heyawake="gridwright.genres.heyawake:Heyawake",
    lits="gridwright.genres.lits:LITS",
    starbattle="gridwright.genres.starbattle:StarBattle",
    tents="gridwright.genres.tents:Tents",
    masyu="gridwright.genres.masyu:Masyu",
    yajilin="gridwright.genres.yajilin:Yajilin",
    hashi="gridwright.genres.hashi:Hashi",
    colors="gridwright.colors.puzzle:ColorGrid",
)
_register_detectable("slant", "numbrix", "crossapix")

if _TYPE_CHECKING:
    from gridwright.api.public import *  # noqa: F403


def __getattr__(name: str) -> object:
    # `from gridwright import plugin` asks here first. Genres do so, and the public names import genres.
    is_submodule = name in ("plugin", "recipes")
    if name == "__all__" or (not name.startswith("_") and not is_submodule and name in __dir__()):
        return getattr(_import_module("gridwright.api.public"), name)
    raise AttributeError(f"module 'gridwright' has no attribute {name!r}")


def __dir__() -> list[str]:
    return ["__version__", *_import_module("gridwright.api.public").__all__]
