"""What is asked of the generator, apart from the seed."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Literal, NamedTuple, TypeAlias

from gridwright.model.geometry import Grid
from gridwright.model.square_grid import SquareGrid
from gridwright.puzzle.base import Puzzle
from gridwright.reasoning.deduction.tactic import Level
from gridwright.reasoning.generation.cookbook import recipe_of
from gridwright.recipes.recipe import Order

Chance: TypeAlias = Literal["random", "auto"]


class Technique(NamedTuple):
    name: str
    level: Level
    effort: int
    """Of its hardest tactic."""


@dataclass(frozen=True)
class Request:
    genre: type[Puzzle]
    rows: int
    columns: int
    level: Level | None = None
    """None takes whichever comes, aiming at medium or, for the hardest, as high as can be."""
    symmetry: str | None = None
    """None is the genre's custom."""
    own: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The options that the genre declares."""
    picture: Grid[bool] | None = None
    """True for each black cell of the answer."""
    effort: int = 0
    """The budget of the climb toward the hardest puzzle, in puzzles tried."""
    score: tuple[int, int] | None = None
    """The lowest and the highest."""
    needs: Technique | None = None
    picture_name: str | None = None
    """If the picture is an icon."""
    chance: Chance | None = None
    """If the seed is to choose an icon. With "auto", a puzzle without one is better than none."""
    invert: bool = False
    """Whether the icon is white on black."""

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    def options(self) -> dict[str, Any]:
        """The settings that are in use beside genre, size and level. A checksum stands for an image."""
        checksum = self.picture and f"{zlib.crc32(repr(self.picture).encode()):08x}"
        settings = {
            "symmetry": self.symmetry,
            **self.own,
            "picture": self.chance or self.picture_name or checksum,
            "invert": self.invert,
            "effort": self.effort,
            "score": self.score and "{}-{}".format(*self.score),
            "needs": self.needs and self.needs.name,
        }
        return {name: value for name, value in settings.items() if value}

    def without_icon(self) -> "Request":
        """What "auto" falls back on."""
        return replace(self, chance=None, invert=False)

    def order(self, seed: int, level: Level = Level.MEDIUM) -> Order:
        """All that is asked for goes into the seed, so that requests which differ share no answer."""
        asked = self.genre.genre, self.rows, self.columns, str(self.level), sorted(self.options().items())
        grid, symmetry = SquareGrid(self.rows, self.columns), self.symmetry or recipe_of(self.genre).symmetry
        return Order(
            self.genre, grid, Random(f"{asked} {seed}"), str(level), symmetry, self.own, self.picture
        )

    def __str__(self) -> str:
        return f"{self.level or ''} {self.rows}×{self.columns} {self.genre.title}".strip()
