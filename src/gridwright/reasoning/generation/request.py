"""What is asked of the generator, apart from the seed."""

import zlib
from dataclasses import dataclass
from typing import Any

from gridwright.model.geometry import Grid
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.deduction.tactic import Level

_TRIES_TIMES_CELLS = 30_000
_FEWEST_TRIES, _MOST_TRIES = 24, 400
_SHAKES_TIMES_CELLS = 2_000_000
_MOST_SHAKES = 10_000


@dataclass(frozen=True)
class Request:
    genre: type[Puzzle]
    rows: int
    columns: int
    level: Level | None = None
    """None takes whichever comes, aiming at medium or, for the hardest, as high as can be."""
    symmetry: str | None = None
    layout: str | None = None
    clues: str | None = None
    picture: Grid[bool] | None = None
    """True for each black cell of the answer."""
    effort: int = 0
    """The budget of the climb toward the hardest puzzle, in puzzles tried."""

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    @property
    def tries(self) -> int:
        """How many puzzles are tried before giving up. A large grid gets fewer of its dearer tries."""
        return min(_MOST_TRIES, max(_FEWEST_TRIES, _TRIES_TIMES_CELLS // self.cells))

    @property
    def shakes(self) -> int:
        """How many changes to those puzzles are tried, in the search for an expert one."""
        return min(_MOST_SHAKES, self.cells**2, _SHAKES_TIMES_CELLS // self.cells)

    def options(self) -> dict[str, Any]:
        """The settings that are in use beside genre, size and level. A checksum stands for the picture."""
        settings = {
            "symmetry": self.symmetry,
            "layout": self.layout,
            "clues": self.clues,
            "picture": self.picture and f"{zlib.crc32(repr(self.picture).encode()):08x}",
            "effort": self.effort,
        }
        return {name: value for name, value in settings.items() if value}

    def __str__(self) -> str:
        return f"{self.level or ''} {self.rows}×{self.columns} {self.genre.title}".strip()
